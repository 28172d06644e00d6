//! Commands on a course folder, for which cargo builds a tool. `.ci/run` runs these.

use crate::fixture::{Report, assert_has, root, signpost, stderr, stdout, write_file};
use assert_cmd::Command;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

const STUB: &str = "term/exercises/27-collatz/src/lib.rs";
const CHECKS: &str = "term/exercises/27-collatz/checks/src/lib.rs";
const REFERENCE: &str = "term/solutions/27-collatz/src/lib.rs";

/// An empty folder, outside any workspace.
struct Teacher(TempDir);

impl Teacher {
    fn call(&self, words: &str) -> Command {
        let mut command = signpost();
        // A cache of its own, so that a student's tool is not built in turn with this one.
        command.env("SIGNPOST_CACHE", root().join("target/signpost-course"));
        // The tool does so little here that optimising it would take longer than it saves.
        command.env("RUSTFLAGS", "-Copt-level=0");
        command.current_dir(&self.0).args(words.split(' '));
        command
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn edit(&self, file: &str, old: &str, new: &str) {
        assert_has(&self.read(file), old);
        write_file(&self.path(file), self.read(file).replace(old, new));
    }

    fn check(&self, options: &str, code: i32) -> String {
        stdout(
            &mut self.call(&format!("check collatz --course term{options}")),
            code,
        )
    }
}

#[test]
#[ignore = "builds a tool for the course, which takes minutes"]
fn an_exercise_goes_from_new_to_marks() {
    let teacher = Teacher(TempDir::new().unwrap());
    teacher.call("new collatz --course term").assert().success();
    assert_has(
        &teacher.check("", 0),
        "`collatz` is ready to hand out. It is worth 10 points.",
    );
    // The libraries of a course's tool have other features, which must not change a built-in case.
    teacher.call("check lists --course term").assert().success();

    a_class_is_marked(&teacher);
    a_handout_has_no_reference(&teacher);
    mistakes_are_the_authors(&teacher);
}

fn a_class_is_marked(teacher: &Teacher) {
    let right = teacher.read(REFERENCE);
    write_file(&teacher.path("class/ada/collatz/src/lib.rs"), &right);
    write_file(
        &teacher.path("class/bo/lib.rs"),
        right.replace("rest > 0", "rest > 9"),
    );
    teacher
        .call("batch class --course term --only collatz --out marks --seed 4")
        .assert()
        .success();
    let grades = teacher.read("marks/grades.csv");
    assert_has(&grades, "\nada,graded,10,10,");
    assert_has(&grades, "\nbo,graded,3.5,10,");

    // The results folder remembers the course.
    assert_has(
        &stdout(&mut teacher.call("appeal marks bo"), 0),
        "Mark of record: 3.5/10",
    );
    let rerun = stdout(
        &mut teacher.call("rerun collatz/examples/1 class/bo --course term"),
        0,
    );
    assert_has(&rerun, "The right answer is 7.");
    assert_has(&rerun, "rerun collatz/examples/1 class/bo --course term\n");
    teacher
        .call("package class/ada --only collatz --out ada.zip --course term")
        .assert()
        .success();
    let packed =
        Report::of(&mut teacher.call("score ada.zip --only collatz --seed 9 --course term"));
    assert_eq!(packed.statuses(), "passed");

    #[cfg(unix)]
    {
        teacher
            .call("slurm class --course term --only collatz --out cluster --seed 4 --shards 1")
            .assert()
            .success();
        for script in ["grade.sbatch", "merge.sbatch"] {
            let mut job = Command::new("sh");
            job.env("SIGNPOST_CACHE", root().join("target/signpost-course"))
                .env("SLURM_ARRAY_TASK_ID", "1");
            job.current_dir(teacher.path("cluster/slurm"))
                .arg(script)
                .assert()
                .success();
        }
        assert_eq!(teacher.read("cluster/grades.csv"), grades);
    }
}

fn a_handout_has_no_reference(teacher: &Teacher) {
    teacher
        .call("handout --course term --only collatz,lab-2 --out lab")
        .assert()
        .success();
    assert_eq!(
        teacher.read("lab/exercises/27-collatz/src/lib.rs"),
        teacher.read(STUB)
    );
    let files = grader::intake::read_tree(&teacher.path("lab"), &[]).unwrap();
    assert!(
        files.contains_key(".grader/exercises/27-collatz/checks/snapshots/collatz.generated.snap")
    );
    for (path, bytes) in files {
        assert!(
            !String::from_utf8_lossy(&bytes).contains("sum += rest % 10"),
            "{path}"
        );
    }
}

fn mistakes_are_the_authors(teacher: &Teacher) {
    teacher.edit(CHECKS, "[7, 45, 0, 1203]", "[7, 45, 0, 99]");
    assert_has(&teacher.check("", 1), "out of date: collatz.examples.");
    let refused = stderr(
        &mut teacher.call("handout --course term --only collatz --out lab.zip"),
        2,
    );
    assert_has(&refused, "`collatz` is not ready");
    teacher.call("batch class --out marks").assert().code(3);
    assert_has(&teacher.read("marks/grades.csv"), "\nada,not_graded,,10,");
    assert_has(&teacher.check(" --bless", 0), "collatz.examples");
    assert_has(
        &teacher.read("term/exercises/27-collatz/checks/snapshots/collatz.examples.snap"),
        "number = 99\n=> 18",
    );

    write_file(
        &teacher.path("term/solutions/27-collatz/answers/colatz.toml"),
        "",
    );
    assert_has(&teacher.check("", 1), "colatz.toml is named after no task");

    teacher.edit(STUB, "number: u32", "number: u64");
    teacher.edit(
        "term/exercises/27-collatz/hints.md",
        "## collatz",
        "## other",
    );
    let said = teacher.check("", 1);
    assert_has(&said, "The stub must compile, with each signature as");
    assert_has(&said, "has no hints for `collatz`");

    teacher.edit(CHECKS, ".task()", ".tusk()");
    let said = stderr(&mut teacher.call("batch class --out marks"), 2);
    assert_has(&said, "exercises/27-collatz/checks/src/lib.rs");
    assert_has(&said, "for its author to mend");
}

#[test]
#[ignore = "builds a tool for the course, which takes minutes"]
fn the_guides_search_is_ready_to_hand_out() {
    let teacher = Teacher(TempDir::new().unwrap());
    let example = grader::intake::read_tree(&root().join("docs/examples/beam"), &[]).unwrap();
    for (path, bytes) in &example {
        write_file(&teacher.path("term").join(path), bytes);
    }
    assert_has(
        &stdout(&mut teacher.call("check beam --course term"), 0),
        "is ready to hand out",
    );
    let sources = example.iter().filter(|(path, _)| path.ends_with(".rs"));
    let lines: usize = sources
        .map(|(_, bytes)| bytes.split(|&byte| byte == b'\n').count() - 1)
        .sum();
    assert!(lines < 150, "{lines}");
}
