//! Checks of `cube`.

mod cube_heuristic;
mod solve_cube;

use crate::judge::Task;

pub(super) fn tasks() -> Vec<Task> {
    vec![cube_heuristic::task(), solve_cube::task()]
}
