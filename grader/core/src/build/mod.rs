//! From sources to programs, with `rustc` alone.
//!
//! Each exercise becomes a library, repaired or rescued if part of it does not compile. A generated
//! `main` then links all of them with the runner, because linking is the slow step. That `main` has
//! one line for each task, so a missing function or a changed signature is an error on that line.

mod cache;
mod compiler;
pub(crate) mod debug;
mod diagnostic;
mod exercise;
mod failure;
mod krate;
mod libraries;
mod link;
mod repair;
mod rescue;
mod stand_in;
mod toolchain;
mod verbatim;

pub(crate) use cache::Cache;
pub(crate) use compiler::Compiler;
pub(crate) use diagnostic::{localise, render};
pub(crate) use exercise::Built;
pub(crate) use krate::{Artifact, Crate, Kind, Optimise};
pub(crate) use libraries::Libraries;
pub(crate) use link::{Linked, Wanted, link};
pub(crate) use verbatim::verbatim;
