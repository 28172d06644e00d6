//! Every state of a world of a few blocks, numbered without gaps, and every move between them.
//!
//! The blocks are labelled from 0. Think of putting them in one at a time: block k can go into any
//! of k + 3 slots, which are under each earlier block and on top of each place. A state's number
//! has those choices as its digits, with slots counted place by place from the bottom up.

use super::{MOST_BLOCKS, MOVES};
use crate::shelf::Shelf;

static GRAPHS: Shelf<usize, Graph> = Shelf::new();

/// The number of the state with these stacks of labels.
pub(super) fn number(stacks: [impl Iterator<Item = usize>; 3]) -> u128 {
    let mut slots = [0; MOST_BLOCKS];
    let mut passed = 0u32;
    for (place, stack) in stacks.into_iter().enumerate() {
        for label in stack {
            let earlier_blocks = passed & ((1 << label) - 1);
            slots[label] = earlier_blocks.count_ones() + place as u32;
            passed |= 1 << label;
        }
    }
    let digits = slots[..passed.count_ones() as usize].iter().zip(3..);
    digits.fold(0, |number, (&slot, base)| number * base + u128::from(slot))
}

/// The moves of a world, which are the same whatever its goal.
pub(super) struct Graph {
    /// For each state, where each of `MOVES` leads. A move from an empty place leads nowhere new.
    pub(super) after: Vec<[u32; 6]>,
    heights: Vec<[u8; 3]>,
}

impl Graph {
    pub(super) fn of(blocks: usize) -> &'static Graph {
        GRAPHS.get_or_build(blocks, || match blocks {
            0 => Graph {
                after: vec![[0; 6]],
                heights: vec![[0; 3]],
            },
            _ => Graph::of(blocks - 1).with_new_block(blocks + 2),
        })
    }

    /// The graph with one more block, put into each of `slots` in each state of this one.
    fn with_new_block(&self, slots: usize) -> Graph {
        let size = self.after.len() * slots;
        let mut larger = Graph {
            after: Vec::with_capacity(size),
            heights: Vec::with_capacity(size),
        };
        for (state, &heights) in self.heights.iter().enumerate() {
            for place in 0..3 {
                let mut taller = heights;
                taller[place] += 1;
                for height in 0..=heights[place] {
                    larger.heights.push(taller);
                    larger.after.push(std::array::from_fn(|step| {
                        let (rest, slot) = self.step(state, (place, height), step);
                        rest * slots as u32 + u32::from(slot)
                    }));
                }
            }
        }
        larger
    }

    /// The state of the old blocks, and the slot of the new one, after move number `step`.
    #[inline]
    fn step(&self, state: usize, (place, height): (usize, u8), step: usize) -> (u32, u8) {
        let (from, to) = MOVES[step];
        let mut heights = self.heights[state];
        if (place, height) == (from, heights[from]) {
            return (state as u32, slot(heights, to, heights[to]));
        }
        if heights[from] > 0 {
            heights[from] -= 1;
            heights[to] += 1;
        }
        (self.after[state][step], slot(heights, place, height))
    }
}

#[inline]
fn slot(heights: [u8; 3], place: usize, height: u8) -> u8 {
    let first_slots = [0, heights[0] + 1, heights[0] + heights[1] + 2];
    first_slots[place] + height
}
