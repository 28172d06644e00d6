//! The rules for what `ac3` returns, and for what it reports.

use crate::network::{Network, Set};
use crate::problem::show_domains;
use judge::flaw::{Finding, Flaw};
use judge::symptoms::{ANSWER_MISSED, ITEM_EXTRA, ITEM_MISSING, VALUE_WRONG};
use statespace::csp::{Domains, Variable};
use std::collections::BTreeSet;

/// The packed `domains`, if they are the right result.
pub(super) fn inspect_result(
    network: &Network<'_>,
    domains: Option<&Domains>,
) -> Finding<Option<Vec<Set>>> {
    let right = network.fixpoint();
    let show_right = || show_domains(&network.unpack(right.as_deref().unwrap_or_default()));
    let Some(domains) = domains else {
        let promise = "The answer is None only when a domain becomes empty.";
        let detail = || format!("Every arc is consistent in the domains {}.", show_right());
        return match right {
            Some(_) => Err(Flaw::new(promise, detail(), ANSWER_MISSED)),
            None => Ok(None),
        };
    };
    let Some(sets) = network.pack(domains) else {
        let promise = "The answer has a domain for each variable, with some of its values.";
        let detail = "A domain is missing or extra, or a value is new or is listed twice.".into();
        return Err(Flaw::new(promise, detail, VALUE_WRONG));
    };
    if let Some(empty) = sets.iter().position(|&set| set == 0) {
        let promise = "An answer never holds an empty domain.";
        let detail = format!("In yours, x{empty} has no value.");
        return Err(Flaw::new(promise, detail, VALUE_WRONG));
    }
    if let Some(arc) = network.arcs.iter().find(|arc| arc.unsupported(&sets) != 0) {
        let value = network.values(arc.variable, arc.unsupported(&sets))[0];
        let detail = format!(
            "x{} = {value} has no support in x{} under constraint {}.",
            arc.variable, arc.other, arc.constraint
        );
        return Err(Flaw::new("Every arc is consistent.", detail, ITEM_EXTRA));
    }
    if right.as_ref() != Some(&sets) {
        let promise = "A value is removed only when it has no support.";
        let detail = format!("The domains should be {}.", show_right());
        return Err(Flaw::new(promise, detail, ITEM_MISSING));
    }
    Ok(Some(sets))
}

/// Whether the reported `steps` lead to `result`.
pub(super) fn inspect_steps(
    network: &Network<'_>,
    steps: &[(usize, Variable)],
    result: Option<Vec<Set>>,
) -> Finding {
    let flaw = |detail| Flaw::new("Every revision is reported.", detail, None);
    let sets = replayed(network, steps)?;
    if (!sets.contains(&0)).then_some(&sets) != result.as_ref() {
        let domains = show_domains(&network.unpack(&sets));
        return Err(flaw(format!("The reported revisions lead to {domains}.")));
    }
    match never_revised(network, steps).filter(|_| result.is_some()) {
        Some((constraint, variable)) => Err(flaw(format!(
            "The arc of x{variable} under constraint {constraint} was never reported."
        ))),
        None => Ok(()),
    }
}

/// The domains after the revisions of `steps`.
pub(super) fn replayed(network: &Network<'_>, steps: &[(usize, Variable)]) -> Finding<Vec<Set>> {
    let mut sets = network.full();
    for &(constraint, variable) in steps {
        let arc = network.arc(constraint, variable).ok_or_else(|| {
            let promise = "A report is a constraint and one of its two variables.";
            let detail = format!("There is no arc of x{variable} under constraint {constraint}.");
            Flaw::new(promise, detail, None)
        })?;
        arc.prune(&mut sets);
    }
    Ok(sets)
}

pub(super) fn never_revised(
    network: &Network<'_>,
    steps: &[(usize, Variable)],
) -> Option<(usize, Variable)> {
    let revised = BTreeSet::from_iter(steps);
    let mut arcs = network.arcs.iter().map(|it| (it.constraint, it.variable));
    arcs.find(|arc| !revised.contains(arc))
}
