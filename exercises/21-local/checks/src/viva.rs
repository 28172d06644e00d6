//! Vivas on a local search.

use crate::case::{Method, Run, Search};
use crate::glue::name;
use judge::{Case, Outcome, Rng, Viva, VivaCase};
use signpost_runner::wire::decode;

/// How many cases a viva can choose from.
const DRAWS: usize = 24;

pub(crate) const NOTES: &str = "Each line gives a state's value, and what `neighbours` lists for it, in that order. States compare as their names do.";

pub(crate) const EXPANSIONS: &str =
    "List the states on which it calls `neighbours`, in order and with any repeats.";

/// A viva on the cases that `draw` gives. It gives `None` for a case that is too dull or too long.
pub(crate) fn of<M: Method>(
    notes: &'static str,
    question: &'static str,
    draw: fn(&mut Rng) -> Option<Search<M>>,
) -> Viva {
    let cases = move |rng: &mut Rng| {
        let cases = std::iter::repeat_with(|| draw(rng)).flatten();
        cases.take(DRAWS).map(OnPaper).collect::<Vec<_>>()
    };
    Viva::new(notes, cases).asking_for_order(question)
}

struct OnPaper<M>(Search<M>);

impl<M: Method> VivaCase for OnPaper<M> {
    fn given(&self) -> String {
        self.0.show()
    }

    fn input(&self) -> Vec<u8> {
        self.0.input()
    }

    fn result(&self, reply: &[u8]) -> Option<String> {
        let (_, output) = decode::<Run<M>>(reply)?;
        Some(format!("returned {}", M::show_output(&output?)))
    }

    fn order(&self, outcome: &Outcome<Vec<u8>>) -> Option<Vec<String>> {
        let (trace, _) = decode::<Run<M>>(outcome.as_ref().ok()?)?;
        let calls = if trace.walk.is_empty() {
            trace.expanded
        } else {
            trace.walk
        };
        Some(calls.into_iter().map(name).collect())
    }
}
