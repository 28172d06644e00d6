//! Blocks: the numbered states of a small world, a group's table, the splits, and the search.

mod graph;
mod group;
mod learn;
mod search;
mod splits;
mod sum;

pub(crate) use group::Group;
pub(crate) use search::solve;

use statespace::blocks::Blocks;
use statespace::solver::Table;

/// Every move, as the place that a block leaves and the place that it goes to.
const MOVES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

/// There is a block for each letter.
const MOST_BLOCKS: usize = 26;

/// The best of many splits' sums, each into the largest groups that are quick to build.
///
/// # Why it is admissible
///
/// Take a shortest plan, and keep only the moves of one group's blocks. A block that was on top of
/// its stack is still on top when other blocks are erased, so those moves are legal in the group's
/// world, and they end at its goal. Hence there are at least as many as its table says, since the
/// table holds true distances in that world. Each move of the plan shifts one block, and each block
/// is in one group of a split, so a split's sum is at most the plan's length. So is the greatest of
/// the sums, however the splits were chosen. The solver's own splits are safe for the same reason.
pub(crate) fn heuristic(goal: &Blocks) -> Table<Blocks> {
    let tables = |split: &splits::Split| {
        let groups = split.iter();
        groups
            .map(|group| crate::blocks_table(goal, group))
            .collect()
    };
    let splits = splits::splits_for_any_start(goal);
    let splits: Vec<_> = splits.iter().map(tables).collect();
    Box::new(move |state| crate::add_tables(&splits, state))
}
