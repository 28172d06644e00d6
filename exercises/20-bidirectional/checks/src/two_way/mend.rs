//! The slips of a two-way search: those of any path, and those in joining its two halves.

use super::case::TwoWay;
use super::progress::Progress;
use judge::{Fault, Mended, Outcome, diagnoses, first_fitting};
use kit::search::diagnose::basics::NO_PATH_MISHANDLED;
use kit::search::{Run, path};
use signpost_runner::graph::Trace;
use signpost_runner::wire::decode;

diagnoses! { SLIPS;
    HALF_REVERSED "half-of-path-reversed"
    "One half of your path runs the wrong way. The parents of each side lead away from the meeting state, so the forward half has to be reversed and the backward half must not be."
    MEETING_REPEATED "meeting-state-repeated"
    "A state is in your path twice in a row. Both halves of the path hold the meeting state, so leave it out of one of them."
    MEETING_MISSING "meeting-state-missing"
    "One state is missing from the middle of your path. Check that one of the two halves includes the meeting state."
}

pub(super) fn mend(case: &TwoWay, outcome: &Outcome<Run>) -> Mended<Run> {
    if !case.has_path() {
        return mend_ending(case, outcome);
    }
    let Ok((trace, Some(found))) = outcome else {
        return None;
    };
    let (mended, slip) = path::mend_path(&case.graph, found).or_else(|| mend_join(case, found))?;
    Some(((trace.clone(), Some(mended)), slip))
}

/// A panic or a path in place of `None`. Before one side has run out, that has some other cause.
fn mend_ending(case: &TwoWay, outcome: &Outcome<Run>) -> Mended<Run> {
    let trace: Trace = match outcome {
        Ok((trace, Some(_))) => trace.clone(),
        Err(Fault::Panicked(panic) | Fault::Unwritten(panic)) => decode(&panic.trace)?,
        _ => return None,
    };
    let has_ended = Progress::after(case, &trace.calls).is_exhausted();
    has_ended.then_some(((trace, None), NO_PATH_MISHANDLED))
}

fn mend_join(case: &TwoWay, found: &[usize]) -> Mended<Vec<usize>> {
    if case.goal == 0 || found.iter().any(|&state| state >= case.graph.len()) {
        return None;
    }
    let mut path = found.to_vec();
    path.dedup();
    let has_repeat = path.len() < found.len();
    if path.first() == Some(&case.goal) && path.last() == Some(&0) {
        path.reverse();
    }
    let has_reversed_half = turn_halves(&mut path, case.goal)?;
    path.dedup();
    let has_gap = fill_gap(case, &mut path);
    case.judge_path(Some(&path)).ok()?;
    let slip = first_fitting([
        (has_reversed_half, HALF_REVERSED),
        (has_repeat, MEETING_REPEATED),
        (has_gap, MEETING_MISSING),
    ])?;
    Some((path, slip))
}

/// Brings the start to the front and `goal` to the back, and gives whether that was needed.
fn turn_halves(path: &mut [usize], goal: usize) -> Option<bool> {
    let start_at = path.iter().rposition(|&state| state == 0)?;
    path[..=start_at].reverse();
    let goal_at = path.iter().position(|&state| state == goal)?;
    path[goal_at..].reverse();
    Some(start_at > 0 || goal_at + 1 < path.len())
}

/// Puts one state into the first step that is not a move, and gives whether there was one that fits.
fn fill_gap(case: &TwoWay, path: &mut Vec<usize>) -> bool {
    let is_move = |from, to| case.graph.cost(from, to).is_some();
    let Some(gap) = (1..path.len()).find(|&at| !is_move(path[at - 1], path[at])) else {
        return false;
    };
    let mut children = case.graph.children(path[gap - 1]);
    let Some(between) = children.find(|&child| is_move(child, path[gap])) else {
        return false;
    };
    path.insert(gap, between);
    true
}
