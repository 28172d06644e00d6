//! A game as a list of states, and the facts about it that the rules need.

use crate::glue::Position;
use statespace::game::{Score, Turn};

/// No score is above this, or below its negation.
pub(super) const HIGHEST: Score = 1_000_000;

/// Every state comes before its children. A state may have several parents.
#[derive(Clone)]
pub(super) struct Graph {
    pub(super) states: Vec<Position>,
    /// The true value of each state.
    pub(super) values: Vec<f64>,
}

/// Why some leaves do not prove the value of the root.
#[derive(Clone, Copy)]
pub(super) struct Doubt {
    /// If all the other leaves had this score,
    pub(super) score: Score,
    /// the root would have this value.
    pub(super) value: f64,
    /// One of those leaves that makes the difference.
    pub(super) leaf: usize,
}

/// The values between which a state can still change the choice at the root.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Window {
    pub(super) alpha: f64,
    pub(super) beta: f64,
}

impl Graph {
    pub(super) fn new(states: Vec<Position>) -> Graph {
        let values = backed_up(&states, &|leaf| states[leaf].score);
        Graph { states, values }
    }

    pub(super) fn len(&self) -> usize {
        self.states.len()
    }

    pub(super) fn turn(&self, state: usize) -> Turn {
        self.states[state].turn
    }

    pub(super) fn children(&self, state: usize) -> impl Iterator<Item = usize> {
        self.states[state].moves.iter().map(|&(child, _)| child)
    }

    pub(super) fn parent(&self, state: usize) -> Option<usize> {
        (0..state).find(|&parent| self.children(parent).any(|child| child == state))
    }

    pub(super) fn leaves(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&state| self.turn(state) == Turn::Over)
    }

    /// The moves from the root that have its value.
    pub(super) fn best_moves(&self) -> impl Iterator<Item = usize> {
        self.children(0)
            .filter(|&child| self.values[child] == self.values[0])
    }

    /// The nodes of the game tree, in which a state counts once for each way of reaching it.
    pub(super) fn tree_size(&self) -> usize {
        let mut sizes = vec![1; self.len()];
        for state in (0..self.len()).rev() {
            let below: usize = self.children(state).map(|child| sizes[child]).sum();
            sizes[state] += below;
        }
        sizes[0]
    }

    /// For each state, whether it is among `listed`.
    pub(super) fn marks(&self, listed: &[usize]) -> Vec<bool> {
        let mut marks = vec![false; self.len()];
        for &state in listed.iter().filter(|&&state| state < self.len()) {
            marks[state] = true;
        }
        marks
    }

    /// `None` if the root has its value whatever the leaves outside `reads` are worth.
    pub(super) fn doubt(&self, reads: &[usize]) -> Option<Doubt> {
        let is_read = self.marks(reads);
        [HIGHEST, -HIGHEST].into_iter().find_map(|score| {
            let supposed = backed_up(&self.states, &|leaf| match is_read[leaf] {
                true => self.states[leaf].score,
                false => score,
            });
            // These are the states that the change takes past the root's value. Each has such a child.
            let is_past = |value: f64| (value - self.values[0]) * f64::from(score) > 0.0;
            let crosses = |&state: &usize| is_past(supposed[state]) && !is_past(self.values[state]);
            let root = Some(0).filter(crosses);
            let line = std::iter::successors(root, |&state| self.children(state).find(crosses));
            line.last().map(|leaf| Doubt {
                score,
                value: supposed[0],
                leaf,
            })
        })
    }

    /// The open windows with which each state is reached. A state that has none is cut.
    ///
    /// By Knuth and Moore's theorem, they follow from the true values of the moves that come earlier.
    pub(super) fn windows(&self) -> Vec<Vec<Window>> {
        let mut windows = vec![Vec::new(); self.len()];
        windows[0].push(Window {
            alpha: f64::NEG_INFINITY,
            beta: f64::INFINITY,
        });
        for state in 0..self.len() {
            for mut window in windows[state].clone() {
                for child in self.children(state) {
                    if window.alpha < window.beta && !windows[child].contains(&window) {
                        windows[child].push(window);
                    }
                    match self.turn(state) {
                        Turn::Max => window.alpha = window.alpha.max(self.values[child]),
                        _ => window.beta = window.beta.min(self.values[child]),
                    }
                }
            }
        }
        windows
    }
}

/// The value of every state, if the leaves have the scores that `score` gives.
fn backed_up(states: &[Position], score: &dyn Fn(usize) -> Score) -> Vec<f64> {
    let mut values = vec![0.0; states.len()];
    for (index, Position { turn, moves, .. }) in states.iter().enumerate().rev() {
        let below = moves.iter().map(|&(child, _)| values[child]);
        let weights = moves.iter().map(|&(_, weight)| f64::from(weight));
        values[index] = match turn {
            Turn::Over => score(index).into(),
            Turn::Max => below.fold(f64::NEG_INFINITY, f64::max),
            Turn::Min => below.fold(f64::INFINITY, f64::min),
            Turn::Chance => {
                let total: f64 = weights.clone().sum();
                let shares = below.zip(weights).map(|(value, weight)| value * weight);
                shares.sum::<f64>() / total
            }
        };
    }
    values
}
