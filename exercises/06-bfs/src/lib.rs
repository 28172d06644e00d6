//! Breadth-first search: Open is a queue.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only bfs`.

use statespace::Problem;

/// A path with the fewest moves from the start to a goal, both included, or `None` if there is none.
///
/// The search finishes each depth before it begins the next, goes no deeper than the nearest goal,
/// and ends on every finite space. It ignores `cost`.
pub fn bfs<P: Problem>(problem: &P) -> Option<Vec<P::State>> {
    let _ = problem; // Delete this line when you begin.
    todo!("search with new nodes at the back of Open, and return the path to the first goal")
}
