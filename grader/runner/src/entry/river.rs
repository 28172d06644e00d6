//! Entry points of `river`.

use super::answer;
use crate::wire::Wire;
use statespace::river::{Bank, River};

pub use {river_test as is_safe, river_test as river_goal};

/// Takes a state, and gives the verdict.
pub fn river_test(input: &[u8], task: fn(&River) -> bool) -> Vec<u8> {
    answer(input, |state| task(&state))
}

/// Takes a state, and gives its neighbours.
pub fn river_moves(input: &[u8], task: fn(&River) -> Vec<River>) -> Vec<u8> {
    answer(input, |state| task(&state))
}

/// One byte, with a bit for each traveller on the right bank: man 8, lion 4, goat 2, cabbage 1.
impl Wire for River {
    fn put(&self, out: &mut Vec<u8>) {
        let banks = [self.man, self.lion, self.goat, self.cabbage];
        out.push(
            banks
                .iter()
                .fold(0, |bits, &bank| bits << 1 | u8::from(bank == Bank::Right)),
        );
    }

    fn take(bytes: &mut &[u8]) -> Option<River> {
        let bits = u8::take(bytes)?;
        let [man, lion, goat, cabbage] = [8, 4, 2, 1].map(|bit| {
            if bits & bit == 0 {
                Bank::Left
            } else {
                Bank::Right
            }
        });
        Some(River {
            man,
            lion,
            goat,
            cabbage,
        })
    }
}
