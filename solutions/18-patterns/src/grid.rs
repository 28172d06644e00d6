//! Walks on a map, by jump point search (Harabor and Grastien, 2011) with the jumps in a table.
//!
//! Most cheapest walks differ only in the order of their steps. Of those, this search follows the
//! one that goes diagonally as early as it can. Such a walk turns only at a *jump point*: where it
//! has just passed a corner, or where a diagonal crosses a line that leads to one. So A* need
//! queue no other cells. On a cluttered map that is still many, and landmarks narrow them down.

mod jumps;
mod landmarks;
mod map;
mod search;
mod way;

pub(crate) use search::Solver;
