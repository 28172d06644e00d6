//! Follows the assignments that a search reports, and finds the first that breaks a rule.
//!
//! A search does not report going back. When it assigns a variable that already has a value, it has
//! taken back that value and all the later ones. It need not report a value that leads straight to a
//! wipe-out, because it may prune first and report only the values that survive.

use crate::glue::Problem;
use crate::network::{Network, Set, places};
use judge::{Breach, words};
use statespace::csp::{Domains, Value, Variable};

/// How the next variable is chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    Fixed,
    Fewest,
}

/// The rules that a search can break.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Broken {
    UnknownValue,
    Repeated,
    DeadValue,
    AfterWipeOut,
    WrongVariable,
    Skipped,
    AfterSolution,
    Unfinished,
    WrongResult,
    Silent,
}

pub(super) struct Misstep {
    pub(super) broken: Broken,
    pub(super) breach: Breach,
    /// How many assignments were right before it.
    pub(super) step: usize,
    /// The live values at that moment.
    pub(super) live: Domains,
}

type Checked = Result<(), Misstep>;

/// A variable that has a value.
struct Level {
    variable: Variable,
    value: Value,
    /// The live values before it had one.
    before: Vec<Set>,
    tried: Set,
}

pub(super) struct Replay<'a> {
    network: Network<'a>,
    order: Order,
    levels: Vec<Level>,
    live: Vec<Set>,
    step: usize,
}

impl<'a> Replay<'a> {
    pub(super) fn of(
        problem: &'a Problem,
        order: Order,
        steps: &[(Variable, Value)],
    ) -> Result<Replay<'a>, Misstep> {
        let network = Network::of(problem);
        let mut replay = Replay {
            live: network.full(),
            network,
            order,
            levels: Vec::new(),
            step: 0,
        };
        for &(variable, value) in steps {
            replay.assign(variable, value)?;
            replay.step += 1;
        }
        Ok(replay)
    }

    /// The assignments that stand, in the order in which they were made.
    pub(super) fn assignments(&self) -> impl Iterator<Item = (Variable, Value)> {
        self.levels.iter().map(|it| (it.variable, it.value))
    }

    /// The values by variable, if every variable has one.
    pub(super) fn solution(&self) -> Option<Vec<Value>> {
        let is_complete = self.levels.len() == self.live.len();
        is_complete.then(|| self.network.unpack(&self.live).concat())
    }

    /// Whether the search may now return `result`.
    pub(super) fn end(&self, result: Option<&[Value]>) -> Checked {
        match (self.solution(), result) {
            (None, None) => self.may_go_back_to(0),
            (None, Some(_)) => {
                let free = self.free().next().unwrap_or_default();
                let detail = format!("When the search returned, x{free} had no reported value.");
                self.fail(Broken::Unfinished, detail)
            }
            (Some(solution), result) if result != Some(&solution) => {
                let detail = format!("The assignments make {}.", words::list(solution));
                self.fail(Broken::WrongResult, detail)
            }
            _ => Ok(()),
        }
    }

    fn assign(&mut self, variable: Variable, value: Value) -> Checked {
        let step = format!("Assignment {} is x{variable} = {value}", self.step + 1);
        let domain = self.network.problem.domains.get(variable);
        let Some(place) = domain.and_then(|it| it.iter().position(|&it| it == value)) else {
            let detail = format!("{step}, which the problem does not have.");
            return self.fail(Broken::UnknownValue, detail);
        };
        let depth = self.levels.iter().position(|it| it.variable == variable);
        let tried = depth.map_or(0, |depth| self.levels[depth].tried);
        if tried >> place & 1 == 1 {
            return self.fail(Broken::Repeated, format!("{step}, for the second time."));
        }
        if self.levels.len() == self.live.len() {
            let detail = format!("{step}, but every variable had a value before it.");
            return self.fail(Broken::AfterSolution, detail);
        }
        match depth {
            Some(depth) => {
                self.may_go_back_to(depth + 1)?;
                self.live = std::mem::take(&mut self.levels[depth].before);
                self.levels.truncate(depth);
            }
            None => self.may_go_on_with(variable, &step)?,
        }
        if self.live[variable] >> place & 1 == 0 {
            let live = words::list(self.network.values(variable, self.live[variable]));
            let detail = format!("{step}, but the live values of x{variable} are {live}.");
            return self.fail(Broken::DeadValue, detail);
        }
        let after = self.network.assigned(&self.live, variable, place);
        self.levels.push(Level {
            variable,
            value,
            before: std::mem::replace(&mut self.live, after),
            tried: tried | 1 << place,
        });
        Ok(())
    }

    fn may_go_on_with(&self, variable: Variable, step: &str) -> Checked {
        if let Some(empty) = self.live.iter().position(|&set| set == 0) {
            let detail = format!("{step}, but x{empty} had no live value left before it.");
            return self.fail(Broken::AfterWipeOut, detail);
        }
        let candidates = self.candidates();
        if candidates.contains(&variable) {
            return Ok(());
        }
        let better = candidates[0];
        let detail = match self.order {
            Order::Fixed => format!("{step}, but x{better} comes next."),
            Order::Fewest => {
                let [own, fewest] = [variable, better].map(|it| self.live[it].count_ones());
                format!("{step}. It has {own} live values, and x{better} has only {fewest}.")
            }
        };
        self.fail(Broken::WrongVariable, detail)
    }

    /// Whether nothing is left to try below the first `depth` assignments. Some variable is free.
    fn may_go_back_to(&self, depth: usize) -> Checked {
        let candidates = self.candidates();
        let is_dead = |&it: &Variable| self.worth_trying(&self.live, it, 0).is_none();
        if !self.live.contains(&0) && !candidates.iter().any(is_dead) {
            self.has_tried_all(self.levels.len(), &self.live, candidates[0], 0)?;
        }
        for (depth, level) in self.levels.iter().enumerate().skip(depth).rev() {
            self.has_tried_all(depth, &level.before, level.variable, level.tried)?;
        }
        Ok(())
    }

    fn has_tried_all(&self, depth: usize, live: &[Set], variable: Variable, tried: Set) -> Checked {
        let Some(value) = self.worth_trying(live, variable, tried) else {
            return Ok(());
        };
        let when = match depth {
            0 => "At the start".into(),
            _ => format!("With {}", show_steps(self.assignments().take(depth))),
        };
        let detail = format!("{when}, x{variable} = {value} is live, but it was not tried.");
        let misstep = self.misstep(Broken::Skipped, detail);
        Err(Misstep {
            live: self.network.unpack(live),
            ..misstep
        })
    }

    /// A live value that has not been tried, and that does not lead straight to a wipe-out.
    fn worth_trying(&self, live: &[Set], variable: Variable, tried: Set) -> Option<Value> {
        let survives = |&place: &usize| !self.network.assigned(live, variable, place).contains(&0);
        let place = places(live[variable] & !tried).find(survives)?;
        Some(self.network.problem.domains[variable][place])
    }

    fn free(&self) -> impl Iterator<Item = Variable> {
        let mut is_free = vec![true; self.live.len()];
        for level in &self.levels {
            is_free[level.variable] = false;
        }
        (0..self.live.len()).filter(move |&variable| is_free[variable])
    }

    /// The variables that may come next.
    fn candidates(&self) -> Vec<Variable> {
        let rank = |variable: Variable| match self.order {
            Order::Fixed => variable,
            Order::Fewest => self.live[variable].count_ones() as usize,
        };
        let best = self.free().map(rank).min();
        self.free().filter(|&it| Some(rank(it)) == best).collect()
    }

    pub(super) fn fail(&self, broken: Broken, detail: String) -> Checked {
        Err(self.misstep(broken, detail))
    }

    fn misstep(&self, broken: Broken, detail: String) -> Misstep {
        let promise = broken.promise(self.order);
        Misstep {
            broken,
            breach: Breach { promise, detail },
            step: self.step,
            live: self.network.unpack(&self.live),
        }
    }
}

impl Broken {
    fn promise(self, order: Order) -> &'static str {
        match self {
            Broken::UnknownValue => "A report is a variable and one of its values.",
            Broken::Repeated => "A value is tried once after the same earlier assignments.",
            Broken::DeadValue => "Only live values are assigned.",
            Broken::AfterWipeOut => "The search goes back when a free variable has no live value.",
            Broken::WrongVariable if order == Order::Fixed => "The variables are taken in order.",
            Broken::WrongVariable => "The next variable is a free one with the fewest live values.",
            Broken::Skipped => "Every live value is tried and reported before the search gives up.",
            Broken::AfterSolution => "The search stops at its first solution.",
            Broken::Unfinished => "A solution is returned only when all its values were reported.",
            Broken::WrongResult => {
                "The search returns what it has found, or None if there is none."
            }
            Broken::Silent => "The search goes on to its next assignment, or ends.",
        }
    }
}

/// As in "x0 = 1, x1 = 3".
pub(super) fn show_steps(steps: impl IntoIterator<Item = (Variable, Value)>) -> String {
    let steps = steps.into_iter();
    let steps = steps.map(|(variable, value)| format!("x{variable} = {value}"));
    words::abridged(steps, ", ")
}
