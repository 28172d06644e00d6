//! A board's tiles, split into groups whose tables may be added.

use super::board::symmetries;
use super::table::{self, CELL_BITS};
use crate::shelf::Shelf;
use statespace::tiles::Tiles;
use std::thread;

/// By the board's width, and the goal cells of the blank and the group.
/// Which tiles belong there makes no difference.
static TABLES: Shelf<(usize, usize, Vec<usize>), Vec<u8>> = Shelf::new();

const MOST_GROUPS: usize = 4;

/// How large the groups are.
#[derive(Clone, Copy)]
pub(super) enum Size {
    /// Four tiles: 64 kB a table.
    Small,
    /// Six tiles, for the fifteen puzzle: 16 MB a table.
    Large,
}

/// One split, which looks at the board through one of its eight symmetries.
pub(super) struct Split {
    /// Where each cell is seen to be.
    view: [usize; 16],
    tables: [&'static [u8]; MOST_GROUPS],
    /// For each tile, its group, and how far up in that group's key its cell is kept.
    slots: [(usize, usize); 16],
}

/// What a split makes of one board.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    keys: [u32; MOST_GROUPS],
    pub(super) sum: u8,
}

impl Split {
    /// Two splits for `goal`, seen so that its blank is as near to the top left as it can be. If
    /// the blank is on a diagonal, they are mirror images, and share their tables.
    pub(super) fn pair(goal: &Tiles, size: Size) -> [Split; 2] {
        let mut views = symmetries(goal.width());
        views.sort_by_key(|view| view[goal.blank()]);
        [views[0], views[1]].map(|view| Split::new(goal, view, size))
    }

    fn new(goal: &Tiles, view: [usize; 16], size: Size) -> Split {
        let blank = view[goal.blank()];
        let groups = groups(goal.width(), blank, size);
        let mut slots = [(0, 0); 16];
        for (cell, &tile) in goal.cells().iter().enumerate() {
            for (group, homes) in groups.iter().enumerate() {
                if let Some(index) = homes.iter().position(|&home| home == view[cell]) {
                    slots[usize::from(tile)] = (group, index * CELL_BITS);
                }
            }
        }
        let tables = tables(goal.width(), blank, &groups, size);
        Split {
            view,
            tables,
            slots,
        }
    }

    pub(super) fn read(&self, board: &Tiles) -> Reading {
        let mut keys = [0; MOST_GROUPS];
        for (cell, &tile) in board.cells().iter().enumerate() {
            if tile != 0 {
                let (group, shift) = self.slots[usize::from(tile)];
                keys[group] |= (self.view[cell] as u32) << shift;
            }
        }
        let values = self.tables.iter().zip(keys);
        let sum = values.map(|(table, key)| table[key as usize]).sum();
        Reading { keys, sum }
    }

    /// The reading after `tile` slides. Only its own group has to be looked up again.
    #[inline]
    pub(super) fn after(&self, mut reading: Reading, tile: u8, from: usize, to: usize) -> Reading {
        let (group, shift) = self.slots[usize::from(tile)];
        let (table, key) = (self.tables[group], &mut reading.keys[group]);
        reading.sum -= table[*key as usize];
        *key ^= ((self.view[from] ^ self.view[to]) as u32) << shift;
        reading.sum += table[*key as usize];
        reading
    }
}

/// The goal cells of each group; spare groups are empty. Tiles that end close together get in each
/// other's way the most, and that is what a table can see, so the groups are compact.
fn groups(width: usize, blank: usize, size: Size) -> [Vec<usize>; MOST_GROUPS] {
    let (mut cells, tiles) = match (width, size) {
        (4, Size::Large) => (
            vec![12, 13, 8, 9, 4, 5, 14, 15, 10, 11, 6, 7, 3, 2, 1, 0],
            6,
        ),
        (4, Size::Small) => (
            vec![12, 13, 8, 9, 14, 15, 10, 11, 6, 7, 2, 3, 5, 4, 1, 0],
            4,
        ),
        _ => ((0..width * width).collect(), 4),
    };
    cells.retain(|&cell| cell != blank);
    let mut chunks = cells.chunks(tiles);
    std::array::from_fn(|_| chunks.next().unwrap_or_default().to_vec())
}

fn tables(
    width: usize,
    blank: usize,
    groups: &[Vec<usize>; MOST_GROUPS],
    size: Size,
) -> [&'static [u8]; MOST_GROUPS] {
    let table = |homes: &Vec<usize>| {
        let build = || table::build(width, homes, blank);
        TABLES
            .get_or_build((width, blank, homes.clone()), build)
            .as_slice()
    };
    if let Size::Large = size {
        // Only the first two groups are slow to build, so each gets a thread.
        thread::scope(|scope| {
            scope.spawn(|| table(&groups[0]));
            table(&groups[1]);
        });
    }
    groups.each_ref().map(table)
}
