//! Sudoku as search: choose a cell and try its digits, but first fill in whatever is forced.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only sudoku`.

use statespace::sudoku::Sudoku;

/// MoveGen: picks a blank cell with the fewest candidates, and gives a board for each of them.
///
/// A cell's candidates are the digits that are not yet in its row, its column or its box. Any of
/// the cells that tie will do, and the boards may come in any order. There are none if `board` is
/// full or some blank cell has no candidate. No two digits on `board` clash.
pub fn sudoku_moves(board: &Sudoku) -> Vec<Sudoku> {
    let _ = board; // Delete this line when you begin.
    todo!("find a blank cell with the fewest candidates, and try each of them")
}

/// Applies two rules, and no others, until neither fills a cell. A unit is a row, a column or a box.
///
/// 1. A blank cell with one candidate gets that digit.
/// 2. A digit that a unit lacks, and that is a candidate of just one of its blank cells, goes there.
///
/// `None` if that leads to a dead end: a blank cell with no candidate, or a digit that a unit lacks
/// and has no cell for. No two digits on `board` clash.
pub fn fill_forced(board: &Sudoku) -> Option<Sudoku> {
    let _ = board; // Delete this line when you begin.
    todo!("apply both rules until a whole pass fills nothing")
}

/// Different solutions of `board`, in any order: all of them, or any `limit` if there are more.
///
/// A solution keeps the digits of `board` and has each digit once in every row, column and box.
/// The digits of `board` may clash, and then there is none.
pub fn sudoku_solutions(board: &Sudoku, limit: usize) -> Vec<Sudoku> {
    let _ = (board, limit); // Delete this line when you begin.
    todo!("search depth first, and fill in what is forced before each guess")
}
