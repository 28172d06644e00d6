//! Calls each task on a case. This file is linked with student code, so it uses std alone.

use signpost_runner::{answer, wire_struct};
use statespace::connect4::{Board, Position};
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

pub use {score as negamax, score as solve_connect4};

thread_local! {
    static PLAYS: Cell<u64> = const { Cell::new(0) };
    static FRESH_KEYS: Cell<u64> = const { Cell::new(0) };
}

/// What a solver did on one position.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// `None` if it had to be stopped.
    pub score: Option<i32>,
    /// Its calls of `play`.
    pub plays: u64,
}

wire_struct!(Run { score, plays });

/// How a board makes its keys.
#[derive(Clone, Copy)]
pub struct Keys {
    /// Chooses how they are scrambled. With `None` no key ever repeats, which turns a table off.
    pub salt: Option<u64>,
    /// Whether their low bits are all 0. Many positions then share a place in an array whose length is
    /// a round number, which shows whether the code compares whole keys.
    pub are_crowded: bool,
}

wire_struct!(Keys { salt, are_crowded });

impl Keys {
    /// Keys that are not crowded.
    pub fn salted(salt: Option<u64>) -> Keys {
        Keys {
            salt,
            are_crowded: false,
        }
    }
}

/// The board that student code gets. It counts the calls of `play`, and hides the stones.
#[derive(Clone)]
pub struct Counted {
    position: Position,
    keys: Keys,
    budget: u64,
}

/// Unwinds a search that has passed its budget.
struct Stopped;

impl Board for Counted {
    fn stones(&self) -> i32 {
        self.position.stones()
    }

    fn can_play(&self, column: usize) -> bool {
        self.position.can_play(column)
    }

    fn wins(&self, column: usize) -> bool {
        self.position.wins(column)
    }

    fn is_safe(&self, column: usize) -> bool {
        self.position.is_safe(column)
    }

    fn threats_after(&self, column: usize) -> u32 {
        self.position.threats_after(column)
    }

    fn play(&self, column: usize) -> Counted {
        PLAYS.set(PLAYS.get() + 1);
        if PLAYS.get() > self.budget {
            panic::resume_unwind(Box::new(Stopped));
        }
        Counted {
            position: self.position.play(column),
            ..*self
        }
    }

    fn key(&self) -> u64 {
        let key = match self.keys.salt {
            Some(salt) => scrambled(self.position.key(), salt),
            None => scrambled(FRESH_KEYS.replace(FRESH_KEYS.get() + 1), 0),
        };
        // The top bit keeps the two kinds of key apart.
        if self.keys.are_crowded {
            1 << 63 | key << 14
        } else {
            key
        }
    }
}

/// Each step is one-to-one on 49 bits. The key of a `Position` has no more, so a table that packs a
/// key and a score into one word saves as many calls here.
fn scrambled(mut key: u64, salt: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    for round in 0..3 {
        key = (key ^ salt.rotate_left(21 * round)).wrapping_mul(ODD) % (1 << 49);
        key ^= key >> 25;
    }
    key
}

fn board(columns: &str, keys: Keys, budget: u64) -> Counted {
    PLAYS.set(0);
    Counted {
        position: columns.parse().expect("nobody has won"),
        keys,
        budget,
    }
}

/// Takes the columns that were played, the [`Keys`] and a budget. Gives a [`Run`].
pub fn score(input: &[u8], task: fn(&Counted) -> i32) -> Vec<u8> {
    answer(input, |(columns, keys, budget): (String, _, _)| {
        let board = board(&columns, keys, budget);
        let score = match panic::catch_unwind(AssertUnwindSafe(|| task(&board))) {
            Ok(score) => Some(score),
            Err(payload) if payload.is::<Stopped>() => None,
            Err(payload) => panic::resume_unwind(payload),
        };
        let plays = PLAYS.get();
        Run {
            // Code that catches the unwinding has still passed its budget.
            score: score.filter(|_| plays <= budget),
            plays,
        }
    })
}

/// Takes the columns that were played, and gives the list of columns.
pub fn ordered_moves(input: &[u8], task: fn(&Counted) -> Vec<usize>) -> Vec<u8> {
    answer(input, |columns: String| {
        task(&board(&columns, Keys::salted(Some(0)), u64::MAX))
    })
}
