//! Tours, Connect Four and plans.

use crate::call::{column, objects, root, text};
use crate::using::{path, submission};
use crate::{answer, assert_refused, assert_says, saved};
use assert_cmd::Command;
use serde_json::{Value, json};

const TOWNS: &str = "tsp exercises/22-tours/towns.tsp";
const ENDINGS: &str = "connect4 exercises/25-connect4/endings.connect4";
const BLOCKS: &str = "plan exercises/26-strips/blocks-domain.pddl";
const SUSSMAN: &str = "exercises/26-strips/sussman.pddl";

/// Five cities, for which the nearest neighbour is not the best.
const FIVE: &str = "DIMENSION: 5\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n10 6 9\n20 9 8\n30 6 3\n40 1 5\n50 6 6\n";

fn sussman_with(old: &str, new: &str) -> crate::Saved {
    saved(
        std::fs::read_to_string(root().join(SUSSMAN))
            .unwrap()
            .replace(old, new),
    )
}

#[test]
fn a_tour_has_the_files_numbers_and_says_whether_it_is_proved() {
    let five = saved(FIVE);
    let found = answer("tsp", &[&five.path]);
    assert_eq!(
        [&found["cost"], &found["optimal"]],
        [&json!(21), &json!(false)]
    );
    assert!([json!([10, 20, 50, 30, 40]), json!([10, 40, 30, 50, 20])].contains(&found["tour"]));

    assert!(
        text(TOWNS, &[])
            .1
            .starts_with("a tour of length 549, not proved optimal\ntour: 1 ")
    );
    let (_, proved) = text(TOWNS, &["--algorithm", "branch_and_bound"]);
    assert!(
        proved.starts_with("a tour of length 549, proved optimal"),
        "{proved}"
    );
}

#[test]
fn the_smallest_maps_have_tours_and_large_ones_get_no_proof() {
    let map = |count: usize| {
        let cities = String::from_iter((1..=count).map(|city| format!("{city} {city} 0\n")));
        saved(format!(
            "DIMENSION: {count}\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n{cities}"
        ))
    };
    for line in ["tsp", "tsp --algorithm branch_and_bound"] {
        for count in 1..=5 {
            assert_eq!(answer(line, &[&map(count).path])["cost"], 2 * (count - 1));
        }
    }
    assert_refused(
        "tsp --algorithm branch_and_bound",
        &[&map(201).path],
        "the limit for branch_and_bound is 200",
    );
    assert_refused(TOWNS, &["--count"], "does not apply");
}

#[test]
fn a_wrong_tour_or_a_proof_with_a_gap_is_a_fault() {
    let source = "use statespace::tour::*;
        pub fn branch_and_bound<C: Cities>(cities: &C, extend: impl Fn(&[City]) -> Vec<(City, u64)>) -> Vec<City> {
            extend(&[0]);
            if cities.count() == 5 { vec![0, 1, 2, 3, 1] } else { (0..cities.count()).collect() }
        }";
    let (student, five) = (submission(&[("22-tours", source.into())]), saved(FIVE));
    for (file, cause) in [
        (&five.path[..], "visits city 20 twice"),
        ("exercises/22-tours/towns.tsp", "passed over a prefix"),
    ] {
        let found = &objects(
            1,
            "tsp --algorithm branch_and_bound --using",
            &[path(&student), file],
        )[0];
        assert_says(&found["reason"], cause);
        assert_eq!(
            [&found["status"], &found["tour"]],
            [&json!("fault"), &Value::Null]
        );
    }
}

#[test]
fn scores_are_worked_out_and_only_compared_with_the_files() {
    assert_eq!(
        column("score", ENDINGS, &[]),
        column("listed_score", ENDINGS, &[])
    );
    let file = saved("121212 3\n1233722555341451114725221333 -1\n");
    assert_eq!(column("score", "connect4", &[&file.path]), [18, -1]);
    let (_, printed) = text("connect4", &[&file.path]);
    assert!(printed.starts_with(
        "line 1: score 18, so X wins with 1 more stone (but the file gives 3); 1 expanded\n"
    ));
    assert!(
        printed.contains("score -1, so O wins with 7 more stones"),
        "{printed}"
    );
    assert!(
        printed.ends_with("2 solved, but the file disagrees on 1\n"),
        "{printed}"
    );
}

/// The exit code of a game with these lines typed, and all that it printed.
fn play(arguments: &[&str], typed: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_signpost"));
    command
        .current_dir(root())
        .args(["play", "connect4"])
        .args(arguments);
    let output = command.write_stdin(typed).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

#[test]
fn a_game_goes_on_to_its_end() {
    let (code, printed) = play(&["--start", "121212"], "nine\n1\n");
    assert!(printed.ends_with(
        "X . . . . . .\nX O . . . . .\nX O . . . . .\nX O . . . . .\n1 2 3 4 5 6 7\nYou win.\n"
    ));
    assert_eq!((code, printed.matches("Type a column").count()), (0, 2));

    let every_column = "1\n2\n3\n4\n5\n6\n7\n".repeat(42);
    let (_, printed) = play(
        &[
            "--start",
            "1233722555341451114725221333",
            "--time-limit",
            "60",
        ],
        &every_column,
    );
    assert!(
        printed.contains("with perfect play, O wins") && printed.ends_with("The solver wins.\n"),
        "{printed}"
    );

    let (code, printed) = play(&["--solver-first", "--time-limit", "0.1"], "quit\n");
    assert!(
        printed.contains("A simple rule plays 4") && printed.ends_with("--start \"4\".\n"),
        "{printed}"
    );
    assert_eq!(code, 0);
}

#[test]
fn a_score_that_the_next_moves_refute_is_a_fault() {
    let source = "pub fn negamax<B: statespace::connect4::Board>(_: &B) -> i32 { 0 }";
    let (student, file) = (
        submission(&[("25-connect4", source.into())]),
        saved("121212\n"),
    );
    let line = "connect4 --algorithm negamax --using";
    assert_says(
        &objects(1, line, &[path(&student), &file.path])[0]["reason"],
        "but the score is 18",
    );
}

#[test]
fn every_planner_solves_sussmans_anomaly() {
    let shortest = answer(BLOCKS, &[SUSSMAN]);
    let plan = [
        "(unstack c a)",
        "(put-down c)",
        "(pick-up b)",
        "(stack b c)",
        "(pick-up a)",
        "(stack a b)",
    ];
    assert_eq!(
        [&shortest["plan"], &shortest["cost"], &shortest["optimal"]],
        [&json!(plan), &json!(6), &json!(true)]
    );
    assert_eq!(
        answer(BLOCKS, &[SUSSMAN, "--heuristic", "relaxed_plan"])["optimal"],
        false
    );
    let all = objects(0, BLOCKS, &[SUSSMAN, "--compare"]);
    let heuristics = Vec::from_iter(all.iter().map(|found| &found["heuristic"]));
    assert_eq!(heuristics, ["h_max", "lm_cut", "relaxed_plan", "novelty"]);
    assert!(all.iter().all(|found| found["status"] == "solved"));
}

#[test]
fn a_goal_may_be_met_already_or_out_of_reach() {
    let goal = "(and (on a b) (on b c))";
    for line in [BLOCKS, &format!("{BLOCKS} --algorithm greedy")] {
        assert_eq!(
            answer(line, &[&sussman_with(goal, "(not (clear a))").path])["plan"],
            json!([])
        );
        assert_eq!(
            answer(line, &[&sussman_with(goal, "(and (on a b) (on b a))").path])["status"],
            "no_solution"
        );
    }
    assert_says(
        &answer(BLOCKS, &[&sussman_with(goal, "(on a a)").path])["reason"],
        "the goal needs (on a a)",
    );
    assert_refused(
        BLOCKS,
        &[&sussman_with("(on b c)", "(on b d)").path],
        "line 6: the object `d`",
    );
}

#[test]
fn a_wrong_plan_is_a_fault() {
    let source = "use statespace::strips::*;
        pub fn shortest_plan(strips: &Strips, _: impl Fn(&State)) -> Option<Vec<usize>> {
            let named = |name| strips.actions.iter().position(|action| action.name == name);
            match strips.goal.len() {
                1 => [\"(pick-up b)\", \"(put-down b)\", \"(unstack c a)\"].map(named).into_iter().collect(),
                2 => Some(vec![named(\"(pick-up a)\")?]),
                _ => None,
            }
        }";
    let student = submission(&[("26-strips", source.into())]);
    for (goal, cause) in [
        ("(holding c)", "but there is one of 1 move"),
        ("(on a b) (on b c)", "step 1, (pick-up a), needs (clear a)"),
        ("(on a b) (on b c) (clear a)", "there is one of 6 moves"),
    ] {
        let problem = sussman_with("(on a b) (on b c)", goal);
        let found = &objects(1, BLOCKS, &[&problem.path, "--using", path(&student)])[0];
        assert_says(&found["reason"], cause);
    }
}
