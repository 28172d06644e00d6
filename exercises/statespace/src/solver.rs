//! What the capstone's functions hand back: lookup tables, and solutions with their counts.

use crate::Cost;

/// Estimates that were worked out beforehand: call it with a state to look one up.
///
/// It is a closure that owns its data, so the data may have any form. Threads may share it.
///
/// ```
/// use statespace::solver::Table;
///
/// let distances = vec![0, 1, 2, 1];
/// let table: Table<usize> = Box::new(move |&state| distances[state]);
/// assert_eq!(table(&2), 2);
/// ```
pub type Table<S> = Box<dyn Fn(&S) -> Cost + Send + Sync>;

/// What a solver found, and how much work that took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<S> {
    /// The states from the start to the goal, both included, or `None` if there is no way.
    pub path: Option<Vec<S>>,
    /// How many times the search listed a node's moves. Building tables does not count.
    pub expanded: u64,
}
