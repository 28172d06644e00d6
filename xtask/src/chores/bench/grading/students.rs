//! Full-marks submissions that differ in every crate, so that none is built from another's cache.

use crate::chores::bench::harness::Harness;
use crate::chores::bench::usage::{self, Usage};
use grader::course::{Course, Exercise};
use grader::intake::Files;
use grader::{Error, Grader, Result, Submission, Workspace, write_whole};
use staff::corpus::{Answer, answers_to};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

pub(super) const SIX: [&str; 6] = ["lists", "dfs", "bfs", "dfid", "astar", "blocks"];

pub(super) struct Students<'a> {
    harness: &'a Harness<'a>,
    course: Course,
    references: Submission,
}

impl<'a> Students<'a> {
    /// Also has the grader build its own libraries, which it does once on a machine.
    pub(super) fn new(harness: &'a Harness<'a>) -> Result<Self> {
        let missing = || Error::Grader("the references have gone".into());
        let checkout = Workspace::around(harness.root).ok_or_else(missing)?;
        let course = checkout.course(&xtask::PROJECT)?;
        let references = checkout.references(&course)?.ok_or_else(missing)?;
        let students = Students {
            harness,
            course,
            references,
        };
        students.score_another()?;
        Ok(students)
    }

    pub(super) fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        SIX.iter().filter_map(|id| self.course.exercise(id))
    }

    /// A call of the tool, with a cache that holds nothing from before `bench`.
    pub(super) fn signpost(&self, line: &str) -> Command {
        let mut command = self.harness.signpost(line);
        command.env("SIGNPOST_CACHE", self.harness.scratch("cache"));
        command
    }

    /// Writes a new student's six exercises into `folder`.
    pub(super) fn write_another(&self, folder: &Path) -> Result<()> {
        SIX.iter()
            .try_for_each(|id| self.write_exercise(id, folder))
    }

    pub(super) fn course(&self) -> &Course {
        &self.course
    }

    pub(super) fn reference(&self, id: &str) -> &Files {
        &self.references.exercises[id].files
    }

    pub(super) fn known_answers(&self, id: &str) -> Result<Vec<Answer>> {
        let (course, references) = (self.course.clone(), Some(self.references.clone()));
        let grader = Grader::new(course, references, &self.harness.scratch("cache"))?;
        answers_to(&[id.to_owned()], None, &grader)
    }

    pub(super) fn write_exercise(&self, id: &str, folder: &Path) -> Result<()> {
        self.write_files(id, self.reference(id), folder)
    }

    /// Only `lib.rs` changes from one call to the next, as when a student saves it.
    pub(super) fn write_files(&self, id: &str, files: &Files, folder: &Path) -> Result<()> {
        static WRITTEN: AtomicUsize = AtomicUsize::new(0);
        let mark = WRITTEN.fetch_add(1, Ordering::Relaxed);
        let sources = self.sources(id, folder)?;
        for (path, text) in files.iter().filter(|(path, _)| *path != "lib.rs") {
            if !fs::read_to_string(sources.join(path)).is_ok_and(|old| old == *text) {
                write_whole(&sources.join(path), text.as_bytes())?;
            }
        }
        let root = format!("{}\nconst _: usize = {mark};\n", files["lib.rs"]);
        write_whole(&sources.join("lib.rs"), root.as_bytes())
    }

    /// The `src` of an exercise in `folder`.
    pub(super) fn sources(&self, id: &str, folder: &Path) -> Result<PathBuf> {
        let exercise = self
            .course
            .exercise(id)
            .ok_or_else(|| Error::Input(format!("course.toml has no `{id}`")))?;
        Ok(folder.join(exercise.folder()).join("src"))
    }

    /// What `score` uses on a new student, who must get full marks.
    pub(super) fn score_another(&self) -> Result<Usage> {
        let folder = self.harness.scratch("student");
        self.write_another(&folder)?;
        let mut score = self.signpost(&format!("score --min 100 --only {}", SIX.join(",")));
        Ok(usage::measure(score.arg(folder))?.usage)
    }
}
