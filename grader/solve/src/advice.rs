//! What to say of a search that was stopped.

use crate::layout::grouped;
use crate::method::Algorithm::*;
use crate::method::Heuristic::{HMax, LmCut, Novelty, RelaxedPlan};
use crate::method::{Method, Pruning};
use grader::solve::{Limits, Stop};
use signpost_solver::protocol::{Counts, MANY_REPEATS};

/// Rounds repeat states by design, so they count as circling only if one returns this often.
const LONGEST_CIRCLE: u64 = 1_000;

/// What happened, and what to try.
pub(super) fn on_stop(stop: &Stop, method: &Method, limits: Limits, counts: Counts) -> String {
    let seconds = limits.time.unwrap_or_default().as_secs_f64();
    let cause = match stop {
        Stop::Fault(words) => format!("the code {words}"),
        Stop::Memory => format!("out of memory at {} MB", limits.memory_mb),
        Stop::Time => format!("out of time after {seconds} s"),
    };
    match (stop, repetition(method, counts)) {
        (Stop::Fault(_), None) => cause,
        (Stop::Fault(_), Some(repeats)) => {
            format!(
                "{}. Before that, {repeats}",
                cause.trim_end_matches(['.', '\n'])
            )
        }
        (_, Some(repeats)) => format!("{cause}, and {repeats}"),
        (Stop::Memory, None) => format!("{cause}. {}, or raise --memory", to_save_memory(method)),
        (Stop::Time, None) => format!("{cause}. Raise --time-limit"),
    }
}

/// Says that the search repeats states, if it does.
fn repetition(method: &Method, counts: Counts) -> Option<String> {
    let has_rounds = method.algorithm.has_rounds();
    if counts.repeats < MANY_REPEATS
        || has_rounds && counts.expanded / counts.repeats > LONGEST_CIRCLE
    {
        return None;
    }
    let remedy = match method.pruning {
        Some(Pruning::Nothing | Pruning::Closed) => "Try more --pruning",
        _ if has_rounds => {
            "Check that it skips the states on its current path, and ends when a round cuts off \
            nothing. If it does both, try --algorithm astar, which remembers states"
        }
        _ => "Check that it drops the states that it has already seen",
    };
    let repeats = grouped(counts.repeats);
    Some(format!(
        "the search repeats states. It expanded one of them at least {repeats} times. {remedy}"
    ))
}

fn to_save_memory(method: &Method) -> &'static str {
    match method.algorithm {
        TableRules => "Try a better --heuristic, leave out --table-rules",
        Astar if matches!(method.heuristic, Some(HMax | LmCut)) => "Try --algorithm greedy",
        BestFirst if matches!(method.heuristic, Some(RelaxedPlan | Novelty)) => {
            "Try a smaller instance"
        }
        Astar | BestFirst | PriorityQueue => "Try a better --heuristic or --algorithm idastar",
        Stack | Queue => "Try more --pruning or an informed --algorithm",
        Dfs | Bfs | UniformCost => "Try an informed --algorithm",
        _ => "Try a smaller instance",
    }
}
