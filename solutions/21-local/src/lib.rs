//! Local search: methods that improve a few states step by step, and keep no Open or Closed.

use statespace::landscape::{Landscape, Proposal, Value};
use std::cmp::{Ordering, Reverse};
use std::collections::BTreeSet;

/// The states that steepest ascent visits, in order, from `start` to the state at which it stops.
///
/// Each move goes to a neighbour with the highest value, and a tie may be broken in any way. The climb
/// moves if that value is higher than the current one. It also moves if the two are equal, unless it has
/// just made `sideways` such moves in a row. Otherwise it stops. A state may be visited more than once.
/// `neighbours` is called only on the states that are visited.
pub fn hill_climb<L: Landscape>(landscape: &L, start: L::State, sideways: usize) -> Vec<L::State> {
    let mut path = vec![start.clone()];
    let mut current = start;
    let mut in_a_row = 0;
    loop {
        let neighbours = landscape.neighbours(&current).into_iter();
        let Some(next) = neighbours.max_by_key(|state| landscape.value(state)) else {
            return path;
        };
        match landscape.value(&next).cmp(&landscape.value(&current)) {
            Ordering::Greater => in_a_row = 0,
            Ordering::Equal if in_a_row < sideways => in_a_row += 1,
            _ => return path,
        }
        path.push(next.clone());
        current = next;
    }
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
    let mut best: Option<(Value, L::State)> = None;
    for start in starts {
        let end = hill_climb(landscape, start, sideways).pop()?;
        let value = landscape.value(&end);
        if value >= target {
            return Some(end);
        }
        if best.as_ref().is_none_or(|(highest, _)| value > *highest) {
            best = Some((value, end));
        }
    }
    best.map(|(_, end)| end)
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
    let best_value = |states: &[L::State]| states.iter().map(|state| landscape.value(state)).max();
    let mut beams = Vec::new();
    let mut beam = starts.to_vec();
    loop {
        let pool: BTreeSet<L::State> = beam
            .iter()
            .flat_map(|state| landscape.neighbours(state))
            .collect();
        let mut chosen = Vec::from_iter(pool);
        chosen.sort_by_cached_key(|state| Reverse(landscape.value(state)));
        chosen.truncate(width);
        // An empty pool has the best value `None`, which is below every `Some`.
        let improves = best_value(&chosen) > best_value(&beam);
        beams.push(beam);
        if !improves {
            return beams;
        }
        beam = chosen;
    }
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
    let mut best = start.clone();
    let mut current = start;
    while let Some(proposal) = propose(&current) {
        let gain = landscape.value(&proposal.neighbour) - landscape.value(&current);
        if proposal.draw < (gain as f64 / proposal.temperature).exp() {
            current = proposal.neighbour;
        }
        if landscape.value(&current) > landscape.value(&best) {
            best = current.clone();
        }
    }
    best
}
