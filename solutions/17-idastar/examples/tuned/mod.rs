//! Faster forms of two references, for the race. The references themselves read like their lessons.

pub mod bfs;
pub mod idastar;
