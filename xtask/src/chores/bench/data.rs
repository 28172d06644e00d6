//! The public data sets, read as `solve` reads them, with the optimal cost that each instance lists.

use grader::Result;
use solve::read::states::{self, Listed};
use solve::read::{self, Parsed, scenarios};
use statespace::blocks::Blocks;
use statespace::grid::{Cell, Grid};
use statespace::tiles::Tiles;
use std::path::Path;

/// A start, a goal, and the cost of a cheapest path between them.
pub(super) type Known<S> = (S, S, f64);

pub(super) fn worlds(file: &Path) -> Result<Vec<Known<Blocks>>> {
    let known = |world: Listed<Blocks>| match (world.goal, world.cost) {
        (Some(goal), Some(moves)) => Ok((world.start, goal, moves)),
        _ => Err(read::at(world.line, "a world needs its goal and its moves")),
    };
    read::file(file, |text| -> Parsed<_> {
        states::parse(text)?.into_iter().map(known).collect()
    })
}

/// Each board, with its moves.
pub(super) fn boards(file: &Path) -> Result<Vec<(Tiles, f64)>> {
    let known = |board: Listed<Tiles>| match board.cost {
        Some(moves) => Ok((board.start, moves)),
        None => Err(read::at(board.line, "a board needs its optimal length")),
    };
    read::file(file, |text| -> Parsed<_> {
        states::parse(text)?.into_iter().map(known).collect()
    })
}

pub(super) fn walks(map: &Path, file: &Path) -> Result<(Grid, Vec<Known<Cell>>)> {
    let (grid, _) = read::map(map)?;
    let walks = read::file(file, |text| scenarios::parse(text, &grid))?;
    let known = walks.iter().map(|walk| (walk.start, walk.goal, walk.cost));
    Ok((grid, known.collect()))
}

/// The rows under the header of a file with `N` columns between tabs.
pub(super) fn rows<const N: usize>(file: &Path) -> Result<Vec<[String; N]>> {
    let row = |(line, text): (usize, &str)| {
        let cells = Vec::from_iter(text.split('\t').map(String::from));
        cells
            .try_into()
            .map_err(|_| read::at(line, format!("expected {N} columns")))
    };
    read::file(file, |text| -> Parsed<_> {
        (1..).zip(text.lines()).skip(1).map(row).collect()
    })
}
