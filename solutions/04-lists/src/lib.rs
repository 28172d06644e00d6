//! The three list helpers that the blind searches are built from.

use statespace::NodePair;

/// MakePairs: gives each of `nodes` the parent `parent`, keeping their order.
pub fn make_pairs<S: Clone>(nodes: &[S], parent: &S) -> Vec<NodePair<S>> {
    nodes
        .iter()
        .map(|node| NodePair {
            node: node.clone(),
            parent: Some(parent.clone()),
        })
        .collect()
}

/// RemoveSeen: those of `nodes` that are not the `node` of any pair on `open` or on `closed`.
///
/// The order is kept, and an unseen node that occurs twice stays twice.
pub fn remove_seen<S: Clone + Eq>(
    nodes: &[S],
    open: &[NodePair<S>],
    closed: &[NodePair<S>],
) -> Vec<S> {
    nodes
        .iter()
        .filter(|&node| find(node, open).is_none() && find(node, closed).is_none())
        .cloned()
        .collect()
}

/// ReconstructPath: the path from the start to `goal.node`, both included.
///
/// The start is the node with no parent. `closed` holds every ancestor of `goal`. It holds each
/// node at most once, in any order, with or without the goal.
pub fn reconstruct_path<S: Clone + Eq>(goal: &NodePair<S>, closed: &[NodePair<S>]) -> Vec<S> {
    let mut path = vec![goal.node.clone()];
    let mut pair = goal;
    while let Some(parent) = &pair.parent {
        path.push(parent.clone());
        pair = find(parent, closed).expect("every ancestor is on Closed");
    }
    path.reverse();
    path
}

fn find<'a, S: Eq>(node: &S, pairs: &'a [NodePair<S>]) -> Option<&'a NodePair<S>> {
    pairs.iter().find(|pair| pair.node == *node)
}
