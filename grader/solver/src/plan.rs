//! The answer of a planner.

use crate::Job;
use signpost_runner::wire::encode;
use statespace::strips::Strips;

/// It is given the problem, and something to call for each expansion.
type Planner = fn(&Strips, &dyn Fn()) -> Option<Vec<usize>>;

/// The plan that `solve` finds.
pub fn plan(job: &Job, solve: Planner) -> Vec<u8> {
    encode(&solve(&job.shared(), &|| job.note_expansions(1, 0)))
}
