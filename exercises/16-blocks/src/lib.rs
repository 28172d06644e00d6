//! The blocks world: its moves, and two estimates of how many are still needed.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only blocks`.

use statespace::Cost;
use statespace::blocks::Blocks;

/// The state after the top block of place `from` is put on top of place `to`.
///
/// `None` if that is no move: `from` is empty, or `from` and `to` are the same. Both places exist.
pub fn do_move(state: &Blocks, from: usize, to: usize) -> Option<Blocks> {
    let _ = (state, from, to); // Delete this line when you begin.
    todo!("take the top block off `from` and put it on `to`")
}

/// How many blocks have another place, or another height, than they have in `goal`.
///
/// `state` and `goal` have three places and the same blocks.
pub fn out_of_place(state: &Blocks, goal: &Blocks) -> Cost {
    let _ = (state, goal); // Delete this line when you begin.
    todo!("count the blocks whose place or height is not the goal's")
}

/// An estimate of the moves from `state` to `goal`: never too high, and as high as you can make it.
///
/// `state` and `goal` have three places and the same blocks, at most 12 of them. The value depends
/// on these two arguments and on nothing else.
pub fn blocks_heuristic(state: &Blocks, goal: &Blocks) -> Cost {
    let _ = (state, goal); // Delete this line when you begin.
    todo!("count moves that every plan from `state` to `goal` has to make")
}
