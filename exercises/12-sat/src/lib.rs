//! SAT as search: give one variable a value at a time, but first set whatever is forced.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only sat`.

use statespace::sat::Formula;

/// GoalTest, with a third answer. `partial` has a value, or `None`, for each variable.
///
/// `Some(true)` if every clause has a true literal, `Some(false)` if some clause has only false
/// ones (as an empty clause does), and otherwise `None`.
pub fn evaluate(formula: &Formula, partial: &[Option<bool>]) -> Option<bool> {
    let _ = (formula, partial); // Delete this line when you begin.
    todo!("sort the clauses into true, false and undecided")
}

/// `partial` after unit propagation, or `None` if that leaves some clause with only false literals.
///
/// A clause is a unit when one of its literals has no value and all the others are false. Makes
/// that literal true, again and again until there is no unit, and sets nothing else.
pub fn propagate_units(formula: &Formula, partial: &[Option<bool>]) -> Option<Vec<Option<bool>>> {
    let _ = (formula, partial); // Delete this line when you begin.
    todo!("make the last literal of each unit true, until a whole pass sets nothing")
}

/// A model: a value for every variable, under which every clause is true. `None` if there is none.
pub fn solve_sat(formula: &Formula) -> Option<Vec<bool>> {
    let _ = formula; // Delete this line when you begin.
    todo!("propagate, then try both values of a variable that has none")
}

/// How many models `formula` has. It has at most 127 variables.
///
/// There may be far too many models to visit one by one.
pub fn count_models(formula: &Formula) -> u128 {
    let _ = formula; // Delete this line when you begin.
    todo!("search both branches, and add up their models")
}
