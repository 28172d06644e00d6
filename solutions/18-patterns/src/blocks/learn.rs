//! Learning better splits from the states that a round had to expand.
//!
//! Those states are the ones that every split so far has underestimated, and the next round will
//! spend its time among states like them. So a split that would have cut them off is worth having.

use super::group::Group;
use super::splits::{Chance, Split};
use statespace::blocks::{Block, Blocks};

/// When there are this many samples, every second one is dropped.
const MOST_SAMPLES: usize = 4096;
/// A split is fitted to this many of them, by this many trial swaps.
const FITTED_TO: usize = 192;
const SWAPS: usize = 200;

/// A state that was expanded, and the moves that were left there.
type Sample = (Blocks, u8);

/// Samples that are spread evenly over a round, however long it turns out to be.
#[derive(Default)]
pub(super) struct Samples {
    taken: Vec<Sample>,
    halvings: u32,
}

impl Samples {
    /// Is told of each expansion, by its number.
    pub(super) fn offer(&mut self, number: u64, stacks: &[Vec<Block>], moves_left: u8) {
        if number.trailing_zeros() < self.halvings {
            return;
        }
        if self.taken.len() == MOST_SAMPLES {
            self.taken = self.taken.drain(..).step_by(2).collect();
            self.halvings += 1;
        }
        let state = Blocks::from_stacks(stacks.to_vec());
        self.taken.push((state, moves_left));
    }

    /// Up to `count` new splits, made from the `known` ones. Each is for the samples that the last
    /// ones left.
    pub(super) fn teach(mut self, goal: &Blocks, known: &[Split], count: usize) -> Vec<Split> {
        let mut chance = Chance::new(self.taken.len() as u64);
        let mut learnt = Vec::new();
        while learnt.len() < count && self.taken.len() >= FITTED_TO {
            let draw = |_| &self.taken[chance.below(self.taken.len())];
            let some: Vec<&Sample> = (0..FITTED_TO).map(draw).collect();
            let first = known[chance.below(known.len())].clone();
            let split = climb(goal, first, &some, &mut chance);
            let groups: Vec<Group> = split.iter().map(|group| Group::new(goal, group)).collect();
            self.taken.retain(|(state, moves_left)| {
                let distances = groups.iter().map(|group| group.distance_of(state));
                distances.sum::<u8>() <= *moves_left
            });
            learnt.push(split);
        }
        learnt
    }
}

/// Hill climbing: swaps two blocks between groups, and keeps the swap unless it does harm.
fn climb(goal: &Blocks, mut split: Split, samples: &[&Sample], chance: &mut Chance) -> Split {
    let distances_for = |blocks: &Vec<Block>| -> Vec<u8> {
        let group = Group::new(goal, blocks);
        let states = samples.iter().map(|(state, _)| state);
        states.map(|state| group.distance_of(state)).collect()
    };
    let mut distances: Vec<Vec<u8>> = split.iter().map(distances_for).collect();
    let mut best = worth(&distances, samples);
    for _ in 0..SWAPS {
        let [one, other] = [(); 2].map(|()| chance.below(split.len()));
        if one == other {
            continue;
        }
        let [here, there] = [one, other].map(|group| chance.below(split[group].len()));
        let (mut trial, mut trial_distances) = (split.clone(), distances.clone());
        (trial[one][here], trial[other][there]) = (split[other][there], split[one][here]);
        for group in [one, other] {
            trial_distances[group] = distances_for(&trial[group]);
        }
        let trial_worth = worth(&trial_distances, samples);
        if trial_worth >= best {
            (split, distances, best) = (trial, trial_distances, trial_worth);
        }
    }
    split
}

/// A move more in the bound means about four times the work, so each move in a sum counts fourfold,
/// until the sample is well cut off.
fn worth(distances: &[Vec<u8>], samples: &[&Sample]) -> u32 {
    let worth_of = |(index, (_, moves_left)): (usize, &&Sample)| {
        let sum: u8 = distances.iter().map(|group| group[index]).sum();
        let short_by = (moves_left + 2).saturating_sub(sum);
        (1 << 16) >> (2 * short_by.min(8))
    };
    samples.iter().enumerate().map(worth_of).sum::<u32>()
}
