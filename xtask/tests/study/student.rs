//! A sample student's workspace: the stubs and the hints, and no references.

use crate::fixture::{course_file, reference, root, signpost, stdout, write_file};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Makes `remove_seen` forget Closed.
pub const FORGETS_CLOSED: (&str, &str) = (" && find(node, closed).is_none()", "");
/// Makes `bfs` a depth-first search.
pub const TAKES_THE_BACK: (&str, &str) = ("pop_front", "pop_back");

pub struct Student {
    folder: TempDir,
}

impl Student {
    pub fn new() -> Student {
        let student = Student {
            folder: TempDir::new().unwrap(),
        };
        for entry in fs::read_dir(root().join("exercises")).unwrap() {
            let exercise = entry.unwrap().file_name().into_string().unwrap();
            if exercise.starts_with(|letter: char| letter.is_ascii_digit()) {
                for file in ["src/lib.rs", "hints.md"] {
                    let file = format!("exercises/{exercise}/{file}");
                    student.write(&file, fs::read(root().join(&file)).unwrap());
                }
            }
        }
        student.write("exercises/course.toml", course_file());
        student.write("notes/week 1/notes.txt", "");
        student
    }

    /// Holds the workspace, and whatever else a test needs.
    pub fn outside(&self) -> PathBuf {
        self.folder.path().canonicalize().unwrap()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.outside().join("Åsa's cours d'été").join(file)
    }

    pub fn sub_folder(&self) -> PathBuf {
        self.path("notes/week 1")
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        write_file(&self.path(file), bytes);
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Saves an [`answer`].
    pub fn solve(&self, exercise: &str, edits: &[(&str, &str)]) {
        self.write(&source_of(exercise), answer(exercise, edits));
    }

    pub fn command(&self, line: &str) -> assert_cmd::Command {
        let mut command = signpost();
        command.current_dir(self.sub_folder()).args(line.split(' '));
        command
    }

    /// What a command prints. It must succeed, and write no colour into a pipe.
    pub fn run(&self, line: &str) -> String {
        let text = stdout(&mut self.command(line), 0);
        assert!(!text.contains('\x1b'), "{text:?}");
        text
    }

    /// `program`, to be started in the sub-folder and left running.
    pub fn background(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.sub_folder());
        command.env("SIGNPOST_CACHE", root().join("target/signpost"));
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    /// From now on a loop ends only if it is stopped.
    pub fn lift_time_limit(&self) {
        let course = course_file().replace("cpu_seconds = 2", "cpu_seconds = 600");
        assert_ne!(course, course_file());
        self.write("exercises/course.toml", course);
    }
}

pub fn source_of(exercise: &str) -> String {
    format!("exercises/{exercise}/src/lib.rs")
}

/// The reference for `exercise`, with the first of each old text replaced by the new.
pub fn answer(exercise: &str, edits: &[(&str, &str)]) -> String {
    let mut text = reference(exercise);
    for (old, new) in edits {
        assert!(text.contains(old), "{exercise} has no `{old}`");
        text = text.replacen(old, new, 1);
    }
    text
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let (_, after) = rest
            .split_once(part)
            .unwrap_or_else(|| panic!("no `{part}`, in its order, in:\n{text}"));
        rest = after;
    }
}

/// Waits until what `look` gives is `wanted`. The limit is only there to end a test that has failed.
#[track_caller]
pub fn wait_until(look: impl Fn() -> String, wanted: impl Fn(&str) -> bool) -> String {
    let started = Instant::now();
    loop {
        let seen = look();
        if wanted(&seen) {
            return seen;
        }
        assert!(
            started.elapsed() < Duration::from_secs(180),
            "it got no further than:\n{seen}"
        );
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[track_caller]
pub fn require(program: impl AsRef<Path>, flag: &str) {
    let program = program.as_ref();
    let found = Command::new(program).arg(flag).output().is_ok();
    assert!(found, "this test needs {}. Install it", program.display());
}
