//! Names the misconception behind a failed weighted A*. One trial shows what the code does with the
//! weight. With a weight of 1 the code must be A*, so the trials of A* find every other mistake.

use super::SIGNATURE;
use super::case::Weighted;
use super::order::{self, Weights};
use judge::{Case, CheckContext, Diagnoses, Diagnosis, Outcome, Result, diagnoses, first_fitting};
use kit::graph::{Graph, Measure};
use kit::search::diagnose::astar::{self, CLOSED_NOT_REOPENED, REOPENING_LIMITED};
use kit::search::diagnose::basics::NO_BACKTRACKING;
use kit::search::diagnose::priority::*;
use kit::search::diagnose::{Mistakes, Step, Stop, Trials, seen};
use kit::search::{Algorithm, Heuristic, Rules, Run, Search, path, task};

diagnoses! { DIAGNOSES;
    WEIGHT_IGNORED "astar-weight-ignored"
    "Your search takes the node with the least g + h whatever the weight is, so it is plain A*. The weight has to multiply h alone, because adding it or multiplying the whole sum leaves the order as it was."
    WEIGHT_ON_G "astar-weight-on-g"
    "Your search gives the weight to g, so a larger weight makes it more like uniform-cost search. It is the estimate h that has to count for more."
    WEIGHT_TOO_LARGE "astar-weight-too-large"
    "Your search gives h more weight than g even when the weight is 1. Multiply h by the argument `weight`, and by nothing else."
}

pub(super) const OTHER_ALGORITHMS: &[&Diagnosis] = &[
    H_ALONE,
    H_IGNORED,
    QUEUE_NOT_STACK,
    STACK_NOT_QUEUE,
    RESTARTS,
    NO_BACKTRACKING,
];

/// Mistakes in A* that are none here, where h is consistent.
const ABOUT_REOPENING: [&Diagnosis; 2] = [CLOSED_NOT_REOPENED, REOPENING_LIMITED];

static WITH_WEIGHT_ONE: Algorithm = Algorithm {
    minimises: Some(Measure::Cost),
    heuristic: Heuristic::Admissible,
    mistakes: Mistakes {
        wrong_orders: &[
            (|node| -node.g - node.h, LARGEST_FIRST),
            (|node| node.h, H_ALONE),
            (|node| node.g, H_IGNORED),
            (|node| node.g + node.parent_h, H_OF_PARENT),
            (|node| node.g + node.piled_h, F_CARRIED_AS_G),
            (|node| node.last_cost + node.h, LAST_MOVE_AS_G),
            (|node| node.depth + node.h, MOVES_AS_G),
            (|node| node.g + 2 * node.h, WEIGHT_TOO_LARGE),
            (|node| node.g + 3 * node.h, WEIGHT_TOO_LARGE),
        ],
        later_trials,
        diagnoses: &[BLIND, seen::DIAGNOSES, astar::DIAGNOSES, DIAGNOSES],
        other_algorithms: OTHER_ALGORITHMS,
        ..Mistakes::GENERAL
    },
    ..Algorithm::new(|case, expanded| order::judge(&case.graph, Weights::on_h(1), expanded))
};

fn later_trials(trials: &Trials<'_>) -> Step {
    match astar::cheapest_paths(trials) {
        Err(Stop::Found(found)) if ABOUT_REOPENING.contains(&found) => Ok(()),
        step => step,
    }
}

pub(super) fn possible() -> Diagnoses {
    let mut all = task(SIGNATURE, &WITH_WEIGHT_ONE).diagnoses;
    all.retain(|diagnosis| !ABOUT_REOPENING.contains(diagnosis));
    all
}

pub(super) fn diagnose(
    case: &Weighted,
    outcome: &Outcome<Run>,
    ctx: &CheckContext<'_>,
) -> Result<Diagnoses> {
    if let Some(found) = use_of_weight(ctx)? {
        return Ok(vec![found]);
    }
    let as_astar = Search::all(
        vec![case.graph.clone()],
        &WITH_WEIGHT_ONE,
        Rules::Everything,
    );
    match as_astar.first() {
        Some(search) => search.diagnose(outcome, ctx),
        None => Ok(Vec::new()),
    }
}

/// A tree with no goal, whose order differs for each ratio of the weights on g and on h that is tried,
/// and for g alone, h alone and depth.
const TREE: &str =
    "S:A1 B9 C14 D30 E4 F22; A=40:I3; B=20:J25; C=12; D=1:K2; E=29; F=5; I=50; J=2; K=0";

fn use_of_weight(ctx: &CheckContext<'_>) -> Result<Option<&'static Diagnosis>> {
    const WEIGHT: u64 = 3;
    let case = Weighted::new(Graph::written(TREE), WEIGHT, Rules::Order);
    let case = case.expect("nothing is reopened in a tree");
    let (trace, _) = ctx.probe(&case)?.unwrap_or_default();
    let expanded = path::expansions(&case.graph, &trace.calls);
    let follows = |g, h| {
        expanded.len() == case.graph.len()
            && order::judge(&case.graph, Weights { g, h }, &expanded).is_ok()
    };
    Ok(first_fitting([
        (follows(1, 1), WEIGHT_IGNORED),
        (follows(WEIGHT, 1), WEIGHT_ON_G),
    ]))
}
