//! Mistakes that show only on some ways of writing a problem down.
//!
//! Each is found by writing the same problems in a way that hides it. If code that was wrong is then
//! right on all of them, it has that mistake.

use crate::cases::{self, all_pairs};
use crate::glue::{Constraint, Problem, Rule};
use judge::{Case, CheckContext, Diagnosis, Result, Rng, diagnoses};
use statespace::csp::{Value, Variable};

diagnoses! { DIAGNOSES;
    VALUES_SWAPPED "allows-arguments-swapped"
    "Your code is right when the order of the two values makes no difference to a constraint, and wrong when it does. `allows` takes the value of the constraint's first variable first, whichever variable you are pruning."
    SECOND_CONSTRAINT "second-constraint-on-pair-missed"
    "Your code is right when two variables share at most one constraint, and wrong when they share several. Tell constraints apart by their index, and not by their variables."
    ONE_WAY "constraint-used-one-way"
    "Your code uses a constraint in only one direction. Each constraint is listed once, but it can remove values from its first variable and from its second."
    VALUES_AS_PLACES "domain-assumed-from-zero"
    "Your code is right when each domain is 0, 1, 2 and so on, and wrong on other domains. A value can be any `i32`, so it is not an index, and no number is free to mean that there is no value."
}

type Rewrite = fn(&Problem) -> Problem;

const REWRITES: [(&Diagnosis, Rewrite); 4] = [
    (SECOND_CONSTRAINT, merged),
    (VALUES_SWAPPED, symmetric),
    (ONE_WAY, listed_both_ways),
    (VALUES_AS_PLACES, numbered_from_zero),
];

/// The problems on which a diagnosis is confirmed.
pub(crate) fn panel() -> Vec<Problem> {
    cases::small(&mut Rng::new("csp/panel", None), 15)
}

/// The mistake that is the only one in the code, if it is one of these.
pub(crate) fn find<C: Case>(
    ctx: &CheckContext<'_>,
    case_of: impl Fn(Problem) -> C,
    is_right: impl Fn(&C, &C::Answer) -> bool,
) -> Result<Option<&'static Diagnosis>> {
    let panel = panel();
    let is_right_after = |rewrite: Rewrite| -> Result<bool> {
        let cases: Vec<C> = panel.iter().map(rewrite).map(&case_of).collect();
        let mut right = 0;
        let ctx = ctx.with_reduced_limits();
        ctx.run_while(&cases, |index, outcome| {
            right += usize::from(outcome.is_ok_and(|answer| is_right(&cases[index], &answer)));
            right > index
        })?;
        Ok(right == cases.len())
    };
    if is_right_after(Problem::clone)? {
        return Ok(None);
    }
    for (diagnosis, rewrite) in REWRITES {
        if is_right_after(rewrite)? {
            return Ok(Some(diagnosis));
        }
    }
    Ok(None)
}

/// With one constraint in the place of all those on the same pair.
fn merged(problem: &Problem) -> Problem {
    let mut constraints: Vec<Constraint> = Vec::new();
    for it in &problem.constraints {
        let is_on_pair = |other: &&mut Constraint| {
            [(it.first, it.second), (it.second, it.first)].contains(&(other.first, other.second))
        };
        let Some(earlier) = constraints.iter_mut().find(is_on_pair) else {
            constraints.push(it.clone());
            continue;
        };
        let mut pairs = allowed_pairs(problem, earlier);
        pairs.retain(|&(one, other)| match it.first == earlier.first {
            true => it.rule.allows(one, other),
            false => it.rule.allows(other, one),
        });
        earlier.rule = Rule::OneOf(pairs);
    }
    Problem {
        domains: problem.domains.clone(),
        constraints,
    }
}

/// No two variables share a value, so each constraint can allow its pairs in either order.
fn symmetric(problem: &Problem) -> Problem {
    let mut problem = renamed(problem, |variable, place| 10 * variable + place);
    for constraint in &mut problem.constraints {
        if let Rule::OneOf(pairs) = &mut constraint.rule {
            pairs.extend(turned(pairs));
        }
    }
    problem
}

fn listed_both_ways(problem: &Problem) -> Problem {
    let both = |it: &Constraint| {
        let rule = Rule::OneOf(turned(&allowed_pairs(problem, it)));
        [it.clone(), (it.second, rule, it.first).into()]
    };
    Problem {
        domains: problem.domains.clone(),
        constraints: problem.constraints.iter().flat_map(both).collect(),
    }
}

fn numbered_from_zero(problem: &Problem) -> Problem {
    renamed(problem, |_, place| place)
}

/// Each value gets a `name` from its variable and its place in the domain.
fn renamed(problem: &Problem, name: fn(Variable, usize) -> usize) -> Problem {
    let rename = |variable: Variable, value: Value| {
        let earlier = problem.domains[variable].iter();
        name(variable, earlier.take_while(|&&it| it != value).count()) as Value
    };
    let mut renamed = problem.clone();
    for (variable, domain) in renamed.domains.iter_mut().enumerate() {
        domain.iter_mut().for_each(|it| *it = rename(variable, *it));
    }
    for it in &mut renamed.constraints {
        let pairs = allowed_pairs(problem, it).into_iter();
        let pairs = pairs.map(|(one, other)| (rename(it.first, one), rename(it.second, other)));
        it.rule = Rule::OneOf(pairs.collect());
    }
    renamed
}

fn allowed_pairs(problem: &Problem, constraint: &Constraint) -> Vec<(Value, Value)> {
    let mut pairs = all_pairs(problem, constraint.first, constraint.second);
    pairs.retain(|&(first, second)| constraint.rule.allows(first, second));
    pairs
}

fn turned(pairs: &[(Value, Value)]) -> Vec<(Value, Value)> {
    pairs.iter().map(|&(one, other)| (other, one)).collect()
}
