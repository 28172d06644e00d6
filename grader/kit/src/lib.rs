//! What the checks of several exercises share: graphs, the rules for searches, and models of puzzles.
//!
//! `docs/authoring.md` says which module serves which kind of task.

#![warn(missing_docs)]

pub mod blocks;
pub mod figures;
pub mod graph;
pub mod heuristics;
pub mod jugs;
pub mod layout;
pub mod move_gen;
pub mod open_list;
pub mod paths;
pub mod propagation;
pub mod search;
pub mod solvers;
pub mod tiles;
