//! `hint`, and the file that counts them.

use crate::fixture::{BFS, LISTS, signpost, stderr, stdout};
use crate::student::{FORGETS_CLOSED, Student, assert_has};
use std::fs;

const PROGRESS: &str = ".signpost/progress.json";

#[test]
fn each_call_gives_one_more_hint_and_cargo_clean_forgets_none() {
    let student = Student::new();
    let first = student.run("hint");
    assert_has(
        &first,
        &["Hint 1 of 3 for pour", "1. Two things can stop a pour"],
    );
    assert!(!first.contains("2."), "{first}");

    let _ = fs::remove_dir_all(student.path("target"));
    assert_has(
        &student.run("hint"),
        &["Hint 2 of 3", "1. Two", "2. The water"],
    );
    for _ in 0..2 {
        assert_has(&student.run("hint"), &["Hint 3 of 3", "That is the last"]);
    }
    assert_has(
        &student.run("hint Tap_Moves"),
        &["Hint 1 of 3 for tap_moves"],
    );
    assert_has(
        &student.run("hint exercises/02-river/"),
        &["Hint 1 of 3 for is_safe"],
    );
    assert_has(&student.run("hint"), &["Hint 2 of 3 for is_safe"]);

    let mut inside = student.command("hint");
    inside.current_dir(student.path("exercises/13-astar/src"));
    assert_has(&stdout(&mut inside, 0), &["Hint 1 of 3 for astar"]);
    assert_has(
        &stderr(&mut student.command("hint bsf"), 2),
        &["`bsf`", "bfs"],
    );
}

#[test]
fn a_hint_is_for_the_edited_task_and_begins_with_its_diagnosis() {
    let student = Student::new();
    student.run("hint");
    student.solve(LISTS, &[FORGETS_CLOSED]);
    assert_has(
        &student.run("hint"),
        &[
            "Diagnosis for remove_seen",
            "Closed",
            "Hint 1 of 3 for remove_seen",
        ],
    );

    student.solve(BFS, &[]);
    assert_has(
        &student.run("hint bfs"),
        &[
            "`bfs` is blocked by your `remove_seen`",
            "Diagnosis",
            "Hint 2 of 3 for remove_seen",
        ],
    );
    student.solve(LISTS, &[]);
    assert_has(
        &student.run("hint lists"),
        &["Every task of `lists` passes"],
    );
}

#[test]
fn with_the_course_finished_no_exercise_is_singled_out() {
    let student = Student::new();
    let course = student.read("exercises/course.toml");
    let (settings, _) = course.split_once("[assignments]").unwrap();
    let lists = "[[exercise]]\nid = \"lists\"\nnumber = 4\ntitle = \"Lists\"";
    student.write("exercises/course.toml", format!("{settings}{lists}"));
    student.solve(LISTS, &[]);
    assert_has(
        &student.run("hint"),
        &["Every task of the course passes", "hint TASK"],
    );
    assert_has(
        &stderr(&mut student.command("rerun"), 2),
        &["the course has no failing case"],
    );
    assert_has(&student.run("hint lists"), &["Every task of `lists`"]);
}

#[test]
fn hints_saved_on_windows_or_deleted_read_the_same() {
    let student = Student::new();
    let file = "exercises/06-bfs/hints.md";
    let all_three = || [(); 3].map(|()| student.run("hint bfs"))[2].clone();
    let clean = all_three();
    student.write(
        file,
        format!("\u{feff}{}", student.read(file).replace('\n', "\r\n")),
    );
    assert_eq!(all_three(), clean);
    fs::remove_file(student.path(file)).unwrap();
    assert_eq!(all_three(), clean);
}

#[test]
fn a_damaged_progress_file_is_kept_and_explained() {
    let student = Student::new();
    for (number, damage) in [(1, "{\"format\": 1, \"hints_seen\": {\"pour\""), (2, "")] {
        student.write(PROGRESS, damage);
        let kept = format!("progress.damaged-{number}.json");
        assert_has(
            &stderr(&mut student.command("hint"), 0),
            &["progress.json is damaged", &kept, "safe"],
        );
        assert_eq!(student.read(&format!(".signpost/{kept}")), damage);
    }
    assert_has(&student.run("hint"), &["Hint 2 of 3"]);
}

#[test]
fn progress_in_the_first_format_is_read_and_a_later_one_is_left_alone() {
    let student = Student::new();
    student.write(
        PROGRESS,
        r#"{"format": 1, "current": "dfs", "hints_seen": {"dfs": 1, "gone": 2}}"#,
    );
    assert_has(&student.run("hint"), &["Hint 2 of 3 for dfs"]);
    assert_has(&student.read(PROGRESS), &["\"gone\": 2"]);

    let later = r#"{"format": 2, "hints_seen": []}"#;
    student.write(PROGRESS, later);
    assert_has(
        &stderr(&mut student.command("hint"), 2),
        &["format 2", "newer tool"],
    );
    assert_eq!(student.read(PROGRESS), later);
}

#[test]
fn an_update_forgets_no_hint() {
    let folder = tempfile::TempDir::new().unwrap();
    let (older, newer) = (folder.path().join("older"), folder.path().join("newer"));
    for (handout, only) in [(&older, "jugs"), (&newer, "lab-1")] {
        stdout(
            signpost()
                .args(["handout", "--only", only, "--out"])
                .arg(handout),
            0,
        );
    }
    let run = |arguments: &[&str]| stdout(signpost().current_dir(&older).args(arguments), 0);
    assert_has(&run(&["hint"]), &["Hint 1 of 3 for pour"]);
    assert_has(&run(&["update", "../newer"]), &["02-river"]);
    assert_has(&run(&["hint"]), &["Hint 2 of 3 for pour"]);
}
