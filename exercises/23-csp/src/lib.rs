//! Constraint satisfaction: remove the values that cannot be used, before and during the search.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only csp`.

use statespace::csp::{Csp, Domains, Variable};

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
    let _ = (csp, domains, constraint, variable); // Delete this line when you begin.
    todo!("keep the values that have a support")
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
    let _ = (csp, report); // Delete this line when you begin.
    todo!("assign a live value, prune the neighbours, and go on unless one has no value left")
}

/// As [`forward_checking`], but the next variable is always a free one with the fewest live values.
/// Ties may be broken in any way.
pub fn fewest_values_first<C: Csp>(
    csp: &C,
    report: &mut dyn FnMut(Variable, i32),
) -> Option<Vec<i32>> {
    let _ = (csp, report); // Delete this line when you begin.
    todo!("search in the same way, but choose the next variable by its live values")
}

/// The largest domains in which every arc is consistent, or `None` if a domain is or becomes empty.
/// The values of a domain may be in any order.
///
/// Calls `report(constraint, variable)` each time that it revises an arc, whether or not that removes
/// a value. With e constraints and at most d values in a domain, AC-3 needs at most 2e(d + 1)
/// revisions and 2e(d + 1)d² calls of `allows`. The check `long_chains` permits no more.
pub fn ac3<C: Csp>(csp: &C, report: &mut dyn FnMut(usize, Variable)) -> Option<Domains> {
    let _ = (csp, report); // Delete this line when you begin.
    todo!("revise the arcs of a queue until it is empty")
}
