//! A viva's case for either task. Both take more than a graph, so `kit`'s own case does not fit.

use judge::{Fault, Outcome, VivaCase};
use kit::graph::Graph;
use kit::search::Run;
use signpost_runner::graph::Trace;
use signpost_runner::wire::decode;

/// A run with more calls is too long to trace by hand.
pub(crate) const MOST_CALLS: usize = 12;

pub(crate) struct Question {
    /// What the paper shows.
    pub(crate) given: String,
    /// What the glue is sent, with a budget of [`MOST_CALLS`].
    pub(crate) input: Vec<u8>,
    /// It names the states of the trace and of the path.
    pub(crate) space: Graph,
}

impl VivaCase for Question {
    fn given(&self) -> String {
        self.given.clone()
    }

    fn input(&self) -> Vec<u8> {
        self.input.clone()
    }

    fn result(&self, reply: &[u8]) -> Option<String> {
        let (trace, found) = decode::<Run>(reply)?;
        if trace.calls.len() > MOST_CALLS || trace.bad_cost.is_some() {
            return None;
        }
        Some(match found {
            Some(path) => format!("returned the path [{}]", self.space.names(&path)),
            None => "returned None".into(),
        })
    }

    fn order(&self, outcome: &Outcome<Vec<u8>>) -> Option<Vec<String>> {
        let trace: Trace = match outcome {
            Ok(reply) => decode::<Run>(reply)?.0,
            Err(Fault::Panicked(panic)) => decode(&panic.trace)?,
            Err(_) => return None,
        };
        let names = trace.calls.iter().map(|&call| self.space.name(call));
        Some(names.map(String::from).collect())
    }
}
