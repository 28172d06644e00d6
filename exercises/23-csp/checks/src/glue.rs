//! Calls each task on a case. This file is linked with student code, so it uses std alone.

use signpost_runner::wire::Wire;
use signpost_runner::{answer, wire_struct};
use statespace::csp::{Csp, Domains, Value, Variable};
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

/// A search is stopped when it reports more assignments than this.
pub const MOST_ASSIGNMENTS: usize = 1000;
/// How often `revise` may call `allows`, and how often a search may between two assignments.
pub const MOST_CALLS: usize = 1_000_000;

type Revise = fn(&Watched, &mut Domains, usize, Variable) -> bool;
type Search = fn(&Watched, &mut dyn FnMut(Variable, Value)) -> Option<Vec<Value>>;
type Ac3 = fn(&Watched, &mut dyn FnMut(usize, Variable)) -> Option<Domains>;

/// Takes `(problem, domains, constraint, variable)`, and gives what is returned and the domains,
/// unless the code had to be stopped.
pub fn revise(input: &[u8], task: Revise) -> Vec<u8> {
    answer(input, |(problem, mut domains, constraint, variable)| {
        let csp = Watched::new(problem, MOST_CALLS);
        let has_removed = until_stopped(|| task(&csp, &mut domains, constraint, variable));
        has_removed.map(|has_removed| (has_removed, domains))
    })
}

/// Takes a problem and whether a panic counts as `None`, and gives the [`Run`].
pub fn forward_checking(input: &[u8], task: Search) -> Vec<u8> {
    answer(input, |(problem, is_panic_none): (Problem, bool)| {
        let csp = Watched::new(problem, MOST_CALLS);
        let mut steps = Vec::new();
        let mut report = |variable, value| {
            steps.push((variable, value));
            csp.most_calls.set(csp.calls.get() + MOST_CALLS);
            stop_if(steps.len() > MOST_ASSIGNMENTS);
        };
        let result = match panic::catch_unwind(AssertUnwindSafe(|| task(&csp, &mut report))) {
            Ok(solution) => Some(solution),
            Err(payload) if payload.is::<Stopped>() => None,
            Err(_) if is_panic_none => Some(None),
            Err(payload) => panic::resume_unwind(payload),
        };
        csp.run(steps, result)
    })
}

pub use forward_checking as fewest_values_first;

/// Takes `(problem, most_revisions, most_calls)`, and gives the [`Run`].
pub fn ac3(input: &[u8], task: Ac3) -> Vec<u8> {
    answer(input, |(problem, most_revisions, most_calls)| {
        let csp = Watched::new(problem, most_calls);
        let mut steps = Vec::new();
        let mut report = |constraint, variable| {
            steps.push((constraint, variable));
            stop_if(steps.len() > most_revisions);
        };
        let result = until_stopped(|| task(&csp, &mut report));
        csp.run(steps, result)
    })
}

/// Unwinds code that has passed a budget.
struct Stopped;

fn stop_if(is_over_budget: bool) {
    if is_over_budget {
        panic::resume_unwind(Box::new(Stopped));
    }
}

fn until_stopped<T>(call: impl FnOnce() -> T) -> Option<T> {
    match panic::catch_unwind(AssertUnwindSafe(call)) {
        Ok(result) => Some(result),
        Err(payload) if payload.is::<Stopped>() => None,
        Err(payload) => panic::resume_unwind(payload),
    }
}

/// A problem as student code sees it. It counts the calls of `allows`.
pub struct Watched {
    problem: Problem,
    /// Kept ready, because right code may ask for them at every step.
    pairs: Vec<(Variable, Variable)>,
    calls: Cell<usize>,
    most_calls: Cell<usize>,
}

impl Watched {
    fn new(problem: Problem, most_calls: usize) -> Watched {
        let pairs = problem.constraints.iter().map(|it| (it.first, it.second));
        Watched {
            pairs: pairs.collect(),
            problem,
            calls: Cell::new(0),
            most_calls: Cell::new(most_calls),
        }
    }

    fn run<Step, T>(&self, steps: Vec<Step>, result: Option<T>) -> Run<Step, T> {
        Run {
            steps,
            calls: self.calls.get(),
            result,
            has_lost_steps: false,
        }
    }
}

impl Csp for Watched {
    fn domains(&self) -> Domains {
        self.problem.domains.clone()
    }

    fn constraints(&self) -> Vec<(Variable, Variable)> {
        self.pairs.clone()
    }

    #[track_caller]
    fn allows(&self, constraint: usize, first: Value, second: Value) -> bool {
        self.calls.set(self.calls.get() + 1);
        stop_if(self.calls.get() > self.most_calls.get());
        match self.problem.constraints.get(constraint) {
            Some(constraint) => constraint.rule.allows(first, second),
            None => {
                panic!("`allows` was asked about constraint {constraint}, which does not exist")
            }
        }
    }
}

/// What code did on a problem.
#[derive(Clone)]
pub struct Run<Step, T> {
    /// What it reported.
    pub steps: Vec<Step>,
    /// How often it called `allows`.
    pub calls: usize,
    /// What it returned, unless it had to be stopped.
    pub result: Option<T>,
    /// Whether the judge put this run in the place of a panic. It is never sent.
    pub has_lost_steps: bool,
}

impl<Step: Wire, T: Wire> Wire for Run<Step, T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.steps.put(out);
        self.calls.put(out);
        self.result.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let (steps, calls, result) = Wire::take(bytes)?;
        Some(Run {
            steps,
            calls,
            result,
            has_lost_steps: false,
        })
    }
}

/// A problem, as plain data.
#[derive(Clone, PartialEq)]
pub struct Problem {
    /// Each has at most 32 values.
    pub domains: Domains,
    pub constraints: Vec<Constraint>,
}

wire_struct!(Problem {
    domains,
    constraints
});

#[derive(Clone, PartialEq)]
pub struct Constraint {
    pub first: Variable,
    pub rule: Rule,
    pub second: Variable,
}

wire_struct!(Constraint {
    first,
    rule,
    second
});

/// What a constraint asks of its first and its second value.
#[derive(Clone, PartialEq)]
pub enum Rule {
    Less,
    AtMost,
    Greater,
    Equal,
    Different,
    /// They are the rows of two queens that stand so many columns apart.
    NoAttack(u32),
    OneOf(Vec<(Value, Value)>),
}

impl Rule {
    /// It has an answer for any two values, whether or not they are in the domains.
    pub fn allows(&self, first: Value, second: Value) -> bool {
        match self {
            Rule::Less => first < second,
            Rule::AtMost => first <= second,
            Rule::Greater => first > second,
            Rule::Equal => first == second,
            Rule::Different => first != second,
            Rule::NoAttack(columns) => first != second && first.abs_diff(second) != *columns,
            Rule::OneOf(pairs) => pairs.contains(&(first, second)),
        }
    }
}

impl Wire for Rule {
    fn put(&self, out: &mut Vec<u8>) {
        match self {
            Rule::Less => 0_u8.put(out),
            Rule::AtMost => 1_u8.put(out),
            Rule::Greater => 2_u8.put(out),
            Rule::Equal => 3_u8.put(out),
            Rule::Different => 4_u8.put(out),
            Rule::NoAttack(columns) => (5_u8, *columns).put(out),
            Rule::OneOf(pairs) => (6_u8, pairs.clone()).put(out),
        }
    }

    fn take(bytes: &mut &[u8]) -> Option<Rule> {
        match u8::take(bytes)? {
            0 => Some(Rule::Less),
            1 => Some(Rule::AtMost),
            2 => Some(Rule::Greater),
            3 => Some(Rule::Equal),
            4 => Some(Rule::Different),
            5 => Wire::take(bytes).map(Rule::NoAttack),
            6 => Wire::take(bytes).map(Rule::OneOf),
            _ => None,
        }
    }
}
