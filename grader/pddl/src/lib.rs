//! Reads the STRIPS part of PDDL, grounds it, and follows a plan through it.
//!
//! `Domain::parse` and `Task::parse` give the files' own form, in which an action has parameters.
//! [`Task::ground`] turns that into the plain facts and actions that a planner is given. [`Task::follow`]
//! checks a plan against the files' own form, so a fault in grounding cannot let a wrong plan through.
//!
//! The crate `pddl` on crates.io is not used, because its licence is the EUPL, and this program's is not.

mod compile;
mod domain;
mod follow;
mod formula;
mod ground;
mod names;
mod syntax;
mod task;
#[cfg(test)]
mod tests;
mod types;

pub use compile::Grounded;
pub use domain::Domain;
pub use follow::Change;
pub use task::{Step, Task};

/// A value, or what is wrong with the text. The cause begins with its line, if it has one.
pub type Parsed<T> = Result<T, String>;
