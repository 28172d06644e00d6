//! From a failed case to something a student can act on: the smallest case that still fails, what
//! was printed on it, and the misconception. Nothing here can change a mark.

use super::diagnosis::{KEEPS_STATE, SUM_OVERFLOWS};
use super::erased::{AnyAnswer, AnyCase, erase};
use super::{Case, Diagnoses, Failure, Lab, Outcome};
use crate::Result;
use crate::picture::Picture;
use crate::run::Fault;
use std::mem::discriminant;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

/// Shrinking stops after this much [`Case::effort`]. It is a count, so that the case shown does not
/// depend on how busy the machine is.
const SHRINKING_EFFORT: usize = 150_000;
/// The effort of a trial, apart from its case.
const TRIAL_EFFORT: usize = 30;
const TRIALS_PER_PROCESS: usize = 24;
/// How long shrinking may spend on trials that use up a limit.
const WAITING: Duration = Duration::from_secs(1);
/// Code that has printed this much when its time runs out is flooding the output.
const FLOOD_BYTES: u64 = 64 << 10;

/// The failure on `case`, which ran by itself.
pub(crate) fn failure_of<C: Case>(
    lab: &Lab<'_>,
    case: &C,
    outcome: Outcome<C::Answer>,
) -> Result<Failure> {
    failure_among(lab, &[erase(case.clone())], 0, outcome.map(AnyAnswer::new))
}

/// The failure on `cases[index]`, where the cases ran in order in one process.
pub(super) fn failure_among(
    lab: &Lab<'_>,
    cases: &[AnyCase],
    index: usize,
    outcome: Outcome<AnyAnswer>,
) -> Result<Failure> {
    let case = &cases[index];
    lab.exhibit(&cases[index..=index]);
    let is_slow = outcome.as_ref().is_err_and(Fault::is_slow_to_show);
    let is_forgiven = outcome.as_ref().is_err_and(|fault| lab.forgives(fault));
    let failure = if !lab.explain || is_forgiven || matches!(outcome, Err(Fault::NotCompiled(_))) {
        describe(case, &outcome)
    } else if index > 0 && !is_slow && fails_only_after_others(lab, &cases[..=index])? {
        lab.exhibit(&cases[..=index]);
        let mut failure = describe(case, &outcome);
        failure.observed += "\nIt gets this case right when it is the first that the process sees.";
        Failure {
            diagnoses: vec![KEEPS_STATE],
            ..failure
        }
    } else {
        let (case, outcome) = shrink(lab, case.clone(), outcome)?;
        lab.exhibit(std::slice::from_ref(&case));
        Failure {
            diagnoses: diagnose(lab, &case, &outcome)?,
            ..with_prints(lab, &case, outcome)?
        }
    };
    Ok(Failure { index, ..failure })
}

fn describe(case: &AnyCase, outcome: &Outcome<AnyAnswer>) -> Failure {
    let failure = Failure {
        case: case.show(),
        case_size: case.size(),
        picture: picture(case, outcome),
        ..Failure::default()
    };
    match outcome {
        Err(fault) => Failure {
            promise: fault.promise(),
            observed: fault.to_string(),
            fault: Some(fault.clone()),
            ..failure
        },
        Ok(answer) => {
            let failure = Failure {
                observed: case.show_answer(answer),
                ..failure
            };
            match case.judge(answer) {
                Err(breach) => failure.breaking(breach),
                Ok(()) => failure,
            }
        }
    }
}

fn picture(case: &AnyCase, outcome: &Outcome<AnyAnswer>) -> Option<Picture> {
    if matches!(outcome, Err(Fault::Unwritten(_) | Fault::NotCompiled(_))) {
        return None;
    }
    // A bug in a picture must not leave a task ungraded.
    catch_unwind(AssertUnwindSafe(|| case.picture(outcome.as_ref().ok()))).ok()?
}

/// Whether the last case is always right alone, and always the first to fail after the others. The
/// repeats rule out code that is merely random, as it is when it walks through a `HashSet`.
fn fails_only_after_others(lab: &Lab<'_>, cases: &[AnyCase]) -> Result<bool> {
    let last = cases.len() - 1;
    for _ in 0..12 {
        if first_failure(lab, &cases[last..])?.is_some() {
            return Ok(false);
        }
    }
    for _ in 0..4 {
        if first_failure(lab, cases)?.map(|(index, _)| index) != Some(last) {
            return Ok(false);
        }
    }
    Ok(true)
}

type Found = Option<(usize, Outcome<AnyAnswer>)>;

pub(super) fn first_failure(lab: &Lab<'_>, cases: &[AnyCase]) -> Result<Found> {
    let mut found = None;
    lab.run_erased(cases, &mut |index, outcome| {
        let is_right = outcome
            .as_ref()
            .is_ok_and(|answer| cases[index].judge(answer).is_ok());
        found = (!is_right).then_some((index, outcome));
        found.is_none()
    })?;
    Ok(found)
}

/// What shrinking may still spend.
struct Purse {
    effort: usize,
    waits: u32,
}

fn shrink(
    lab: &Lab<'_>,
    mut case: AnyCase,
    mut outcome: Outcome<AnyAnswer>,
) -> Result<(AnyCase, Outcome<AnyAnswer>)> {
    let lab = lab.hurried();
    let mut purse = Purse {
        effort: SHRINKING_EFFORT,
        waits: WAITING.div_duration_f64(lab.allowance.cpu_time) as u32,
    };
    let is_slow = outcome.as_ref().is_err_and(Fault::is_slow_to_show);
    if !is_slow {
        purse.waits = purse.waits.max(1);
    }
    while let Some((smaller, its_outcome)) = one_step_smaller(&lab, &case, &outcome, &mut purse)? {
        case = smaller;
        // A limit that is reached in a hurry is reported as the check's own limit.
        if !is_slow {
            outcome = its_outcome;
        }
    }
    Ok((case, outcome))
}

/// The first of the smaller cases that fails in the same way.
fn one_step_smaller(
    lab: &Lab<'_>,
    case: &AnyCase,
    like: &Outcome<AnyAnswer>,
    purse: &mut Purse,
) -> Result<Option<(AnyCase, Outcome<AnyAnswer>)>> {
    let mut candidates = std::iter::from_fn(case.smaller());
    let mut batch: Vec<AnyCase> = Vec::new();
    while purse.effort > 0 && purse.waits > 0 {
        batch.extend(candidates.by_ref().take(TRIALS_PER_PROCESS - batch.len()));
        if batch.is_empty() {
            break;
        }
        let (mut tried, mut found) = (0, None);
        lab.run_erased(&batch, &mut |index, outcome| {
            tried = index + 1;
            purse.effort = purse
                .effort
                .saturating_sub(batch[index].effort() + TRIAL_EFFORT);
            purse.waits -= u32::from(outcome.as_ref().is_err_and(Fault::is_slow_to_show));
            let alike = match (&outcome, like) {
                (Ok(answer), Ok(_)) => batch[index].judge(answer).is_err(),
                (Err(fault), Err(other)) => discriminant(fault) == discriminant(other),
                _ => false,
            };
            found = alike.then(|| (batch[index].clone(), outcome));
            found.is_none() && purse.effort > 0
        })?;
        if found.is_some() {
            return Ok(found);
        }
        batch.drain(..tried);
    }
    Ok(None)
}

fn diagnose(lab: &Lab<'_>, case: &AnyCase, outcome: &Outcome<AnyAnswer>) -> Result<Diagnoses> {
    match outcome {
        Err(Fault::Unwritten(_) | Fault::Asleep | Fault::Exited(_)) => Ok(Vec::new()),
        Err(Fault::Panicked(panic)) if panic.message == "attempt to add with overflow" => {
            Ok(vec![SUM_OVERFLOWS])
        }
        _ => case.diagnose(outcome, lab),
    }
}

/// Runs the case once more, to hear what it prints.
fn with_prints(lab: &Lab<'_>, case: &AnyCase, outcome: Outcome<AnyAnswer>) -> Result<Failure> {
    let is_slow = outcome.as_ref().is_err_and(Fault::is_slow_to_show);
    let (heard, printed) = if is_slow {
        lab.hurried().listen(case)?
    } else {
        lab.listen(case)?
    };
    let outcome = match (outcome, heard) {
        (Err(Fault::OutOfTime(_)), Err(_)) if printed.bytes > FLOOD_BYTES => Err(Fault::Flood),
        // Random code may fail differently each time, and the prints belong to this run.
        (Ok(_), Ok(answer)) if case.judge(&answer).is_err() => Ok(answer),
        (outcome, _) => outcome,
    };
    // What follows a stack overflow is the runtime's own report.
    let excerpt = printed.excerpt().map(|text| {
        text.split("thread 'student'")
            .next()
            .unwrap_or_default()
            .trim_end()
            .to_owned()
    });
    Ok(Failure {
        printed: excerpt.filter(|text| !text.is_empty()),
        ..describe(case, &outcome)
    })
}
