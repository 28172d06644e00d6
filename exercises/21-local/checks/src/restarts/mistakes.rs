//! The mistakes of a search with restarts.

use super::rule::climbs;
use super::{Restarts, with_sideways};
use crate::case::{Method, Search};
use crate::diagnose::{Evidence, GOES_ON, LAST_NOT_BEST, NO_SIDEWAYS, NOT_THE_BEST};
use crate::glue::Trace;
use judge::symptoms::ANSWER_MISSED;
use judge::{Diagnosis, diagnoses, first_fitting};

diagnoses! { DIAGNOSES;
    NOT_CLIMBED "starts-not-climbed"
    "You never call `neighbours`, so no climb takes place. Climb from each start, and compare the states at which the climbs end."
    ONE_CLIMB "only-one-climb"
    "You climb only from the first start. When that climb ends below the target, take the next start and climb again."
    CLIMBS_SKIPPED "restarts-skip-climbs"
    "You take many starts, but climb only from the highest of them. A low start may lead to the best end, so climb from each one."
    START_RETURNED "climb-start-returned"
    "You climb, but you return one of the starts. The result of a climb is the last state of its path."
    ALL_STARTS_TAKEN "all-starts-taken"
    "You take every start, even after a climb has reached the target. The starts may never end, so take them one at a time and return as soon as an end is good enough."
    TARGET_EXCEEDED "target-must-be-exceeded"
    "You stop only when a climb ends above the target. An end whose value equals the target is good enough."
    BEST_END_DROPPED "best-end-dropped"
    "You return `None` when no climb reaches the target. The answer is then the best of the ends, and `None` is only for when there are no starts."
}

fn climbs_from_the_highest(case: &Search<Restarts>, trace: &Trace, _: &Option<usize>) -> bool {
    let highest = case.terrain.values_of(&case.starts).into_iter().max();
    let values = case.terrain.values_of(&trace.expanded);
    values.first() == highest.as_ref() && values.is_sorted()
}

pub(super) fn cause(evidence: &Evidence<'_, Restarts>) -> Option<&'static Diagnosis> {
    let first_only = |case: &Search<Restarts>| Search {
        starts: case.starts.iter().copied().take(1).collect(),
        ..case.clone()
    };
    let higher_target =
        |case: &Search<Restarts>| case.with(case.method.revalued(&|target| target + 1));
    let takes_all = evidence.always(|case, trace, _| trace.dealt == case.starts.len());
    let returns_a_start =
        evidence.always(|case, _, answer| answer.is_some_and(|state| case.starts.contains(&state)));
    let returns_the_last = evidence.always(|case, trace, answer| {
        let last = climbs(case).into_iter().take(trace.dealt).next_back();
        last.zip(*answer)
            .is_some_and(|(climb, state)| climb.ends.contains(&state))
    });
    let needs_the_target = evidence
        .panel
        .any(|_, (_, answer)| matches!(answer, Some(Some(_))))
        && evidence.always(|case, _, answer| {
            answer.is_none_or(|state| case.terrain.value(state) >= case.method.target)
        });
    first_fitting([
        (
            evidence.always(|_, trace, _| trace.expanded.is_empty()),
            NOT_CLIMBED,
        ),
        (evidence.solves(first_only), ONE_CLIMB),
        (evidence.always(climbs_from_the_highest), CLIMBS_SKIPPED),
        (evidence.solves(|case| with_sideways(case, 0)), NO_SIDEWAYS),
        (evidence.solves(higher_target), TARGET_EXCEEDED),
        (evidence.shows(GOES_ON) && takes_all, ALL_STARTS_TAKEN),
        (
            evidence.shows(ANSWER_MISSED) && needs_the_target,
            BEST_END_DROPPED,
        ),
        (
            evidence.shows(NOT_THE_BEST) && returns_the_last,
            LAST_NOT_BEST,
        ),
        (returns_a_start, START_RETURNED),
    ])
}
