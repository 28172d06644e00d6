//! A*: Open is a priority queue, ordered by f = g + h.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only astar`.

use statespace::{Cost, Problem};

/// A cheapest path from the start to a goal, both included, or `None` if there is none.
///
/// The search always expands a node with the least f = g + h, and ends on every finite space. `h`
/// never overestimates. It is not always consistent, so an expanded node may have to be reopened.
/// Costs may be zero. Each cost, and each value of `h`, is below 2^32.
pub fn astar<P: Problem>(problem: &P, h: impl Fn(&P::State) -> Cost) -> Option<Vec<P::State>> {
    let _ = (problem, &h); // Delete this line when you begin.
    todo!("always expand a node with the least g + h, until a goal leaves Open")
}
