//! Running student code in a child process, and naming the ways in which it can go wrong.

mod allowance;
pub(crate) mod confine;
mod fault;
pub mod interrupt;
mod output;
pub(crate) mod process;
mod session;
mod usage;

pub(crate) use allowance::Allowance;
pub use confine::Confinement;
pub(crate) use fault::Fault;
pub(crate) use output::Printed;
pub(crate) use session::{Session, Volume};
