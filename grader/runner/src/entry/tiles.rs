//! Entry points of `tiles`. A board crosses as its cells.

use super::answer;
use statespace::tiles::{Direction, Tiles};

pub(super) fn board(cells: &[u8]) -> Tiles {
    Tiles::new(cells).expect("the judge sends real boards")
}

/// Takes a board and an index into [`Direction::ALL`], and gives the board after.
pub fn slide(input: &[u8], task: fn(&Tiles, Direction) -> Option<Tiles>) -> Vec<u8> {
    answer(input, |(cells, direction): (Vec<u8>, usize)| {
        task(&board(&cells), Direction::ALL[direction]).map(|after| after.cells().to_vec())
    })
}

/// Takes a board, and gives its neighbours.
pub fn tiles_moves(input: &[u8], task: fn(&Tiles) -> Vec<Tiles>) -> Vec<u8> {
    answer(input, |cells: Vec<u8>| {
        let moves = task(&board(&cells));
        moves
            .iter()
            .map(|after| after.cells().to_vec())
            .collect::<Vec<_>>()
    })
}

/// Takes `(board, wanted)`, and gives the verdict.
pub fn tiles_goal(input: &[u8], task: fn(&Tiles, &[Option<u8>]) -> bool) -> Vec<u8> {
    answer(input, |(cells, wanted): (Vec<u8>, Vec<_>)| {
        task(&board(&cells), &wanted)
    })
}
