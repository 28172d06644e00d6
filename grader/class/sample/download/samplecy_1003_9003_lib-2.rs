//! A sample submission with one function that does not compile, and a path that runs backwards.

use statespace::NodePair;

pub fn make_pairs<S: Clone>(nodes: &[S], parent: &S) -> Vec<NodePair<S>> {
    nodes.iter().map(|node| NodePair { node: node.clone(), parent: parent.clone() }).collect()
}

pub fn remove_seen<S: Clone + Eq>(nodes: &[S], open: &[NodePair<S>], closed: &[NodePair<S>]) -> Vec<S> {
    let seen: Vec<&S> = open.iter().chain(closed).map(|pair| &pair.node).collect();
    nodes.iter().filter(|node| !seen.contains(node)).cloned().collect()
}

pub fn reconstruct_path<S: Clone + Eq>(goal: &NodePair<S>, closed: &[NodePair<S>]) -> Vec<S> {
    let parent_of = |child: &&NodePair<S>| closed.iter().find(|pair| Some(&pair.node) == child.parent.as_ref());
    std::iter::successors(Some(goal), parent_of).map(|pair| pair.node.clone()).collect()
}
