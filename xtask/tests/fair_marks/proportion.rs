//! What each kind of fault earns, and how the report says so. The corpus tries many more of each.

use crate::fixture::*;

/// The report on the reference `bfs` with these edits.
fn bfs_with(edits: &[(&str, &str)]) -> serde_json::Value {
    let sample = Sample::of(&[LISTS, BFS]);
    for (old, new) in edits {
        sample.edit(BFS, old, new);
    }
    sample.score("bfs").task("bfs").clone()
}

const REVERSED: (&str, &str) = (
    "Some(reconstruct_path(&pair, &closed))",
    "Some(reconstruct_path(&pair, &closed).into_iter().rev().collect())",
);
const A_STACK: (&str, &str) = ("pop_front", "pop_back");

#[test]
fn a_slip_earns_most_of_the_points_and_does_not_pass() {
    for slip in [REVERSED, ("    None\n", "    unreachable!()\n")] {
        let task = bfs_with(&[slip]);
        assert_eq!(task["score"], 8, "{task}");
        assert_eq!(task["status"], "partial");
        assert_eq!(task["severity"], "slip");
        assert_has(task["reason"].as_str().unwrap(), "earns 80%");
    }
}

#[test]
fn another_algorithm_earns_at_most_a_third_and_a_slip_adds_nothing_to_that() {
    let [plain, with_slip] = [bfs_with(&[A_STACK]), bfs_with(&[A_STACK, REVERSED])];
    let score = |task: &serde_json::Value| task["score"].as_f64().unwrap();
    assert_eq!(plain["severity"], "other_algorithm");
    assert_eq!(with_slip["severity"], "other_algorithm");
    assert!(3.0 * score(&plain) <= 10.0);
    assert!(score(&with_slip) <= score(&plain));
}

#[test]
fn a_reversed_plan_is_a_slip_even_where_it_also_reaches_the_goal() {
    let sample = Sample::of(&[LISTS, ASTAR, "14-informed", "26-strips"]);
    sample.answer_with("26-strips", "shortest_plan/plan-backwards");
    // This seed has a plan that works in both directions, and ends in two different states.
    let report = Report::of(sample.command("shortest_plan").args(["--seed", "17"]));
    assert_eq!(report.task("shortest_plan")["severity"], "slip");
}
