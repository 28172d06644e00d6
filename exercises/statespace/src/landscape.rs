//! What a local search sees: states that each have a value, and their neighbours.

use std::fmt::Debug;
use std::hash::Hash;

/// How good a state is. A higher value is better, and a value may be negative.
pub type Value = i64;

/// A space in which only the last state matters, and not the path to it.
pub trait Landscape {
    /// Two states are the same only when `==` says so. Their order means nothing.
    type State: Clone + Ord + Hash + Debug;

    /// The states that one small change leads to. None is listed twice, and there may be none.
    fn neighbours(&self, state: &Self::State) -> Vec<Self::State>;

    /// How good `state` is.
    fn value(&self, state: &Self::State) -> Value;
}

/// All that chance decides in one step of simulated annealing, and that step's temperature.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposal<S> {
    /// A neighbour of the current state.
    pub neighbour: S,
    /// A random number that is at least 0 and below 1.
    pub draw: f64,
    /// It is above 0.
    pub temperature: f64,
}

/// Queens on a square board, one in each column. A state lists the row of each queen.
///
/// A neighbour has one queen in another row. The value is minus the number of pairs of queens that
/// attack each other, so a solution has the value 0.
///
/// ```
/// use statespace::landscape::{Landscape, Queens};
///
/// assert_eq!(Queens.value(&vec![1, 3, 0, 2]), 0);
/// assert_eq!(Queens.value(&vec![0, 0, 0, 0]), -6);
/// assert_eq!(Queens.neighbours(&vec![0; 8]).len(), 56);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Queens;

impl Landscape for Queens {
    type State = Vec<usize>;

    fn neighbours(&self, rows: &Vec<usize>) -> Vec<Vec<usize>> {
        let mut neighbours = Vec::new();
        for column in 0..rows.len() {
            for row in (0..rows.len()).filter(|&row| row != rows[column]) {
                let mut neighbour = rows.clone();
                neighbour[column] = row;
                neighbours.push(neighbour);
            }
        }
        neighbours
    }

    fn value(&self, rows: &Vec<usize>) -> Value {
        let mut attacks = 0;
        for right in 0..rows.len() {
            for left in 0..right {
                let rows_apart = rows[left].abs_diff(rows[right]);
                attacks += Value::from(rows_apart == 0 || rows_apart == right - left);
            }
        }
        -attacks
    }
}
