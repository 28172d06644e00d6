//! One side of a race between a search of ours and the `pathfinding` crate's.
//!
//! Both sides are in one program, so they have the same compiler settings, `move_gen`, costs and
//! heuristic. `cargo xtask bench` builds it, times it and checks what it prints: a cost a line.
//!
//! ```text
//! race SIDE bfs BOARD...          searches each board's half of the space, and prints its size
//! race SIDE astar MAP X,Y,X,Y...  walks between each pair of cells
//! race SIDE tuned MAP X,Y,X,Y...  the same, with the capstone's A* in place of the lesson's
//! race SIDE idastar BOARD...      solves each fifteen puzzle, for Korf's goal
//! ```

mod tuned;

use statespace::grid::{self, Grid};
use statespace::tiles::Tiles;
use statespace::{Cost, Problem};
use std::cell::Cell;
use std::error::Error;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone, Copy)]
enum Side {
    Pathfinding,
    Signpost,
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let (side, race) = match arguments.split_first() {
        Some((&"pathfinding", race)) => (Side::Pathfinding, race),
        Some((&"signpost", race)) => (Side::Signpost, race),
        _ => return Err("the first argument is the side: pathfinding or signpost".into()),
    };
    match race {
        ["bfs", boards @ ..] => boards.iter().try_for_each(|board| exhaust(side, board)),
        [search @ ("astar" | "tuned"), map, walks @ ..] => {
            let grid = std::fs::read_to_string(map)?.parse()?;
            walks
                .iter()
                .try_for_each(|ends| walk(side, *search == "tuned", &grid, ends))
        }
        ["idastar", boards @ ..] => boards.iter().try_for_each(|board| deepen(side, board)),
        _ => Err("the second argument is the race: bfs, astar, tuned or idastar".into()),
    }
}

/// Breadth-first search for a goal in the other half of the space, so that it sees all of this one.
fn exhaust(side: Side, board: &str) -> Result<()> {
    let start: Tiles = board.parse()?;
    let puzzle = Sliding::new(start, start.swapped(0, 1));
    let path = match side {
        Side::Pathfinding => {
            let moves = |board: &Tiles| puzzle.move_gen(board);
            pathfinding::prelude::bfs(&start, moves, |board| puzzle.goal_test(board))
        }
        Side::Signpost => tuned::bfs::bfs(&puzzle),
    };
    if path.is_some() {
        return Err("the blank must not be in the first two cells".into());
    }
    println!("{}", puzzle.expanded.get());
    Ok(())
}

fn walk(side: Side, is_tuned: bool, grid: &Grid, ends: &str) -> Result<()> {
    let numbers: std::result::Result<Vec<u32>, _> = ends.split(',').map(str::parse).collect();
    let [x, y, goal_x, goal_y] = numbers?[..] else {
        return Err(format!("expected X,Y,X,Y, not {ends:?}").into());
    };
    let [start, goal] = [(x, y), (goal_x, goal_y)].map(|(x, y)| grid::Cell { x, y });
    let walk = grid.walk(start, goal);
    let h = |cell: &grid::Cell| estimates::octile(*cell, goal);
    let path = match side {
        Side::Pathfinding => {
            let moves = |cell: &grid::Cell| moves_with_costs(&walk, *cell);
            let found = pathfinding::prelude::astar(&start, moves, h, |cell| walk.goal_test(cell));
            found.map(|(path, _)| path)
        }
        Side::Signpost if is_tuned => patterns::tuned_astar(&walk, h),
        Side::Signpost => astar::astar(&walk, h),
    };
    println!("{}", cost_of(&walk, path)? as f64 / grid::STRAIGHT as f64);
    Ok(())
}

fn deepen(side: Side, board: &str) -> Result<()> {
    let goal = Tiles::new(&Vec::from_iter(0..16))?;
    let puzzle = Sliding::new(board.parse()?, goal);
    let h = |board: &Tiles| estimates::manhattan(board, &goal);
    let path = match side {
        Side::Pathfinding => {
            let moves = |board: &Tiles| moves_with_costs(&puzzle, *board);
            let is_goal = |board: &Tiles| puzzle.goal_test(board);
            let found = pathfinding::prelude::idastar(&puzzle.start, moves, h, is_goal);
            found.map(|(path, _)| path)
        }
        Side::Signpost => tuned::idastar::idastar(&puzzle, h),
    };
    println!("{}", cost_of(&puzzle, path)?);
    Ok(())
}

/// `move_gen` in the form that `pathfinding` takes. It is lazy, so the peer pays for no second list.
fn moves_with_costs<P: Problem>(
    problem: &P,
    from: P::State,
) -> impl Iterator<Item = (P::State, Cost)> {
    problem.move_gen(&from).into_iter().map(move |to| {
        let cost = problem.cost(&from, &to);
        (to, cost)
    })
}

fn cost_of<P: Problem>(problem: &P, path: Option<Vec<P::State>>) -> Result<Cost> {
    let path = path.ok_or("no path was found")?;
    let costs = path.windows(2).map(|step| problem.cost(&step[0], &step[1]));
    Ok(costs.sum())
}

struct Sliding {
    start: Tiles,
    goal: Tiles,
    expanded: Cell<u64>,
}

impl Sliding {
    fn new(start: Tiles, goal: Tiles) -> Sliding {
        Sliding {
            start,
            goal,
            expanded: Cell::new(0),
        }
    }
}

impl Problem for Sliding {
    type State = Tiles;

    fn start(&self) -> Tiles {
        self.start
    }

    fn move_gen(&self, board: &Tiles) -> Vec<Tiles> {
        self.expanded.update(|count| count + 1);
        tiles::tiles_moves(board)
    }

    fn goal_test(&self, board: &Tiles) -> bool {
        *board == self.goal
    }
}
