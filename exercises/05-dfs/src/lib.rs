//! Depth-first search: Open is a stack.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only dfs`.

use statespace::Problem;

/// A path from the start to a goal, both included, or `None` if there is none.
///
/// The search goes deep first, stops at the first goal that it inspects, and ends on every finite
/// space. The path repeats no state, but need not be short.
pub fn dfs<P: Problem>(problem: &P) -> Option<Vec<P::State>> {
    let _ = problem; // Delete this line when you begin.
    todo!("search with new nodes at the front of Open, and return the path to the first goal")
}
