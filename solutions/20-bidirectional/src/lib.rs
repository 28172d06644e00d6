//! Two ways to expand fewer states: search from both ends, or give the heuristic more weight.

use statespace::{Cost, Problem};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::hash::Hash;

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
    let start = problem.start();
    if start == *goal {
        return Some(vec![start]);
    }
    let mut forward = Side::new(start);
    let mut backward = Side::new(goal.clone());

    while !forward.frontier.is_empty() && !backward.frontier.is_empty() {
        let meeting = if forward.frontier.len() <= backward.frontier.len() {
            forward.expand_level(&|state| problem.move_gen(state), &backward)
        } else {
            backward.expand_level(predecessors, &forward)
        };
        if let Some(meeting) = meeting {
            let mut path = ancestry(meeting.clone(), &forward.parents);
            path.reverse();
            // Both halves hold the meeting state.
            path.pop();
            path.extend(ancestry(meeting, &backward.parents));
            return Some(path);
        }
    }
    None
}

/// Each state that a search has reached, with its parent. The state where it began has none.
type Parents<S> = HashMap<S, Option<S>>;

/// One of the two breadth-first searches.
struct Side<S> {
    parents: Parents<S>,
    /// The level that is expanded next.
    frontier: Vec<S>,
}

impl<S: Clone + Eq + Hash> Side<S> {
    fn new(root: S) -> Side<S> {
        Side {
            parents: HashMap::from([(root.clone(), None)]),
            frontier: vec![root],
        }
    }

    /// Replaces the frontier with the next level, or stops at a state that `other` has reached.
    fn expand_level(&mut self, neighbours: &dyn Fn(&S) -> Vec<S>, other: &Side<S>) -> Option<S> {
        for node in std::mem::take(&mut self.frontier) {
            for child in neighbours(&node) {
                if self.parents.contains_key(&child) {
                    continue;
                }
                self.parents.insert(child.clone(), Some(node.clone()));
                if other.parents.contains_key(&child) {
                    return Some(child);
                }
                self.frontier.push(child);
            }
        }
        None
    }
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
    let start = problem.start();
    let mut best_g = HashMap::from([(start.clone(), 0)]);
    let mut parents = HashMap::from([(start.clone(), None)]);
    let mut closed = HashSet::new();
    // The start is alone on Open, so its priority does not matter.
    let mut open = BinaryHeap::from([Reverse((0, start))]);

    while let Some(Reverse((_priority, node))) = open.pop() {
        // The cheapest entry of a node leaves first, so any later one is outdated.
        if !closed.insert(node.clone()) {
            continue;
        }
        if problem.goal_test(&node) {
            let mut path = ancestry(node, &parents);
            path.reverse();
            return Some(path);
        }
        for child in problem.move_gen(&node) {
            if closed.contains(&child) {
                continue;
            }
            let new_g = best_g[&node] + problem.cost(&node, &child);
            if best_g.get(&child).is_none_or(|&old_g| new_g < old_g) {
                best_g.insert(child.clone(), new_g);
                parents.insert(child.clone(), Some(node.clone()));
                open.push(Reverse((new_g + weight * h(&child), child)));
            }
        }
    }
    None
}

/// `state`, its parent, and so on, as far as the state where the search began.
fn ancestry<S: Clone + Eq + Hash>(state: S, parents: &Parents<S>) -> Vec<S> {
    std::iter::successors(Some(state), |state| parents[state].clone()).collect()
}
