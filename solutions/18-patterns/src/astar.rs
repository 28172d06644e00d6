//! The search of the exercise `astar`, tuned: a quicker hash, one lookup for each child, and fewer
//! climbs of the heap.

use crate::open::Open;
use statespace::maps::StateMap;
use statespace::{Cost, Problem};

/// A cheapest path from the start to a goal, both included, or `None` if there is none.
///
/// `h` never overestimates. It need not be consistent.
pub fn tuned_astar<P: Problem>(
    problem: &P,
    h: impl Fn(&P::State) -> Cost,
) -> Option<Vec<P::State>> {
    let start = problem.start();
    let mut best_g = StateMap::from_iter([(start.clone(), 0)]);
    let mut open = Open::default();
    open.add(h(&start), 0);
    // Every arrival at a node: the node, its g, and the number of the arrival at its parent.
    let mut arrivals = vec![(start, 0, None)];

    while let Some(index) = open.remove() {
        let (node, g, _parent) = arrivals[index].clone();
        // A cheaper route to this node was found after this one was queued.
        if g > best_g[&node] {
            continue;
        }
        if problem.goal_test(&node) {
            return Some(path_to(index, &arrivals));
        }
        for child in problem.move_gen(&node) {
            let new_g = g + problem.cost(&node, &child);
            let old_g = best_g.entry(child.clone()).or_insert(Cost::MAX);
            if new_g < *old_g {
                *old_g = new_g;
                open.add(new_g + h(&child), arrivals.len());
                arrivals.push((child, new_g, Some(index)));
            }
        }
    }
    None
}

fn path_to<S: Clone>(goal: usize, arrivals: &[(S, Cost, Option<usize>)]) -> Vec<S> {
    let backwards = std::iter::successors(Some(goal), |&index| arrivals[index].2);
    let mut path: Vec<S> = backwards.map(|index| arrivals[index].0.clone()).collect();
    path.reverse();
    path
}
