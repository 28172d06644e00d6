//! From sources to runner programs, with `rustc` alone.
//!
//! Each exercise becomes a library, rescued if part of it does not compile. A generated `main` then
//! links all of them with the runner, because linking is the slow step. Most code can skip the
//! libraries: see [`joint`].

mod cache;
mod compiler;
pub(crate) mod debug;
mod diagnostic;
mod exercise;
mod items;
mod joint;
mod krate;
mod link;
mod outcome;
mod rescue;
mod toolchain;

pub(crate) use compiler::Compiler;
pub(crate) use diagnostic::{localise, render};
pub(crate) use exercise::{Built, build_exercise, stand_in};
pub(crate) use items::{is_stub, line_of, mentions, top_level_words};
pub(crate) use joint::{Part, build_jointly};
pub(crate) use krate::{Artifact, Crate, Kind, Optimise};
pub(crate) use link::{Linked, Wanted, link};
