//! An exact solver for Connect Four: negamax, then alpha-beta with good moves first and a table.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only connect4`.

use statespace::connect4::Board;

/// The score of `board` for the mover, when both players play perfectly.
///
/// A draw scores 0. A win scores 22 minus the number of stones that the winner has at the end, and a
/// loss scores minus that. The board has at most 10 empty cells, so every way of playing on can be tried.
pub fn negamax<B: Board>(board: &B) -> i32 {
    let _ = board; // Delete this line when you begin.
    todo!("win at once if you can, or else take the best of the negated scores of the children")
}

/// The safe columns, in the order in which a solver should try them.
///
/// The column that leaves the mover with more threats comes first. Of two that leave equally many,
/// the one nearer to the centre comes first. If they are equally near, either may come first. The
/// mover has no move that wins at once.
pub fn ordered_moves<B: Board>(board: &B) -> Vec<usize> {
    let _ = board; // Delete this line when you begin.
    todo!("keep the safe columns, and sort them")
}

/// The same score as `negamax` gives, for a board with any number of empty cells.
///
/// It searches with as few calls of `play` as it can. The lesson gives the budgets.
pub fn solve_connect4<B: Board>(board: &B) -> i32 {
    let _ = board; // Delete this line when you begin.
    todo!("begin with alpha-beta, then order the moves, and then add a table")
}
