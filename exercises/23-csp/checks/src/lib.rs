//! Checks of `csp`.

mod ac3;
mod blind_spots;
mod cases;
pub mod glue;
mod network;
mod picture;
mod problem;
mod revise;
mod search;
mod viva;

use glue::Run;
use judge::{Task, diagnoses};

diagnoses! { REPORTING;
    STEPS_UNREPORTED "csp-steps-unreported"
    "Your answer comes from steps that you do not report, so the grader cannot see the lesson's method at work. Call `report` for every step, including a step that fails, changes nothing or has only one choice."
}

/// The tasks, in the order of the lesson.
pub fn tasks() -> Vec<Task> {
    vec![
        revise::task(),
        search::forward_checking(),
        search::fewest_values_first(),
        ac3::task(),
    ]
}

impl<Step, T> Run<Step, Option<T>> {
    /// The run of code that panicked where it should have returned `None`.
    fn in_place_of_a_panic() -> Self {
        Run {
            steps: Vec::new(),
            calls: 0,
            result: Some(None),
            has_lost_steps: true,
        }
    }
}
