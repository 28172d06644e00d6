//! `update` loses nothing.

use crate::desk::{Desk, exercises_in};
use crate::fixture::{BFS, LISTS, Report, course_file, reference, signpost, stderr};
use std::fs;

#[test]
fn the_next_assignment_joins_the_last_and_an_old_zip_still_grades() {
    let desk = Desk::with_a_student();
    desk.write("ada/exercises/06-bfs/src/notes.txt", "mine");
    desk.ok("ada", "package --out hand-in.zip");
    let before = Report::of(&mut desk.run("ada", "score hand-in.zip --only lab-2"));

    let newer = course_file().replace("version = \"1\"", "version = \"2\"");
    desk.write(
        "newer/course.toml",
        newer.replace("number = 4\n", "number = 40\n"),
    );
    desk.ok("", "handout --course newer --only lab-3 --out lab-3.zip");
    let said = desk.ok("ada/exercises", "update ../../lab-3.zip");
    assert!(
        said.contains("to Signpost version 2") && said.contains("08-spaces, 09-containers"),
        "{said}"
    );

    assert_eq!(
        exercises_in(&desk.path("ada")),
        "40-lists 05-dfs 06-bfs 07-dfid 08-spaces 09-containers"
    );
    desk.assert_cargo_accepts("ada");
    assert_eq!(
        desk.read("ada/exercises/40-lists/src/lib.rs"),
        reference(LISTS)
    );
    assert_eq!(desk.read("ada/exercises/06-bfs/src/lib.rs"), reference(BFS));
    assert_eq!(desk.read("ada/exercises/06-bfs/src/notes.txt"), "mine");
    assert!(desk.path("ada/xtask/stubs/bfs.snap").exists());
    let after = Report::of(&mut desk.run("ada", "score hand-in.zip --only lab-2"));
    assert_eq!(
        after.statuses(),
        "passed passed passed not_started passed not_started"
    );
    assert_eq!(
        (&after.0["score"], &after.0["fingerprint"]),
        (&before.0["score"], &before.0["fingerprint"])
    );

    let settled = desk.files("ada");
    assert!(desk.ok("ada", "update ../lab-3.zip").contains("up to date"));
    assert!(desk.files("ada") == settled);
}

#[test]
fn an_update_keeps_or_backs_up_whatever_the_student_changed() {
    let desk = Desk::with_a_student();
    desk.ok("", "handout --only lab-2 --out new");
    for file in ["05-dfs/src/lib.rs", "06-bfs/src/lib.rs", "06-bfs/README.md"] {
        let file = format!("new/exercises/{file}");
        desk.write(&file, desk.read(&file) + "// mended\n");
    }
    fs::remove_file(desk.path("new/docs/solve.md")).unwrap();
    desk.write("ada/exercises/course.toml", "broken");
    desk.write("ada/exercises/06-bfs/README.md", "my notes on bfs");
    desk.write("ada/exercises/05-dfs/README.md", "my notes on dfs");
    desk.write(
        "ada/README.md",
        desk.read("ada/README.md").replace('\n', "\r\n"),
    );

    let said = desk.ok("ada", "update ../new");
    assert!(
        said.starts_with("Updated 4 files") && said.contains("xtask/stubs/bfs.snap"),
        "{said}"
    );
    assert_eq!(desk.read("ada/exercises/06-bfs/src/lib.rs"), reference(BFS));
    assert!(
        desk.read("ada/exercises/05-dfs/src/lib.rs")
            .ends_with("// mended\n")
    );
    assert_eq!(
        desk.read("ada/exercises/05-dfs/README.md"),
        "my notes on dfs"
    );
    assert_eq!(
        desk.read("ada/exercises/course.toml"),
        desk.read("new/exercises/course.toml")
    );
    assert!(!desk.path("ada/docs/solve.md").exists());
    let backups = desk.files("ada/.signpost/backups/update-1");
    assert_eq!(
        Vec::from_iter(backups.values()),
        [&b"my notes on bfs"[..], b"broken"]
    );
}

#[test]
fn work_that_came_in_with_an_update_survives_the_next() {
    let desk = Desk::with_a_student();
    desk.ok("", "handout --only lab-2 --out laptop");
    desk.ok("", "handout --only lab-2 --out fresh");
    desk.ok("laptop", "update ../ada");
    desk.ok("laptop", "update ../fresh");
    assert_eq!(
        desk.read("laptop/exercises/06-bfs/src/lib.rs"),
        reference(BFS)
    );
}

#[test]
fn an_update_that_cannot_be_made_changes_nothing() {
    let desk = Desk::with_a_student();
    desk.ok("ada", "package --out ../hand-in.zip");
    desk.ok("", "handout --out new");
    desk.write(
        "cut.zip",
        &fs::read(desk.path("hand-in.zip")).unwrap()[..200],
    );
    // This file is where a folder has to go, which shows only when half of the update is done.
    desk.write("ada/exercises/13-astar", "in the way");
    let before = desk.files("ada");
    let assert_refused = |handout: &str, cause: &str| {
        let said = desk.refused("ada", &format!("update {handout}"));
        assert!(said.contains(cause), "{said}");
        assert!(desk.files("ada") == before);
    };
    assert_refused("../new", "Nothing was updated");
    assert_refused("../hand-in.zip", "not a handout");
    assert_refused("../cut.zip", "cut off");
    assert_refused("../nothing", "no such file");
    assert_refused(".", "this workspace");
    assert_refused("..", "2 handouts");

    let label = desk.read("new/xtask/handout.toml");
    desk.write(
        "new/xtask/handout.toml",
        label.replacen("format = 1", "format = 2", 1),
    );
    assert_refused("../new", "format 2");
    desk.write(
        "new/xtask/handout.toml",
        label.replace("\"01-jugs\"", "\"../../01-jugs\""),
    );
    assert_refused("../new", "inside the handout");
    desk.write("new/xtask/handout.toml", label);
    fs::remove_file(desk.path("new/grader/src/lib.rs")).unwrap();
    assert_refused("../new", "has lost its grader/src/lib.rs");
    assert!(stderr(signpost().arg("update").arg(desk.path("new")), 2).contains("Use git"));
}
