//! The searches that a `search` figure can show.

use super::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Algorithm {
    Dfs,
    Bfs,
    Dfid,
    UniformCost,
    BestFirst,
    Astar,
    Idastar,
}

use Algorithm::{Astar, BestFirst, Bfs, Dfid, Dfs, Idastar, UniformCost};

impl Algorithm {
    const ALL: [Algorithm; 7] = [Dfs, Bfs, Dfid, UniformCost, BestFirst, Astar, Idastar];

    /// The one that a block calls `name`.
    pub(super) fn named(name: &str) -> Result<Algorithm, Fault> {
        let found = Self::ALL.into_iter().find(|it| it.names().0 == name);
        found.ok_or_else(|| Fault::unknown(name, &Self::ALL.map(|it| it.names().0)))
    }

    pub(super) fn title(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Dfs => ("dfs", "Depth-first search"),
            Bfs => ("bfs", "Breadth-first search"),
            Dfid => ("dfid", "Depth-first iterative deepening"),
            UniformCost => ("uniform_cost", "Uniform-cost search"),
            BestFirst => ("best_first", "Best-first search"),
            Astar => ("astar", "A*"),
            Idastar => ("idastar", "IDA*"),
        }
    }

    pub(super) fn has_rounds(self) -> bool {
        matches!(self, Dfid | Idastar)
    }

    pub(super) fn has_priority(self) -> bool {
        matches!(self, UniformCost | BestFirst | Astar)
    }

    pub(super) fn uses_g(self) -> bool {
        matches!(self, UniformCost | Astar | Idastar)
    }

    pub(super) fn uses_h(self) -> bool {
        matches!(self, BestFirst | Astar | Idastar)
    }
}
