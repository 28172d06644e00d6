//! Entry points of `patterns` and `cube`. States cross as the text that they print.

use super::answer;
use statespace::Cost;
use statespace::blocks::{Block, Blocks};
use statespace::cube2::Cube;
use statespace::solver::{Solution, Table};
use statespace::tiles::Tiles;
use std::fmt::Display;
use std::str::FromStr;

/// As `lookups` describes.
pub fn tile_table(input: &[u8], task: fn(&Tiles, &[u8]) -> Table<Tiles>) -> Vec<u8> {
    lookups(input, task)
}

/// As `lookups` describes. The group is its blocks' letters.
pub fn blocks_table(input: &[u8], task: fn(&Blocks, &[Block]) -> Table<Blocks>) -> Vec<u8> {
    lookups(input, |goal, letters| {
        let group = letters
            .iter()
            .filter_map(|&letter| Block::new(letter.into()));
        task(goal, &group.collect::<Vec<_>>())
    })
}

/// As `lookups` describes, with no use for the group.
pub fn pattern_heuristic(input: &[u8], task: fn(&Blocks) -> Table<Blocks>) -> Vec<u8> {
    lookups(input, |goal, _| task(goal))
}

/// As `lookups` describes, with no use for the goal or the group.
pub fn cube_heuristic(input: &[u8], task: fn(&Cube) -> Cost) -> Vec<u8> {
    lookups(input, |_, _| Box::new(task))
}

type Splits = [Vec<Table<String>>];

/// Takes the value of each table in each split, and gives the estimate.
pub fn add_tables(input: &[u8], task: fn(&Splits, &String) -> Cost) -> Vec<u8> {
    answer(input, |values: Vec<Vec<Cost>>| {
        let table = |value| -> Table<String> { Box::new(move |_| value) };
        let tables = |split: Vec<Cost>| split.into_iter().map(table).collect();
        let splits: Vec<_> = values.into_iter().map(tables).collect();
        task(&splits, &String::new())
    })
}

/// As `journey` describes.
pub fn solve_tiles(input: &[u8], task: fn(&Tiles, &Tiles) -> Solution<Tiles>) -> Vec<u8> {
    journey(input, task)
}

/// As `journey` describes.
pub fn solve_blocks(input: &[u8], task: fn(&Blocks, &Blocks) -> Solution<Blocks>) -> Vec<u8> {
    journey(input, task)
}

/// As `journey` describes. The goal is always the solved cube.
pub fn solve_cube(input: &[u8], task: fn(&Cube) -> Solution<Cube>) -> Vec<u8> {
    journey(input, |start, _| task(start))
}

/// Takes `(goal, group, states)`, builds one table, and gives its value for each state.
fn lookups<S: FromStr>(input: &[u8], build: impl Fn(&S, &[u8]) -> Table<S>) -> Vec<u8> {
    answer(
        input,
        |(goal, group, states): (String, Vec<u8>, Vec<String>)| {
            let table = build(&read(&goal), &group);
            let values = states.iter().map(|state| table(&read(state)));
            values.collect::<Vec<Cost>>()
        },
    )
}

/// Takes `(start, goal)`, and gives the path.
fn journey<S: FromStr + Display>(input: &[u8], solve: impl Fn(&S, &S) -> Solution<S>) -> Vec<u8> {
    answer(input, |(start, goal): (String, String)| {
        let path = solve(&read(&start), &read(&goal)).path;
        path.map(|path| path.iter().map(S::to_string).collect::<Vec<_>>())
    })
}

fn read<S: FromStr>(text: &str) -> S {
    text.parse()
        .ok()
        .expect("the judge sends well-formed states")
}
