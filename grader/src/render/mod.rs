//! Reports, as people and other programs read them.

mod terminal;

pub use terminal::{feedback, harmless, terminal};
