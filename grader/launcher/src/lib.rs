//! Builds the grader for one set of exercises with cargo, keeps it, and runs it.
//!
//! A handout has this crate as its `xtask`, which is why it uses std alone. The installed tool uses it
//! for a course folder that has exercises of its own.

mod files;
pub mod handout;
mod tool;

pub use files::{Tree, embedding, is_litter, read_tree};
pub use handout::harness;
pub use tool::{build, hand_over};
