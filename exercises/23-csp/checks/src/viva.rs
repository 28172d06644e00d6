//! Problems that can be traced by hand, and the questions on them.

use crate::glue::Rule::{AtMost, Different, Equal, Greater, Less};
use crate::glue::{Problem, Run};
use judge::{Case, Outcome, Rng, VivaCase};
use signpost_runner::wire::{Wire, decode};
use std::fmt::Debug;

/// All that the code can learn from the problem is on the paper, in the order in which it learns it.
pub(crate) const NOTES: &str = "x0 is variable 0, and so on. `csp.domains()` and `csp.constraints()` list things in the order shown. For the constraint x2 < x0, `constraints` has the pair (2, 0), and `allows` says whether `first < second`.";

/// Each constraint is a comparison, and is about another pair of variables.
pub(crate) fn problem(
    rng: &mut Rng,
    variables: usize,
    constraints: usize,
    most_values: usize,
) -> Problem {
    let mut domain = |_| {
        let mut values = rng.shuffled(1..=4);
        values.truncate(rng.between(2, most_values));
        values.sort_unstable();
        values
    };
    let domains = (0..variables).map(&mut domain).collect();
    let pairs = (0..variables).flat_map(|one| (0..one).map(move |other| [one, other]));
    let pairs = rng.shuffled(pairs).into_iter().take(constraints);
    let constraint = |pair| {
        let pair = rng.shuffled(pair);
        let rules = [Less, Less, AtMost, Greater, Equal, Different];
        (pair[0], rng.pick(&rules).clone(), pair[1]).into()
    };
    Problem {
        domains,
        constraints: pairs.map(constraint).collect(),
    }
}

/// A case on which the student lists the calls of `report`, and gives what is returned.
pub(crate) struct Reported<C>(pub(crate) C);

impl<C, Step, T> VivaCase for Reported<C>
where
    C: Case<Answer = Run<Step, T>>,
    Step: Wire + Debug,
    T: Wire + Debug,
{
    fn given(&self) -> String {
        self.0.show()
    }

    fn input(&self) -> Vec<u8> {
        self.0.input()
    }

    fn result(&self, reply: &[u8]) -> Option<String> {
        let result = decode::<C::Answer>(reply)?.result?;
        Some(format!("returned {result:?}"))
    }

    fn order(&self, outcome: &Outcome<Vec<u8>>) -> Option<Vec<String>> {
        let run = decode::<C::Answer>(outcome.as_ref().ok()?)?;
        let steps = Vec::from_iter(run.steps.iter().map(|step| format!("{step:?}")));
        (!steps.is_empty()).then_some(steps)
    }
}
