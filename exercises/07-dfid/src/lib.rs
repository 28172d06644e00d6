//! Depth-first iterative deepening: shortest paths in the memory of a depth-first search.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only dfid`.

use statespace::Problem;

/// A path with the fewest moves from the start to a goal, both included, or `None` if there is none.
///
/// Each round is a depth-first search from the start, bounded one move deeper than the last. The
/// search ends on every finite space, however deep. It ignores `cost`.
pub fn dfid<P: Problem>(problem: &P) -> Option<Vec<P::State>> {
    let _ = problem; // Delete this line when you begin.
    todo!("run depth-first searches with a rising bound, until one finds a goal or none is cut off")
}
