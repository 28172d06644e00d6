//! `cargo test -p EXERCISE`: one test for each task, with the verdict that `score` gives.

use crate::course::{Course, Exercise};
use crate::report::{Status, TaskReport};
use crate::{Error, Grader, Result, Selection, Workspace, grade, intake, render};
use libtest_mimic::{Arguments, Failed, Trial};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

/// The `main` of the exercise's test in `folder`.
pub fn main(folder: &str) -> ExitCode {
    let trials = trials(Path::new(folder));
    // This one always runs, so that an exercise with no task started still has a test.
    let readable = trials.as_ref().map(drop).map_err(Failed::from);
    let mut trials = trials.unwrap_or_default();
    trials.push(Trial::test("the_grader_can_read_this_exercise", || {
        readable
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trials(folder: &Path) -> Result<Vec<Trial>> {
    let workspace = Workspace::around(folder)
        .ok_or_else(|| Error::in_file(folder, "it is not in a Signpost workspace"))?;
    let course = workspace.course()?;
    let exercise = exercise_at(folder, &course)?.clone();
    let submission = Arc::new(intake::read(&workspace.exercises(), &course)?);
    let references = workspace.references(&course)?;
    let is_staff_copy = references.is_some();
    let grader = Arc::new(Grader::new(course, references, &workspace.cache())?);

    let trial = |task: &'static examiner::Task| {
        // The staff's stubs are never filled in. A student's stay red until they are.
        let is_skipped = is_staff_copy && !grade::is_started(&submission, &exercise, task);
        let (grader, submission) = (grader.clone(), submission.clone());
        Trial::test(task.id, move || test_task(&grader, &submission, task.id))
            .with_ignored_flag(is_skipped)
    };
    Ok(exercise.tasks().iter().map(trial).collect())
}

fn exercise_at<'a>(folder: &Path, course: &'a Course) -> Result<&'a Exercise> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    course
        .exercise_in_folder(&name)
        .ok_or_else(|| Error::in_file(folder, "course.toml lists no such exercise"))
}

fn test_task(
    grader: &Grader,
    submission: &crate::Submission,
    task: &str,
) -> std::result::Result<(), Failed> {
    let selection = Selection {
        task: Some(task.to_owned()),
        ..Selection::default()
    };
    let report = grader.grade(submission, &selection)?;
    let has_passed = |task: &TaskReport| task.status == Status::Passed;
    if report.tasks.iter().all(has_passed) {
        return Ok(());
    }
    Err(render::plain_text(&report).into())
}
