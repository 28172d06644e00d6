//! The puzzles whose answer is not a path. Each function hands the instance to the solver given.

use crate::Job;
use crate::answer::{self, all_sent};
use crate::job::parse;
use signpost_runner::wire::encode;
use statespace::cube3::{Cube3, Part};
use statespace::sat::Formula;
use statespace::square::Square;
use statespace::sudoku::Sudoku;

/// The rows, the columns, and the squares on which a knight may start.
pub type KnightInstance = (i32, i32, Vec<(i32, i32)>);

/// The first tour that is found from any of the starts.
pub fn tour(job: &Job, solve: fn(i32, i32, &[Square]) -> Option<Vec<Square>>) -> Vec<u8> {
    let (rows, columns, starts): KnightInstance = job.instance();
    let from = |&(row, column): &(i32, i32)| solve(rows, columns, &[Square::new(row, column)]);
    encode(&starts.iter().find_map(from).as_deref().map(all_sent))
}

/// The number of tours from all of the starts.
pub fn tours(job: &Job, count: fn(i32, i32, &[Square]) -> u64) -> Vec<u8> {
    let (rows, columns, starts): KnightInstance = job.instance();
    let from = |&(row, column): &(i32, i32)| count(rows, columns, &[Square::new(row, column)]);
    answer::count(starts.iter().map(from).map(u128::from).sum::<u128>())
}

/// A placement of queens.
pub fn placement(job: &Job, solve: fn(i32, &[Square]) -> Option<Vec<Square>>) -> Vec<u8> {
    encode(&solve(job.instance(), &[]).as_deref().map(all_sent))
}

/// The number of placements.
pub fn placements(job: &Job, count: fn(i32, &[Square]) -> u64) -> Vec<u8> {
    answer::count(count(job.instance(), &[]))
}

/// As many solutions of a Sudoku as the instance asks for.
pub fn sudokus(job: &Job, solve: fn(&Sudoku, usize) -> Vec<Sudoku>) -> Vec<u8> {
    let (board, limit): (String, usize) = job.instance();
    let solutions = solve(&parse(&board), limit);
    encode(&solutions.iter().map(Sudoku::to_string).collect::<Vec<_>>())
}

/// A model of a formula.
pub fn model(job: &Job, solve: fn(&Formula) -> Option<Vec<bool>>) -> Vec<u8> {
    encode(&solve(&parse(&job.instance::<String>())))
}

/// The number of models.
pub fn models(job: &Job, count: fn(&Formula) -> u128) -> Vec<u8> {
    answer::count(count(&parse(&job.instance::<String>())))
}

/// The part of its space that a 3x3x3 cube is in.
pub fn part(job: &Job, classify: fn(&Cube3) -> Part) -> Vec<u8> {
    let part = classify(&parse(&job.instance::<String>()));
    encode(&(part.twist, part.flip, part.swapped))
}
