//! IDA* on one board that is changed in place.

use super::board::{cells_beside, cells_of, members, steps};
use super::split::{Reading, Size, Split};
use statespace::solver::Solution;
use statespace::tiles::Tiles;

/// A search that has expanded this many nodes takes the large tables for its next round.
const PATIENCE: u64 = 300_000;

pub(crate) fn solve(start: &Tiles, goal: &Tiles) -> Solution<Tiles> {
    let mut expanded = 0;
    if !same_half(start, goal) {
        return Solution {
            path: None,
            expanded,
        };
    }
    // Every path has the parity of the blank's journey, so every second bound can be skipped.
    let mut bound = steps(start.width(), start.blank(), goal.blank()) as u8;
    let mut splits = Split::pair(goal, Size::Small);
    loop {
        let mut round = Round::new(start, &splits);
        let readings = splits.each_ref().map(|split| split.read(start));
        let within = readings.iter().all(|reading| reading.sum <= bound);
        let found = within && round.reaches_goal(start.blank(), 0, readings, bound);
        expanded += round.expanded;
        if found {
            let path = Some(replay(*start, &round.blanks_backwards));
            return Solution { path, expanded };
        }
        if expanded > PATIENCE && start.width() == 4 {
            splits = Split::pair(goal, Size::Large);
        }
        bound += 2;
    }
}

/// A move swaps two cells and takes the blank one step. So the swaps that turn `start` into `goal`
/// and the steps between their blanks must be both even or both odd; and that is enough.
fn same_half(start: &Tiles, goal: &Tiles) -> bool {
    let homes = cells_of(start.cells(), goal);
    let inversions: usize = (0..homes.len())
        .map(|cell| {
            homes[..cell]
                .iter()
                .filter(|&&home| home > homes[cell])
                .count()
        })
        .sum();
    inversions % 2 == steps(start.width(), start.blank(), goal.blank()) % 2
}

/// One bounded depth-first search.
struct Round<'a> {
    splits: &'a [Split; 2],
    beside: [u16; 16],
    /// The tile in each cell. What the blank's cell holds is never read.
    cells: [u8; 16],
    /// The cells that the blank moves to, written down on the way back from the goal.
    blanks_backwards: Vec<usize>,
    expanded: u64,
}

impl<'a> Round<'a> {
    fn new(start: &Tiles, splits: &'a [Split; 2]) -> Round<'a> {
        let mut cells = [0; 16];
        cells[..start.cells().len()].copy_from_slice(start.cells());
        Round {
            splits,
            beside: cells_beside(start.width()),
            cells,
            blanks_backwards: Vec::new(),
            expanded: 0,
        }
    }

    /// Whether `moves_left` moves are enough. `came_from` is a set: the blank's last cell, if any.
    fn reaches_goal(
        &mut self,
        blank: usize,
        came_from: u16,
        readings: [Reading; 2],
        moves_left: u8,
    ) -> bool {
        if readings[0].sum == 0 {
            return true;
        }
        self.expanded += 1;
        for cell in members(self.beside[blank] & !came_from) {
            let tile = self.cells[cell];
            let first = self.splits[0].after(readings[0], tile, cell, blank);
            let second = self.splits[1].after(readings[1], tile, cell, blank);
            if first.sum.max(second.sum) >= moves_left {
                continue;
            }
            self.cells[blank] = tile;
            if self.reaches_goal(cell, 1 << blank, [first, second], moves_left - 1) {
                self.blanks_backwards.push(cell);
                return true;
            }
            self.cells[cell] = tile;
        }
        false
    }
}

fn replay(mut board: Tiles, blanks_backwards: &[usize]) -> Vec<Tiles> {
    let mut path = vec![board];
    for &cell in blanks_backwards.iter().rev() {
        board = board.swapped(board.blank(), cell);
        path.push(board);
    }
    path
}
