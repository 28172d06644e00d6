//! The mistakes of simulated annealing.

use super::Anneal;
use super::rule::{Step, steps};
use crate::diagnose::{Evidence, LAST_NOT_BEST, NOT_THE_BEST, SEEKS_LOW_VALUES, STEP_WRONG};
use judge::evidence::panicked_with;
use judge::{Diagnosis, diagnoses, first_fitting};
use statespace::landscape::Value;

diagnoses! { DIAGNOSES;
    NEVER_DOWN "anneal-never-goes-down"
    "Your search never moves to a lower state, so it cannot leave a local maximum. A move down is accepted when the draw is below exp(gain / temperature)."
    ALWAYS_MOVES "anneal-always-moves"
    "Your search accepts every proposal. Check the sign of the exponent: for a move down it is negative, so that the probability is below 1."
    DRAW_INVERTED "anneal-draw-inverted"
    "You accept a move when the draw is above the probability. That makes the worst moves the most likely ones, so compare the other way."
    LEVEL_REFUSED "anneal-level-move-refused"
    "You refuse a neighbour that has the same value as the current state. Its gain is 0 and exp(0) is 1, so it is always accepted."
    TEMPERATURE_MISUSED "anneal-temperature-misused"
    "Your exponent is not the gain divided by the temperature of the same proposal. A higher temperature must make a move down more likely."
    WHOLE_NUMBERS "anneal-whole-number-division"
    "You divide the gain by the temperature in whole numbers, which loses the fraction. Turn the gain into an `f64` first."
    LOGISTIC "anneal-logistic-formula"
    "You accept a move with the probability 1 / (1 + exp(-gain / temperature)), as some books do. This lesson uses exp(gain / temperature), which accepts every move that does not go down."
    STALE_VALUE "anneal-gain-from-old-value"
    "You measure the gain from the value of the start or of the best state so far. Measure it from the current state, whose value changes with each move."
    PROPOSES_TWICE "anneal-proposes-twice"
    "You call `propose` twice for one step. Each call is a new step, so call it once and keep all three fields of its proposal."
    START_NOT_COUNTED "anneal-start-not-counted"
    "You return the best state to which the search moved, even when the start was better. The start is the first best state."
}

/// Whether code accepts a proposal.
type Decision = fn(&Step) -> bool;

/// Wrong ways to decide.
const DECISIONS: [(Decision, &Diagnosis); 12] = [
    (|step| step.gain >= 0.0, NEVER_DOWN),
    (|step| step.gain > 0.0, NEVER_DOWN),
    (|_| true, ALWAYS_MOVES),
    (|step| !step.accepts(step.gain), DRAW_INVERTED),
    (|step| step.accepts(-step.gain), SEEKS_LOW_VALUES),
    (
        |step| step.gain >= 0.0 || !step.accepts(step.gain),
        DRAW_INVERTED,
    ),
    (
        |step| step.gain > 0.0 || !step.accepts(step.gain),
        DRAW_INVERTED,
    ),
    (
        |step| step.gain != 0.0 && step.accepts(step.gain),
        LEVEL_REFUSED,
    ),
    (|step| step.draw < step.gain.exp(), TEMPERATURE_MISUSED),
    (
        |step| step.draw < (step.gain * step.temperature).exp(),
        TEMPERATURE_MISUSED,
    ),
    (
        |step| step.draw < (step.gain / step.temperature).trunc().exp(),
        WHOLE_NUMBERS,
    ),
    (
        |step| step.draw < 1.0 / (1.0 + (-step.gain / step.temperature).exp()),
        LOGISTIC,
    ),
];

pub(super) fn cause(evidence: &Evidence<'_, Anneal>) -> Option<&'static Diagnosis> {
    if panicked_with(evidence.outcome, "divide by zero") {
        Some(WHOLE_NUMBERS)
    } else if evidence.shows(STEP_WRONG) {
        of_a_move(evidence)
    } else if evidence.shows(NOT_THE_BEST) {
        of_the_answer(evidence)
    } else {
        None
    }
}

fn of_a_move(evidence: &Evidence<'_, Anneal>) -> Option<&'static Diagnosis> {
    let decides_by = |accepts: Decision| {
        evidence.always(|case, trace, _| {
            let steps = steps(case, &trace.walk);
            steps.iter().all(|step| step.is_decided_by(accepts(step)))
        })
    };
    let is_stale = measures_from(evidence, |first, _| first) || measures_from(evidence, Value::max);
    let calls_twice = evidence
        .always(|_, trace, _| trace.walk.chunks_exact(2).all(|pair| pair[0] == pair[1]))
        && !decides_by(|_| false);
    let decisions = DECISIONS.map(|(accepts, diagnosis)| (decides_by(accepts), diagnosis));
    first_fitting(
        decisions
            .into_iter()
            .chain([(is_stale, STALE_VALUE), (calls_twice, PROPOSES_TWICE)]),
    )
}

/// Whether the code measures each gain from a value that `update` makes from the last one and the current one.
fn measures_from(evidence: &Evidence<'_, Anneal>, update: fn(Value, Value) -> Value) -> bool {
    evidence.always(|case, trace, _| {
        let mut base = case.terrain.value(case.starts[0]);
        let values = case.terrain.values_of(&trace.walk);
        steps(case, &trace.walk)
            .iter()
            .zip(values)
            .all(|(step, current)| {
                base = update(base, current);
                step.is_decided_by(step.accepts(step.gain + (current - base) as f64))
            })
    })
}

fn of_the_answer(evidence: &Evidence<'_, Anneal>) -> Option<&'static Diagnosis> {
    let returns_the_last = evidence.always(|_, trace, answer| trace.walk.last() == Some(answer));
    let ignores_the_start = evidence.always(|case, trace, &answer| {
        let (terrain, start) = (&case.terrain, case.starts[0]);
        let after_a_move = trace.walk.iter().skip_while(|&&state| state == start);
        terrain.value(answer) == terrain.value(terrain.best(after_a_move).unwrap_or(start))
    });
    first_fitting([
        (returns_the_last, LAST_NOT_BEST),
        (ignores_the_start, START_NOT_COUNTED),
    ])
}
