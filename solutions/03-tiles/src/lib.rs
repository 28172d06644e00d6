//! Sliding tiles: MoveGen and GoalTest for a space too large to draw.

use statespace::tiles::{Direction, Tiles};

/// The board after the blank moves one cell in `direction`, or `None` if it would leave the board.
///
/// The board is 2, 3 or 4 cells wide.
pub fn slide(board: &Tiles, direction: Direction) -> Option<Tiles> {
    let (blank, width) = (board.blank(), board.width());
    let (row, column) = (blank / width, blank % width);
    let target = match direction {
        Direction::Up if row > 0 => blank - width,
        Direction::Down if row < width - 1 => blank + width,
        Direction::Left if column > 0 => blank - 1,
        Direction::Right if column < width - 1 => blank + 1,
        _ => return None,
    };
    Some(board.swapped(blank, target))
}

/// MoveGen: every board that is one slide away, once each, in any order.
pub fn tiles_moves(board: &Tiles) -> Vec<Tiles> {
    Direction::ALL
        .into_iter()
        .filter_map(|direction| slide(board, direction))
        .collect()
}

/// GoalTest: whether every cell holds what `wanted` asks of it.
///
/// `wanted` has one entry for each cell, row by row: `Some(tile)` asks for that tile, `Some(0)` asks
/// for the blank, and `None` accepts anything.
pub fn tiles_goal(board: &Tiles, wanted: &[Option<u8>]) -> bool {
    let mut cells = board.cells().iter().zip(wanted);
    cells.all(|(&tile, wanted)| wanted.is_none_or(|wanted| wanted == tile))
}
