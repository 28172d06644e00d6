//! Reports, as people and other programs read them.

mod terminal;

pub use terminal::{feedback, feedback_within, harmless, helpers, terminal};
