//! A fault in a helper, such as `remove_seen`, is charged once: to the helper.

use super::workbench::Workbench;
use super::{Grader, sheets_of};
use crate::build::mentions;
use crate::course::Exercise;
use crate::report::{Status, TaskReport};
use crate::score::Sheet;
use crate::{Result, Submission};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

/// The helpers that are known so far to be faulty, by exercise and task.
///
/// The evidence against a task that calls one is always thrown away, so it need not be gathered.
/// Which are known in time varies from run to run, but the report does not.
#[derive(Default)]
pub(super) struct Culprits(Mutex<Vec<(String, &'static str)>>);

impl Culprits {
    pub(super) fn note(&self, sheet: &Sheet<'_>, report: &TaskReport) {
        // One with helpers of its own may yet pass on the references.
        if report.status != Status::Passed && sheet.exercise.uses.is_empty() {
            let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            known.push((sheet.exercise.id.clone(), sheet.task.id));
        }
    }

    /// Whether the sheet's exercise calls one of them.
    pub(super) fn block(&self, sheet: &Sheet<'_>) -> bool {
        let known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut known = known.iter();
        known.any(|(exercise, task)| calls(sheet, exercise, task))
    }
}

/// Whether the sheet's exercise, which must have been handed in, may call `task` of `exercise`.
fn calls(sheet: &Sheet<'_>, exercise: &str, task: &str) -> bool {
    let files = &sheet.submission.exercises[&sheet.exercise.id].files;
    sheet.exercise.uses.iter().any(|used| used == exercise)
        && mentions(files, exercise)
        && mentions(files, task)
}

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
        // Tasks that have the same helpers are tried again together, which takes one link.
        let mut start = 0;
        for group in sheets.chunk_by(|one, other| one.exercise.uses == other.exercise.uses) {
            let range = start..start + group.len();
            start = range.end;
            let blocked = self.blocked_among(bench, sheets, range, reports, seed)?;
            let again: Vec<_> = blocked.iter().map(|&(index, _)| sheets[index]).collect();
            let mut second_tries = self.mark_on_references(&again, seed)?.into_iter();
            for (index, faulty) in blocked {
                reports[index] = settle(reports[index].clone(), second_tries.next(), faulty);
            }
        }
        Ok(())
    }

    /// The index of each task in `range` that falls short and calls faulty helpers, with their ids.
    /// A task whose helper could not be graded is not graded either.
    fn blocked_among(
        &self,
        bench: &Workbench<'_>,
        sheets: &[Sheet<'_>],
        range: Range<usize>,
        reports: &mut [TaskReport],
        seed: Option<u64>,
    ) -> Result<Vec<(usize, Vec<String>)>> {
        let mut blocked = Vec::new();
        for index in range {
            if !matches!(
                reports[index].status,
                Status::Partial | Status::Failed | Status::CompileError
            ) {
                continue;
            }
            let faulty = self.faulty_helpers(bench, &sheets[index], reports, seed)?;
            if let Some(ungraded) = faulty
                .iter()
                .find(|helper| helper.status == Status::NotGraded)
            {
                reports[index] =
                    sheets[index].unmarked(Status::NotGraded, ungraded.message.clone());
            } else if !faulty.is_empty() {
                blocked.push((index, faulty.into_iter().map(|helper| helper.id).collect()));
            }
        }
        Ok(blocked)
    }

    /// The reports on the helpers that the sheet's exercise names in its code, and that do not pass.
    fn faulty_helpers(
        &self,
        bench: &Workbench<'_>,
        sheet: &Sheet<'_>,
        known: &[TaskReport],
        seed: Option<u64>,
    ) -> Result<Vec<TaskReport>> {
        let used = sheet.exercise.uses.iter();
        let helpers = used
            .filter_map(|id| self.course.exercise(id))
            .flat_map(|used| sheets_of(used, bench.submission));
        let (mut reports, mut unmarked) = (Vec::new(), Vec::new());
        for helper in helpers.filter(|helper| calls(sheet, &helper.exercise.id, helper.task.id)) {
            match known.iter().find(|report| report.id == helper.task.id) {
                Some(report) => reports.push(report.clone()),
                None => unmarked.push(helper),
            }
        }
        reports.extend(self.mark(bench, &unmarked, seed)?);
        reports.retain(|report| report.status != Status::Passed);
        Ok(reports)
    }

    /// A report for each of `sheets`, which have the same helpers. None, without the references.
    fn mark_on_references(
        &self,
        sheets: &[Sheet<'_>],
        seed: Option<u64>,
    ) -> Result<Vec<TaskReport>> {
        let Some(first) = sheets.first().filter(|_| self.references.is_some()) else {
            return Ok(Vec::new());
        };
        let mended = self.with_reference_helpers(first.submission, first.exercise);
        let on_mended = sheets.iter().map(|sheet| Sheet {
            submission: &mended,
            ..*sheet
        });
        self.mark(
            &Workbench::new(self, &mended),
            &on_mended.collect::<Vec<_>>(),
            seed,
        )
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
