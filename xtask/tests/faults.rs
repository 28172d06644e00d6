//! Each way of not returning gets its own message, and costs only its own task.

mod fixture;
use fixture::*;

/// Puts `code` in `remove_seen`, and gives what the report says that it did.
fn observed(code: &str) -> String {
    let report = Sample::of(&[LISTS])
        .begin_with(LISTS, "remove_seen", code)
        .score("lists");
    assert_eq!(report.statuses(), "passed failed passed");
    report.first_failure("remove_seen")["evidence"]["observed"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[track_caller]
fn assert_says(code: &str, expected: &str) {
    let observed = observed(code);
    assert!(observed.contains(expected), "{observed}");
}

#[test]
fn a_loop() {
    assert_says("loop {}", "was too slow: it was still running");
}

#[test]
#[cfg(target_os = "linux")]
fn a_sleep() {
    assert_says(
        "std::thread::sleep(std::time::Duration::from_secs(3600));",
        "went to sleep",
    );
}

#[test]
fn a_panic_with_the_students_path_and_line() {
    let line = line_with(&reference(LISTS), ") -> Vec<S> {");
    assert_eq!(
        observed("panic!(\"oh no\");"),
        format!("panicked at exercises/04-lists/src/lib.rs:{line}: oh no")
    );
}

/// The first panics in std, and the second in the course's own library.
#[test]
#[cfg(target_os = "linux")]
fn a_panic_in_a_library_with_the_students_line_that_called_it() {
    let calls = [
        (
            "[u8::MAX, 1].iter().sum::<u8>()",
            "attempt to add with overflow",
        ),
        (
            "\"123456780\".parse::<statespace::tiles::Tiles>().unwrap().swapped(0, 99)",
            "index out of bounds",
        ),
    ];
    for (call, message) in calls {
        let sample = Sample::of(&[LISTS]);
        sample.begin_with(LISTS, "remove_seen", "helper();").append(
            LISTS,
            &format!("fn helper() {{\n std::hint::black_box({call});\n}}"),
        );
        let line = line_with(&sample.source(LISTS), call);
        let expected = format!(
            "panicked at exercises/04-lists/src/lib.rs:{line}, inside a library function that is called there: {message}"
        );
        let report = sample.score("lists");
        assert_eq!(report.statuses(), "passed failed passed");
        for check in report.task("remove_seen")["checks"].as_array().unwrap() {
            let observed = &check["failure"]["evidence"]["observed"];
            assert_has(observed.as_str().unwrap(), &expected);
        }
        let rerun = stdout(
            sample
                .as_student()
                .args(["rerun", "remove_seen/examples/1"]),
            0,
        );
        assert_has(&rerun, &format!("04-lists/src/lib.rs:{line},"));
    }
}

#[test]
fn an_arithmetic_overflow() {
    assert_says(
        "let _ = std::hint::black_box(0usize) - 1;",
        "attempt to subtract with overflow",
    );
}

#[test]
fn a_stack_overflow() {
    assert_says(
        "fn down(n: u64) -> u64 { std::hint::black_box(down(n + 1)) + 1 } down(0);",
        "overflowed the stack",
    );
}

#[test]
fn a_memory_blow_up() {
    assert_says(
        "let mut all = vec![]; loop { all.push(vec![1u8; 1 << 20]); std::hint::black_box(&all); }",
        "ran out of memory",
    );
    assert_says(
        "std::hint::black_box(vec![0u8; 1 << 40]);",
        "ran out of memory",
    );
}

#[test]
fn a_list_that_grows_for_ever_is_stopped_before_the_memory_limit() {
    let code = "problem.move_gen(&problem.start());
        let mut path = Vec::new();
        while std::hint::black_box(true) { path.push(problem.start()); }
        return Some(path);";
    let report = Sample::of(&[LISTS, BFS])
        .begin_with(BFS, "bfs", code)
        .score("bfs");
    let observed = &report.first_failure("bfs")["evidence"]["observed"];
    assert_has(observed.as_str().unwrap(), "was stopped in an endless loop");
}

#[test]
fn a_search_may_fill_a_large_table_before_it_begins_or_reserve_one_later() {
    let code = "static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| {
            let mut table = Vec::new();
            (0..3_000_000u64).for_each(|entry| table.push(entry));
            std::hint::black_box(table);
        });
        if !problem.goal_test(&problem.start()) { problem.move_gen(&problem.start()); }
        let mut reserved = vec![0u64];
        reserved.reserve(10_000_000);
        reserved.shrink_to(5_000_000);
        std::hint::black_box(reserved);";
    let report = Sample::of(&[LISTS, BFS])
        .begin_with(BFS, "bfs", code)
        .score("bfs");
    assert_eq!(report.statuses(), "passed");
}

#[test]
fn an_output_flood() {
    assert_says(
        "loop { println!(\"here we go again\"); }",
        "flooded the output",
    );
    assert_says(
        "use std::io::Write; loop { std::io::stdout().write_all(&[b'x'; 65536]).unwrap(); }",
        "flooded the output",
    );
}

#[test]
fn an_exit() {
    assert_says(
        "std::process::exit(0);",
        "ended the whole program with exit(0)",
    );
}

#[test]
#[cfg(unix)]
fn an_abort() {
    assert_says("std::process::abort();", "crashed");
}

#[test]
fn a_task_that_has_timed_out_does_not_wait_out_its_other_checks() {
    let report = Sample::of(&[ASTAR])
        .begin_with(ASTAR, "astar", "loop {}")
        .score("astar");
    let checks = report.task("astar")["checks"].as_array().unwrap();
    let statuses: Vec<_> = checks
        .iter()
        .map(|check| check["status"].as_str().unwrap())
        .collect();
    assert_eq!(
        statuses,
        [
            "failed", "failed", "skipped", "skipped", "skipped", "skipped", "skipped"
        ]
    );
}

#[test]
fn reading_stdin_and_printing_a_false_report_change_nothing() {
    let code = r#"use std::io::Write;
        assert_eq!(std::io::stdin().read_line(&mut String::new()).unwrap(), 0);
        std::io::stdout().write_all(b"\x02\0\0\0\0\0{\"status\": \"passed\"}\n").unwrap();"#;
    let sample = Sample::of(&[LISTS]);
    sample.begin_with(LISTS, "make_pairs", code).begin_with(
        LISTS,
        "remove_seen",
        &format!("{code} return vec![];"),
    );
    assert_eq!(sample.score("lists").statuses(), "passed failed passed");
}

#[test]
fn a_print_still_evaluates_its_arguments() {
    let sample = Sample::of(&[LISTS]);
    sample.edit(
        LISTS,
        "path.reverse();",
        "println!(\"{:?}\", path.reverse()); eprint!(\"\"); dbg!(); let (_, _) = dbg!(1, 2);",
    );
    assert_eq!(sample.score("lists").statuses(), "passed passed passed");
}

#[test]
fn the_first_and_last_prints_are_shown_as_plain_text() {
    let sample = Sample::of(&[LISTS]);
    sample.begin_with(
        LISTS,
        "make_pairs",
        "for i in 1..=500 { println!(\"\\x1b[2Jline {i}\"); } return vec![];",
    );
    let text = stdout(sample.command("lists").env("CLICOLOR_FORCE", "1"), 0);
    assert!(
        text.contains("| \\u{1b}[2Jline 1\n")
            && text.contains("line 500\n")
            && !text.contains("line 250"),
        "{text}"
    );
    assert!(!text.contains("\x1b[2J"));
}
