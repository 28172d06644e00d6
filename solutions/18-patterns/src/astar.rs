//! The search of the exercise `astar`, tuned: a quicker hash, one lookup for each child, and fewer
//! climbs of the heap.

use statespace::maps::StateMap;
use statespace::{Cost, Problem};
use std::cmp::Ordering;
use std::collections::BinaryHeap;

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

/// The priority queue. A `BinaryHeap<Reverse<(Cost, usize)>>` would do, but this one is quicker.
#[derive(Default)]
struct Open {
    heap: BinaryHeap<Waiting>,
    /// A child is often the very next to leave. Here it is spared the climb to the top of the heap.
    stack: Vec<Waiting>,
}

impl Open {
    #[inline]
    fn add(&mut self, f: Cost, arrival: usize) {
        let new = Waiting { f, arrival };
        if Some(&new) >= self.stack.last().max(self.heap.peek()) {
            self.stack.push(new);
        } else {
            self.heap.push(new);
        }
    }

    /// Takes out an arrival with the least f.
    #[inline]
    fn remove(&mut self) -> Option<usize> {
        let next = if self.stack.last() >= self.heap.peek() {
            self.stack.pop()
        } else {
            self.heap.pop()
        };
        next.map(|waiting| waiting.arrival)
    }
}

/// `BinaryHeap` gives its greatest entry first, so of two of these the greater has the lower f.
struct Waiting {
    f: Cost,
    arrival: usize,
}

impl Ord for Waiting {
    fn cmp(&self, other: &Self) -> Ordering {
        other.f.cmp(&self.f)
    }
}

impl PartialOrd for Waiting {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Waiting {
    fn eq(&self, other: &Self) -> bool {
        self.f == other.f
    }
}

impl Eq for Waiting {}
