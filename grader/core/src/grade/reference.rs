//! What the grader does with a reference: it records snapshots from it, runs it for hidden cases, and
//! tries a teacher's checks on it.

use super::runners::RunnerBuilder;
use super::{Grader, task_refs_of};
use crate::course::Exercise;
use crate::score::TaskRef;
use crate::{Error, Result, Submission};
use judge::Snapshots;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// The name of the snapshot that has a hash of each check's generated public cases.
const PUBLIC_CASES: &str = "public-cases";

/// By task and seed, the program of each reference that has been tried.
pub(super) type ReferencePrograms = Mutex<BTreeMap<(&'static str, Option<u64>), Result<PathBuf>>>;

impl Grader {
    /// A grader that marks a task even if its reference fails, so that its author can see why that does.
    pub fn for_author(&self) -> Grader {
        Grader {
            is_for_author: true,
            ..self.with_compiler(self.compiler.with_lasting_cache())
        }
        .memoised()
    }

    /// The snapshots that the reference of `exercise` gives now.
    ///
    /// # Errors
    ///
    /// If there is no such reference, or it does not compile, or it fails on a case.
    pub fn record(&self, exercise: &Exercise) -> Result<Snapshots> {
        let missing = || Error::Input(format!("`{}` has no reference", exercise.id));
        let mut snapshots = Snapshots::new();
        for task_ref in task_refs_of(exercise, self.references().ok_or_else(missing)?) {
            let program = self.reference_program(task_ref)?;
            snapshots.extend(
                task_ref
                    .task
                    .record(self.terms(&task_ref, &program, None))?,
            );
        }
        let digests = exercise.tasks().iter().map(|task| task.digests());
        snapshots.insert(
            PUBLIC_CASES.into(),
            digests.collect::<Result<Vec<_>>>()?.concat().join("\n"),
        );
        Ok(snapshots)
    }

    /// Why each task of `exercise` that cannot be called in `submission` cannot be. A stub can be called.
    ///
    /// # Errors
    ///
    /// If nothing can be built on this machine, or the glue does not compile.
    pub fn build_errors(
        &self,
        exercise: &Exercise,
        submission: &Submission,
    ) -> Result<Vec<String>> {
        let task_refs: Vec<_> = task_refs_of(exercise, submission).collect();
        let builder = RunnerBuilder::new(self, submission);
        let programs = builder.programs(&task_refs)?;
        let notes = task_refs.iter().map(|task_ref| builder.notes_on(task_ref));
        let hidden = notes.flat_map(|notes| {
            [
                notes.errors.map(String::from),
                notes.repair.map(|(account, _)| account),
            ]
        });
        let mut errors: Vec<String> = programs
            .into_values()
            .filter_map(std::result::Result::err)
            .collect();
        if errors.is_empty() {
            errors.extend(hidden.flatten());
        }
        errors.dedup();
        Ok(errors
            .iter()
            .map(|errors| crate::build::localise(errors, submission))
            .collect())
    }

    /// The program of the task's reference, if it is needed and this copy has it.
    ///
    /// A mistake in a teacher's checks must not become a student's mark. So this fails unless the
    /// reference passes them, with `seed`. The built-in checks are tried on theirs before a release.
    pub(super) fn trusted_reference(
        &self,
        task_ref: &TaskRef<'_>,
        seed: Option<u64>,
    ) -> Result<Option<PathBuf>> {
        let TaskRef { exercise, task, .. } = *task_ref;
        let is_needed = !exercise.is_built_in() || task.needs_reference && seed.is_some();
        let Some(submission) = self.references().filter(|_| is_needed) else {
            return Ok(None);
        };
        // No lock is held during the trial, since its thread may take up other work that waits for it.
        let known = || {
            self.reference_programs
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        if let Some(program) = known()
            .get(&(task.id, seed))
            .filter(|_| !self.is_for_author)
        {
            return program.clone().map(Some);
        }
        let task_ref = TaskRef {
            submission,
            shown_seed: None,
            ..*task_ref
        };
        let program = self.reference_program(task_ref)?;
        if self.is_for_author {
            return Ok(Some(program));
        }
        let tried = self
            .try_reference(task_ref, &program, seed)?
            .map(|()| program);
        known().insert((task.id, seed), tried.clone());
        tried.map(Some)
    }

    /// The inner error is the exercise's own, and would be the same on a second try.
    fn try_reference(
        &self,
        task_ref: TaskRef<'_>,
        program: &Path,
        seed: Option<u64>,
    ) -> Result<Result<()>> {
        let TaskRef { exercise, task, .. } = task_ref;
        let verdicts = self.examine(task, self.terms(&task_ref, program, Some(program)), seed);
        // The cause may quote a hidden case, and students read this.
        let verdicts = verdicts.map_err(|cause| {
            if seed.is_some() {
                authors_mistake(exercise, "the checks cannot be run on the reference")
            } else {
                cause
            }
        })?;
        let mut checks = task.checks.iter().zip(&verdicts.checks);
        let failed =
            checks.find(|(_, verdict)| verdict.as_ref().is_none_or(|it| it.failure.is_some()));
        Ok(failed.map_or(Ok(()), |(check, _)| {
            Err(authors_mistake(
                exercise,
                &format!(
                    "the reference for `{}` fails the check `{}`",
                    task.id, check.id
                ),
            ))
        }))
    }

    /// It is built in the lasting cache, since it serves a whole class.
    fn reference_program(&self, task_ref: TaskRef<'_>) -> Result<PathBuf> {
        let grader = self.with_compiler(self.compiler.with_lasting_cache());
        let mut programs =
            RunnerBuilder::new(&grader, task_ref.submission).programs(&[task_ref])?;
        let program = programs
            .remove(task_ref.task.id)
            .and_then(std::result::Result::ok);
        let cause = format!(
            "the reference for `{}` is missing or does not compile",
            task_ref.task.id
        );
        program.ok_or_else(|| authors_mistake(task_ref.exercise, &cause))
    }
}

fn authors_mistake(exercise: &Exercise, cause: &str) -> Error {
    Error::Grader(format!(
        "{cause}. That is a mistake in the exercise, and not in the student's code. Its author should run `signpost check {}`",
        exercise.id
    ))
}
