//! Whether a trace is a legal run of weighted A*, under any tie-break, with reopening or without.
//!
//! A trace does not show which g the code holds for a state, but it shows two bounds on it. No g is
//! below the cost of the cheapest route through expanded states. None is above the g of a search that
//! never improves an expanded state. A step is illegal only if it is so for every g between the two.

use crate::Judged;
use judge::{Breach, require};
use kit::graph::{Graph, UNREACHABLE};
use kit::search::order::stops_at_a_goal;
use statespace::Cost;
use std::collections::BTreeSet;

const PROMISE: &str = "The search always takes from Open a node with the least g + weight * h.";

/// What g and h are multiplied by in a node's priority. Only a diagnosis tries a factor on g.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    pub(super) g: Cost,
    pub(super) h: Cost,
}

impl Weights {
    pub(super) fn on_h(weight: Cost) -> Weights {
        Weights { g: 1, h: weight }
    }
}

/// `expanded` has the states in the order of their first expansion.
pub(super) fn judge(graph: &Graph, weights: Weights, expanded: &[usize]) -> Judged {
    Replay::of(graph, weights, expanded)?;
    stops_at_a_goal(graph, expanded)
}

/// The search may end by taking `goal` from Open, with a path that costs `cost`.
pub(super) fn judge_ending(
    graph: &Graph,
    weights: Weights,
    expanded: &[usize],
    (goal, cost): (usize, Cost),
) -> Judged {
    // Code may call `move_gen` on a node before it tests that node.
    let before = expanded.strip_suffix(&[goal]).unwrap_or(expanded);
    let replay = Replay::of(graph, weights, before)?;
    let known = replay.highest_g[goal];
    require(
        cost <= known,
        "The path follows the cheapest route that the search has found.",
        || format!("Yours costs {cost}, and you had found a route that costs {known}."),
    )?;
    replay.judge_choice(goal, cost)
}

struct Replay<'a> {
    graph: &'a Graph,
    weights: Weights,
    lowest_g: Vec<Cost>,
    highest_g: Vec<Cost>,
    is_expanded: Vec<bool>,
    /// The states that are generated but not expanded, each after its highest priority.
    open: BTreeSet<(Cost, usize)>,
}

impl<'a> Replay<'a> {
    fn of(graph: &'a Graph, weights: Weights, expanded: &[usize]) -> Result<Replay<'a>, Breach> {
        let mut g = vec![UNREACHABLE; graph.len()];
        g[0] = 0;
        let mut replay = Replay {
            graph,
            weights,
            lowest_g: g.clone(),
            highest_g: g,
            is_expanded: vec![false; graph.len()],
            open: BTreeSet::new(),
        };
        replay.open.insert(replay.entry(0));
        for &state in expanded {
            require(replay.highest_g[state] != UNREACHABLE, PROMISE, || {
                format!("{} was not on Open.", graph.name(state))
            })?;
            replay.judge_choice(state, replay.lowest_g[state])?;
            replay.open.remove(&replay.entry(state));
            replay.is_expanded[state] = true;
            replay.update_highest(state);
            replay.update_lowest(state);
        }
        Ok(replay)
    }

    fn priority(&self, state: usize, g: Cost) -> Cost {
        let weighted_h = self.weights.h * self.graph.states[state].h;
        g.saturating_mul(self.weights.g).saturating_add(weighted_h)
    }

    fn entry(&self, state: usize) -> (Cost, usize) {
        (self.priority(state, self.highest_g[state]), state)
    }

    fn judge_choice(&self, state: usize, g: Cost) -> Judged {
        let Some(&(least, rival)) = self.open.first() else {
            return Ok(());
        };
        require(self.priority(state, g) <= least, PROMISE, || {
            format!(
                "You took {} while {} was on Open.",
                self.show(state, g, "or more"),
                self.show(rival, self.highest_g[rival], "or less")
            )
        })
    }

    /// As in "A (2 + 3 * 4 = 14)". `doubt` is added if the state's g depends on reopening.
    fn show(&self, state: usize, g: Cost, doubt: &str) -> String {
        let (h, priority) = (self.graph.states[state].h, self.priority(state, g));
        let mut sum = format!("{g} + {} * {h} = {priority}", self.weights.h);
        if self.lowest_g[state] != self.highest_g[state] {
            sum = format!("{sum}, {doubt}");
        }
        format!("{} ({sum})", self.graph.name(state))
    }

    fn update_highest(&mut self, state: usize) {
        for &(child, cost) in &self.graph.states[state].moves {
            let g = self.highest_g[state] + cost;
            if !self.is_expanded[child] && g < self.highest_g[child] {
                self.open.remove(&self.entry(child));
                self.highest_g[child] = g;
                self.open.insert(self.entry(child));
            }
        }
    }

    /// Passes each improvement on through the states that have been expanded.
    fn update_lowest(&mut self, state: usize) {
        let mut improved = BTreeSet::from([(self.lowest_g[state], state)]);
        while let Some((g, state)) = improved.pop_first() {
            for &(child, cost) in &self.graph.states[state].moves {
                if g + cost < self.lowest_g[child] {
                    self.lowest_g[child] = g + cost;
                    improved.extend(self.is_expanded[child].then_some((g + cost, child)));
                }
            }
        }
    }
}
