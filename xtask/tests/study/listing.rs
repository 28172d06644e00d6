//! `list`, and the verdicts that it remembers.

use crate::fixture::{BFS, LISTS, Report, signpost, stderr};
use crate::student::{FORGETS_CLOSED, Student, assert_has, source_of};
use std::fs::File;

#[test]
fn list_gives_the_points_that_score_gives() {
    let student = Student::new();
    student.solve(LISTS, &[FORGETS_CLOSED]);
    student.solve(BFS, &[]);
    let list = student.run("list --only lab-2");
    insta::assert_snapshot!(list);
    let report = Report::of(&mut student.command("score --only lab-2"));
    assert_has(
        &list,
        &[&format!(
            "{} of {} points",
            report.0["score"], report.0["max_score"]
        )],
    );
}

#[test]
fn a_verdict_is_remembered_by_content_and_terms() {
    let student = Student::new();
    student.solve(LISTS, &[]);
    assert_has(
        &student.run("list"),
        &["04-lists", "16/16", "1 of 26 exercises"],
    );

    // A mark that the grader would never give shows when the stored verdict is used.
    let stored = ".signpost/verdicts/lists.json";
    let mark = || {
        student.write(
            stored,
            student
                .read(stored)
                .replacen("\"score\": 4", "\"score\": 44", 1),
        )
    };
    mark();
    student.solve(LISTS, &[]);
    assert_has(&student.run("list"), &["56/16"]);

    let course = student.read("exercises/course.toml");
    student.write(
        "exercises/course.toml",
        course.replace("\ncpu_seconds = 2", "\ncpu_seconds = 3"),
    );
    assert_has(&student.run("list"), &["16/16"]);

    student.write(stored, "{\"format\": 1, \"tas");
    assert_has(&student.run("list"), &["16/16"]);

    // The same length and the same time, but not the same code.
    let source = student.path(&source_of(LISTS));
    let time = source.metadata().unwrap().modified().unwrap();
    student.solve(LISTS, &[("&&", "||")]);
    File::options()
        .write(true)
        .open(&source)
        .unwrap()
        .set_modified(time)
        .unwrap();
    assert_has(
        &student.run("list"),
        &["04-lists", "12.1/16", "0 of 26 exercises"],
    );
}

#[test]
fn away_from_a_workspace_each_command_says_where_to_go() {
    let student = Student::new();
    for line in ["list", "hint", "watch", "reset bfs"] {
        let error = stderr(
            signpost()
                .current_dir(student.outside())
                .args(line.split(' ')),
            2,
        );
        assert_has(&error, &["not in a Signpost workspace"]);
    }
}
