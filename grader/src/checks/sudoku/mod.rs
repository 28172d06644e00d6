//! Checks of `sudoku`.

mod boards;
mod fill_forced;
mod moves;
mod planes;
mod solutions;

use crate::judge::Task;

pub(super) fn tasks() -> Vec<Task> {
    vec![moves::task(), fill_forced::task(), solutions::task()]
}

/// As in "row 2, column 5", counting from 1.
fn place(cell: usize) -> String {
    format!("row {}, column {}", cell / 9 + 1, cell % 9 + 1)
}
