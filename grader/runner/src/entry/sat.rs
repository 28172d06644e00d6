//! Entry points of `sat`. Each takes a formula as DIMACS text, and a partial assignment.

use super::answer;
use crate::wire::Wire;
use statespace::sat::Formula;

type Partial = [Option<bool>];
type PropagateUnits = fn(&Formula, &Partial) -> Option<Vec<Option<bool>>>;

/// Gives the verdict.
pub fn evaluate(input: &[u8], task: fn(&Formula, &Partial) -> Option<bool>) -> Vec<u8> {
    on_formula(input, task)
}

/// Gives the longer assignment.
pub fn propagate_units(input: &[u8], task: PropagateUnits) -> Vec<u8> {
    on_formula(input, task)
}

/// Gives the model.
pub fn solve_sat(input: &[u8], task: fn(&Formula) -> Option<Vec<bool>>) -> Vec<u8> {
    on_formula(input, |formula, _| task(formula))
}

/// Gives the count.
pub fn count_models(input: &[u8], task: fn(&Formula) -> u128) -> Vec<u8> {
    on_formula(input, |formula, _| task(formula))
}

fn on_formula<A: Wire>(input: &[u8], call: impl FnOnce(&Formula, &Partial) -> A) -> Vec<u8> {
    answer(input, |(text, partial): (String, Vec<_>)| {
        call(&text.parse().expect("the judge writes DIMACS"), &partial)
    })
}

impl Wire for u128 {
    fn put(&self, out: &mut Vec<u8>) {
        out.extend(self.to_le_bytes());
    }
    fn take(bytes: &mut &[u8]) -> Option<u128> {
        Some(u128::from_le_bytes(bytes.split_off(..16)?.try_into().ok()?))
    }
}
