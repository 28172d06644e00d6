//! Why a search broke a rule.

use super::replay::{Broken, Order};
use super::{Search, Searched};
use crate::network::Network;
use crate::{REPORTING, STEPS_UNREPORTED, blind_spots};
use judge::evidence::Panel;
use judge::symptoms::{ANSWER_MISSED, RULE_BROKEN, VALUE_WRONG};
use judge::{Case, CheckContext, Diagnoses, Diagnosis, Outcome, Result, diagnoses, first_fitting};
use std::collections::BTreeSet;

diagnoses! { CAUSES;
    SOLUTION_MISORDERED "solution-not-by-variable"
    "Your solution has the right values, but lists them by when they were assigned. The value of variable 0 belongs at index 0, and so on."
    WIPE_OUT_IGNORED "wipe-out-ignored"
    "You go on to another variable while some free variable has no live value, as plain backtracking would. After each assignment, prune the neighbours, and go back at once if one of them has no value left."
    NOT_RESTORED "domains-not-restored"
    "Your search is right until it takes an assignment back, and goes wrong after that. Check that everything which the assignment changed is put back, both after a wipe-out and after a deeper failure, and that all the other live values are then tried."
    NEVER_GOES_BACK "earlier-variable-never-reassigned"
    "You never go back to give an earlier variable another value. Check that a deeper failure does not end your loop over the values, and that each value starts from the domains as they were before the last one."
    PRUNES_MORE "prunes-beyond-forward-checking"
    "Your answers are right, but your reports leave out live values that forward checking tries. Report every assignment, and prune only the neighbours of the variable that you have just assigned."
    ORDER_FIXED "variables-in-fixed-order"
    "You take the variables in the order 0, 1, 2 and so on. Before each step, look for a free variable that has the fewest live values."
    NOT_FEWEST "not-the-fewest-live-values"
    "You choose a variable while another free variable has fewer live values. Count the values that forward checking has left at that moment, and remember that a variable with one live value is still free."
    OUT_OF_ORDER "variables-out-of-order"
    "You pass over a variable that has no value yet. This task assigns and reports the variables in the order 0, 1, 2 and so on, even one that has only one live value."
    GOES_ON "search-goes-past-solution"
    "Your search goes on after every variable has a value. When a deeper call finds a solution, return that solution at once."
}

diagnoses! { general SYMPTOMS;
    UNKNOWN_VALUE "reported-value-unknown"
    "You report a value that is not in the domain of its variable. Give `report` the number of the variable and then the value itself, not the value's index."
    REPEATED "assignment-repeated"
    "You report the same assignment twice, with nothing changed before it. Report it once when you make it, and never choose a variable that already has a value."
    DEAD_VALUE "dead-value-assigned"
    "You assign a value that conflicts with an earlier assignment. Take the values from the pruned domains, and check that pruning covers every constraint of the assigned variable."
    UNASSIGNED "variable-never-assigned"
    "You return a solution while some variable has no reported assignment. A variable with one live value is still free, and assigning it may prune its neighbours."
    LIVE_VALUE_SKIPPED "live-value-skipped"
    "Your search gives up while it still has a live value to try. Check that pruning removes only the values that conflict with an assignment, and that your loop reaches every value that is left."
}

pub(super) const SHORTCUTS: &[&Diagnosis] = &[WIPE_OUT_IGNORED, ORDER_FIXED, STEPS_UNREPORTED];

pub(super) fn possible() -> Diagnoses {
    [CAUSES, SYMPTOMS, REPORTING, blind_spots::DIAGNOSES].concat()
}

pub(super) fn symptom(case: &Search, run: &Searched) -> Option<&'static Diagnosis> {
    match case.inspect(run, case.order).err()?.broken {
        Broken::UnknownValue => Some(UNKNOWN_VALUE),
        Broken::Repeated => Some(REPEATED),
        Broken::DeadValue => Some(DEAD_VALUE),
        Broken::Skipped => Some(LIVE_VALUE_SKIPPED),
        Broken::WrongResult if run.result == Some(None) => Some(ANSWER_MISSED),
        Broken::Unfinished => Some(UNASSIGNED),
        Broken::WrongResult => match case.has_right_result(run) {
            true => Some(VALUE_WRONG),
            false => Some(RULE_BROKEN),
        },
        _ => None,
    }
}

pub(super) fn cause(
    case: &Search,
    outcome: &Outcome<Searched>,
    ctx: &CheckContext<'_>,
) -> Result<Option<&'static Diagnosis>> {
    // A panic in place of `None` would hide the reports, which are the evidence here.
    let case_of = |problem| Search {
        is_panic_none: Network::of(&problem).has_no_solution(),
        ..Search::new(problem, case.order)
    };
    let blind_spot = blind_spots::find(ctx, case_of, |case, run| case.judge(run).is_ok())?;
    let inspected = outcome.as_ref().map(|run| case.inspect(run, case.order));
    let (None, Ok(Err(misstep))) = (blind_spot, inspected) else {
        return Ok(blind_spot);
    };
    let panel = Panel::ask(ctx, blind_spots::panel().into_iter().map(case_of).collect())?;
    if panel.all_right() {
        return Ok(None);
    }
    let is = |broken| misstep.broken == broken;
    let has_right_results = panel.all(Search::has_right_result);
    let shows_a_failure = panel.any(|_, run| run.result == Some(None) && !run.steps.is_empty());
    let keeps_fixed_order = panel.all(|case, run| case.inspect(run, Order::Fixed).is_ok());
    let looks_unseen = is(Broken::Unfinished) || (is(Broken::Skipped) && !shows_a_failure);
    let is_incomplete = is(Broken::Skipped) && shows_a_failure;
    let out_of_order = match case.order {
        Order::Fixed => OUT_OF_ORDER,
        Order::Fewest => NOT_FEWEST,
    };
    Ok(first_fitting([
        (keeps_fixed_order, ORDER_FIXED),
        (is(Broken::AfterSolution), GOES_ON),
        (has_right_results && looks_unseen, STEPS_UNREPORTED),
        (has_right_results && is_incomplete, PRUNES_MORE),
        (is_incomplete && !panel.any(goes_back), NEVER_GOES_BACK),
        (panel.all(is_right_until_a_retry), NOT_RESTORED),
        (is(Broken::AfterWipeOut), WIPE_OUT_IGNORED),
        (is(Broken::WrongVariable), out_of_order),
    ]))
}

/// The index of the first report of a variable that was reported before.
fn first_retry(run: &Searched) -> Option<usize> {
    let steps = &run.steps;
    (0..steps.len()).find(|&index| steps[..index].iter().any(|it| it.0 == steps[index].0))
}

/// Whether a variable is assigned again after another one has been.
fn goes_back(_: &Search, run: &Searched) -> bool {
    let mut variables = Vec::from_iter(run.steps.iter().map(|step| step.0));
    variables.dedup();
    BTreeSet::from_iter(&variables).len() < variables.len()
}

fn is_right_until_a_retry(case: &Search, run: &Searched) -> bool {
    let misstep = case.inspect(run, case.order).err();
    misstep.is_none_or(|it| first_retry(run).is_some_and(|retry| retry < it.step))
}
