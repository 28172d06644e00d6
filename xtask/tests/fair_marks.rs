//! One fault costs as little as it can, and what is no fault costs nothing.

mod fixture;
use fixture::*;

#[test]
fn an_error_in_one_body_leaves_the_other_functions_graded() {
    let errors = [
        ("let x: u8 = \"é\";", "error[E0308]: mismatched types"),
        ("nowhere();", "error[E0425]"),
        ("let v = vec![1]; drop(v); drop(v);", "error[E0382]"),
        ("println!(\"{} {}\", 1);", "2 positional arguments"),
        ("println!(\"{}\", nodes);", "error[E0277]"),
        ("let x = ;", "expected expression"),
        ("unsafe {}", "this course does not allow `unsafe`"),
    ];
    for (code, expected) in errors {
        let sample = Sample::of(&[LISTS]);
        let report = sample.begin_with(LISTS, "make_pairs", code).score("lists");
        assert_eq!(report.statuses(), "compile_error passed passed", "{code}");
        let line = line_with(&sample.source(LISTS), code);
        assert_has(report.message("make_pairs"), expected);
        assert_has(
            report.message("make_pairs"),
            &format!("--> exercises/04-lists/src/lib.rs:{line}:"),
        );
    }
}

#[test]
fn errors_of_different_phases_are_all_rescued_with_their_own_lines() {
    let sample = Sample::of(&[LISTS]);
    sample
        .begin_with(LISTS, "make_pairs", "nowhere!();")
        .begin_with(
            LISTS,
            "reconstruct_path",
            "let v = vec![1]; drop(v); drop(v);",
        );
    let line = line_with(&sample.source(LISTS), "drop(v)");
    let report = sample.score("lists");
    assert_eq!(report.statuses(), "compile_error passed compile_error");
    assert_has(
        report.message("reconstruct_path"),
        &format!("lib.rs:{line}:"),
    );
}

#[test]
fn a_broken_helper_costs_the_tasks_that_reach_it() {
    let sample = Sample::of(&[LISTS]);
    let report = sample
        .begin_with(LISTS, "find", "let x: u8 = ();")
        .score("lists");
    assert_eq!(report.statuses(), "passed compile_error compile_error");
    assert_has(
        report.message("remove_seen"),
        "called `find`, which does not compile",
    );
    assert_has(report.message("remove_seen"), "error[E0308]");
}

#[test]
fn a_broken_helper_in_a_module_is_rescued_whatever_it_returns() {
    let sample = Sample::of(&[LISTS]);
    sample.write(
        "04-lists/src/extra.rs",
        "pub fn all() -> impl Iterator<Item = u8> { nowhere() }",
    );
    let report = sample
        .append(LISTS, "mod extra;")
        .begin_with(LISTS, "remove_seen", "extra::all();")
        .score("lists");
    assert_eq!(report.statuses(), "passed compile_error passed");
    assert_has(
        report.message("remove_seen"),
        "exercises/04-lists/src/extra.rs:1:",
    );
}

#[test]
fn a_broken_helper_that_nothing_calls_is_reported_and_costs_nothing() {
    let report = Sample::of(&[LISTS])
        .append(LISTS, "fn spare() -> u8 { \"\" }")
        .score("lists");
    assert_eq!(report.statuses(), "passed passed passed");
    assert_has(report.0["notices"][0].as_str().unwrap(), "error[E0308]");
}

#[test]
fn a_bad_import_costs_the_function_that_needs_it() {
    let sample = Sample::of(&[LISTS]);
    let report = sample
        .append(LISTS, "use rand::random;")
        .begin_with(LISTS, "make_pairs", "random();")
        .score("lists");
    assert_eq!(report.statuses(), "compile_error passed passed");
    assert_has(report.message("make_pairs"), "`rand`");
}

#[test]
fn what_cannot_be_rescued_costs_its_exercise_and_no_other() {
    for code in [
        "fn broken( {",
        "this is not Rust",
        "use nowhere::nothing;",
        "mod missing;",
    ] {
        let report = Sample::of(&[LISTS, ASTAR])
            .append(LISTS, code)
            .score("lists,astar");
        assert_eq!(
            report.statuses(),
            "compile_error compile_error compile_error passed",
            "{code}"
        );
        assert!(
            !report.message("make_pairs").contains("signpost"),
            "{}",
            report.message("make_pairs")
        );
    }
}

#[test]
fn a_missing_private_or_changed_function_is_explained() {
    let changes = [
        (
            "pub fn make_pairs",
            "pub fn pair_up",
            "is missing from exercises/04-lists/src/lib.rs",
        ),
        ("pub fn make_pairs", "fn make_pairs", "is not public"),
        ("parent: &S)", "parent: &S, depth: u8)", "has been changed"),
        (
            "make_pairs<S: Clone>",
            "make_pairs<S: Copy>",
            "has been changed",
        ),
        (
            "nodes: &[S], parent",
            "nodes: &Vec<S>, parent",
            "has been changed",
        ),
    ];
    for (old, new, expected) in changes {
        let report = Sample::of(&[LISTS]).edit(LISTS, old, new).score("lists");
        assert_eq!(report.statuses(), "compile_error passed passed", "{new}");
        assert_has(report.message("make_pairs"), expected);
        assert_has(
            report.message("make_pairs"),
            "pub fn make_pairs<S: Clone>(nodes: &[S], parent: &S) -> Vec<NodePair<S>>",
        );
    }
}

#[test]
fn exercises_that_are_built_together_still_cannot_reach_each_other() {
    let reaches = [
        "crate::dfs::dfs(problem);",
        "super::dfs::dfs(problem);",
        "dfs::dfs(problem);",
        "lists::find::<u8>(&0, &[]);",
        "self::lists::make_pairs(&[0], &0);",
        "signpost_runner::protocol::frame(&[]);",
        "include_str!(\"../@lists/lib.rs\");",
    ];
    for code in reaches {
        let sample = Sample::of(&[LISTS, DFS, BFS]);
        let report = sample.begin_with(BFS, "bfs", code).score("dfs,bfs");
        assert_eq!(report.statuses(), "passed compile_error", "{code}");
    }
}

#[test]
fn a_spare_function_that_cannot_be_instantiated_is_reported_however_the_rest_is_built() {
    let spare = "fn go(mut f: impl FnMut()) { go(&mut f) } pub fn first_try() { go(|| ()) }";
    let report = Sample::of(&[LISTS]).append(LISTS, spare).score("lists");
    assert_eq!(report.statuses(), "passed passed passed");
    assert_has(report.0["notices"][0].as_str().unwrap(), "recursion limit");
}

#[test]
fn an_error_that_shows_only_on_linking_costs_only_its_task() {
    let sample = Sample::of(&[LISTS, ASTAR]);
    sample.append(
        ASTAR,
        "fn again(f: impl Fn(), n: u8) { if n > 0 { again(&f, n - 1) } }",
    );
    let report = sample
        .begin_with(ASTAR, "astar", "again(|| drop(problem.start()), 2);")
        .score("lists,astar");
    assert_eq!(report.statuses(), "passed passed passed compile_error");
    assert_has(report.message("astar"), "recursion limit");
}

#[test]
fn warnings_layout_crlf_and_a_bom_cost_nothing() {
    let sample = Sample::of(&[LISTS]);
    sample.edit(LISTS, "use statespace", "#![deny(warnings)]\n#![forbid(unused)]\nuse std::fmt;\nfn Unused(){let X=1;}\nuse statespace");
    let as_windows_saves_it = |sample: &Sample| {
        let text = format!(
            "\u{feff}{}// no line end",
            sample.source(LISTS).replace('\n', "\r\n")
        );
        sample
            .write("04-lists/src/lib.rs", text)
            .score("lists")
            .statuses()
    };
    assert_eq!(as_windows_saves_it(&sample), "passed passed passed");
    assert_eq!(
        as_windows_saves_it(Sample::of(&[LISTS]).begin_with(LISTS, "remove_seen", "nowhere();")),
        "passed compile_error passed"
    );
}

fn faulty_lists() -> [Sample; 4] {
    let samples = [(); 4].map(|()| Sample::of(&[LISTS, BFS]));
    samples[0].edit(LISTS, "&&", "||");
    samples[1].begin_with(LISTS, "remove_seen", "todo!();");
    samples[2].edit(LISTS, "pub fn remove_seen", "pub fn drop_seen");
    samples[3].append(LISTS, "fn broken( {");
    samples
}

#[test]
fn the_staffs_copy_charges_a_faulty_helper_once() {
    for sample in faulty_lists() {
        let report = sample.score("bfs");
        assert_eq!(report.statuses(), "passed");
        assert_eq!(report.task("bfs")["follow_through"], true);
        assert_has(
            &report.task("bfs")["faulty_helpers"].to_string(),
            "remove_seen",
        );
    }
}

#[test]
fn the_students_copy_says_which_helper_blocks() {
    for sample in faulty_lists() {
        let report = Report::of(sample.as_student().args(["score", "--only", "bfs"]));
        assert_eq!(report.statuses(), "blocked");
        assert_eq!(report.task("bfs")["diagnoses"], serde_json::json!([]));
    }
    let text = stdout(
        faulty_lists()[0]
            .as_student()
            .args(["score", "--only", "lists,bfs"]),
        0,
    );
    assert_has(
        &text,
        "This task is blocked by your `remove_seen`, which does not pass yet.",
    );
}

#[test]
fn follow_through_still_finds_a_tasks_own_mistake() {
    let [sample, ..] = faulty_lists();
    let report = sample.edit(BFS, "pop_front", "pop_back").score("lists,bfs");
    assert_eq!(report.statuses(), "passed failed passed partial");
    assert_eq!(report.task("bfs")["diagnoses"][0], "stack-not-queue");
}

#[test]
fn a_broken_helper_that_is_not_used_blocks_nothing() {
    let sample = Sample::of(&[LISTS, "07-dfid"]);
    sample
        .append(LISTS, "fn broken( {")
        .edit("07-dfid", "bound += 1", "bound += 2");
    let report = Report::of(sample.as_student().args(["score", "--only", "dfid"]));
    assert_eq!(report.task("dfid")["diagnoses"][0], "bound-skips");
}

/// The cheat knows the length of the one long public case, and fails on any other that long.
#[test]
fn hidden_cases_defeat_hard_coding_and_are_never_shown() {
    let sample = Sample::hard_coded();
    assert_eq!(sample.score("lists").statuses(), "passed passed passed");

    let report = Report::of(sample.command("lists").args(["--seed", "1"]));
    assert_eq!(report.statuses(), "partial passed passed");
    assert_eq!(
        report.first_failure("make_pairs")["promise"],
        "The function returns without a panic."
    );
    assert!(report.first_failure("make_pairs")["evidence"].is_null());
    let page = sample.top().join("feedback.html");
    let mut command = sample.command("lists");
    let text = stdout(command.args(["--seed", "1", "--html"]).arg(&page), 0);
    assert_has(&text, "a hidden case");
    let page = std::fs::read_to_string(page).unwrap();
    assert_has(&page, r#""evidence":null},"map":null,"rerun":null"#);
    assert!(!page.contains("secret"));
    assert!(
        !text.contains("secret")
            && !text.contains("rerun")
            && !report.0.to_string().contains("secret")
    );
}
