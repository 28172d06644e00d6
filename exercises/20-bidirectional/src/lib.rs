//! Two ways to expand fewer states: search from both ends, or give the heuristic more weight.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only bidirectional`.

use statespace::{Cost, Problem};

/// A path with the fewest moves from the start to `goal`, both included, or `None` if there is none.
///
/// One breadth-first search goes forwards from the start with `move_gen`, and another goes backwards
/// from `goal` with `predecessors`, which lists the states that have a move to a given state. The two
/// share the work, and stop when no shorter path can exist. A move may have no move back. `goal` is
/// the only goal, and costs play no part. On the lesson's graphs of 2,000 states whose goal is 12
/// moves away, the two searches together expand at most 500 states.
pub fn two_way_bfs<P: Problem>(
    problem: &P,
    goal: &P::State,
    predecessors: &dyn Fn(&P::State) -> Vec<P::State>,
) -> Option<Vec<P::State>> {
    let _ = (problem, goal, predecessors); // Delete this line when you begin.
    todo!("expand whole levels from both ends, until the two sides meet")
}

/// A path from the start to a goal, both included, that costs at most `weight` times as much as a
/// cheapest one, or `None` if there is no path.
///
/// The search always takes from Open a node with the least g + `weight` * h, and stops when that node
/// is a goal. It may reopen an expanded node, but it need not. `h` is consistent, and `weight` is from
/// 1 to 100. Costs may be zero. Each cost, and each value of `h`, is below 2^32.
pub fn weighted_astar<P: Problem>(
    problem: &P,
    h: impl Fn(&P::State) -> Cost,
    weight: Cost,
) -> Option<Vec<P::State>> {
    let _ = (problem, &h, weight); // Delete this line when you begin.
    todo!("always expand a node with the least g + weight * h, until a goal leaves Open")
}
