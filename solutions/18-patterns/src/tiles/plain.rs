//! A group's table, built just as the lesson describes it.

use super::board::{cells_beside, members};
use statespace::Cost;
use std::collections::{HashMap, VecDeque};

/// For each list of cells that a group's tiles can be in, the moves that bring them to `homes`.
///
/// Every move can be undone, so one breadth-first search outwards from the goal finds them all.
pub(crate) fn distances(width: usize, homes: Vec<usize>) -> HashMap<Vec<usize>, Cost> {
    let beside = cells_beside(width);
    let mut table = HashMap::from([(homes.clone(), 0)]);
    let mut open = VecDeque::from([(homes, 0)]);
    while let Some((cells, distance)) = open.pop_front() {
        for (tile, &from) in cells.iter().enumerate() {
            for to in members(beside[from]).filter(|to| !cells.contains(to)) {
                let mut next = cells.clone();
                next[tile] = to;
                if !table.contains_key(&next) {
                    table.insert(next.clone(), distance + 1);
                    open.push_back((next, distance + 1));
                }
            }
        }
    }
    table
}
