//! The three list helpers that the blind searches are built from.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only lists`.

use statespace::NodePair;

/// MakePairs: gives each of `nodes` the parent `parent`, keeping their order.
pub fn make_pairs<S: Clone>(nodes: &[S], parent: &S) -> Vec<NodePair<S>> {
    let _ = (nodes, parent); // Delete this line when you begin.
    todo!("build one NodePair for each node, with `parent` as its parent")
}

/// RemoveSeen: those of `nodes` that are not the `node` of any pair on `open` or on `closed`.
///
/// The order is kept, and an unseen node that occurs twice stays twice.
pub fn remove_seen<S: Clone + Eq>(
    nodes: &[S],
    open: &[NodePair<S>],
    closed: &[NodePair<S>],
) -> Vec<S> {
    let _ = (nodes, open, closed); // Delete this line when you begin.
    todo!("keep the nodes that are on neither `open` nor `closed`")
}

/// ReconstructPath: the path from the start to `goal.node`, both included.
///
/// The start is the node with no parent. `closed` holds every ancestor of `goal`. It holds each
/// node at most once, in any order, with or without the goal.
pub fn reconstruct_path<S: Clone + Eq>(goal: &NodePair<S>, closed: &[NodePair<S>]) -> Vec<S> {
    let _ = (goal, closed); // Delete this line when you begin.
    todo!("follow the parents from `goal` through `closed`, and return the path start first")
}
