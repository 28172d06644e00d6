//! A fault in a task that others call, such as `remove_seen` or `slide`, is charged once: to that task.

use super::Grader;
use super::runners::RunnerBuilder;
use crate::outline::{CallGraph, mentions};
use crate::report::{Status, TaskReport};
use crate::score::TaskRef;
use crate::{Result, Submission};
use std::collections::BTreeMap;

const PROBLEM_METHODS: [&str; 4] = ["start", "move_gen", "goal_test", "cost"];

/// Revisits each task that falls short and calls a faulty helper. The staff's copy marks it again on the
/// references for those helpers. The student's copy says what blocks it.
pub(super) struct FollowThrough<'a> {
    builder: &'a RunnerBuilder<'a>,
    seed: Option<u64>,
    /// The reports on the student's own code that have not been revisited yet.
    own: BTreeMap<String, TaskReport>,
    settled: BTreeMap<&'static str, TaskReport>,
}

/// The code for a task's second try.
pub(super) struct Mended {
    /// It has the reference for each other exercise that the task uses.
    submission: Submission,
    /// The faulty tasks of its own exercise.
    borrowed: Vec<String>,
}

impl<'a> FollowThrough<'a> {
    pub(super) fn new(
        builder: &'a RunnerBuilder<'a>,
        own: Vec<TaskReport>,
        seed: Option<u64>,
    ) -> Self {
        let own = own.into_iter().map(|report| (report.id.clone(), report));
        FollowThrough {
            builder,
            seed,
            own: own.collect(),
            settled: BTreeMap::new(),
        }
    }

    /// The task's final report. Its helpers are settled first, since one that fails may itself be right.
    pub(super) fn report(&mut self, task_ref: TaskRef<'a>) -> Result<TaskReport> {
        if let Some(report) = self.settled.get(task_ref.task.id) {
            return Ok(report.clone());
        }
        let own = match self.own.remove(task_ref.task.id) {
            Some(report) => report,
            None => self
                .builder
                .grader
                .mark(self.builder, &[task_ref], self.seed)?
                .remove(0),
        };
        let falls_short = !own.passes_its_checks() && own.status != Status::NotGraded;
        let report = if falls_short && task_ref.is_started() {
            self.revisit(task_ref, own)?
        } else {
            own
        };
        self.settled.insert(task_ref.task.id, report.clone());
        Ok(report)
    }

    fn revisit(&mut self, task_ref: TaskRef<'a>, own: TaskReport) -> Result<TaskReport> {
        let grader = self.builder.grader;
        let mut faulty = Vec::new();
        for helper in grader.helpers(task_ref) {
            let report = self.report(helper)?;
            if report.status == Status::NotGraded {
                return Ok(task_ref.unmarked(Status::NotGraded, report.message));
            }
            // Whatever blocks a helper is among the helpers too.
            let is_excused = report.status == Status::Blocked && grader.references.is_none();
            if !report.passes_its_checks() && !is_excused {
                faulty.push(report.id);
            }
        }
        if faulty.is_empty() {
            return Ok(own);
        }
        let second_try = grader.mended(task_ref, &faulty).map(|mended| {
            let task_ref = TaskRef {
                submission: &mended.submission,
                ..task_ref
            };
            grader.mark(&mended.builder(grader), &[task_ref], self.seed)
        });
        let second_try = second_try
            .transpose()?
            .and_then(|mut reports| reports.pop());
        Ok(settle(own, second_try, faulty))
    }
}

impl Grader {
    /// The tasks that this task calls, in its own exercise and in those that it uses.
    pub(super) fn helpers<'a>(&'a self, task_ref: TaskRef<'a>) -> Vec<TaskRef<'a>> {
        let files = &task_ref.submission.exercises[&task_ref.exercise.id].files;
        let used = task_ref
            .exercise
            .uses
            .iter()
            .filter(|id| mentions(files, id));
        let used = used.filter_map(|id| self.course.exercise(id));
        let tasks = used.chain([task_ref.exercise]).flat_map(|exercise| {
            exercise.tasks().iter().map(move |task| TaskRef {
                exercise,
                task,
                ..task_ref
            })
        });
        let (own, imported): (Vec<_>, Vec<_>) =
            tasks.partition(|other| other.exercise.id == task_ref.exercise.id);
        let graph = CallGraph::of(files, &task_ref.exercise.task_ids());
        let names = |from: &str, to: &TaskRef<'_>| graph.reaches(from, to.task.id, &[]);
        // A search of another exercise calls the methods of the `Problem` that it is given.
        let calls = |from: &TaskRef<'_>, to: &TaskRef<'_>| {
            let searches = imported.iter().any(|other| names(from.task.id, other));
            names(from.task.id, to)
                || (searches && PROBLEM_METHODS.iter().any(|method| names(method, to)))
        };
        // A mention that cannot be traced to any task counts for them all.
        let is_imported_helper = |other: &&TaskRef<'_>| {
            let is_traced = own.iter().any(|task| calls(task, other));
            mentions(files, other.task.id) && (calls(&task_ref, other) || !is_traced)
        };
        // Two tasks that only call each other would both pass on the references.
        let is_own_helper =
            |other: &&TaskRef<'_>| calls(&task_ref, other) && !calls(other, &task_ref);
        let helpers = imported.iter().filter(is_imported_helper);
        let helpers = helpers.chain(own.iter().filter(is_own_helper));
        helpers.copied().collect()
    }

    /// The code with references in place of the task's `faulty` helpers. `None` without the references.
    pub(super) fn mended(&self, task_ref: TaskRef<'_>, faulty: &[String]) -> Option<Mended> {
        let mut submission = task_ref.submission.clone();
        let references = self.references.as_ref()?.exercises.clone().into_iter();
        submission
            .exercises
            .extend(references.filter(|(id, _)| task_ref.exercise.uses.contains(id)));
        let mut borrowed = faulty.to_vec();
        borrowed.retain(|id| task_ref.exercise.task_ids().contains(&id.as_str()));
        Some(Mended {
            submission,
            borrowed,
        })
    }
}

impl Mended {
    pub(super) fn builder<'a>(&'a self, grader: &'a Grader) -> RunnerBuilder<'a> {
        RunnerBuilder::new(grader, &self.submission).borrowing(&self.borrowed)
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
        severity: None,
        reason: None,
        faulty_helpers,
        ..own
    }
}
