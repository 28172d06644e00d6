//! Local search: methods that improve a few states step by step, and keep no Open or Closed.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only local`.

use statespace::landscape::{Landscape, Proposal, Value};

/// The states that steepest ascent visits, in order, from `start` to the state at which it stops.
///
/// Each move goes to a neighbour with the highest value, and a tie may be broken in any way. The climb
/// moves if that value is higher than the current one. It also moves if the two are equal, unless it has
/// just made `sideways` such moves in a row. Otherwise it stops. A state may be visited more than once.
/// `neighbours` is called only on the states that are visited.
pub fn hill_climb<L: Landscape>(landscape: &L, start: L::State, sideways: usize) -> Vec<L::State> {
    let _ = (landscape, start, sideways); // Delete this line when you begin.
    todo!("move to a best neighbour for as long as the rule allows")
}

/// The end of the first climb that ends at a value of `target` or more. If no climb does, an end with
/// the highest value, or `None` if there are no starts.
///
/// There is one whole climb from each start in turn, as `hill_climb` makes it. `starts` may be endless,
/// so at most one more start is taken from it after a climb has reached `target`.
pub fn restarts<L: Landscape>(
    landscape: &L,
    starts: impl Iterator<Item = L::State>,
    sideways: usize,
    target: Value,
) -> Option<L::State> {
    let _ = (landscape, starts, sideways, target); // Delete this line when you begin.
    todo!("climb from one start after another, and keep the best end")
}

/// The beams of a local beam search, in order. The first holds `starts`, which are from 1 to `width`
/// different states.
///
/// The pool of a beam is all the neighbours of its states, each counted once. The next beam holds the
/// `width` states of the pool with the highest values, or the whole pool if that is smaller. There is
/// a next beam only if the pool has a state that is higher than every state of the beam. A tie may be
/// broken in any way, and a beam may be in any order. `neighbours` is called only on states of the beams.
pub fn beam_search<L: Landscape>(
    landscape: &L,
    starts: &[L::State],
    width: usize,
) -> Vec<Vec<L::State>> {
    let _ = (landscape, starts, width); // Delete this line when you begin.
    todo!("keep the best neighbours of the whole beam, until its best state stops improving")
}

/// A state with the highest value among those that simulated annealing visits, `start` included.
///
/// Each step calls `propose` once, on the current state, and the search ends when that returns `None`.
/// The gain is the value of the proposed neighbour minus the value of the current state. The search
/// moves to the neighbour if the draw is below exp(gain / temperature), and otherwise stays where it is.
pub fn anneal<L: Landscape>(
    landscape: &L,
    start: L::State,
    mut propose: impl FnMut(&L::State) -> Option<Proposal<L::State>>,
) -> L::State {
    let _ = (landscape, start, &mut propose); // Delete this line when you begin.
    todo!("accept or refuse each proposal, and remember the best state")
}
