//! For a caller that keeps one grader alive, and has to know what will keep its user waiting.

use super::{Grader, is_started};
use crate::course::Exercise;
use crate::{Result, Submission};

impl Grader {
    /// Builds now what every later verdict needs.
    ///
    /// # Errors
    ///
    /// If nothing can be built on this machine.
    pub fn warm_up(&self) -> Result<()> {
        self.compiler.runner().map(drop)
    }
}

impl Submission {
    /// Whether any task of `exercise` is more than its stub. If none is, grading it takes no time.
    pub fn has_begun(&self, exercise: &Exercise) -> bool {
        let mut tasks = exercise.tasks().iter();
        tasks.any(|task| is_started(self, exercise, task))
    }
}
