//! A*: Open is a priority queue, ordered by f = g + h.

use statespace::{Cost, Problem};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::Hash;

/// A cheapest path from the start to a goal, both included, or `None` if there is none.
///
/// The search always expands a node with the least f = g + h, and ends on every finite space. `h`
/// never overestimates. It is not always consistent, so an expanded node may have to be reopened.
/// Costs may be zero. Each cost, and each value of `h`, is below 2^32.
pub fn astar<P: Problem>(problem: &P, h: impl Fn(&P::State) -> Cost) -> Option<Vec<P::State>> {
    let start = problem.start();
    let mut best_g = HashMap::from([(start.clone(), 0)]);
    let mut parents = HashMap::new();
    // `BinaryHeap` gives its largest entry first, and `Reverse` turns that round.
    let mut open = BinaryHeap::from([Reverse((h(&start), 0, start))]);

    while let Some(Reverse((_f, g, node))) = open.pop() {
        // A cheaper route to this node was found after this entry was queued.
        if g > best_g[&node] {
            continue;
        }
        if problem.goal_test(&node) {
            return Some(path_to(node, &parents));
        }
        for child in problem.move_gen(&node) {
            let new_g = g + problem.cost(&node, &child);
            if best_g.get(&child).is_none_or(|&old_g| new_g < old_g) {
                best_g.insert(child.clone(), new_g);
                parents.insert(child.clone(), node.clone());
                open.push(Reverse((new_g + h(&child), new_g, child)));
            }
        }
    }
    None
}

fn path_to<S: Clone + Eq + Hash>(goal: S, parents: &HashMap<S, S>) -> Vec<S> {
    let mut path = vec![goal];
    while let Some(parent) = path.last().and_then(|node| parents.get(node)) {
        path.push(parent.clone());
    }
    path.reverse();
    path
}
