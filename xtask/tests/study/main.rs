//! A student's commands, run from a sub-folder of a workspace whose path has spaces and accents.

mod debugging;
#[path = "../fixture/mod.rs"]
mod fixture;
mod help;
mod hints;
mod listing;
mod resetting;
mod student;
#[cfg(target_os = "linux")]
mod terminal;
mod watching;
