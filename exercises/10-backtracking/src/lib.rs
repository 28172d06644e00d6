//! Recursive backtracking: choose, explore, and take the choice back.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only backtracking`.

use statespace::square::Square;

/// A path of open squares from `start` to `goal`, both included, or `None` if there is none.
///
/// A step goes one square up, down, left or right. The path repeats no square, and need not be the
/// shortest. `start` and `goal` are open, and `is_open` is false everywhere outside the maze.
pub fn solve_maze(
    is_open: &dyn Fn(Square) -> bool,
    start: Square,
    goal: Square,
) -> Option<Vec<Square>> {
    let _ = (is_open, start, goal); // Delete this line when you begin.
    todo!("try each step in turn, and back out of dead ends")
}

/// A knight's tour that starts with the squares of `begun`, or `None` if there is none.
///
/// A tour lists every square of the board once, each a knight's move from the one before. It need
/// not end near its start. `begun` is a legal beginning of one square or more.
pub fn knights_tour(rows: i32, columns: i32, begun: &[Square]) -> Option<Vec<Square>> {
    let _ = (rows, columns, begun); // Delete this line when you begin.
    todo!("extend the tour by each free jump in turn, and undo the ones that fail")
}

/// How many knight's tours start with the squares of `begun`.
///
/// Tours and `begun` are as for `knights_tour`. A `begun` that covers the board counts as one.
pub fn count_tours(rows: i32, columns: i32, begun: &[Square]) -> u64 {
    let _ = (rows, columns, begun); // Delete this line when you begin.
    todo!("add up the tours that follow from each free jump")
}

/// `size` queens on a board `size` squares wide, no two attacking, or `None` if that cannot be done.
///
/// The answer includes every queen of `given`, and may be in any order. `size` is at least 1. The
/// given queens stand on the board in any rows, and do not attack each other.
pub fn place_queens(size: i32, given: &[Square]) -> Option<Vec<Square>> {
    let _ = (size, given); // Delete this line when you begin.
    todo!("try each safe square of a row, and go on to the other rows")
}

/// How many different answers `place_queens` could give, if their order is ignored.
///
/// Reflections and rotations of a placement count separately.
pub fn count_queens(size: i32, given: &[Square]) -> u64 {
    let _ = (size, given); // Delete this line when you begin.
    todo!("add up the placements that follow from each safe square of a row")
}
