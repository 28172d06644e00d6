//! SAT as search: give one variable a value at a time, but first set whatever is forced.

use statespace::sat::{Formula, Literal};

/// GoalTest, with a third answer. `partial` has a value, or `None`, for each variable.
///
/// `Some(true)` if every clause has a true literal, `Some(false)` if some clause has only false
/// ones (as an empty clause does), and otherwise `None`.
pub fn evaluate(formula: &Formula, partial: &[Option<bool>]) -> Option<bool> {
    let mut verdict = Some(true);
    for clause in unsatisfied(formula, partial) {
        if unset(clause, partial).next().is_none() {
            return Some(false);
        }
        verdict = None;
    }
    verdict
}

/// `partial` after unit propagation, or `None` if that leaves some clause with only false literals.
///
/// A clause is a unit when one of its literals has no value and all the others are false. Makes
/// that literal true, again and again until there is no unit, and sets nothing else.
pub fn propagate_units(formula: &Formula, partial: &[Option<bool>]) -> Option<Vec<Option<bool>>> {
    let mut partial = partial.to_vec();
    let mut changed = true;
    while changed {
        changed = false;
        for clause in formula.clauses() {
            if is_satisfied(clause, &partial) {
                continue;
            }
            let literal = unset(clause, &partial).next()?;
            if unset(clause, &partial).count() == 1 {
                partial[literal.variable] = Some(literal.value);
                changed = true;
            }
        }
    }
    Some(partial)
}

/// A model: a value for every variable, under which every clause is true. `None` if there is none.
pub fn solve_sat(formula: &Formula) -> Option<Vec<bool>> {
    let mut open = vec![vec![None; formula.variables()]];
    let partial = next_goal(formula, &mut open)?;
    Some(partial.iter().map(|value| value.unwrap_or(false)).collect())
}

/// How many models `formula` has. It has at most 127 variables.
///
/// There may be far too many models to visit one by one.
pub fn count_models(formula: &Formula) -> u128 {
    let mut open = vec![vec![None; formula.variables()]];
    let mut count = 0;
    while let Some(partial) = next_goal(formula, &mut open) {
        // Every clause is true already, so each variable that is left doubles the models.
        let free = partial.iter().filter(|value| value.is_none()).count();
        count += 1 << free;
    }
    count
}

/// Goes on with a depth-first search until it meets an assignment that satisfies every clause.
fn next_goal(formula: &Formula, open: &mut Vec<Vec<Option<bool>>>) -> Option<Vec<Option<bool>>> {
    while let Some(partial) = open.pop() {
        let Some(partial) = propagate_units(formula, &partial) else {
            continue;
        };
        // The shortest clause is the nearest to failing, and an early failure prunes the most.
        let shortest = unsatisfied(formula, &partial).min_by_key(|c| unset(c, &partial).count());
        let Some(literal) = shortest.and_then(|clause| unset(clause, &partial).next()) else {
            return Some(partial);
        };
        for value in [!literal.value, literal.value] {
            let mut child = partial.clone();
            child[literal.variable] = Some(value);
            open.push(child);
        }
    }
    None
}

fn is_satisfied(clause: &[Literal], partial: &[Option<bool>]) -> bool {
    clause
        .iter()
        .any(|literal| partial[literal.variable] == Some(literal.value))
}

fn unsatisfied<'a>(
    formula: &'a Formula,
    partial: &[Option<bool>],
) -> impl Iterator<Item = &'a Vec<Literal>> {
    formula
        .clauses()
        .iter()
        .filter(|clause| !is_satisfied(clause, partial))
}

fn unset(clause: &[Literal], partial: &[Option<bool>]) -> impl Iterator<Item = Literal> {
    clause
        .iter()
        .copied()
        .filter(|literal| partial[literal.variable].is_none())
}
