//! Checks of `tours`.

mod branch_and_bound;
pub mod glue;
mod map;
mod nearest_neighbour;
mod next_generation;
mod order_crossover;
mod picture;
mod tour;
mod tour_length;
mod two_opt;

use judge::evidence::Panel;
use judge::{Breach, Case, CheckContext, Diagnoses, Result, Task};
use kit::search::diagnose::astar::NARROW_NUMBERS;

type Judged<T = ()> = std::result::Result<T, Breach>;

/// The tasks, in the order of the lesson.
pub fn tasks() -> Vec<Task> {
    vec![
        tour_length::task(),
        nearest_neighbour::task(),
        two_opt::task(),
        order_crossover::task(),
        next_generation::task(),
        branch_and_bound::task(),
    ]
}

/// Blames the size of the numbers, if the code is right on `panel` and on `lowered`. That is the
/// failed case with its huge distances made small, if it has such distances.
fn narrow_numbers<C: Case>(
    ctx: &CheckContext<'_>,
    panel: &Panel<C>,
    lowered: Option<C>,
) -> Result<Diagnoses> {
    Ok(match lowered {
        Some(case) if panel.all_right() && ctx.passes(&case)? => vec![NARROW_NUMBERS],
        _ => Vec::new(),
    })
}
