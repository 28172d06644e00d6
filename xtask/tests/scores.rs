//! What whole submissions earn.

mod fixture;
use fixture::*;

#[test]
fn the_references_earn_full_marks_with_hidden_cases_too() {
    let report =
        Report::of(signpost().args(["score", "solutions", "--seed", "2026", "--min", "100"]));
    assert_eq!(report.0["format"], 1);
    assert_eq!(report.0["score"], report.0["max_score"]);
    for task in report.tasks() {
        assert_eq!(task["status"], "passed", "{task}");
    }
}

#[test]
fn the_stubs_earn_nothing_and_are_not_started() {
    let report = Report::of(signpost().arg("score"));
    assert_eq!(report.0["score"], 0);
    assert!(report.tasks().len() >= 10);
    for task in report.tasks() {
        assert_eq!(task["status"], "not_started", "{task}");
    }
}

#[test]
fn a_missing_exercise_or_an_early_todo_is_not_started() {
    let sample = Sample::of(&[ASTAR]);
    sample.begin_with(ASTAR, "astar", "let later = 1; todo!();");
    assert_eq!(
        sample.score("dfs,astar").statuses(),
        "not_started not_started"
    );
}

#[test]
fn a_constant_answer_earns_at_most_a_tenth() {
    let sample = Sample::of(&[LISTS, DFS, BFS, "07-dfid", ASTAR, BLOCKS]);
    for task in ["make_pairs", "remove_seen", "reconstruct_path"] {
        sample.begin_with(LISTS, task, "return vec![];");
    }
    for (exercise, task) in [
        (DFS, "dfs"),
        (BFS, "bfs"),
        ("07-dfid", "dfid"),
        (ASTAR, "astar"),
        (BLOCKS, "do_move"),
    ] {
        sample.begin_with(exercise, task, "return None;");
    }
    sample
        .begin_with(BLOCKS, "out_of_place", "return 0;")
        .begin_with(BLOCKS, "blocks_heuristic", "return 0;");
    for task in sample.score(BENCHMARK_EXERCISES).tasks() {
        assert!(
            10 * task["score"].as_u64().unwrap() <= task["max_score"].as_u64().unwrap(),
            "{task}"
        );
    }
}

#[test]
fn each_better_heuristic_earns_more() {
    let score = |old: &str, new: &str| {
        let sample = Sample::of(&[BLOCKS]);
        sample
            .edit(BLOCKS, old, new)
            .score("blocks")
            .task("blocks_heuristic")["score"]
            .as_u64()
            .unwrap()
    };
    let count = score("    moves\n", "    out_of_place(state, goal)\n");
    let barely_better = score(
        "    moves\n",
        "    out_of_place(state, goal) + Cost::from(goal.stack(0).len() == 7 && moves > 9)\n",
    );
    let unsettled = score("if twice", "if false");
    let leave_and_return = score("if twice", "if position(block, goal).0 == place");
    assert_eq!(
        [count, barely_better, unsettled, leave_and_return],
        [1, 5, 5, 9]
    );
}

#[test]
fn an_overestimate_is_shown_on_the_smallest_state_and_its_strength_is_not_measured() {
    let sample = Sample::of(&[BLOCKS]);
    let report = sample
        .edit(BLOCKS, "if twice { 2 }", "if twice { 3 }")
        .score("blocks");
    assert_eq!(report.task("blocks_heuristic")["score"], 4.2);
    assert_eq!(
        report.task("blocks_heuristic")["checks"][2]["status"],
        "skipped"
    );
    assert_eq!(
        report.task("blocks_heuristic")["diagnoses"][0],
        "overestimates"
    );
    let evidence = &report.first_failure("blocks_heuristic")["evidence"];
    assert_eq!(
        (&evidence["case_size"], &evidence["observed"]),
        (&2.into(), &"returned 4".into())
    );
    assert!(
        evidence["detail"]
            .as_str()
            .unwrap()
            .contains("3 moves from the goal"),
        "{evidence}"
    );
}

#[test]
fn an_inconsistent_heuristic_gets_advice_and_full_marks() {
    let sample = Sample::of(&[BLOCKS]);
    sample.begin_with(
        BLOCKS,
        "blocks_heuristic",
        "if state.to_string() == \"AB,-,-\" { return 0; }",
    );
    let report = sample.score("blocks");
    assert_eq!(report.statuses(), "passed passed passed");
    assert!(
        report.task("blocks_heuristic")["notes"][0]
            .as_str()
            .unwrap()
            .contains("not consistent")
    );
}

#[test]
fn a_report_does_not_depend_on_the_environment_or_the_number_of_threads() {
    let sample = Sample::of(&[LISTS, BFS]);
    sample.edit(BFS, "pop_front", "pop_back");
    let mut odd = sample.command("lists,bfs");
    odd.envs([
        ("RAYON_NUM_THREADS", "7"),
        ("PROPTEST_CASES", "1"),
        ("PROPTEST_RNG_SEED", "5"),
        ("INSTA_FORCE_PASS", "1"),
        ("RUSTFLAGS", "-Dwarnings --broken"),
        ("RUST_MIN_STACK", "4000000"),
    ]);
    assert_eq!(Report::of(&mut odd).0, sample.score("lists,bfs").0);
}

#[test]
fn an_edit_is_seen_even_if_the_file_keeps_its_time_and_size() {
    let sample = Sample::of(&[LISTS]);
    let file = sample.path().join(LISTS).join("src/lib.rs");
    let time = file.metadata().unwrap().modified().unwrap();
    assert_eq!(sample.score("lists").statuses(), "passed passed passed");
    sample.edit(LISTS, "&&", "||");
    std::fs::File::options()
        .write(true)
        .open(file)
        .unwrap()
        .set_modified(time)
        .unwrap();
    assert_eq!(sample.score("lists").statuses(), "passed partial passed");
}

#[test]
fn a_solver_that_looks_its_scores_up_has_no_figure_for_the_leaderboard() {
    let sample = Sample::of(&["25-connect4"]);
    let plays =
        || sample.score("solve_connect4").task("solve_connect4")["measures"]["plays"].clone();
    assert!(plays().is_u64());
    let name = "solve_connect4/alpha-beta-and-the-batch-looked-up";
    sample.answer_with("25-connect4", name);
    assert!(plays().is_null());
}
