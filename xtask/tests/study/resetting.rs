//! `reset` loses nothing.

use crate::fixture::{BFS, Report, stderr};
use crate::student::{Student, assert_has, source_of};
use std::fs;

#[test]
fn every_reset_keeps_a_backup_of_its_own() {
    let student = Student::new();
    let (source, helper) = (source_of(BFS), "exercises/06-bfs/src/more/café.rs");
    let stub = student.read(&source);
    assert_has(&student.run("reset bfs"), &["same as its stub already"]);

    student.write(&source, "// first try\r\n");
    student.write(helper, b"not text \xff");
    assert_has(
        &student.run("reset bfs"),
        &["back to its stub", "reset bfs --restore 1"],
    );
    assert_eq!(student.read(&source), stub);
    assert!(!student.path("exercises/06-bfs/src/more").exists());

    student.write(&source, "// second try");
    student.run("reset 06-bfs");
    student.write(&source, "// third try");
    assert_has(
        &student.run("reset bfs --restore 1"),
        &["back to backup 1", "--restore 3"],
    );
    assert_eq!(student.read(&source), "// first try\r\n");
    assert_eq!(fs::read(student.path(helper)).unwrap(), b"not text \xff");
    for (number, text) in [
        (1, "// first try\r\n"),
        (2, "// second try"),
        (3, "// third try"),
    ] {
        assert_eq!(
            student.read(&format!(".signpost/backups/bfs/{number}/lib.rs")),
            text
        );
    }

    // The backups are not taken for a second copy of the exercise.
    student.run("reset bfs");
    let report = Report::of(student.command("score --only bfs").arg(student.path("")));
    assert_eq!(report.statuses(), "not_started");
    assert_eq!(report.0["notices"], serde_json::json!([]));
}

#[test]
fn a_reset_that_cannot_be_done_changes_nothing() {
    let student = Student::new();
    student.write(&source_of(BFS), "// my work");
    let error = |line| stderr(&mut student.command(line), 2);
    assert_has(&error("reset lab-2"), &["one exercise at a time", "bfs"]);
    assert_has(&error("reset bfs --restore 4"), &["has no backups"]);
    student.write(".signpost/backups", "a file, where the folder should be");
    assert_has(&error("reset bfs"), &["nothing was reset"]);
    assert_eq!(student.read(&source_of(BFS)), "// my work");
}

#[test]
fn a_deleted_or_renumbered_exercise_is_reset_where_it_belongs() {
    let student = Student::new();
    let stub = student.read(&source_of(BFS));
    fs::remove_dir_all(student.path("exercises/06-bfs/src")).unwrap();
    student.run("reset bfs");
    assert_eq!(student.read(&source_of(BFS)), stub);

    fs::rename(
        student.path("exercises/06-bfs"),
        student.path("exercises/6-BFS"),
    )
    .unwrap();
    student.write(&source_of("6-BFS"), "// my work");
    student.run("reset bfs");
    assert_eq!(student.read(&source_of("6-BFS")), stub);
    assert!(!student.path("exercises/06-bfs").exists());
}
