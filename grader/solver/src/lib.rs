//! The driver that `solve` links with a submission's solvers.
//!
//! It turns the bytes of an instance into a problem, counts the work that a search does on it, and
//! sends back what was found. It holds no search of the course's, and it checks nothing. It is
//! apart from the runner so that grading never has to build it.

pub mod answer;
pub mod blocks;
pub mod board;
pub mod connect4;
mod job;
mod memory;
pub mod metric;
mod one_tree;
pub mod plan;
pub mod protocol;
pub mod record;
mod serve;
pub mod space;
pub mod table_rules;
pub mod tour;

pub use job::{Counted, Job};
pub use memory::Allocator;
pub use serve::serve;
