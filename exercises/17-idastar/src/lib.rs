//! IDA*: depth-first rounds, each bounded by f = g + h.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only idastar`.

use statespace::{Cost, Problem};

/// A cheapest path from the start to a goal, both included, or `None` if there is none.
///
/// Each round is a depth-first search from the start that expands no node whose f = g + h is over
/// the round's bound. The first bound is h of the start, and each later one is the least f that was
/// over the last. The search ends on every finite space. `h` never overestimates, but is not always
/// consistent. Costs may be zero. Each cost, and each value of `h`, is below 2^32.
pub fn idastar<P: Problem>(problem: &P, h: impl Fn(&P::State) -> Cost) -> Option<Vec<P::State>> {
    let _ = (problem, &h); // Delete this line when you begin.
    todo!("search depth first within a bound on g + h, and raise the bound until a goal is found")
}
