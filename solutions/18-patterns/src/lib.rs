//! Additive pattern databases, and optimal solvers for sliding tiles and blocks built on them.
//!
//! Both solvers are IDA*. They begin with tables that cost next to nothing, and take larger ones
//! only after a search has proved hard enough to repay them.
//!
//! Two more functions are not tasks: a solver for maps, which `solve grid` uses, and a tuned A*.

#[cfg(feature = "solve")]
mod astar;
mod blocks;
#[cfg(feature = "solve")]
mod grid;
#[cfg(feature = "solve")]
mod open;
mod shelf;
mod tiles;

#[cfg(feature = "solve")]
pub use astar::tuned_astar;
use statespace::Cost;
use statespace::blocks::{Block, Blocks};
#[cfg(feature = "solve")]
use statespace::grid::{Cell, Grid};
use statespace::solver::{Solution, Table};
use statespace::tiles::Tiles;

/// For any board, the fewest moves that bring the tiles of `group` to their cells in `goal`.
///
/// All other tiles are erased, so a tile of the group may slide to any cell beside it that holds
/// no tile of the group. `group` lists up to five tiles in any order, or four on the fifteen
/// puzzle. It never has the blank, and never all of the tiles. The table is asked only about boards
/// as wide as `goal`.
pub fn tile_table(goal: &Tiles, group: &[u8]) -> Table<Tiles> {
    let group = group.to_vec();
    let distances = tiles::distances(goal.width(), tiles::cells_of(&group, goal));
    Box::new(move |board| distances[&tiles::cells_of(&group, board)])
}

/// For any state, the fewest moves that stack the blocks of `group` as they are in `goal`.
///
/// All other blocks are erased, from the state and from the goal, and those above them drop down.
/// `group` lists up to five of the goal's blocks in any order. There are three places, and the
/// table is asked only about states that have the goal's blocks.
pub fn blocks_table(goal: &Blocks, group: &[Block]) -> Table<Blocks> {
    let group = blocks::Group::new(goal, group);
    Box::new(move |state| group.distance_of(state).into())
}

/// The best estimate for `state` that these tables can give without ever being too high.
///
/// Each split is a list of tables whose groups have no piece in common. The groups of different
/// splits may overlap. With no tables to ask, the estimate is 0.
pub fn add_tables<S>(splits: &[Vec<Table<S>>], state: &S) -> Cost {
    let sum = |split: &Vec<Table<S>>| split.iter().map(|table| table(state)).sum();
    splits.iter().map(sum).max().unwrap_or(0)
}

/// A heuristic for reaching `goal`: never too high, and as high as your tables can make it.
///
/// For a goal of 6 to 8 blocks, its values, added up over many states, must be at least those of
/// the weakest split into one group of four blocks and one group of the rest. So any one such
/// split is enough.
///
/// There are three places, and the heuristic is asked only about states that have the goal's
/// blocks. Its value depends on the goal and the state, and on nothing else. The lesson gives the
/// sizes.
pub fn pattern_heuristic(goal: &Blocks) -> Table<Blocks> {
    blocks::heuristic(goal)
}

/// A path with the fewest moves from `start` to `goal`, both included.
///
/// The boards are equally wide. The path is `None` if they lie in different halves of the space.
/// The search takes its estimates from pattern tables. The lesson gives the sizes.
pub fn solve_tiles(start: &Tiles, goal: &Tiles) -> Solution<Tiles> {
    tiles::solve(start, goal)
}

/// A path with the fewest moves from `start` to `goal`, both included.
///
/// They have three places and the same blocks, so there always is a path. The search takes its
/// estimates from pattern tables. The lesson gives the sizes.
pub fn solve_blocks(start: &Blocks, goal: &Blocks) -> Solution<Blocks> {
    blocks::solve(start, goal)
}

/// A solver that gives a cheapest walk on `grid` from a start to a goal, both included.
///
/// Its tables are built once, for any number of walks.
#[cfg(feature = "solve")]
pub fn grid_solver(grid: &Grid) -> impl Fn(Cell, Cell) -> Solution<Cell> + Send + Sync {
    let solver = grid::Solver::new(grid);
    move |start, goal| solver.solve(start, goal)
}
