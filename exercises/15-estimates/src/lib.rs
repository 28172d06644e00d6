//! Three estimates, each the exact answer to an easier puzzle.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only estimates`.

use statespace::Cost;
use statespace::grid::Cell;
use statespace::tiles::Tiles;

/// How many tiles are not in the cell that they have in `goal`. The blank is not a tile.
///
/// The boards have the same width, from 2 to 4, and `goal` may be any board.
pub fn misplaced_tiles(state: &Tiles, goal: &Tiles) -> Cost {
    let _ = (state, goal); // Delete this line when you begin.
    todo!("count the tiles whose cell is not the goal's")
}

/// The rows plus the columns between each tile and its cell in `goal`, summed over the tiles.
///
/// The boards have the same width, from 2 to 4, and `goal` may be any board.
pub fn manhattan(state: &Tiles, goal: &Tiles) -> Cost {
    let _ = (state, goal); // Delete this line when you begin.
    todo!("add up how far each tile is from its cell in `goal`")
}

/// The cost of a cheapest walk between two cells of a map that has no obstacles.
///
/// A step goes to any of the eight cells around, and costs `STRAIGHT` or `DIAGONAL`, which are in
/// `statespace::grid`. Coordinates are below 8,192.
pub fn octile(from: Cell, to: Cell) -> Cost {
    let _ = (from, to); // Delete this line when you begin.
    todo!("take as many diagonal steps as help, and go straight for the rest")
}
