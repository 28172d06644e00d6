//! What every exercise is given: the [`Problem`] trait, [`NodePair`], and the puzzles' states.
//!
//! The grader builds your code against its own copy of this crate, so leave it as it is.

pub mod blocks;
pub mod connect4;
pub mod csp;
pub mod cube2;
pub mod cube3;
pub mod game;
pub mod grid;
pub mod jugs;
pub mod landscape;
pub mod maps;
pub mod maze;
pub mod river;
pub mod route;
pub mod sat;
pub mod solver;
pub mod square;
pub mod strategy;
pub mod strips;
pub mod sudoku;
pub mod tictactoe;
pub mod tiles;
pub mod tour;

use std::fmt::{self, Debug};
use std::hash::Hash;

/// The cost of a move or a path, or an estimate of one.
pub type Cost = u64;

/// A state space, as a search sees it. The search knows nothing else about the problem.
pub trait Problem {
    /// Two states are the same only when `==` says so. Their order means nothing, and different
    /// states may hash or print alike.
    type State: Clone + Ord + Hash + Debug;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// The states one move away. None is listed twice, but `state` itself may be among them.
    fn move_gen(&self, state: &Self::State) -> Vec<Self::State>;

    /// Whether `state` is a goal. There may be several goals, or none.
    fn goal_test(&self, state: &Self::State) -> bool;

    /// The cost of a move that [`move_gen`](Self::move_gen) lists. It may be zero, and the way
    /// back may cost something else. Asking about any other pair of states is a fault.
    fn cost(&self, _from: &Self::State, _to: &Self::State) -> Cost {
        1
    }
}

/// A node, and the node from which the search reached it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodePair<S> {
    /// The state that was reached.
    pub node: S,
    /// The state one move before it. Only the start has none.
    pub parent: Option<S>,
}

/// Why a piece of text or data is not a state of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidState(String);

impl InvalidState {
    fn at(line: usize, cause: impl fmt::Display) -> InvalidState {
        InvalidState(format!("line {line}: {cause}"))
    }
}

impl fmt::Display for InvalidState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for InvalidState {}

/// The lines of a file that are not blank, trimmed, each with its number counting from 1.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let lines = lines.flat_map(|line| line.split('\r')).map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}
