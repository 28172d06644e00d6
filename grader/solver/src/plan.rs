//! A planning problem as bytes, and the answer of a planner.

use crate::Job;
use signpost_runner::wire::{Wire, encode};
use statespace::strips::{Action, Fact, Strips};

type Facts = Vec<Fact>;
type SentAction = (String, Facts, Facts, Facts);
type Sent = (Vec<String>, Vec<SentAction>, Facts, Facts);

/// `strips` as the driver reads it.
pub fn encoded(strips: &Strips) -> Vec<u8> {
    let mut bytes = encode(&strips.facts);
    strips.actions.len().put(&mut bytes);
    for action in &strips.actions {
        action.name.put(&mut bytes);
        for facts in [&action.preconditions, &action.adds, &action.deletes] {
            facts.put(&mut bytes);
        }
    }
    Vec::from_iter(strips.start.iter().copied()).put(&mut bytes);
    strips.goal.put(&mut bytes);
    bytes
}

/// It is given the problem, and something to call for each expansion.
type Planner = fn(&Strips, &dyn Fn()) -> Option<Vec<usize>>;

/// The plan that `solve` finds.
pub fn plan(job: &Job, solve: Planner) -> Vec<u8> {
    let (facts, actions, start, goal): Sent = job.shared();
    let action = |(name, preconditions, adds, deletes)| Action {
        name,
        preconditions,
        adds,
        deletes,
    };
    let strips = Strips {
        facts,
        actions: actions.into_iter().map(action).collect(),
        start: start.into_iter().collect(),
        goal,
    };
    encode(&solve(&strips, &|| job.note_expansions(1, 0)))
}
