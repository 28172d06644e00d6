//! A handout, built and used as a student would.

use crate::fixture::{BFS, LISTS, Report, assert_has, reference, signpost, stderr, stdout};
use crate::test_dir::TestDir;
use assert_cmd::Command;
use std::fs;

/// One test, so that the grader is built once.
#[test]
#[ignore = "builds a handout's grader, which takes over a minute the first time. .ci/run runs it"]
fn a_student_goes_from_red_to_green_on_one_build_of_the_tool() {
    let dir = TestDir::new();
    dir.ok("", "handout --only lab-2 --out ada");
    // The shared cache may have this grader already. With one more file, cargo has to be run.
    let unique = dir.path("").display().to_string();
    dir.write("ada/.grader/unique.txt", unique);
    let first_build = stderr(&mut cargo(&dir, "xtask --grader-path"), 0);
    assert!(
        first_build.starts_with("Building the grader"),
        "{first_build}"
    );

    go_from_red_to_green(&dir);
    try_the_other_commands(&dir);
    list_an_exercise_that_has_no_checks(&dir);
    work_in_a_renamed_folder(&dir);
    assert!(!first_build.contains("warning"), "{first_build}");
}

fn cargo(dir: &TestDir, arguments: &str) -> Command {
    dir.cargo("ada/exercises/06-bfs", arguments)
}

/// What `command` prints. It must not build the grader, or cause a warning.
fn without_a_build(command: &mut Command, code: i32) -> String {
    let output = command.assert().code(code).get_output().clone();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(
        !log.contains("Building the grader") && !log.contains("warning"),
        "{log}"
    );
    String::from_utf8(output.stdout).unwrap()
}

fn go_from_red_to_green(dir: &TestDir) {
    let test = |options: &str, code| {
        without_a_build(
            &mut cargo(dir, &format!("test --locked -p bfs{options}")),
            code,
        )
    };
    assert_has(&test("", 101), "1 passed; 1 failed; 0 ignored");
    // This is how nextest finds the tests.
    assert_eq!(
        test(" --test grade -- --list --format terse", 0),
        "bfs: test\nthe_grader_can_read_this_exercise: test\n"
    );

    dir.write("ada/exercises/04-lists/src/lib.rs", reference(LISTS));
    dir.write(
        "ada/exercises/05-dfs/src/lib.rs",
        reference("05-dfs").replace("pub fn dfs", "fn dfs"),
    );
    dir.write("ada/exercises/06-bfs/src/lib.rs", reference(BFS));
    dir.write(
        "ada/exercises/07-dfid/src/lib.rs",
        reference(BFS).replace("fn bfs", "fn dfid"),
    );
    assert_has(&test("", 0), "2 passed; 0 failed");
    let own = Report::of(&mut cargo(dir, "xtask score"));
    let staffs = Report::of(
        signpost()
            .args(["score", "--only", "lab-2"])
            .arg(dir.path("ada/exercises")),
    );
    assert_eq!(own.0, staffs.0);
    assert_eq!(own.task("bfs")["status"], "passed");
}

fn try_the_other_commands(dir: &TestDir) {
    let xtask = |line: &str, code| without_a_build(&mut cargo(dir, &format!("xtask {line}")), code);
    let help = xtask("--help", 0);
    assert!(
        help.contains("update") && !help.contains("(staff)"),
        "{help}"
    );
    xtask("book --out ../../book", 0);
    assert!(dir.path("ada/book/06-bfs.html").is_file());
    assert_has(&xtask("hint dfid", 0), "Hint 1 of 3");
    assert_has(&xtask("completions bash", 0), "remove_seen");
    let solve = "solve jugs --capacities 5,3,2 --start 3,2,0 --goal 4,0,1 --algorithm bfs";
    assert_eq!(
        xtask(solve, 2),
        "",
        "solve has no references to fall back on"
    );

    let score = Report::of(&mut cargo(dir, "xtask score")).0["score"].take();
    xtask("package --out ../../hand-in.zip", 0);
    dir.ok("", "handout --only lab-1,lab-2 --out newer.zip");
    assert!(xtask("update ../../../newer.zip", 0).starts_with("Updated"));
    let report = xtask("score ../../hand-in.zip --json", 0);
    assert_eq!(
        Report(serde_json::from_str(&report).unwrap()).0["score"],
        score
    );
    assert_has(&xtask("list", 0), "01-jugs");
}

fn list_an_exercise_that_has_no_checks(dir: &TestDir) {
    let course = dir.read("ada/exercises/course.toml");
    let more = "\n[[exercise]]\nid = \"cube\"\nnumber = 19\ntitle = \"Cube\"\n";
    dir.write("ada/exercises/course.toml", course + more);
    let advice = "lists `cube`, which this handout has no checks for. Run `cargo xtask update`";
    assert_has(&stderr(&mut cargo(dir, "xtask score"), 2), advice);
    assert_has(&stdout(&mut cargo(dir, "test -p bfs"), 101), advice);
    stdout(&mut cargo(dir, "xtask update ../../../newer.zip"), 0);
    assert_has(&stdout(&mut cargo(dir, "test -p bfs"), 0), "2 passed");
}

/// Cargo may keep what it built in the old place.
fn work_in_a_renamed_folder(dir: &TestDir) {
    fs::rename(dir.path("ada"), dir.path("renamed")).unwrap();
    let run = |line| without_a_build(&mut dir.cargo("renamed", line), 0);
    assert_has(&run("test -p bfs"), "2 passed");
    assert_has(&run("xtask list"), "06-bfs");
}
