//! The tables of one split, added up and kept up to date move by move.

use super::MOST_BLOCKS;
use super::group::Group;
use super::splits::{SMALLEST_SIZE, Split};
use statespace::blocks::{Block, Blocks};

const MOST_GROUPS: usize = MOST_BLOCKS.div_ceil(SMALLEST_SIZE);

pub(super) struct Sum {
    groups: Vec<Group>,
    group_of: [u8; MOST_BLOCKS],
}

/// What a split makes of one state.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    sum: &'a Sum,
    numbers: [u32; MOST_GROUPS],
    distances: [u8; MOST_GROUPS],
    pub(super) total: u8,
}

impl Sum {
    pub(super) fn new(goal: &Blocks, split: &Split) -> Sum {
        let mut group_of = [0; MOST_BLOCKS];
        for (blocks, group) in split.iter().zip(0..) {
            for block in blocks {
                group_of[block.index()] = group;
            }
        }
        let groups = split
            .iter()
            .map(|blocks| Group::new(goal, blocks))
            .collect();
        Sum { groups, group_of }
    }

    pub(super) fn read(&self, state: &Blocks) -> Reading<'_> {
        let mut reading = Reading {
            sum: self,
            numbers: [0; MOST_GROUPS],
            distances: [0; MOST_GROUPS],
            total: 0,
        };
        for (index, group) in self.groups.iter().enumerate() {
            reading.update(index, group.number(state));
        }
        reading
    }
}

impl Reading<'_> {
    /// The reading after `block` makes move number `step`. Only its own group is looked up again.
    #[inline]
    pub(super) fn after(mut self, block: Block, step: usize) -> Self {
        let index = usize::from(self.sum.group_of[block.index()]);
        let number = self.sum.groups[index].after(self.numbers[index], step);
        self.update(index, number);
        self
    }

    #[inline]
    fn update(&mut self, index: usize, number: u32) {
        let distance = self.sum.groups[index].distance(number);
        self.total = self.total - self.distances[index] + distance;
        self.distances[index] = distance;
        self.numbers[index] = number;
    }
}
