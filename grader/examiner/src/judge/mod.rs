//! From a runner program to verdicts. The judge owns the cases and trusts nothing that comes back.
//!
//! This module knows no exercise. Those are in [`crate::checks`].

mod case;
mod check;
mod diagnosis;
mod dice;
mod erased;
mod exhibit;
mod explain;
mod lab;
mod suite;
mod task;
mod verdict;
pub(crate) mod words;

pub(crate) use case::{Breach, Case, Outcome, Smaller, require, without_parts};
pub use check::Check;
pub(crate) use check::Procedure;
pub(crate) use diagnosis::{Diagnoses, Diagnosis, GENERAL_DIAGNOSES, diagnoses, first_that_fits};
pub use dice::Dice;
pub use exhibit::Exhibit;
pub(crate) use explain::failure_of;
pub(crate) use lab::{Conversation, Lab};
pub use task::{Examination, Limits, Task, Verdicts};
pub use verdict::{Failure, Verdict};
