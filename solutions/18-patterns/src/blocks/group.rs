//! A group of blocks, and the table of the world that holds only them.

use super::graph::{self, Graph};
use super::{MOST_BLOCKS, MOVES};
use crate::shelf::Shelf;
use statespace::blocks::{Block, Blocks};

/// By the heights of the goal's stacks, lowest first. Once places are renamed in that order, and
/// blocks in the goal's order, nothing else is left of a goal: ten tables serve every group of eight.
static TABLES: Shelf<[usize; 3], Vec<u8>> = Shelf::new();

pub(crate) struct Group {
    /// The real place that each of the table's places stands for.
    places: [usize; 3],
    /// The table's name for each block of the group.
    labels: [Option<u8>; MOST_BLOCKS],
    /// The table's name for each of `MOVES`.
    steps: [usize; 6],
    after: &'static [[u32; 6]],
    table: &'static [u8],
}

impl Group {
    pub(crate) fn new(goal: &Blocks, blocks: &[Block]) -> Group {
        let stack = |place| {
            goal.stack(place)
                .iter()
                .filter(|block| blocks.contains(block))
        };
        let heights = [0, 1, 2].map(|place| stack(place).count());
        let mut places = [0, 1, 2];
        places.sort_by_key(|&place| heights[place]);

        let mut labels = [None; MOST_BLOCKS];
        for (block, label) in places.into_iter().flat_map(stack).zip(0..) {
            labels[block.index()] = Some(label);
        }
        let steps = MOVES.map(|real| {
            let stands_for = |&(from, to): &(usize, usize)| (places[from], places[to]) == real;
            MOVES
                .iter()
                .position(stands_for)
                .expect("every move is listed")
        });
        let shape = places.map(|place| heights[place]);
        Group {
            places,
            labels,
            steps,
            after: &Graph::of(blocks.len()).after,
            table: TABLES.get_or_build(shape, || build_table(shape)),
        }
    }

    /// The number of what is left of `state` when all other blocks are erased.
    pub(super) fn number(&self, state: &Blocks) -> u32 {
        let label = |block: &Block| self.labels[block.index()].map(usize::from);
        let stacks = self
            .places
            .map(|place| state.stack(place).iter().filter_map(label));
        graph::number(stacks) as u32
    }

    /// The number after a block of this group makes move number `step`.
    #[inline]
    pub(super) fn after(&self, number: u32, step: usize) -> u32 {
        self.after[number as usize][self.steps[step]]
    }

    pub(crate) fn distance_of(&self, state: &Blocks) -> u8 {
        self.distance(self.number(state))
    }

    #[inline]
    pub(super) fn distance(&self, number: u32) -> u8 {
        self.table[number as usize]
    }
}

/// A breadth-first search outwards from the goal. The table is its own queue: a sweep finds each
/// ring, and reads the graph in order, which is faster than jumping about in it.
fn build_table([low, middle, high]: [usize; 3]) -> Vec<u8> {
    let blocks = low + middle + high;
    let goal = graph::number([0..low, low..low + middle, low + middle..blocks]);
    let after = &Graph::of(blocks).after;
    let mut table = vec![u8::MAX; after.len()];
    table[goal as usize] = 0;
    let mut ring = 0;
    while table.contains(&u8::MAX) {
        for (state, neighbours) in after.iter().enumerate() {
            if table[state] == ring {
                for &neighbour in neighbours {
                    let entry = &mut table[neighbour as usize];
                    *entry = (*entry).min(ring + 1);
                }
            }
        }
        ring += 1;
    }
    table
}
