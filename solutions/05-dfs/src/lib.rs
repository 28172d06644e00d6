//! Depth-first search: Open is a stack.

use lists::{make_pairs, reconstruct_path, remove_seen};
use statespace::{NodePair, Problem};

/// A path from the start to a goal, both included, or `None` if there is none.
///
/// The search goes deep first, stops at the first goal that it inspects, and ends on every finite
/// space. The path repeats no state, but need not be short.
pub fn dfs<P: Problem>(problem: &P) -> Option<Vec<P::State>> {
    let mut open = vec![NodePair {
        node: problem.start(),
        parent: None,
    }];
    let mut closed = Vec::new();

    // The head of Open is the end of the vector, where pushing and popping are cheap.
    while let Some(pair) = open.pop() {
        if problem.goal_test(&pair.node) {
            return Some(reconstruct_path(&pair, &closed));
        }
        let node = pair.node.clone();
        closed.push(pair);

        let children = problem.move_gen(&node);
        let new_nodes = remove_seen(&children, &open, &closed);
        // Reversed, so that the first child is the next to be inspected.
        open.extend(make_pairs(&new_nodes, &node).into_iter().rev());
    }
    None
}
