//! Entry points of `jugs`.

use super::answer;
use crate::wire_struct;
use statespace::jugs::{Goal, Jugs, Litres};

pub use {jugs_move_gen as closed_moves, jugs_move_gen as tap_moves};

/// Jugs as plain numbers, since a wrong answer may hold more than fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Water {
    /// How much each jug can hold.
    pub capacities: Vec<Litres>,
    /// How much each jug holds.
    pub amounts: Vec<Litres>,
}

wire_struct!(Water {
    capacities,
    amounts
});

impl Water {
    fn of(jugs: &Jugs) -> Water {
        Water {
            capacities: jugs.capacities().to_vec(),
            amounts: jugs.amounts().to_vec(),
        }
    }

    fn jugs(&self) -> Jugs {
        Jugs::new(&self.capacities, &self.amounts).expect("the judge sends real states")
    }
}

/// Takes `(state, from, to)`, and gives the state after.
pub fn pour(input: &[u8], task: fn(&Jugs, usize, usize) -> Option<Jugs>) -> Vec<u8> {
    answer(input, |(state, from, to): (Water, _, _)| {
        task(&state.jugs(), from, to).as_ref().map(Water::of)
    })
}

/// Takes a state, and gives its neighbours.
pub fn jugs_move_gen(input: &[u8], task: fn(&Jugs) -> Vec<Jugs>) -> Vec<u8> {
    answer(input, |state: Water| {
        task(&state.jugs())
            .iter()
            .map(Water::of)
            .collect::<Vec<_>>()
    })
}

/// Takes a state and a goal, and gives the verdict. The goal is a list for `Exactly`, or else an
/// amount and perhaps its jug.
pub fn jugs_goal(input: &[u8], task: fn(&Jugs, &Goal) -> bool) -> Vec<u8> {
    answer(input, |(state, list, amount, jug): (Water, _, _, _)| {
        let goal = match (list, jug) {
            (Some(amounts), _) => Goal::Exactly(amounts),
            (None, Some(jug)) => Goal::InJug { jug, amount },
            (None, None) => Goal::AnyJug(amount),
        };
        task(&state.jugs(), &goal)
    })
}

/// Takes `(before, after)`, and gives the name.
pub fn move_name(input: &[u8], task: fn(&Jugs, &Jugs) -> Option<String>) -> Vec<u8> {
    answer(input, |(before, after): (Water, Water)| {
        task(&before.jugs(), &after.jugs())
    })
}
