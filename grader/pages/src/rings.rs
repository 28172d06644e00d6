//! The states of a graph, sorted by their distance in moves from one of them.

use pathfinding::prelude::bfs_reach;

/// The nodes at each distance from `start`. Within a ring they follow the order of their parents.
/// Nodes that cannot be reached are in none.
pub(crate) fn around(start: usize, neighbours: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut distances = vec![usize::MAX; neighbours.len()];
    distances[start] = 0;
    let mut rings: Vec<Vec<usize>> = Vec::new();
    for node in bfs_reach(start, |&node| neighbours[node].iter().copied()) {
        let distance = distances[node];
        for &next in &neighbours[node] {
            distances[next] = distances[next].min(distance + 1);
        }
        rings.resize_with(distance + 1, Vec::new);
        rings[distance].push(node);
    }
    rings
}
