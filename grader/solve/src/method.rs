//! The ways of solving a puzzle.

use crate::probe::Measure;
use Algorithm::*;
use clap::ValueEnum;
use serde::Serialize;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize)]
#[value(rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(super) enum Algorithm {
    Dfs,
    Bfs,
    Dfid,
    Stack,
    Queue,
    #[value(alias = "priority-queue")]
    PriorityQueue,
    #[value(aliases = ["uniform-cost", "ucs", "dijkstra"])]
    UniformCost,
    #[value(aliases = ["best-first", "greedy"])]
    BestFirst,
    #[value(aliases = ["a*", "a-star", "a_star"])]
    Astar,
    #[value(aliases = ["ida*", "ida-star", "ida_star"])]
    Idastar,
    Patterns,
    #[value(aliases = ["jump-points", "jps"])]
    JumpPoints,
    Backtracking,
    Propagation,
    #[value(aliases = ["nearest-neighbour", "nearest_neighbor", "nearest-neighbor"])]
    NearestNeighbour,
    #[value(aliases = ["two-opt", "2-opt", "2opt"])]
    TwoOpt,
    #[value(alias = "lin-kernighan")]
    LinKernighan,
    #[value(alias = "branch-and-bound")]
    BranchAndBound,
    Negamax,
    #[value(alias = "alpha-beta")]
    AlphaBeta,
    #[value(skip)]
    TableRules,
    #[value(skip)]
    Rings,
    #[value(skip)]
    Invariants,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize)]
#[value(rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(super) enum Heuristic {
    #[value(alias = "none")]
    Zero,
    #[value(aliases = ["misplaced-tiles", "misplaced"])]
    MisplacedTiles,
    Manhattan,
    Octile,
    #[value(alias = "straight-line")]
    StraightLine,
    #[value(alias = "out-of-place")]
    OutOfPlace,
    #[value(name = "blocks_heuristic", alias = "blocks-heuristic")]
    #[serde(rename = "blocks_heuristic")]
    Blocks,
    #[value(name = "pattern_heuristic", alias = "pattern-heuristic")]
    #[serde(rename = "pattern_heuristic")]
    Pattern,
    #[value(name = "cube_heuristic", alias = "cube-heuristic")]
    #[serde(rename = "cube_heuristic")]
    Cube,
    #[value(aliases = ["h-max", "hmax"])]
    HMax,
    #[value(aliases = ["lm-cut", "lmcut"])]
    LmCut,
    #[value(aliases = ["relaxed-plan", "h_ff", "ff"])]
    RelaxedPlan,
    Novelty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[value(rename_all = "snake_case")]
pub(super) enum Pruning {
    #[value(alias = "none")]
    Nothing,
    Closed,
    #[value(alias = "open-and-closed")]
    OpenAndClosed,
}

impl Algorithm {
    pub(super) fn is_informed(self) -> bool {
        matches!(
            self,
            PriorityQueue | BestFirst | Astar | Idastar | TableRules
        )
    }

    pub(super) fn is_one_loop(self) -> bool {
        matches!(self, Stack | Queue | PriorityQueue)
    }

    pub(super) fn has_rounds(self) -> bool {
        matches!(self, Dfid | Idastar)
    }

    /// What it drops unless `--pruning` says otherwise. `None` if it takes no such option.
    pub(super) fn usual_pruning(self) -> Option<Pruning> {
        match self {
            Stack | Queue => Some(Pruning::OpenAndClosed),
            PriorityQueue => Some(Pruning::Closed),
            _ => None,
        }
    }

    /// Whether the driver can see its expansions.
    pub(super) fn counts_expansions(self) -> bool {
        !matches!(
            self,
            Backtracking | Propagation | Invariants | NearestNeighbour | TwoOpt | LinKernighan
        )
    }
}

/// One way to solve a puzzle.
#[derive(Clone, Debug)]
pub(super) struct Method {
    pub(super) algorithm: Algorithm,
    pub(super) heuristic: Option<Heuristic>,
    /// Only the one loop with three containers has this.
    pub(super) pruning: Option<Pruning>,
    /// Whether it promises a cheapest path, tour or plan. `None` where none is asked for.
    pub(super) optimal: Option<bool>,
    pub(super) is_count: bool,
    pub(super) recipe: String,
}

impl Method {
    /// A solver that was written for one puzzle.
    pub(super) fn own(algorithm: Algorithm, recipe: &str) -> Method {
        Method {
            algorithm,
            heuristic: None,
            pruning: None,
            optimal: None,
            is_count: false,
            recipe: recipe.into(),
        }
    }

    pub(super) fn with(self, heuristic: Heuristic) -> Method {
        Method {
            heuristic: Some(heuristic),
            ..self
        }
    }

    pub(super) fn optimal(self, is_optimal: bool) -> Method {
        Method {
            optimal: Some(is_optimal),
            ..self
        }
    }

    /// The measure by which right code never returns a worse path than there is.
    pub(super) fn promise(&self) -> Option<Measure> {
        match self.algorithm {
            Bfs | Dfid | Queue => Some(Measure::Moves),
            // It never reopens a state, and no exercise's heuristic has to be consistent.
            PriorityQueue if self.heuristic != Some(Heuristic::Zero) => None,
            _ => (self.optimal == Some(true)).then_some(Measure::Cost),
        }
    }
}

/// Writes the name that the command line and the JSON use.
fn write_name(value: &impl Serialize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let name = serde_json::to_value(value).map_err(|_| fmt::Error)?;
    f.write_str(name.as_str().unwrap_or_default())
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_name(self, f)
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_name(self, f)
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.heuristic {
            Some(heuristic) => write!(f, "{} with {heuristic}", self.algorithm),
            None => write!(f, "{}", self.algorithm),
        }
    }
}
