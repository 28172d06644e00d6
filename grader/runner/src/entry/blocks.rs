//! Entry points of `blocks`.

use super::answer;
use crate::wire::Wire;
use statespace::Cost;
use statespace::blocks::{Block, Blocks};

pub use {blocks_estimate as blocks_heuristic, blocks_estimate as out_of_place};

/// Takes `(state, from, to)`, and gives the next state.
pub fn do_move(input: &[u8], task: fn(&Blocks, usize, usize) -> Option<Blocks>) -> Vec<u8> {
    answer(input, |(state, from, to)| task(&state, from, to))
}

/// Takes `(goal, states)`, and gives a value for each state. The states are written as they print,
/// with a space between them, which spares the judge from building each one.
pub fn blocks_estimate(input: &[u8], task: fn(&Blocks, &Blocks) -> Cost) -> Vec<u8> {
    answer(input, |(goal, states): (String, String)| {
        let goal = read_state(&goal);
        let values = states
            .split(' ')
            .map(|state| task(&read_state(state), &goal));
        values.collect::<Vec<Cost>>()
    })
}

fn read_state(text: &str) -> Blocks {
    let read_stack = |stack: &str| stack.chars().filter_map(Block::new).collect();
    Blocks::from_stacks(text.split(',').map(read_stack).collect())
}

/// Not through `FromStr`, which refuses the repeated block that a wrong `do_move` can make.
impl Wire for Blocks {
    fn put(&self, out: &mut Vec<u8>) {
        self.to_string().put(out);
    }
    fn take(bytes: &mut &[u8]) -> Option<Blocks> {
        Some(read_state(&String::take(bytes)?))
    }
}
