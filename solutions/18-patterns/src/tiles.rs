//! Sliding tiles: the lesson's table, and a solver with tuned tables of its own.

mod board;
mod plain;
mod search;
mod split;
mod table;

pub(crate) use board::cells_of;
pub(crate) use plain::distances;
pub(crate) use search::solve;
