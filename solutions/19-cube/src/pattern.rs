//! Pattern databases that each look at one half of what a cube is.

use statespace::cube2::{Cube, Turn};
use std::collections::HashMap;
use std::sync::LazyLock;

/// Where the corners are, however they are twisted: 5,040 rows.
pub(crate) static CORNERS: LazyLock<Pattern> = LazyLock::new(|| Pattern::build(Cube::corners));

/// How the corners are twisted, whichever they are: 729 rows.
pub(crate) static TWISTS: LazyLock<Pattern> = LazyLock::new(|| Pattern::build(Cube::twists));

/// A row for each way that a cube can look through `view`.
pub(crate) struct Pattern {
    view: fn(&Cube) -> [u8; 7],
    rows: HashMap<[u8; 7], usize>,
    distances: Vec<u8>,
    /// The row that each of `Turn::ALL` leads to, so that a search need never turn a cube.
    after: Vec<[usize; 9]>,
}

impl Pattern {
    /// A breadth-first search from the solved cube, which keeps one cube to stand for each row.
    fn build(view: fn(&Cube) -> [u8; 7]) -> Pattern {
        let mut cubes = vec![Cube::SOLVED];
        let mut rows = HashMap::from([(view(&Cube::SOLVED), 0)]);
        let mut distances = vec![0];
        let mut after = Vec::new();
        while let Some(&cube) = cubes.get(after.len()) {
            let distance = distances[after.len()];
            after.push(Turn::ALL.map(|turn| {
                let child = cube.turned(turn);
                *rows.entry(view(&child)).or_insert_with(|| {
                    cubes.push(child);
                    distances.push(distance + 1);
                    cubes.len() - 1
                })
            }));
        }
        Pattern {
            view,
            rows,
            distances,
            after,
        }
    }

    pub(crate) fn row(&self, cube: &Cube) -> Option<usize> {
        self.rows.get(&(self.view)(cube)).copied()
    }

    pub(crate) fn after(&self, row: usize, turn: usize) -> usize {
        self.after[row][turn]
    }

    pub(crate) fn distance(&self, row: usize) -> u8 {
        self.distances[row]
    }
}
