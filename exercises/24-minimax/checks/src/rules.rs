//! The promises of the tasks, and the first one that a run breaks.

use crate::glue::Run;
use crate::graph::{Doubt, Graph};

/// How far a value may be from the true one. Rounding errors of `f64` are a thousand times smaller.
const TOLERANCE: f64 = 1e-6;

/// What a check asks for. Each asks for all that the ones before it do.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Rules {
    /// The value is right. Only these rules are used on games of chance.
    Expectation,
    /// The leaves that were read prove it.
    Value,
    /// The move is a best one.
    Move,
    /// No leaf was read that alpha-beta cuts.
    Cuts,
}

/// How a run breaks the rules.
#[derive(Clone, Copy)]
pub(super) enum Violation {
    /// It asked for the score of this state, in which the game is not over.
    Unfinished(usize),
    /// It asked for the weight of this pair of states, which no move joins.
    NonMove(usize, usize),
    OverBudget,
    WrongValue,
    Unproved(Doubt),
    NoMove,
    /// It returned this state, which is not one move from the root.
    NotAChild(usize),
    WorseMove(usize),
    /// It read this leaf.
    NotCut(usize),
}

pub(super) fn is_close(value: f64, other: f64) -> bool {
    (value - other).abs() <= TOLERANCE
}

impl Rules {
    pub(super) fn check(self, graph: &Graph, run: &Run) -> Result<(), Violation> {
        let forbid = |violation: Option<Violation>| violation.map_or(Ok(()), Err);
        forbid(run.unfinished.map(Violation::Unfinished))?;
        forbid(run.non_move.map(|(from, to)| Violation::NonMove(from, to)))?;
        let (value, best) = run.returned.ok_or(Violation::OverBudget)?;
        if !is_close(value, graph.values[0]) {
            return Err(Violation::WrongValue);
        }
        if self >= Rules::Value {
            forbid(graph.doubt(&run.reads).map(Violation::Unproved))?;
        }
        if self >= Rules::Move {
            check_move(graph, best)?;
        }
        if self >= Rules::Cuts {
            let windows = graph.windows();
            let is_cut = |&leaf: &usize| windows.get(leaf).is_some_and(Vec::is_empty);
            forbid(
                run.reads
                    .iter()
                    .copied()
                    .find(is_cut)
                    .map(Violation::NotCut),
            )?;
        }
        Ok(())
    }
}

pub(super) fn check_move(graph: &Graph, best: Option<usize>) -> Result<(), Violation> {
    match best {
        None if graph.len() == 1 => Ok(()),
        None => Err(Violation::NoMove),
        Some(state) if graph.best_moves().any(|child| child == state) => Ok(()),
        Some(state) if graph.children(0).any(|child| child == state) => {
            Err(Violation::WorseMove(state))
        }
        Some(state) => Err(Violation::NotAChild(state)),
    }
}

impl Violation {
    pub(super) fn promise(self) -> &'static str {
        match self {
            Violation::Unfinished(_) => "`score` is called only when the game is over.",
            Violation::NonMove(..) => "`weight` is called only on a state and one of its children.",
            Violation::OverBudget => "The search stays within its limit of calls.",
            Violation::WrongValue => "The value is what the state is worth to Max, with best play.",
            Violation::Unproved(_) => "The leaves that are read prove the value.",
            Violation::NoMove | Violation::NotAChild(_) | Violation::WorseMove(_) => {
                "The move is a child with the state's value, or None if the game is over."
            }
            Violation::NotCut(_) => "No leaf is read that alpha-beta cuts.",
        }
    }
}
