//! `rerun`, with live prints and in a debugger.

use crate::fixture::{BFS, LISTS, line_with, stderr, stdout};
use crate::student::{Student, TAKES_THE_BACK, assert_has, require, source_of};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

const AFTER_THE_GOAL_TEST: &str = "let node = pair.node.clone();";

fn with_bfs(edits: &[(&str, &str)]) -> Student {
    let student = Student::new();
    student.solve(LISTS, &[]);
    student.solve(BFS, edits);
    student
}

#[test]
fn every_print_on_the_case_in_the_report_is_shown() {
    let prints =
        "let node = pair.node.clone(); for n in 1..=20 { println!(\"{node:?} {n} \\x1b[2J é\"); }";
    let student = with_bfs(&[TAKES_THE_BACK, (AFTER_THE_GOAL_TEST, prints)]);
    let text = student.run("rerun");
    let expanded = text
        .lines()
        .find_map(|line| line.split_once("expanded "))
        .expect(&text)
        .1;
    let line = |state| (1..=20).map(move |n| format!("| {state} {n} \\u{{1b}}[2J é\n"));
    let lines: String = expanded.split(' ').flat_map(line).collect();
    assert_has(&text, &[&format!("Your code prints:\n{lines}\nbfs: fails")]);
    assert!(!text.contains("Printed"), "{text}");

    assert_has(&student.run("rerun make_pairs/examples/1"), &["passes"]);
    assert_has(
        &stderr(&mut student.command("rerun lists"), 2),
        &["no failing case"],
    );
}

#[test]
fn a_print_is_shown_while_the_code_is_still_running() {
    // Only a run whose prints are shown formats this value, so only that run never ends.
    let endless = "\
        struct Endless;
        impl std::fmt::Display for Endless {
            fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { loop {} }
        }
        println!(\"so far so good\");
        println!(\"{}\", Endless);
        let mut path";
    let student = Student::new();
    student.lift_time_limit();
    student.solve(LISTS, &[("let mut path", endless)]);
    let mut rerun = student.background(env!("CARGO_BIN_EXE_signpost"));
    rerun.args(["rerun", "reconstruct_path/examples/1"]);
    let mut rerun = rerun.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(rerun.stdout.take().unwrap()).lines();
    let lines: Vec<_> = lines.take(2).map(Result::unwrap).collect();
    let is_running = rerun.try_wait().unwrap().is_none();
    rerun.kill().unwrap();
    rerun.wait().unwrap();
    assert_eq!(lines, ["Your code prints:", "| so far so good"]);
    assert!(is_running);
}

fn line_of(student: &Student, exercise: &str, code: &str) -> usize {
    line_with(&student.read(&source_of(exercise)), code)
}

/// What `debugger` prints when it is given `commands` after stopping at the top of `bfs`.
fn debug(student: &Student, debugger: &str, each: &str, commands: &[&str]) -> String {
    require(debugger, "--version");
    let mut rerun = student.command(&format!(
        "rerun bfs --debug --debugger {debugger} -- --batch"
    ));
    for command in commands {
        rerun.args([each, command]);
    }
    stdout(&mut rerun, 0)
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "gdb is the debugger of Linux")]
fn gdb_stops_on_the_students_own_lines() {
    // Confined code could not write there, and sleeping for so long would pass the grader's limit.
    let roams = "let node = pair.node.clone(); if std::fs::write(\"../week 1/mark\", \"\").is_ok() && closed.is_empty() { std::thread::sleep(std::time::Duration::from_millis(2500)); }";
    let student = with_bfs(&[TAKES_THE_BACK, (AFTER_THE_GOAL_TEST, roams)]);
    let line = line_of(&student, BFS, "closed.push(pair)");
    let source = student.path(&source_of(BFS)).display().to_string();
    let text = debug(
        &student,
        "gdb",
        "-ex",
        &[
            &format!("break 06-bfs/src/lib.rs:{line}"),
            "continue",
            "info source",
            "print node",
            "print closed",
            &format!(
                "tbreak 04-lists/src/lib.rs:{}",
                line_of(&student, LISTS, "pub fn remove_seen")
            ),
            "delete 2",
            "continue",
            "print nodes",
            "continue",
        ],
    );
    assert_has(
        &text,
        &[
            "The case, from bfs/",
            "S (start)",
            "Temporary breakpoint 1, bfs::bfs",
            &format!("06-bfs/src/lib.rs:{line}"),
            "closed.push(pair);",
            &format!("Located in {source}"),
            "name: \"S\"",
            "Vec(size=0)",
            "lists::remove_seen",
            "name: \"A\"",
            "exited normally",
        ],
    );
    assert!(student.path("notes/week 1/mark").exists());

    // An editor's debugger starts the same program, with no arguments.
    let text = student.run("rerun bfs/examples/1 --build-only");
    let program = student.path("target/signpost/debug/case");
    assert_has(&text, &[&format!("The program: {}", program.display())]);
    assert!(
        Command::new(program)
            .current_dir(student.sub_folder())
            .status()
            .unwrap()
            .success()
    );
}

#[test]
#[ignore = "lldb is a large download"]
fn lldb_stops_on_the_students_own_lines() {
    let student = with_bfs(&[TAKES_THE_BACK]);
    let line = line_of(&student, BFS, "closed.push(pair)");
    let stop = format!("b 06-bfs/src/lib.rs:{line}");
    let text = debug(
        &student,
        "lldb",
        "-o",
        &[&stop, "continue", "frame variable node", "kill"],
    );
    assert_has(
        &text,
        &[
            "one-shot breakpoint",
            &format!("lib.rs:{line}"),
            "name = ",
            "\"S\"",
        ],
    );
}

#[test]
fn only_own_code_that_compiles_can_be_debugged() {
    let student = with_bfs(&[("closed.push(pair)", "closed.psuh(pair)")]);
    let error = |line| stderr(&mut student.command(line), 2);
    assert_has(
        &error("rerun bfs/examples/1 --build-only"),
        &["has to compile", "psuh"],
    );
    assert_has(
        &error("rerun dfs/examples/1 --build-only"),
        &["not started"],
    );
    assert_has(
        &error("rerun bfs/examples/1 theirs.zip --debug"),
        &["cannot be used with"],
    );
}
