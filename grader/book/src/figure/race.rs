//! The data of a `race` figure, which `web/book-race.js` draws.
//!
//! The reader changes the maze, so the steps cannot be worked out here. The page has one rule for
//! painting cells, in `web/book-paint.js`, and each search is only a set of weights for that rule.

use super::algorithm::Algorithm::{Astar, Bfs, Dfs};
use super::{Fault, lines};
use serde::Serialize;

const MOST_COLUMNS: usize = 30;
const MOST_ROWS: usize = 20;

#[derive(Serialize)]
pub(super) struct Race {
    grid: Grid,
    lanes: Vec<Lane>,
}

/// A cell is known by its index, y * width + x.
#[derive(Serialize)]
struct Grid {
    width: usize,
    height: usize,
    terrain: String,
    start: usize,
    goal: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Lane {
    title: &'static str,
    /// Of a neighbour's turn, the direction from it, the length of the stroke, and the gap to the goal.
    weights: [i64; 4],
    /// Whether a cell goes by its first painted neighbour alone.
    is_loyal: bool,
    /// Whether the maze is painted from the goal too.
    is_two_way: bool,
}

impl Race {
    pub(super) fn read(names: &[&str], body: &str) -> Result<Race, Fault> {
        if !(1..=3).contains(&names.len()) {
            let cause = "`race` takes from one to three algorithms, as in `race dfs bfs`";
            return Err(Fault::of_block(cause));
        }
        let lane = |name: &&str| Lane::named(name);
        Ok(Race {
            lanes: names.iter().map(lane).collect::<Result<_, _>>()?,
            grid: Grid::read(body)?,
        })
    }
}

impl Lane {
    fn named(name: &str) -> Result<Lane, Fault> {
        // More than the lesser terms can add up to, in the largest maze.
        const PLACE: i64 = 4 * (MOST_COLUMNS * MOST_ROWS) as i64;
        let guided = |weight: i64| [4, 1, PLACE * PLACE, weight * PLACE * PLACE + PLACE];
        let (title, weights, is_loyal) = match name {
            "dfs" => (Dfs.title(), [-4, 1, 0, 0], true),
            "bfs" => (Bfs.title(), [4, 1, 0, 0], true),
            "two_way" => ("Two-way search", [4, 1, 0, 0], true),
            "astar" => (Astar.title(), guided(1), false),
            "weighted_astar" => ("Weighted A*, w = 2", guided(2), false),
            _ => {
                let known = ["dfs", "bfs", "astar", "two_way", "weighted_astar"];
                return Err(Fault::unknown(name, &known));
            }
        };
        Ok(Lane {
            title,
            weights,
            is_loyal,
            is_two_way: name == "two_way",
        })
    }
}

impl Grid {
    fn read(body: &str) -> Result<Grid, Fault> {
        let width = lines(body).next().map_or(0, |(_, row)| row.len());
        let (mut terrain, mut height) = (String::new(), 0);
        for (offset, row) in lines(body) {
            terrain += row;
            height += 1;
            let repeated = ['S', 'G']
                .into_iter()
                .find(|&it| terrain.matches(it).count() > 1);
            let cause = if let Some(other) = row.chars().find(|&cell| !"#.SG".contains(cell)) {
                format!("`{other}` is not one of `#`, `.`, `S` and `G`")
            } else if row.len() != width {
                format!(
                    "the length of this row is {}, but that of the first is {width}",
                    row.len()
                )
            } else if width > MOST_COLUMNS || height > MOST_ROWS {
                format!("a maze has at most {MOST_COLUMNS} columns and {MOST_ROWS} rows")
            } else if let Some(letter) = repeated {
                format!("the maze has a second `{letter}`")
            } else {
                continue;
            };
            return Err(Fault::at(offset, cause));
        }
        let cell = |letter| {
            let missing = || Fault::of_block(format!("the maze has no `{letter}`"));
            terrain.find(letter).ok_or_else(missing)
        };
        Ok(Grid {
            width,
            height,
            start: cell('S')?,
            goal: cell('G')?,
            terrain,
        })
    }
}
