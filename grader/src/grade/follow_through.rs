//! A fault in a helper, such as `remove_seen`, is charged once: to the helper.

use super::workbench::Workbench;
use super::{Grader, sheets_of};
use crate::build::mentions;
use crate::course::Exercise;
use crate::report::{Status, TaskReport};
use crate::score::Sheet;
use crate::{Result, Submission};

impl Grader {
    /// Revisits each task in `reports` that falls short and calls a faulty helper. The staff's copy
    /// marks it again on the reference helpers. The student's copy says what blocks it.
    pub(super) fn follow_through(
        &self,
        bench: &Workbench<'_>,
        sheets: &[Sheet<'_>],
        reports: &mut [TaskReport],
        seed: Option<u64>,
    ) -> Result<()> {
        for (index, sheet) in sheets.iter().enumerate() {
            if !matches!(
                reports[index].status,
                Status::Partial | Status::Failed | Status::CompileError
            ) {
                continue;
            }
            let faulty = self.faulty_helpers(bench, sheet, reports, seed)?;
            if let Some(ungraded) = faulty
                .iter()
                .find(|helper| helper.status == Status::NotGraded)
            {
                reports[index] = sheet.unmarked(Status::NotGraded, ungraded.message.clone());
            } else if !faulty.is_empty() {
                let faulty = faulty.into_iter().map(|helper| helper.id).collect();
                let second_try = self.mark_on_references(bench.submission, sheet, seed)?;
                reports[index] = settle(reports[index].clone(), second_try, faulty);
            }
        }
        Ok(())
    }

    /// The reports on the helpers that the sheet's exercise names in its code, and that do not pass.
    fn faulty_helpers(
        &self,
        bench: &Workbench<'_>,
        sheet: &Sheet<'_>,
        known: &[TaskReport],
        seed: Option<u64>,
    ) -> Result<Vec<TaskReport>> {
        let files = &bench.submission.exercises[&sheet.exercise.id].files;
        let used = sheet.exercise.uses.iter().filter(|id| mentions(files, id));
        let helpers = used
            .filter_map(|id| self.course.exercise(id))
            .flat_map(|used| sheets_of(used, bench.submission));
        let (mut reports, mut unmarked) = (Vec::new(), Vec::new());
        for helper in helpers.filter(|helper| mentions(files, helper.task.id)) {
            match known.iter().find(|report| report.id == helper.task.id) {
                Some(report) => reports.push(report.clone()),
                None => unmarked.push(helper),
            }
        }
        reports.extend(self.mark(bench, &unmarked, seed)?);
        reports.retain(|report| report.status != Status::Passed);
        Ok(reports)
    }

    fn mark_on_references(
        &self,
        submission: &Submission,
        sheet: &Sheet<'_>,
        seed: Option<u64>,
    ) -> Result<Option<TaskReport>> {
        if self.references.is_none() {
            return Ok(None);
        }
        let mended = self.with_reference_helpers(submission, sheet.exercise);
        let sheet = Sheet {
            submission: &mended,
            ..*sheet
        };
        Ok(self
            .mark(&Workbench::new(self, &mended), &[sheet], seed)?
            .pop())
    }

    pub(super) fn with_reference_helpers(
        &self,
        submission: &Submission,
        exercise: &Exercise,
    ) -> Submission {
        let mut mended = submission.clone();
        let references = self
            .references
            .iter()
            .flat_map(|references| references.exercises.clone());
        mended
            .exercises
            .extend(references.filter(|(id, _)| exercise.uses.contains(id)));
        mended
    }
}

/// The second try counts unless it does worse, as code does that needs more than the references offer.
fn settle(
    mut own: TaskReport,
    second_try: Option<TaskReport>,
    faulty_helpers: Vec<String>,
) -> TaskReport {
    let merit = |report: &TaskReport| {
        (
            report.status == Status::NotGraded,
            report.score,
            report.status != Status::CompileError,
        )
    };
    if let Some(report) = second_try.filter(|report| merit(report) >= merit(&own)) {
        return TaskReport {
            follow_through: true,
            faulty_helpers,
            ..report
        };
    }
    // The evidence may well be the helper's doing, so it is not held against this task.
    own.diagnoses.clear();
    own.checks.iter_mut().for_each(|check| check.failure = None);
    TaskReport {
        status: Status::Blocked,
        faulty_helpers,
        ..own
    }
}
