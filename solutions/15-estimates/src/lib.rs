//! Three estimates, each the exact answer to an easier puzzle.

use statespace::Cost;
use statespace::grid::{Cell, DIAGONAL, STRAIGHT};
use statespace::tiles::Tiles;

/// How many tiles are not in the cell that they have in `goal`. The blank is not a tile.
///
/// The boards have the same width, from 2 to 4, and `goal` may be any board.
pub fn misplaced_tiles(state: &Tiles, goal: &Tiles) -> Cost {
    let pairs = state.cells().iter().zip(goal.cells());
    let misplaced = pairs.filter(|&(&tile, &wanted)| tile != 0 && tile != wanted);
    misplaced.count() as Cost
}

/// The rows plus the columns between each tile and its cell in `goal`, summed over the tiles.
///
/// The boards have the same width, from 2 to 4, and `goal` may be any board.
pub fn manhattan(state: &Tiles, goal: &Tiles) -> Cost {
    let width = state.width();
    let mut homes = [0; 16];
    for (cell, &tile) in goal.cells().iter().enumerate() {
        homes[usize::from(tile)] = cell;
    }

    let mut distance = 0;
    for (cell, &tile) in state.cells().iter().enumerate() {
        if tile != 0 {
            let home = homes[usize::from(tile)];
            distance += (cell / width).abs_diff(home / width);
            distance += (cell % width).abs_diff(home % width);
        }
    }
    distance as Cost
}

/// The cost of a cheapest walk between two cells of a map that has no obstacles.
///
/// A step goes to any of the eight cells around, and costs `STRAIGHT` or `DIAGONAL`, which are in
/// `statespace::grid`. Coordinates are below 8,192.
pub fn octile(from: Cell, to: Cell) -> Cost {
    let across = Cost::from(from.x.abs_diff(to.x));
    let down = Cost::from(from.y.abs_diff(to.y));
    DIAGONAL * across.min(down) + STRAIGHT * across.abs_diff(down)
}
