//! What `handout` writes, and where it will not.

use crate::desk::{Desk, exercises_in};
use crate::fixture::{BFS, LISTS, Report, course_file, reference, root, signpost, stdout};
use grader::intake::Tree;
use std::collections::BTreeSet;
use std::fs;

#[test]
fn a_handout_is_a_tidy_workspace_with_nothing_of_the_staffs() {
    let desk = Desk::new();
    desk.ok("", "handout --out all");
    desk.assert_cargo_accepts("all");
    desk.cargo("all", "fmt --all --check").assert().success();

    let pinned = fs::read_to_string(root().join("Cargo.lock")).unwrap();
    for line in desk
        .read("all/Cargo.lock")
        .lines()
        .filter(|line| line.starts_with("checksum"))
    {
        assert!(pinned.contains(line));
    }
    for (path, bytes) in desk.files("all") {
        let text = String::from_utf8_lossy(&bytes);
        assert!(
            !["solutions", "corpus", "staff", "class"]
                .iter()
                .any(|word| path.split('/').any(|part| part == *word)),
            "{path}"
        );
        assert!(
            !text.contains("#[test]") && !text.contains("#[cfg(test)]"),
            "{path}"
        );
        if path.starts_with("exercises/")
            && path.ends_with("/src/lib.rs")
            && !path.contains("statespace")
        {
            assert_eq!(bytes, fs::read(root().join(&path)).unwrap(), "{path}");
        }
    }
}

/// Cargo builds a library again for each set of features, and the grader again on top of it.
#[test]
fn the_tool_and_an_exercises_test_share_one_build_of_the_grader() {
    let desk = Desk::new();
    desk.ok("", "handout --out all");
    for workspace in [desk.path("all"), root()] {
        let libraries = |package: &str, edges: &str| -> BTreeSet<String> {
            let line = format!(
                "tree --offline --prefix=none --format={{p}}:{{f}} -p {package} -e {edges}"
            );
            let tree = stdout(desk.cargo("", &line).current_dir(&workspace), 0);
            tree.lines()
                .map(|line| line.trim_end_matches(" (*)").to_owned())
                .collect()
        };
        let tool = libraries("xtask", "normal,build");
        let mut apart = libraries("jugs", "normal,build,dev");
        apart.retain(|library| !tool.contains(library) && !library.starts_with("jugs "));
        assert!(
            apart.is_empty(),
            "turn on the tool's features of these in grader/Cargo.toml: {apart:?}"
        );
    }
}

#[test]
fn a_copy_of_the_tool_makes_the_same_handout_as_the_checkout_and_a_zip_holds_it_too() {
    let desk = Desk::new();
    stdout(
        signpost()
            .args(["handout", "--out"])
            .arg(desk.path("checkout")),
        0,
    );
    desk.ok("", "handout --out elsewhere");
    desk.ok("", "handout --out lab.ZIP");
    assert!(desk.files("checkout") == desk.files("elsewhere"));
    let unwrapped = desk.files("lab.ZIP").into_iter();
    let unwrapped =
        unwrapped.map(|(path, bytes)| (path.strip_prefix("lab/").unwrap().to_owned(), bytes));
    assert!(desk.files("checkout") == unwrapped.collect::<Tree>());
}

#[test]
fn one_exercise_brings_what_it_uses_and_gets_the_staffs_public_score() {
    let desk = Desk::new();
    desk.ok("", "handout --out ada --only bfs");
    assert_eq!(exercises_in(&desk.path("ada")), "04-lists 06-bfs");
    desk.assert_cargo_accepts("ada");
    assert!(!desk.path("ada/exercises/05-dfs").exists());

    desk.write("ada/exercises/04-lists/src/lib.rs", reference(LISTS));
    let stack = reference(BFS).replace("pop_front", "pop_back");
    desk.write("ada/exercises/06-bfs/src/lib.rs", stack);
    let own = Report::of(&mut desk.run("ada", "score"));
    let staffs = Report::of(
        signpost()
            .args(["score", "--only", "lists,bfs"])
            .arg(desk.path("ada")),
    );
    assert_eq!(own.statuses(), "passed passed passed partial");
    assert_eq!(
        (own.tasks(), &own.0["score"]),
        (staffs.tasks(), &staffs.0["score"])
    );
}

#[test]
fn a_teachers_course_sets_the_points_numbers_and_assignments() {
    let desk = Desk::new();
    let course = course_file()
        .replace("number = 4\n", "number = 40\n")
        .replace("[assignments]", "# The seed is 4711.\n[late]\npercent_per_day = 5\ndue.Week-1 = 2026-10-12 23:59:00\ndue.cube = 2026-12-01 23:59:00\n[assignments]\nweek-1 = [\"dfs\"]")
        .replace("any_list = 3", "any_list = 30");
    desk.write(
        "mine/course.toml",
        format!("\u{feff}{}", course.replace('\n', "\r\n")),
    );
    desk.ok("", "handout --course mine --only WEEK-1 --out ada");
    assert_eq!(exercises_in(&desk.path("ada")), "40-lists 05-dfs");
    desk.assert_cargo_accepts("ada");
    assert_eq!(
        Report::of(&mut desk.run("ada", "score")).task("make_pairs")["max_score"],
        31
    );
    assert!(!desk.read("ada/exercises/course.toml").contains("4711"));
    assert!(
        desk.refused("", "handout --only lab-1 --current lab-2 --out x")
            .contains("leaves out")
    );
}

#[test]
fn only_an_untouched_handout_is_written_over() {
    let desk = Desk::new();
    desk.write("out/.git/HEAD", "kept");
    desk.ok("", "handout --out out --only lab-1");
    desk.ok("", "handout --out out --only lab-3");
    assert!(!desk.path("out/exercises/01-jugs").exists());
    assert_eq!(desk.read("out/.git/HEAD"), "kept");

    desk.write("out/exercises/08-spaces/src/lib.rs", "// mine");
    desk.write("other/notes.txt", "mine");
    let before = desk.files("");
    assert!(
        desk.refused("", "handout --out out")
            .contains("08-spaces/src/lib.rs")
    );
    assert!(
        desk.refused("", "handout --out other")
            .contains("other files")
    );
    assert!(
        desk.refused("", "handout --out other/notes.txt")
            .contains("not a folder")
    );
    assert!(desk.files("") == before);
}
