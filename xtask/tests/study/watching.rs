//! `watch` with its output sent to a file.

use crate::fixture::{BFS, LISTS};
use crate::student::{FORGETS_CLOSED, Student, answer, assert_has, source_of, wait_until};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Stdio};

struct Watch {
    child: Child,
    log: PathBuf,
    /// How much of the log has been looked at.
    seen: usize,
}

impl Watch {
    fn start(student: &Student, arguments: &[&str]) -> Watch {
        let log = student.outside().join("watch.log");
        let mut command = student.background(env!("CARGO_BIN_EXE_signpost"));
        command.arg("watch").args(arguments);
        command
            .stdin(Stdio::piped())
            .stdout(File::create(&log).unwrap());
        Watch {
            child: command.spawn().unwrap(),
            log,
            seen: 0,
        }
    }

    /// Waits for `text`, and gives what is new up to its end.
    #[track_caller]
    fn until(&mut self, text: &str) -> String {
        let look =
            || String::from_utf8_lossy(&fs::read(&self.log).unwrap()[self.seen..]).into_owned();
        let mut new = wait_until(look, |new| new.contains(text));
        new.truncate(new.find(text).unwrap() + text.len());
        assert!(!new.contains('\x1b'), "{new:?}");
        self.seen += new.len();
        new
    }

    fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn the_saved_exercise_is_graded_first_and_those_that_use_it_afterwards() {
    let student = Student::new();
    student.solve(LISTS, &[]);
    student.solve(BFS, &[]);
    let mut watch = Watch::start(&student, &["bfs"]);
    assert_has(
        &watch.until("ready:"),
        &["verdict: bfs 10/10 passed", "verdict: lists 16/16 passed"],
    );

    // As vim saves: the old file is moved away, and a new one takes its name.
    let source = student.path(&source_of(LISTS));
    fs::rename(&source, source.with_extension("rs~")).unwrap();
    student.solve(LISTS, &[FORGETS_CLOSED]);
    fs::remove_file(source.with_extension("rs~")).unwrap();
    assert_has(
        &watch.until("blocked"),
        &[
            "verdict: lists 12.1/16 partial",
            "remove_seen: fails",
            "verdict: bfs ",
        ],
    );

    watch.send("hint");
    watch.until("Hint 1 of 3 for remove_seen");
    watch.send("l");
    watch.until("26-strips");

    // As other editors save: a new file is renamed over the old one.
    fs::write(source.with_extension("tmp"), answer(LISTS, &[])).unwrap();
    fs::rename(source.with_extension("tmp"), &source).unwrap();
    assert_has(
        &watch.until("verdict: bfs 10/10 passed (course 26/"),
        &["verdict: lists 16/16"],
    );
    watch.send("q");
    assert!(watch.child.wait().unwrap().success());
}

#[test]
fn polling_goes_on_with_no_input_and_through_unreadable_sources() {
    let student = Student::new();
    let mut watch = Watch::start(&student, &["--poll"]);
    watch.child.stdin.take();
    assert_has(
        &watch.until("ready:"),
        &["exercises/01-jugs", "verdict: jugs 0/14 not started"],
    );

    student.write(&source_of("6-bfs"), "// another copy");
    watch.until("error: ");
    fs::remove_dir_all(student.path("exercises/6-bfs")).unwrap();
    student.solve(LISTS, &[]);
    watch.until("verdict: lists 16/16 passed");
}
