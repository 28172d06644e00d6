//! Breadth-first search: Open is a queue.

use lists::{make_pairs, reconstruct_path, remove_seen};
use statespace::{NodePair, Problem};
use std::collections::VecDeque;

/// A path with the fewest moves from the start to a goal, both included, or `None` if there is none.
///
/// The search finishes each depth before it begins the next, goes no deeper than the nearest goal,
/// and ends on every finite space. It ignores `cost`.
pub fn bfs<P: Problem>(problem: &P) -> Option<Vec<P::State>> {
    let mut open = VecDeque::from([NodePair {
        node: problem.start(),
        parent: None,
    }]);
    let mut closed = Vec::new();

    while let Some(pair) = open.pop_front() {
        if problem.goal_test(&pair.node) {
            return Some(reconstruct_path(&pair, &closed));
        }
        let node = pair.node.clone();
        closed.push(pair);

        let children = problem.move_gen(&node);
        let new_nodes = remove_seen(&children, open.make_contiguous(), &closed);
        open.extend(make_pairs(&new_nodes, &node));
    }
    None
}
