//! Checks of `patterns`.

mod add_tables;
mod blocks_table;
mod pattern_heuristic;
mod solve_blocks;
mod solve_tiles;
mod stacks;
mod tile_table;

use crate::judge::Task;

pub(super) fn tasks() -> Vec<Task> {
    vec![
        tile_table::task(),
        blocks_table::task(),
        add_tables::task(),
        pattern_heuristic::task(),
        solve_tiles::task(),
        solve_blocks::task(),
    ]
}
