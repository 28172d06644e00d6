//! A sample submission that forgets Open, and has one task still to do.

use statespace::NodePair;

pub fn make_pairs<S: Clone>(nodes: &[S], parent: &S) -> Vec<NodePair<S>> {
    let pair = |node: S| NodePair { node, parent: Some(parent.clone()) };
    nodes.iter().cloned().map(pair).collect()
}

pub fn remove_seen<S: Clone + Eq>(nodes: &[S], open: &[NodePair<S>], closed: &[NodePair<S>]) -> Vec<S> {
    let is_new = |node: &S| !closed.iter().any(|pair| pair.node == *node);
    nodes.iter().cloned().filter(is_new).collect()
}

pub fn reconstruct_path<S: Clone + Eq>(goal: &NodePair<S>, closed: &[NodePair<S>]) -> Vec<S> {
    todo!()
}
