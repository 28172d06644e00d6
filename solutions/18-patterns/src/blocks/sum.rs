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
#[derive(Clone, Copy, Default)]
pub(super) struct Reading {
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

    pub(super) fn read(&self, state: &Blocks) -> Reading {
        let mut reading = Reading::default();
        for (index, group) in self.groups.iter().enumerate() {
            self.update(&mut reading, index, group.number(state));
        }
        reading
    }

    /// The reading after `block` makes move number `step`. Only its own group is looked up again.
    #[inline]
    pub(super) fn after(&self, mut reading: Reading, block: Block, step: usize) -> Reading {
        let index = usize::from(self.group_of[block.index()]);
        let number = self.groups[index].after(reading.numbers[index], step);
        self.update(&mut reading, index, number);
        reading
    }

    #[inline]
    fn update(&self, reading: &mut Reading, index: usize, number: u32) {
        let distance = self.groups[index].distance(number);
        reading.total = reading.total - reading.distances[index] + distance;
        reading.distances[index] = distance;
        reading.numbers[index] = number;
    }
}
