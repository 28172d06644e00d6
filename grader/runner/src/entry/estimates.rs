//! Entry points of `estimates`.

use super::answer;
use statespace::Cost;
use statespace::grid::Cell;
use statespace::tiles::Tiles;

pub use {tiles_estimate as manhattan, tiles_estimate as misplaced_tiles};

/// Takes the cells of a state and of a goal, and gives the value.
pub fn tiles_estimate(input: &[u8], task: fn(&Tiles, &Tiles) -> Cost) -> Vec<u8> {
    let board = |cells: Vec<u8>| Tiles::new(&cells).expect("the judge sends whole boards");
    answer(input, |(state, goal)| task(&board(state), &board(goal)))
}

/// Takes two cells, each as `(x, y)`, and gives the value.
pub fn octile(input: &[u8], task: fn(Cell, Cell) -> Cost) -> Vec<u8> {
    let cell = |(x, y)| Cell { x, y };
    answer(input, |(from, to)| task(cell(from), cell(to)))
}
