//! One entry point for each task, with the task's name.
//!
//! The grader generates a `main` that calls `entry::TASK(input, EXERCISE::TASK)`. The second
//! parameter is a plain function pointer, so its type is the signature that the task must have, and
//! everything here is compiled once and not again for each student.

mod backtracking;
mod blocks;
mod capstone;
mod containers;
mod estimates;
mod jugs;
mod lists;
mod river;
mod sat;
mod search;
mod spaces;
mod sudoku;
mod tiles;

pub use backtracking::*;
pub use blocks::*;
pub use capstone::*;
pub use containers::*;
pub use estimates::*;
pub use jugs::*;
pub use lists::*;
pub use river::*;
pub use sat::*;
pub use search::*;
pub use spaces::*;
pub use sudoku::*;
pub use tiles::*;

use crate::wire::{Wire, decode, encode};

/// Decodes a case, hands it to `call`, and encodes the answer.
fn answer<I: Wire, A: Wire>(input: &[u8], call: impl FnOnce(I) -> A) -> Vec<u8> {
    encode(&call(
        decode(input).expect("the judge sends well-formed cases"),
    ))
}
