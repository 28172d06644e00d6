//! Checks of `strips`.

mod apply;
mod cases;
mod costs;
mod domains;
pub mod glue;
mod instance;
mod packed;
mod planner;
mod relaxation;
mod relaxed_plan;
mod show;

use judge::{Task, diagnoses};

diagnoses! { DIAGNOSES;
    NO_PRECONDITIONS_MISHANDLED "no-preconditions-mishandled"
    "Your code goes wrong when an action has no preconditions. Such an action can be applied in every state, and its preconditions together cost 0."
    ESTIMATED_FROM_START "estimated-from-start"
    "Your answer depends on `strips.start`. A search asks about many states, so begin from the argument `state`."
    DELETES_NOT_RELAXED "deletes-not-relaxed"
    "Your answer changes when an action deletes a fact. In the relaxed problem a fact stays true once it is true, so never look at `deletes`."
}

/// The tasks, in the order of the lesson.
pub fn tasks() -> Vec<Task> {
    vec![
        apply::task(),
        costs::fact_costs(),
        costs::h_max(),
        costs::h_add(),
        relaxed_plan::task(),
        planner::shortest_plan(),
        planner::greedy_plan(),
    ]
}
