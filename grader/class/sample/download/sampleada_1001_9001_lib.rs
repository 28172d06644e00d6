//! A sample submission in which all is right.

use statespace::NodePair;

pub fn make_pairs<S: Clone>(nodes: &[S], parent: &S) -> Vec<NodePair<S>> {
    let mut pairs = Vec::new();
    for node in nodes {
        pairs.push(NodePair { node: node.clone(), parent: Some(parent.clone()) });
    }
    pairs
}

pub fn remove_seen<S: Clone + Eq>(nodes: &[S], open: &[NodePair<S>], closed: &[NodePair<S>]) -> Vec<S> {
    let mut unseen = nodes.to_vec();
    unseen.retain(|node| open.iter().chain(closed).all(|pair| pair.node != *node));
    unseen
}

pub fn reconstruct_path<S: Clone + Eq>(goal: &NodePair<S>, closed: &[NodePair<S>]) -> Vec<S> {
    let mut path = match closed.iter().find(|pair| Some(&pair.node) == goal.parent.as_ref()) {
        Some(parent) => reconstruct_path(parent, closed),
        None => Vec::new(),
    };
    path.push(goal.node.clone());
    path
}
