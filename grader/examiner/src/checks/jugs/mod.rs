//! Checks of `jugs`. The judge never pours: it looks at two states and says what lies between them.

mod change;
mod goal;
mod moves;
mod names;
mod pour;

pub use change::Change;

use crate::judge::{Dice, Task, words};
use signpost_runner::entry::Water;
use statespace::jugs::Litres;

pub(super) fn tasks() -> Vec<Task> {
    vec![
        pour::task(),
        moves::closed_moves(),
        moves::tap_moves(),
        goal::task(),
        names::task(),
    ]
}

fn water(capacities: &[Litres], amounts: &[Litres]) -> Water {
    Water {
        capacities: capacities.to_vec(),
        amounts: amounts.to_vec(),
    }
}

/// States of every size, smallest first, rich in jugs that are empty, full or alike.
fn states(dice: &mut Dice) -> Vec<Water> {
    let kinds = [
        (4, 1, 3),
        (40, 2, 4),
        (60, 3, 6),
        (30, 4, 12),
        (12, 6, 400),
        (12, 3, 1_000_000_000),
        (3, 12, 30),
        (2, 26, 9),
    ];
    let mut states = Vec::new();
    for (count, jugs, largest) in kinds {
        for _ in 0..count {
            let capacities: Vec<Litres> = (0..jugs).map(|_| dice.within(1..=largest)).collect();
            let amounts = capacities
                .iter()
                .map(|&capacity| amount(dice, capacity))
                .collect();
            states.push(Water {
                capacities,
                amounts,
            });
        }
    }
    states
}

fn amount(dice: &mut Dice, capacity: Litres) -> Litres {
    match dice.below(6) {
        0 => 0,
        1 => capacity,
        _ => dice.within(0..=capacity),
    }
}

fn without_jug(state: &Water, jug: usize) -> Water {
    let mut state = state.clone();
    state.capacities.remove(jug);
    state.amounts.remove(jug);
    state
}

fn show_amounts(state: &Water) -> String {
    words::abridged(&state.amounts, ",")
}

fn show_state(state: &Water) -> String {
    let all = |numbers: &[Litres]| {
        numbers
            .iter()
            .map(Litres::to_string)
            .collect::<Vec<_>>()
            .join(",")
    };
    format!(
        "capacities = {}\namounts    = {}",
        all(&state.capacities),
        all(&state.amounts)
    )
}
