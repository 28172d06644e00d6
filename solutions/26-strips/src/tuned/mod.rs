//! The planners that `solve plan` uses. They are no tasks.

mod greedy;
mod optimal;
mod relaxed;
mod space;

pub use greedy::tuned_greedy_plan;
pub use optimal::tuned_shortest_plan;
