//! `new`, and the mistakes in a course folder that are found before anything is built.

use crate::fixture::{assert_has, course_file, signpost, stderr, write_file};
use assert_cmd::Command;
use std::fs;
use tempfile::TempDir;

fn call(folder: &TempDir, words: &str) -> Command {
    let mut command = signpost();
    command
        .current_dir(folder)
        .args(words.split(' '))
        .args(["--course", "term"]);
    command
}

#[test]
fn it_adds_to_the_course_and_keeps_what_was_there() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("term/course.toml");
    call(&folder, "new collatz").assert().success();
    let edited = fs::read_to_string(&file).unwrap() + "# My own note.";
    assert!(edited.starts_with(&course_file()));
    fs::write(&file, &edited).unwrap();

    call(&folder, "new digit_sum").assert().success();
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.starts_with(&edited));
    assert_has(&text, "id = \"digit_sum\"\nnumber = 28");

    let sources = [
        "exercises/27-collatz/src",
        "exercises/27-collatz/checks/src",
        "solutions/27-collatz/src",
    ];
    let lines = |source: &str| {
        fs::read_to_string(folder.path().join("term").join(source).join("lib.rs"))
            .unwrap()
            .lines()
            .count()
    };
    assert!(sources.map(lines).iter().sum::<usize>() < 100);
}

#[test]
fn it_refuses_a_name_that_cannot_work_and_writes_nothing() {
    let folder = TempDir::new().unwrap();
    for (name, cause) in [
        ("Beam-search", "small letters"),
        ("../up", "small letters"),
        ("match", "uses that word"),
        ("bfs", "of that name"),
        ("capstone", "of that name"),
        ("pour", "a built-in exercise or task"),
    ] {
        assert_has(
            &stderr(&mut call(&folder, &format!("new {name}")), 2),
            cause,
        );
    }
    assert!(!folder.path().join("term").exists());

    let mine = folder.path().join("term/solutions/30-collatz/src/lib.rs");
    write_file(&mine, "// Mine.");
    assert_has(
        &stderr(&mut call(&folder, "new collatz"), 2),
        "there already",
    );
    assert_eq!(fs::read_to_string(mine).unwrap(), "// Mine.");
    assert!(!folder.path().join("term/course.toml").exists());
}

#[test]
fn a_folder_that_is_no_exercise_is_named() {
    for (file, cause) in [
        ("06-bsf/README.md", "no built-in exercise has that name"),
        (
            "06-bfs/checks/Cargo.toml",
            "a built-in exercise has that name",
        ),
        ("collatz/checks/Cargo.toml", "as in 27-collatz"),
    ] {
        let folder = TempDir::new().unwrap();
        write_file(&folder.path().join("term/course.toml"), course_file());
        write_file(&folder.path().join("term/exercises").join(file), "");
        assert_has(&stderr(&mut call(&folder, "check bfs"), 2), cause);
    }
}
