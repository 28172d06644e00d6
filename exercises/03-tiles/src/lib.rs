//! Sliding tiles: MoveGen and GoalTest for a space too large to draw.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only tiles`.

use statespace::tiles::{Direction, Tiles};

/// The board after the blank moves one cell in `direction`, or `None` if it would leave the board.
///
/// The board is 2, 3 or 4 cells wide.
pub fn slide(board: &Tiles, direction: Direction) -> Option<Tiles> {
    let _ = (board, direction); // Delete this line when you begin.
    todo!("find the cell next to the blank, if there is one, and swap the two")
}

/// MoveGen: every board that is one slide away, once each, in any order.
pub fn tiles_moves(board: &Tiles) -> Vec<Tiles> {
    let _ = board; // Delete this line when you begin.
    todo!("collect the result of every slide that stays on the board")
}

/// GoalTest: whether every cell holds what `wanted` asks of it.
///
/// `wanted` has one entry for each cell, row by row: `Some(tile)` asks for that tile, `Some(0)` asks
/// for the blank, and `None` accepts anything.
pub fn tiles_goal(board: &Tiles, wanted: &[Option<u8>]) -> bool {
    let _ = (board, wanted); // Delete this line when you begin.
    todo!("compare each cell with what is wanted there")
}
