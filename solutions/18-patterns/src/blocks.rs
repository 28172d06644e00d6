//! Blocks: the numbered states of a small world, a group's table, the splits, and the search.

mod graph;
mod group;
mod search;
mod splits;
mod sum;

pub(crate) use group::Group;
pub(crate) use search::solve;
pub(crate) use splits::splits_for_any_start;

/// Every move, as the place that a block leaves and the place that it goes to.
const MOVES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

/// There is a block for each letter.
const MOST_BLOCKS: usize = 26;
