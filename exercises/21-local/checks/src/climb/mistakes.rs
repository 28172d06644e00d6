//! The mistakes of a climb.

use super::Climb;
use crate::case::Search;
use crate::diagnose::{
    ENDLESS, Evidence, GOES_ON, NO_SIDEWAYS, SEEKS_LOW_VALUES, STEP_WRONG, STOPS_TOO_SOON,
};
use crate::glue::{Terrain, Trace};
use judge::{Diagnosis, diagnoses, first_fitting};

diagnoses! { DIAGNOSES;
    STATE_REPEATED "climb-state-repeated"
    "Your path has the same state twice in a row. Check whether a state is added once by your loop and once more outside it."
    NOT_STEEPEST "climb-not-steepest"
    "Your climb never goes down, but it does not always move to a best neighbour. Compare the values of all the neighbours before you choose one."
    STEPS_DOWN "climb-steps-down"
    "Your path goes on to the best neighbour even when that is lower than the current state. Compare the two values before you move, and before you add the neighbour to the path."
    UNLIMITED "sideways-unlimited"
    "Your climb can move between states of equal value for ever. Count the sideways moves, set the count to 0 only after a move up, and stop when no more are allowed."
    MISCOUNTED "sideways-miscounted"
    "Your limit on sideways moves is wrong by one. With `sideways` = 1, the climb makes one such move and refuses a second in a row."
    NOT_RESET "sideways-not-reset"
    "You limit the sideways moves of the whole climb. The limit is on sideways moves in a row, so a move up starts the count again."
    REFUSES_TO_RETURN "climb-refuses-to-return"
    "Your climb stops rather than go back to a state that it has visited. It may prefer a new state among equal ones, but it must go on as long as a sideways move is allowed."
}

pub(super) fn cause(evidence: &Evidence<'_, Climb>) -> Option<&'static Diagnosis> {
    let has_limit = |change: fn(usize) -> usize| {
        evidence.solves(|case| {
            let sideways = change(case.method.sideways);
            case.with(Climb { sideways })
        })
    };
    let always = |holds: fn(&Search<Climb>, &[usize]) -> bool| {
        evidence.always(|case, _, path| holds(case, path))
    };
    let never_down = |case: &Search<Climb>, path: &[usize]| rises(&case.terrain, path);
    let goes_down = !evidence.here(|case, _, path| never_down(case, path));
    let stops_too_soon = evidence.shows(STOPS_TOO_SOON);
    first_fitting([
        (
            evidence.solves(|case| case.revalued(&|value| -value)),
            SEEKS_LOW_VALUES,
        ),
        (has_limit(|_| 0), NO_SIDEWAYS),
        (has_limit(|limit| limit + 1), MISCOUNTED),
        (has_limit(|limit| limit.saturating_sub(1)), MISCOUNTED),
        (stops_too_soon && always(limits_the_total), NOT_RESET),
        (
            stops_too_soon && always(stops_among_visited),
            REFUSES_TO_RETURN,
        ),
        (
            evidence.shows(STEP_WRONG) && always(never_down),
            NOT_STEEPEST,
        ),
        (goes_down && always(takes_best_neighbours), STEPS_DOWN),
        (circles(evidence), UNLIMITED),
    ])
}

fn rises(terrain: &Terrain, path: &[usize]) -> bool {
    terrain.values_of(path).is_sorted()
}

fn takes_best_neighbours(case: &Search<Climb>, path: &[usize]) -> bool {
    let mut steps = path.windows(2);
    steps.all(|step| case.terrain.best_neighbours(step[0]).contains(&step[1]))
}

/// Whether `path` is a climb, or stops before a sideways move for a reason that `has_reason` accepts.
/// That is given the best neighbours of the last state.
fn is_climb_but_for(
    case: &Search<Climb>,
    path: &[usize],
    has_reason: impl Fn(&[usize]) -> bool,
) -> bool {
    let (terrain, start) = (&case.terrain, case.starts[0]);
    let Ok((end, _)) = case.method.follow(terrain, start, path) else {
        return false;
    };
    let best = terrain.best_neighbours(end);
    let is_level = best
        .iter()
        .all(|&next| terrain.value(next) == terrain.value(end));
    case.method.inspect_path(terrain, start, path).is_ok() || (is_level && has_reason(&best))
}

fn limits_the_total(case: &Search<Climb>, path: &[usize]) -> bool {
    let values = case.terrain.values_of(path);
    let total = values.windows(2).filter(|step| step[0] == step[1]).count();
    total <= case.method.sideways && is_climb_but_for(case, path, |_| total == case.method.sideways)
}

fn stops_among_visited(case: &Search<Climb>, path: &[usize]) -> bool {
    is_climb_but_for(case, path, |best| {
        best.iter().any(|state| path.contains(state))
    })
}

/// Whether the code never goes down, and is sometimes still moving when it is stopped.
fn circles(evidence: &Evidence<'_, Climb>) -> bool {
    let is_moving = |trace: &Trace| matches!(trace.expanded[..], [.., one, other] if one != other);
    let panel = &evidence.panel;
    (evidence.shows(ENDLESS) || evidence.shows(GOES_ON))
        && panel.all(|case, (trace, _)| rises(&case.terrain, &trace.expanded))
        && panel.any(|_, (trace, path)| path.is_none() && is_moving(trace))
}
