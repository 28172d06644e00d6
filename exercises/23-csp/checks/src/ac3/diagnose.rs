//! Why `ac3` broke a rule.

use super::rules::{never_revised, replayed};
use super::{Propagated, Propagation};
use crate::glue::Rule::Different;
use crate::network::Network;
use crate::{REPORTING, STEPS_UNREPORTED, blind_spots, cases};
use judge::evidence::Panel;
use judge::{CheckContext, Diagnoses, Diagnosis, Outcome, Result, diagnoses, first_fitting};
use std::collections::BTreeSet;

diagnoses! { DIAGNOSES;
    ARC_MISREPORTED "arc-misreported"
    "Your domains are right, but you name the arcs in the wrong way. Give `report` the index of the constraint, and then the variable that may lose values."
    NEEDLESS_REVISIONS "arcs-revised-needlessly"
    "Your domains are right, but they take more work than AC-3 needs, as happens when every arc is revised again after a change. Queue again only the arcs that look for supports in the variable that has lost a value."
    QUEUE_NEVER_EMPTIES "arc-queue-never-empties"
    "Your code goes on long after every value that can go has gone. Check that an arc leaves the queue when it is revised, and that arcs join the queue only when a value was really removed."
    ARCS_LEFT_OUT "arcs-left-out"
    "Some arcs are never revised at all. The queue starts with both arcs of every constraint, and the loop goes on until the queue or a domain is empty."
    NOT_REQUEUED "arcs-not-requeued"
    "You revise each arc only once. When a variable loses a value, a value of its neighbour may lose its last support, so that neighbour's arc must join the queue again."
    WRONG_ARCS_REQUEUED "wrong-arcs-requeued"
    "You revise some arcs again, but not all that a removal affects. When X loses a value, the arcs that revise its neighbours against X must join the queue, even if they have been in it before."
    SOLVES "solver-not-ac3"
    "You remove values that have a support under every constraint, as a search for solutions would. AC-3 looks at one constraint at a time, and may leave values that belong to no solution."
}

pub(super) const SHORTCUTS: &[&Diagnosis] = &[NEEDLESS_REVISIONS, STEPS_UNREPORTED];

/// Enough for code that revises every arc again after each change, on a case that has been shrunk.
const PATIENT_SLACK: usize = 500;

pub(super) fn possible() -> Diagnoses {
    [DIAGNOSES, REPORTING, blind_spots::DIAGNOSES].concat()
}

pub(super) fn cause(
    case: &Propagation,
    outcome: &Outcome<Propagated>,
    ctx: &CheckContext<'_>,
) -> Result<Option<&'static Diagnosis>> {
    if outcome.as_ref().is_ok_and(|run| case.is_over_budget(run)) {
        return cause_of_excess(case, ctx);
    }
    let blind_spot = blind_spots::find(ctx, Propagation::new, Propagation::has_right_result)?;
    let (None, Ok(run)) = (blind_spot, outcome) else {
        return Ok(blind_spot);
    };
    if solves(ctx)? {
        return Ok(Some(SOLVES));
    }
    let panel = Panel::ask(ctx, super::all(blind_spots::panel()))?;
    let is_result_right = case.has_right_result(run) && panel.all(Propagation::has_right_result);
    // If the revisions are right, the fault is in which of them are made.
    let is_queue_at_fault = panel.all(follows_its_reports);
    let repeats = panel.any(|_, run| BTreeSet::from_iter(&run.steps).len() < run.steps.len());
    Ok(first_fitting([
        (is_result_right, STEPS_UNREPORTED),
        (
            is_queue_at_fault && panel.any(leaves_an_arc_out),
            ARCS_LEFT_OUT,
        ),
        (is_queue_at_fault && !repeats, NOT_REQUEUED),
        (is_queue_at_fault && !panel.all_right(), WRONG_ARCS_REQUEUED),
    ]))
}

fn cause_of_excess(
    case: &Propagation,
    ctx: &CheckContext<'_>,
) -> Result<Option<&'static Diagnosis>> {
    let patient = Propagation {
        problem: case.problem.clone(),
        slack: PATIENT_SLACK,
    };
    let Ok(run) = ctx.ask_within(&patient, ctx.allowance)? else {
        return Ok(None);
    };
    Ok(first_fitting([
        (patient.has_right_result(&run), NEEDLESS_REVISIONS),
        (run.result.is_none(), QUEUE_NEVER_EMPTIES),
    ]))
}

/// Whether the code refutes a triangle in two colours, and leaves a path of three vertices alone.
fn solves(ctx: &CheckContext<'_>) -> Result<bool> {
    let [triangle, path] = [cases::clique(3), cases::chain(3, 2, Different)].map(Propagation::new);
    let refutes = ctx.probe(&triangle)?;
    let leaves = ctx.probe(&path)?;
    Ok(refutes.is_ok_and(|run| run.result == Some(None))
        && leaves.is_ok_and(|run| path.has_right_result(&run)))
}

/// Whether the code returns what its reported revisions lead to.
fn follows_its_reports(case: &Propagation, run: &Propagated) -> bool {
    let network = Network::of(&case.problem);
    replayed(&network, &run.steps).is_ok_and(|sets| match &run.result {
        Some(Some(domains)) => network.pack(domains) == Some(sets),
        Some(None) => sets.contains(&0),
        None => false,
    })
}

fn leaves_an_arc_out(case: &Propagation, run: &Propagated) -> bool {
    let network = Network::of(&case.problem);
    matches!(run.result, Some(Some(_))) && never_revised(&network, &run.steps).is_some()
}
