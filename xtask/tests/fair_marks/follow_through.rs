//! A task is not charged for the fault of another task that it calls.

use crate::fixture::*;

const STRIPS: &str = "26-strips";

fn faulty_lists() -> [Sample; 4] {
    let samples = [(); 4].map(|()| Sample::of(&[LISTS, BFS]));
    samples[0].edit(LISTS, "&&", "||");
    samples[1].begin_with(LISTS, "remove_seen", "todo!();");
    samples[2].edit(LISTS, "pub fn remove_seen", "pub fn drop_seen");
    samples[3].append(LISTS, "fn broken( ] {");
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
fn helpers_that_were_not_handed_in_are_not_called_wrong() {
    let text = stdout(&mut Sample::of(&[BFS]).command("bfs"), 0);
    assert_has(&text, "`reconstruct_path` are missing or do not pass");
}

#[test]
fn follow_through_still_finds_a_tasks_own_mistake() {
    let [sample, ..] = faulty_lists();
    let report = sample.edit(BFS, "pop_front", "pop_back").score("lists,bfs");
    assert_eq!(report.statuses(), "passed partial passed partial");
    assert_eq!(report.task("bfs")["diagnoses"][0], "stack-not-queue");
}

#[test]
fn a_broken_helper_that_is_not_used_blocks_nothing() {
    let sample = Sample::of(&[LISTS, "07-dfid"]);
    sample
        .append(LISTS, "fn broken( ] {")
        .edit("07-dfid", "bound += 1", "bound += 2");
    let report = Report::of(sample.as_student().args(["score", "--only", "dfid"]));
    assert_eq!(report.task("dfid")["diagnoses"][0], "bound-skips");
}

#[test]
fn a_fault_is_charged_once_inside_an_exercise_too() {
    let faults = [
        (
            "01-jugs",
            "closed_moves",
            "if state.count() > 3 { return vec![]; }",
            "tap_moves",
        ),
        (
            "03-tiles",
            "slide",
            "if board.width() > 3 { return None; }",
            "tiles_moves",
        ),
        (
            "11-sudoku",
            "fill_forced",
            "board.get(40)?;",
            "sudoku_solutions",
        ),
        (
            "12-sat",
            "propagate_units",
            "partial.get(3)?;",
            "count_models",
        ),
    ];
    for (folder, helper, fault, caller) in faults {
        let sample = Sample::of(&[folder]);
        let report = sample.begin_with(folder, helper, fault).score(&folder[3..]);
        for task in report.tasks() {
            assert_eq!(task["status"] == "passed", task["id"] != helper, "{task}");
        }
        assert_eq!(report.task(caller)["follow_through"], true);
        assert_eq!(report.task(caller)["faulty_helpers"][0], helper);
    }
}

#[test]
fn a_task_that_is_called_only_from_move_gen_is_charged_once() {
    let sample = Sample::of(&[ASTAR, "14-informed", STRIPS]);
    let report = "(self.report)(state);";
    let drop_dead_ends = "if h_max(self.strips, state).is_none() { return vec![]; }";
    sample
        .edit(STRIPS, report, &format!("{report} {drop_dead_ends}"))
        .begin_with(STRIPS, "h_max", "strips.facts.get(3)?;");
    let report = sample.score("strips");
    for task in report.tasks() {
        assert_eq!(task["status"] == "passed", task["id"] != "h_max", "{task}");
    }
    assert_eq!(report.task("greedy_plan")["faulty_helpers"][0], "h_max");
}

#[test]
fn a_faulty_task_of_another_exercise_blocks_only_its_callers() {
    let sample = Sample::of(&[ASTAR, "14-informed", STRIPS]);
    sample
        .begin_with(ASTAR, "astar", "return None;")
        .begin_with(STRIPS, "h_add", "strips.facts.get(3)?;");
    let report = Report::of(sample.as_student().args(["score", "--only", "strips"]));
    assert_eq!(
        report.statuses(),
        "passed passed passed partial passed blocked passed"
    );
    assert_eq!(
        sample.score("strips").task("shortest_plan")["status"],
        "passed"
    );
}

#[test]
fn a_caller_that_does_no_work_of_its_own_gains_nothing_by_the_references() {
    let sample = Sample::of(&["03-tiles"]);
    sample
        .begin_with("03-tiles", "slide", "return None;")
        .begin_with(
            "03-tiles",
            "tiles_moves",
            "slide(board, Direction::Up); return vec![];",
        );
    assert_eq!(sample.score("tiles").statuses(), "failed failed passed");
}
