//! The counts that say how accurate the grader is.

use super::answer::Answer;
use grader::report::{Status, TaskReport};

/// A counterexample of this size or less can be taken in at a glance.
const SMALL: usize = 6;

#[derive(Default)]
pub(super) struct Tally {
    right: usize,
    wrong: usize,
    false_passes: usize,
    false_failures: usize,
    wrong_diagnoses: usize,
    /// Wrong answers that never ran, which test nothing.
    not_run: usize,
    diagnosed: usize,
    small: usize,
    /// A line for each mistake of the grader's.
    pub(super) mistakes: Vec<String>,
}

impl Tally {
    pub(super) fn add(&mut self, answer: &Answer, report: &TaskReport) {
        let mut note = |count: &mut usize, what: String| {
            *count += 1;
            self.mistakes
                .push(format!("{}/{}: {what}", answer.task, answer.name));
        };
        match (answer.is_right, report.status) {
            (true, Status::Passed) => {}
            (true, status) => note(
                &mut self.false_failures,
                format!("false failure ({})", status.words()),
            ),
            (false, _) if report.score == report.max_score => {
                note(&mut self.false_passes, "false pass".into())
            }
            (false, Status::Partial | Status::Failed) => {}
            (false, status) => note(
                &mut self.not_run,
                format!("did not run ({})", status.words()),
            ),
        }
        if answer.is_right {
            self.right += 1;
            return;
        }
        if let Some(id) = report
            .diagnoses
            .iter()
            .find(|id| !answer.diagnoses.contains(id))
        {
            note(&mut self.wrong_diagnoses, format!("wrong diagnosis `{id}`"));
        }
        self.wrong += 1;
        self.diagnosed += usize::from(is_diagnosed(answer, report));
        self.small += usize::from(case_size(report).is_some_and(|size| size <= SMALL));
    }

    pub(super) fn summary(&self) -> String {
        format!(
            "{} right and {} wrong answers: {} false passes, {} false failures, {} wrong diagnoses; \
             {} diagnosed, {} shown on a case of size {SMALL} or less",
            self.right,
            self.wrong,
            self.false_passes,
            self.false_failures,
            self.wrong_diagnoses,
            self.diagnosed,
            self.small
        )
    }

    /// No mistakes, and nine in ten of the wrong answers diagnosed.
    pub(super) fn is_good_enough(&self) -> bool {
        self.mistakes.is_empty() && 10 * self.diagnosed >= 9 * self.wrong
    }
}

pub(super) fn is_diagnosed(answer: &Answer, report: &TaskReport) -> bool {
    !answer.diagnoses.is_empty()
        && answer
            .diagnoses
            .iter()
            .all(|id| report.diagnoses.contains(id))
}

pub(super) fn case_size(report: &TaskReport) -> Option<usize> {
    Some(report.first_failure()?.1.evidence.as_ref()?.case_size)
}
