//! One public case, run by itself.

use super::workbench::Workbench;
use super::{Grader, Selection, is_started, sheets_of};
use crate::judge::{Check, Examination};
use crate::report::{CheckStatus, Status, TaskReport};
use crate::score::Sheet;
use crate::{Error, Result, Submission};

impl Grader {
    /// Runs the case `TASK/CHECK/NUMBER`. The report has that one check, and no points.
    ///
    /// # Errors
    ///
    /// If there is no such case, or the grader fails.
    pub fn rerun(&self, submission: &Submission, case_id: &str) -> Result<TaskReport> {
        let (sheet, check, index) = self.find_case(submission, case_id).ok_or_else(|| {
            Error::Input(format!("there is no case `{case_id}`. Copy one, such as bfs/examples/1, from the report of `score`"))
        })?;
        if !is_started(submission, sheet.exercise, sheet.task) {
            return Ok(sheet.unmarked(Status::NotStarted, None));
        }
        let mended = self.as_marked(submission, &sheet)?;
        let program = match Workbench::new(self, &mended)
            .programs(&[sheet])?
            .remove(sheet.task.id)
        {
            Some(Ok(program)) => program,
            unbuilt => {
                return Ok(sheet.unmarked(
                    Status::CompileError,
                    unbuilt.and_then(std::result::Result::err),
                ));
            }
        };
        let terms = Examination {
            program: &program,
            limits: self.course.limits,
        };
        let report = sheet.check_report(check, Some(&sheet.task.rerun(check, index, terms)?));
        let status = if report.status == CheckStatus::Passed {
            Status::Passed
        } else {
            Status::Failed
        };
        Ok(TaskReport {
            checks: vec![report],
            ..sheet.unmarked(status, None)
        })
    }

    fn find_case<'a>(
        &'a self,
        submission: &'a Submission,
        case_id: &str,
    ) -> Option<(Sheet<'a>, &'static Check, usize)> {
        let [task, check, number] = case_id.split('/').collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut sheets = self
            .course
            .exercises
            .iter()
            .flat_map(|exercise| sheets_of(exercise, submission));
        let sheet = sheets.find(|sheet| sheet.task.id == task)?;
        let check = sheet.task.checks.iter().find(|known| known.id == check)?;
        Some((sheet, check, number.parse::<usize>().ok()?.checked_sub(1)?))
    }

    /// The code that the task's mark came from, which has the reference helpers after a follow-through.
    fn as_marked(&self, submission: &Submission, sheet: &Sheet<'_>) -> Result<Submission> {
        if self.references.is_some() && !sheet.exercise.uses.is_empty() {
            let selection = Selection {
                task: Some(sheet.task.id.to_owned()),
                ..Selection::default()
            };
            if self
                .grade(submission, &selection)?
                .tasks
                .iter()
                .any(|task| task.follow_through)
            {
                return Ok(self.with_reference_helpers(submission, sheet.exercise));
            }
        }
        Ok(submission.clone())
    }
}
