//! Checks of `bidirectional`.

pub mod glue;
mod two_way;
mod viva;
mod weighted;

use judge::{Breach, Task};
use kit::graph::Graph;

type Judged = Result<(), Breach>;

/// The tasks, in the order of the lesson.
pub fn tasks() -> Vec<Task> {
    vec![two_way::task(), weighted::task()]
}

/// Many mistakes hide under one order of children, so a written graph comes both ways round.
fn both_orders(text: &str) -> [Graph; 2] {
    let graph = Graph::written(text);
    [graph.clone(), graph.mirrored()]
}
