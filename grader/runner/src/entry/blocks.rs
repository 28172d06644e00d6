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
        // One state's stacks serve for all: making each anew would take longer than most estimates.
        let mut stacks = goal.to_stacks();
        let mut values = Vec::<Cost>::new();
        for text in states.as_bytes().split(|&byte| byte == b' ') {
            restack(&mut stacks, text);
            let state = Blocks::from_stacks(stacks);
            values.push(task(&state, &goal));
            stacks = state.into_stacks();
        }
        values
    })
}

fn read_state(text: &str) -> Blocks {
    let mut stacks = vec![Vec::new(); text.split(',').count()];
    restack(&mut stacks, text.as_bytes());
    Blocks::from_stacks(stacks)
}

fn restack(stacks: &mut [Vec<Block>], text: &[u8]) {
    stacks.iter_mut().for_each(Vec::clear);
    let mut place = 0;
    for &byte in text {
        match Block::new(byte.into()) {
            Some(block) => stacks[place].push(block),
            None => place += usize::from(byte == b','),
        }
    }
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
