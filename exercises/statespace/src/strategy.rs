//! The choices that turn one search loop into many searches, and what that loop reports.

/// What Open is, which decides the entry that leaves it next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Container {
    /// New entries go in front of the old ones, with the first child foremost.
    Stack,
    /// New entries go behind the old ones, with the first child foremost.
    Queue,
    /// An entry with the least priority leaves next. Ties may fall either way.
    PriorityQueue,
}

/// Which children are dropped instead of being put on Open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pruning {
    /// None of them.
    Nothing,
    /// Those on Closed, which includes the state that is being expanded.
    Closed,
    /// Those on Open or on Closed.
    OpenAndClosed,
}

/// How to run a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strategy {
    /// What Open is.
    pub container: Container,
    /// Which children are dropped.
    pub pruning: Pruning,
    /// The most entries to remove from Open. The last one is treated like any other: it is tested
    /// and, unless it is a goal, expanded.
    pub limit: usize,
}

/// What a search found, and the work that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome<S> {
    /// The route of the goal entry that left Open, from the start to the goal, both included.
    /// `None` if Open ran empty or the limit was reached first.
    pub path: Option<Vec<S>>,
    /// The state of every entry that left Open, in order, with repeats and with the goal.
    pub inspected: Vec<S>,
    /// Insertions into Open plus removals from it. Putting the start there is an insertion.
    pub operations: usize,
    /// The most entries that Open held at one time.
    pub largest: usize,
}
