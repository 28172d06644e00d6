//! IDA* on one set of stacks that is changed in place.

use super::learn::Samples;
use super::splits::{Effort, blocks_of, splits_for};
use super::sum::{Reading, Sum};
use super::{MOST_BLOCKS, MOVES, graph};
use statespace::blocks::{Block, Blocks};
use statespace::maps::StateMap;
use statespace::solver::Solution;

/// A round remembers at most this many states, in about 140 MB.
const MOST_REMEMBERED: usize = 3_500_000;

/// A round earns a new split for every so many expansions, which take about as long as learning it.
const EXPANSIONS_FOR_A_SPLIT: u64 = 1500;
const MOST_LEARNT_IN_A_ROUND: u64 = 48;

/// How far a sum may be below the best and still be kept up to date, near a cut-off.
const MOST_BEHIND: u8 = 3;

pub(crate) fn solve(start: &Blocks, goal: &Blocks) -> Solution<Blocks> {
    let mut expanded = 0;
    let mut effort = Effort::after(0);
    let mut splits = splits_for(start, goal, effort);
    let mut bound = 0;
    loop {
        let sums: Vec<Sum> = splits.iter().map(|split| Sum::new(goal, split)).collect();
        let mut round = Round::new(start, goal, &sums);
        let found = round.is_enough(bound);
        expanded += round.expanded;
        if found {
            round.path_backwards.reverse();
            let path = Some(round.path_backwards);
            return Solution { path, expanded };
        }
        if Effort::after(expanded) != effort {
            effort = Effort::after(expanded);
            splits = splits_for(start, goal, effort);
        }
        let earned = (round.expanded / EXPANSIONS_FOR_A_SPLIT).min(MOST_LEARNT_IN_A_ROUND);
        let learnt = round.samples.teach(goal, &splits, earned as usize);
        // They are asked first, as the likeliest to cut a state off.
        splits.splice(0..0, learnt);
        bound += 1;
    }
}

/// One bounded depth-first search.
struct Round<'a> {
    stacks: Vec<Vec<Block>>,
    goal: Vec<Vec<Block>>,
    /// The blocks, numbered without gaps.
    labels: [usize; MOST_BLOCKS],
    /// For each state on the current path, its readings of the sums.
    readings: Vec<Reading<'a>>,
    /// The most moves that were left when this round came to a state. Many plans lead to the same
    /// stacks, and without this the search would grow far faster than the space does.
    remembered: StateMap<u128, u8>,
    samples: Samples,
    /// Written down on the way back from the goal.
    path_backwards: Vec<Blocks>,
    expanded: u64,
}

impl<'a> Round<'a> {
    fn new(start: &Blocks, goal: &Blocks, sums: &'a [Sum]) -> Self {
        let mut labels = [0; MOST_BLOCKS];
        for (label, block) in blocks_of(goal).iter().enumerate() {
            labels[block.index()] = label;
        }
        Round {
            stacks: start.to_stacks(),
            goal: goal.to_stacks(),
            labels,
            readings: sums.iter().map(|sum| sum.read(start)).collect(),
            remembered: StateMap::default(),
            samples: Samples::default(),
            path_backwards: Vec::new(),
            expanded: 0,
        }
    }

    fn is_enough(&mut self, bound: u8) -> bool {
        let within = self.readings.iter().all(|reading| reading.total <= bound);
        within && self.reaches_goal(0, None, bound)
    }

    /// The readings from number `first` on are those of the present stacks.
    fn reaches_goal(&mut self, first: usize, last_place: Option<usize>, moves_left: u8) -> bool {
        let found = match moves_left {
            // Earlier rounds have shown that the goal is no nearer than the bound.
            0 => self.stacks == self.goal,
            _ => self.expand(first, last_place, moves_left - 1),
        };
        if found {
            self.path_backwards
                .push(Blocks::from_stacks(self.stacks.clone()));
        }
        found
    }

    /// Whether a move leads to a state from which `moves_left` are enough.
    fn expand(&mut self, first: usize, last_place: Option<usize>, moves_left: u8) -> bool {
        self.samples
            .offer(self.expanded, &self.stacks, moves_left + 1);
        self.expanded += 1;
        let end = self.readings.len();
        for (step, (from, to)) in MOVES.into_iter().enumerate() {
            // No shortest plan moves one block twice running.
            let top = self.stacks[from]
                .last()
                .filter(|_| Some(from) != last_place);
            let Some(&block) = top else { continue };
            if self.is_cut_off(first, block, step, moves_left) {
                continue;
            }
            self.shift(from, to);
            let found = self.is_news(moves_left) && {
                self.push_readings(first, block, step, moves_left);
                self.reaches_goal(end, Some(to), moves_left)
            };
            self.shift(to, from);
            self.readings.truncate(end);
            if found {
                return true;
            }
        }
        false
    }

    /// Whether a sum is over `moves_left` after the move. A move adds at most 1, so most are not asked.
    fn is_cut_off(&self, first: usize, block: Block, step: usize, moves_left: u8) -> bool {
        let readings = self.readings[first..].iter();
        let mut close = readings.filter(|reading| reading.total >= moves_left);
        close.any(|reading| reading.after(block, step).total > moves_left)
    }

    /// Adds the readings after a move. Looking them up is most of the search's work, so where it is
    /// close to being cut off, it goes on without the sums that are far from doing so.
    fn push_readings(&mut self, first: usize, block: Block, step: usize, moves_left: u8) {
        let parents = first..self.readings.len();
        let totals = self.readings[first..].iter().map(|reading| reading.total);
        let least_kept = match totals.max() {
            Some(best) if best >= moves_left => best.saturating_sub(MOST_BEHIND),
            _ => 0,
        };
        for index in parents {
            let reading = self.readings[index];
            if reading.total >= least_kept {
                self.readings.push(reading.after(block, step));
            }
        }
    }

    fn shift(&mut self, from: usize, to: usize) {
        let block = self.stacks[from].pop();
        self.stacks[to].extend(block);
    }

    /// Whether this round has not yet been here with as many moves left.
    fn is_news(&mut self, moves_left: u8) -> bool {
        let label = |block: &Block| self.labels[block.index()];
        let number = graph::number([0, 1, 2].map(|place| self.stacks[place].iter().map(label)));
        if let Some(before) = self.remembered.get_mut(&number) {
            let news = moves_left > *before;
            *before = moves_left.max(*before);
            return news;
        }
        if self.remembered.len() < MOST_REMEMBERED {
            self.remembered.insert(number, moves_left);
        }
        true
    }
}
