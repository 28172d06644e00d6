//! IDA* on one set of stacks that is changed in place.

use super::splits::{Effort, Split, blocks_of, splits_for};
use super::sum::{Reading, Sum};
use super::{MOST_BLOCKS, MOVES, graph};
use statespace::blocks::{Block, Blocks};
use statespace::solver::Solution;
use std::collections::HashMap;

/// A round remembers at most this many states, in about 140 MB.
const MOST_REMEMBERED: usize = 3_500_000;

pub(crate) fn solve(start: &Blocks, goal: &Blocks) -> Solution<Blocks> {
    let mut expanded = 0;
    let mut bound = 0;
    loop {
        let effort = Effort::after(expanded);
        let splits = splits_for(start, goal, effort);
        let mut search = Search::new(start, goal, &splits);
        while Effort::after(expanded) == effort {
            let found = search.round(bound);
            expanded += search.expanded;
            if found {
                search.path_backwards.reverse();
                let path = Some(search.path_backwards);
                return Solution { path, expanded };
            }
            bound += 1;
        }
    }
}

struct Search {
    stacks: Vec<Vec<Block>>,
    goal: Vec<Vec<Block>>,
    /// The blocks, numbered without gaps.
    labels: [usize; MOST_BLOCKS],
    sums: Vec<Sum>,
    /// For each state on the current path, a reading of each sum.
    readings: Vec<Reading>,
    /// The most moves that were left when this round came to a state. Many plans lead to the same
    /// stacks, and without this the search would grow far faster than the space does.
    remembered: HashMap<u128, u8>,
    /// Written down on the way back from the goal.
    path_backwards: Vec<Blocks>,
    expanded: u64,
}

impl Search {
    fn new(start: &Blocks, goal: &Blocks, splits: &[Split]) -> Search {
        let sums: Vec<Sum> = splits.iter().map(|split| Sum::new(goal, split)).collect();
        let mut labels = [0; MOST_BLOCKS];
        for (label, block) in blocks_of(goal).iter().enumerate() {
            labels[block.index()] = label;
        }
        Search {
            stacks: start.to_stacks(),
            goal: goal.to_stacks(),
            labels,
            readings: sums.iter().map(|sum| sum.read(start)).collect(),
            sums,
            remembered: HashMap::new(),
            path_backwards: Vec::new(),
            expanded: 0,
        }
    }

    /// Whether `bound` moves are enough.
    fn round(&mut self, bound: u8) -> bool {
        self.remembered.clear();
        self.expanded = 0;
        let within = self.readings.iter().all(|reading| reading.total <= bound);
        within && self.reaches_goal(None, bound)
    }

    fn reaches_goal(&mut self, last_place: Option<usize>, moves_left: u8) -> bool {
        let found = match moves_left {
            // Earlier rounds have shown that the goal is no nearer than the bound.
            0 => self.stacks == self.goal,
            _ => self.is_news(moves_left) && self.expand(last_place, moves_left),
        };
        if found {
            self.path_backwards
                .push(Blocks::from_stacks(self.stacks.clone()));
        }
        found
    }

    fn expand(&mut self, last_place: Option<usize>, moves_left: u8) -> bool {
        self.expanded += 1;
        let path_end = self.readings.len();
        for (step, (from, to)) in MOVES.into_iter().enumerate() {
            // No shortest plan moves one block twice running.
            let top = self.stacks[from]
                .last()
                .filter(|_| Some(from) != last_place);
            let Some(&block) = top else { continue };
            if self.push_readings(block, step, moves_left - 1) {
                self.shift(from, to);
                let found = self.reaches_goal(Some(to), moves_left - 1);
                self.shift(to, from);
                if found {
                    return true;
                }
            }
            self.readings.truncate(path_end);
        }
        false
    }

    /// Adds the readings after a move, but gives up at the first that is over `moves_left`.
    fn push_readings(&mut self, block: Block, step: usize, moves_left: u8) -> bool {
        let parent = self.readings.len() - self.sums.len();
        for (index, sum) in self.sums.iter().enumerate() {
            let reading = sum.after(self.readings[parent + index], block, step);
            if reading.total > moves_left {
                return false;
            }
            self.readings.push(reading);
        }
        true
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
