//! Glue for tables of distances and for optimal solvers. States cross as the text that they print.

use crate::answer;
use statespace::Cost;
use statespace::solver::{Solution, Table};
use std::fmt::Display;
use std::str::FromStr;

/// Takes `(goal, group, states, passes)`, builds one table, and gives its value for each state.
///
/// It looks all the states up `passes` times. The first value that changes takes the place of the
/// earlier one, so that the judge sees it.
pub fn lookups<S: FromStr>(input: &[u8], build: impl Fn(&S, &[u8]) -> Table<S>) -> Vec<u8> {
    answer(
        input,
        |(goal, group, states, passes): (String, Vec<u8>, Vec<String>, usize)| {
            let table = build(&read(&goal), &group);
            let states: Vec<S> = states.iter().map(|state| read(state)).collect();
            let mut values: Vec<Cost> = states.iter().map(&table).collect();
            for index in (1..passes).flat_map(|_| 0..states.len()) {
                let value = table(&states[index]);
                if std::mem::replace(&mut values[index], value) != value {
                    break;
                }
            }
            values
        },
    )
}

/// Takes `(start, goal)`, and gives the path.
pub fn journey<S: FromStr + Display>(
    input: &[u8],
    solve: impl Fn(&S, &S) -> Solution<S>,
) -> Vec<u8> {
    answer(input, |(start, goal): (String, String)| {
        let path = solve(&read(&start), &read(&goal)).path;
        path.map(|path| path.iter().map(S::to_string).collect::<Vec<_>>())
    })
}

fn read<S: FromStr>(text: &str) -> S {
    text.parse()
        .ok()
        .expect("the judge sends well-formed states")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::{decode, encode};
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    #[test]
    fn a_value_that_changes_in_a_later_pass_is_given() {
        static CALLS: AtomicU64 = AtomicU64::new(0);
        let states = vec!["1".to_owned(), "2".to_owned()];
        let input = encode(&("0".to_owned(), Vec::<u8>::new(), states, 10usize));
        let table = |state: &Cost| match CALLS.fetch_add(1, Relaxed) {
            15 => 99,
            _ => *state,
        };
        let values = lookups(&input, |_, _| Box::new(table));
        assert_eq!(decode::<Vec<Cost>>(&values), Some(vec![1, 99]));
    }
}
