//! How far the two sides have come, and the rules on their order and on when they stop.
//!
//! A side's *level* is the least depth among the states that it has not expanded. With the levels a and
//! b, every path of up to a + b moves holds a state that both sides have reached.

use super::case::TwoWay;
use crate::Judged;
use judge::{require, words};
use kit::graph::UNREACHABLE;
use kit::search::path;
use statespace::Cost;
use std::cmp::Reverse;

const SIDES: [&str; 2] = ["forward", "backward"];

pub(super) struct Progress<'a> {
    case: &'a TwoWay,
    /// For each side, the calls that it can ever make, the shallowest last. That one is not yet made.
    waiting: [Vec<usize>; 2],
    /// A side with nothing left is at the level after its deepest state.
    levels: [Cost; 2],
    is_expanded: Vec<bool>,
}

impl<'a> Progress<'a> {
    pub(super) fn after(case: &'a TwoWay, calls: &[usize]) -> Progress<'a> {
        let mut possible: Vec<usize> = (0..case.space.len())
            .filter(|&call| case.depths[call] != UNREACHABLE)
            .collect();
        possible.sort_by_key(|&call| Reverse((case.depths[call], call)));
        let (forward, backward) = possible.iter().partition(|&&call| case.side_of(call) == 0);
        let mut progress = Progress {
            case,
            waiting: [forward, backward],
            levels: [0, 0],
            is_expanded: vec![false; case.space.len()],
        };
        for call in path::expansions(&case.space, calls) {
            progress.expand(call);
        }
        progress
    }

    fn expand(&mut self, call: usize) {
        self.is_expanded[call] = true;
        let (side, depths) = (self.case.side_of(call), &self.case.depths);
        let waiting = &mut self.waiting[side];
        while let Some(done) = waiting.pop_if(|last| self.is_expanded[*last]) {
            self.levels[side] = waiting
                .last()
                .map_or(depths[done] + 1, |&next| depths[next]);
        }
    }

    /// The sum of the two levels.
    pub(super) fn reach(&self) -> Cost {
        self.levels[0] + self.levels[1]
    }

    /// Whether one side has expanded every state that it can reach.
    pub(super) fn is_exhausted(&self) -> bool {
        self.waiting.iter().any(Vec::is_empty)
    }

    /// Whether each side has expanded a part of its level, but not all of it.
    pub(super) fn are_both_within_a_level(&self) -> bool {
        let has_begun = |side: usize| {
            let mut made = (0..self.case.space.len()).filter(|&call| self.is_expanded[call]);
            made.any(|call| {
                self.case.side_of(call) == side && self.case.depths[call] == self.levels[side]
            })
        };
        has_begun(0) && has_begun(1)
    }

    fn judge_level(&self, call: usize) -> Judged {
        let (case, side) = (self.case, self.case.side_of(call));
        let name = |call| case.graph.name(case.state_of(call));
        require(
            case.depths[call] == self.levels[side],
            "Each side expands its own states, level by level.",
            || match self.waiting[side].last() {
                Some(&next) if case.depths[call] != UNREACHABLE => format!(
                    "The {} side expanded {} (depth {}) before {} (depth {}).",
                    SIDES[side],
                    name(call),
                    case.depths[call],
                    name(next),
                    case.depths[next]
                ),
                _ => format!(
                    "The {} side expanded {}, which it cannot reach.",
                    SIDES[side],
                    name(call)
                ),
            },
        )
    }

    /// The slack allows a search that notices a meeting only when both sides have expanded the state.
    fn judge_reach(&self, call: usize) -> Judged {
        require(
            self.reach() <= self.case.best.saturating_add(1),
            "The search stops when the two sides have met.",
            || {
                format!(
                    "You still expanded {} when {}. A shortest path has only {}.",
                    self.case.space.name(call),
                    self.show_levels(),
                    words::count(self.case.best, "move")
                )
            },
        )
    }

    /// The calls so far prove the right answer.
    pub(super) fn judge_stop(&self) -> Judged {
        if self.case.has_path() {
            return require(
                self.reach() + 1 >= self.case.best,
                "The search goes on until no shorter path can exist.",
                || {
                    format!(
                        "You stopped when {}, so a path of {} was still possible.",
                        self.show_levels(),
                        words::count(self.reach() + 1, "move")
                    )
                },
            );
        }
        require(
            self.is_exhausted(),
            "The search gives up only when one side has expanded every state that it can reach.",
            || {
                let next = self.waiting.iter().filter_map(|side| side.last());
                let names = next.map(|&call| self.case.space.name(call));
                format!("It never expanded {}.", words::abridged(names, " or "))
            },
        )
    }

    fn show_levels(&self) -> String {
        let [forward, backward] = self.levels;
        format!("the forward side was at level {forward} and the backward side at level {backward}")
    }
}

/// Each side is a breadth-first search, and they do not go on long after they have met.
pub(super) fn judge_order(case: &TwoWay, calls: &[usize]) -> Judged {
    replay(case, calls, |progress, call| {
        progress.judge_level(call)?;
        progress.judge_reach(call)
    })
}

/// Each side is a breadth-first search.
pub(super) fn judge_levels(case: &TwoWay, calls: &[usize]) -> Judged {
    replay(case, calls, |progress, call| progress.judge_level(call))
}

fn replay(case: &TwoWay, calls: &[usize], rule: fn(&Progress<'_>, usize) -> Judged) -> Judged {
    let mut progress = Progress::after(case, &[]);
    for call in path::expansions(&case.space, calls) {
        rule(&progress, call)?;
        progress.expand(call);
    }
    Ok(())
}

/// For each side, whether it has reached each state.
pub(super) fn reached(case: &TwoWay, calls: &[usize]) -> [Vec<bool>; 2] {
    let mut reached = [0, case.goal].map(|root| {
        let states = 0..case.graph.len();
        states.map(|state| state == root).collect::<Vec<_>>()
    });
    for call in path::expansions(&case.space, calls) {
        for child in case.space.children(call) {
            reached[case.side_of(call)][child] = true;
        }
    }
    reached
}
