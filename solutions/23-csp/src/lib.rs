//! Constraint satisfaction: remove the values that cannot be used, before and during the search.

use statespace::csp::{Csp, Domains, Value, Variable};
use std::collections::VecDeque;

/// Removes from `domains[variable]` each value that has no support under `constraint`, and says
/// whether it removed any. `variable` is one of the two variables of that constraint.
///
/// A support is a value that the other variable has in `domains`, such that the constraint allows
/// the two values together. No other domain changes. The values that stay may be in any order.
pub fn revise<C: Csp>(
    csp: &C,
    domains: &mut Domains,
    constraint: usize,
    variable: Variable,
) -> bool {
    let (first, second) = csp.constraints()[constraint];
    let partners = domains[if variable == first { second } else { first }].clone();
    let count = domains[variable].len();
    domains[variable].retain(|&value| {
        partners.iter().any(|&partner| {
            if variable == first {
                csp.allows(constraint, value, partner)
            } else {
                csp.allows(constraint, partner, value)
            }
        })
    });
    domains[variable].len() < count
}

/// A solution, with the value of variable `i` at index `i`, or `None` if there is none.
///
/// Backtracks with forward checking and no other pruning, and stops at the first solution. It takes
/// the variables in the order 0, 1, 2 and so on, and the live values of each in any order. It calls
/// `report(variable, value)` once for each assignment, even if the variable has only one live value.
pub fn forward_checking<C: Csp>(
    csp: &C,
    report: &mut dyn FnMut(Variable, i32),
) -> Option<Vec<i32>> {
    solve(csp, |free, _| free.first().copied(), report)
}

/// As [`forward_checking`], but the next variable is always a free one with the fewest live values.
/// Ties may be broken in any way.
pub fn fewest_values_first<C: Csp>(
    csp: &C,
    report: &mut dyn FnMut(Variable, i32),
) -> Option<Vec<i32>> {
    let fewest: Choose = |free, live| free.iter().copied().min_by_key(|&it| live[it].len());
    solve(csp, fewest, report)
}

/// The largest domains in which every arc is consistent, or `None` if a domain is or becomes empty.
/// The values of a domain may be in any order.
///
/// Calls `report(constraint, variable)` each time that it revises an arc, whether or not that removes
/// a value. With e constraints and at most d values in a domain, AC-3 needs at most 2e(d + 1)
/// revisions and 2e(d + 1)d² calls of `allows`. The check `long_chains` permits no more.
pub fn ac3<C: Csp>(csp: &C, report: &mut dyn FnMut(usize, Variable)) -> Option<Domains> {
    let mut domains = csp.domains();
    if domains.contains(&Vec::new()) {
        return None;
    }
    let constraints = csp.constraints();
    let mut queue = VecDeque::new();
    for (constraint, &(first, second)) in constraints.iter().enumerate() {
        queue.extend([(constraint, first), (constraint, second)]);
    }
    while let Some((constraint, variable)) = queue.pop_front() {
        report(constraint, variable);
        if !revise(csp, &mut domains, constraint, variable) {
            continue;
        }
        if domains[variable].is_empty() {
            return None;
        }
        for arc in arcs_against(&constraints, variable) {
            // The values that went supported nothing under this constraint.
            if arc.0 != constraint && !queue.contains(&arc) {
                queue.push_back(arc);
            }
        }
    }
    Some(domains)
}

/// Picks one of the free variables, given the live values. `None` if no variable is free.
type Choose = fn(&[Variable], &Domains) -> Option<Variable>;

fn solve<C: Csp>(
    csp: &C,
    choose: Choose,
    report: &mut dyn FnMut(Variable, Value),
) -> Option<Vec<Value>> {
    let live = csp.domains();
    let free: Vec<Variable> = (0..live.len()).collect();
    extend(csp, &live, &free, choose, report)
}

/// An assigned variable has just its own value in `live`.
fn extend<C: Csp>(
    csp: &C,
    live: &Domains,
    free: &[Variable],
    choose: Choose,
    report: &mut dyn FnMut(Variable, Value),
) -> Option<Vec<Value>> {
    let Some(variable) = choose(free, live) else {
        return Some(live.concat());
    };
    let mut rest = free.to_vec();
    rest.retain(|&other| other != variable);
    for &value in &live[variable] {
        report(variable, value);
        if let Some(pruned) = assign(csp, live, variable, value)
            && let Some(solution) = extend(csp, &pruned, &rest, choose, report)
        {
            return Some(solution);
        }
    }
    None
}

/// The live values after one more assignment, or `None` at a wipe-out.
fn assign<C: Csp>(csp: &C, live: &Domains, variable: Variable, value: Value) -> Option<Domains> {
    let mut live = live.clone();
    live[variable] = vec![value];
    for (constraint, neighbour) in arcs_against(&csp.constraints(), variable) {
        revise(csp, &mut live, constraint, neighbour);
        if live[neighbour].is_empty() {
            return None;
        }
    }
    Some(live)
}

/// The arcs that look for their supports in `variable`, each as a constraint and its other variable.
fn arcs_against(
    constraints: &[(Variable, Variable)],
    variable: Variable,
) -> Vec<(usize, Variable)> {
    let mut arcs = Vec::new();
    for (constraint, &(first, second)) in constraints.iter().enumerate() {
        if first == variable {
            arcs.push((constraint, second));
        } else if second == variable {
            arcs.push((constraint, first));
        }
    }
    arcs
}
