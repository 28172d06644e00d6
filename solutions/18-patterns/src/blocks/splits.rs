//! Choosing how to split the blocks into groups.

use super::group::Group;
use statespace::blocks::{Block, Blocks};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::thread;

/// Groups that have no block in common, and every block between them.
pub(super) type Split = Vec<Vec<Block>>;

/// Splits for a heuristic that does not know where the search will start.
pub(super) fn splits_for_any_start(goal: &Blocks) -> Vec<Split> {
    // A group of all the blocks would be the whole search done beforehand, not an estimate.
    let size = blocks_of(goal).len().saturating_sub(1).clamp(1, 8);
    draw(goal, size, 128)
}

/// The size of group that a search begins with.
pub(super) const SMALLEST_SIZE: usize = 6;

/// Tables for groups of this size take long enough to be worth a second thread.
const SLOW_SIZE: usize = 8;

/// How much help a search gets: the best so many of so many splits, into groups of this size.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Effort {
    size: usize,
    kept: usize,
    tries: usize,
}

impl Effort {
    /// Each step up comes when the search has taken long enough to be likely to repay it. Groups of
    /// eight take 70 MB, and groups of nine nearly 1 GB.
    pub(super) fn after(expanded: u64) -> Effort {
        let (size, kept, tries) = match expanded {
            0..2_000 => (SMALLEST_SIZE, 16, 256),
            2_000..30_000 => (7, 32, 1024),
            30_000..1_500_000 => (8, 48, 8192),
            _ => (9, 48, 8192),
        };
        Effort { size, kept, tries }
    }
}

/// The splits that put `start` farthest from `goal`, of many that are tried. A split that
/// sees the tangles in the start tends to see them in the states near it, where most work is done.
pub(super) fn splits_for(start: &Blocks, goal: &Blocks, effort: Effort) -> Vec<Split> {
    let distance = |blocks: &Vec<Block>| Group::new(goal, blocks).distance_of(start);
    let mut splits = draw(goal, effort.size, effort.tries);
    let sum = |split: &Split| split.iter().map(distance).sum::<u8>();
    if effort.size >= SLOW_SIZE {
        // Asking builds the tables. Two threads that begin at opposite ends share that work.
        thread::scope(|scope| {
            scope.spawn(|| splits.iter().rev().take(effort.kept).map(sum).max());
            splits.iter().take(effort.kept).map(sum).max();
        });
    }
    splits.sort_by_cached_key(|split| Reverse(sum(split)));
    splits.truncate(effort.kept);
    splits
}

/// The different splits that `tries` shuffles give, which are the same on every run. All groups but
/// the last have `size` blocks, as one large group sees more than two middling ones.
fn draw(goal: &Blocks, size: usize, tries: usize) -> Vec<Split> {
    let mut blocks = blocks_of(goal);
    let mut chance = Chance::new(1);
    let mut seen = BTreeSet::new();
    let mut splits = Vec::new();
    for _ in 0..tries {
        for last in 1..blocks.len() {
            blocks.swap(last, chance.below(last + 1));
        }
        let as_set = |group: &[Block]| group.iter().map(|block| 1 << block.index()).sum();
        if seen.insert(blocks.chunks(size).map(as_set).collect::<BTreeSet<u32>>()) {
            splits.push(blocks.chunks(size).map(<[Block]>::to_vec).collect());
        }
    }
    splits
}

pub(super) fn blocks_of(state: &Blocks) -> Vec<Block> {
    state.to_stacks().concat()
}

/// Knuth's linear congruential generator, so that every run makes the same choices.
pub(super) struct Chance(u64);

impl Chance {
    pub(super) fn new(seed: u64) -> Chance {
        Chance(seed)
    }

    pub(super) fn below(&mut self, count: usize) -> usize {
        const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(1);
        // The high bits are the good ones.
        (self.0 >> 33) as usize % count
    }
}
