//! Running student code in a child process, and naming the ways in which it can go wrong.

mod confine;
mod fault;
mod output;
pub(crate) mod process;
mod session;
mod usage;

pub use confine::Confinement;
pub(crate) use fault::Fault;
pub(crate) use output::Printed;
pub(crate) use session::{Allowance, Session, Volume};
