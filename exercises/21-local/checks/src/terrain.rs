//! What the judge asks of a landscape. A state may be any number that the runner sent.

use crate::glue::{Terrain, name};
use judge::words;
use pathfinding::prelude::bfs_reach;
use statespace::landscape::Value;
use std::collections::BTreeSet;

/// A larger landscape is shown only in part.
const MOST_LINES: usize = 16;

pub(crate) type States = BTreeSet<usize>;

/// "A B C", abridged if it is long.
pub(crate) fn names(states: &[usize]) -> String {
    words::abridged(states.iter().map(|&state| name(state)), " ")
}

/// "[A, B, C]", abridged if it is long.
pub(crate) fn listed(states: &[usize]) -> String {
    words::list(states.iter().map(|&state| name(state)))
}

impl Terrain {
    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    pub(crate) fn value(&self, state: usize) -> Value {
        self.values.get(state).copied().unwrap_or_default()
    }

    pub(crate) fn values_of(&self, states: &[usize]) -> Vec<Value> {
        states.iter().map(|&state| self.value(state)).collect()
    }

    pub(crate) fn neighbours(&self, state: usize) -> &[usize] {
        self.links.get(state).map_or(&[], Vec::as_slice)
    }

    /// One of `states` with the highest value.
    pub(crate) fn best<'a>(&self, states: impl IntoIterator<Item = &'a usize>) -> Option<usize> {
        let states = states.into_iter().copied();
        states.max_by_key(|&state| self.value(state))
    }

    /// All the neighbours that share the highest value.
    pub(crate) fn best_neighbours(&self, state: usize) -> Vec<usize> {
        let mut neighbours = self.neighbours(state).to_vec();
        let highest = self.best(&neighbours).map(|best| self.value(best));
        neighbours.retain(|&next| Some(self.value(next)) == highest);
        neighbours
    }

    /// The different values, lowest first.
    pub(crate) fn levels(&self) -> Vec<Value> {
        let levels: BTreeSet<Value> = self.values.iter().copied().collect();
        levels.into_iter().collect()
    }

    pub(crate) fn reachable(&self, start: usize) -> States {
        bfs_reach(start, |&state| self.neighbours(state).to_vec()).collect()
    }

    pub(crate) fn has_state_without_neighbours(&self) -> bool {
        self.links.iter().any(Vec::is_empty)
    }

    pub(crate) fn revalued(&self, change: impl Fn(Value) -> Value) -> Terrain {
        Terrain {
            values: self.values.iter().map(|&value| change(value)).collect(),
            ..self.clone()
        }
    }

    /// "A (value 3)".
    pub(crate) fn describe(&self, state: usize) -> String {
        format!("{} (value {})", name(state), self.value(state))
    }

    /// A line for each state, with its neighbours in order.
    pub(crate) fn show(&self) -> String {
        let line = |state: usize| match self.neighbours(state) {
            [] => format!("{} has no neighbours", self.describe(state)),
            neighbours => {
                let names = neighbours.iter().map(|&next| name(next));
                let names = words::abridged(names, ", ");
                format!("{} -> {names}", self.describe(state))
            }
        };
        let mut lines: Vec<String> = (0..self.len().min(MOST_LINES)).map(line).collect();
        if self.len() > MOST_LINES {
            let rest = words::count(self.len() - MOST_LINES, "more state");
            lines.push(format!("... and {rest}"));
        }
        if self.masked {
            lines.push("These states all have the same hash, and all print as `?`.".into());
        }
        lines.join("\n")
    }
}
