//! `--using`: a student's own code, finished or not, right or wrong.

use crate::call::{column, objects, root, text};
use crate::{answer, assert_refused, assert_says, fixture};
use std::fs;
use tempfile::TempDir;

pub const ROUTE: &str = "graph docs/samples/lecture.csv --start S --goal G --using";
const BFS: &str =
    "use statespace::Problem;\npub fn bfs<P: Problem>(problem: &P) -> Option<Vec<P::State>>";

/// A submission with these exercises' `lib.rs`.
pub fn submission(sources: &[(&str, String)]) -> TempDir {
    let top = TempDir::new().unwrap();
    for (folder, source) in sources {
        fixture::write_file(&top.path().join(folder).join("src/lib.rs"), source);
    }
    top
}

pub fn reference(folder: &str) -> (&str, String) {
    (folder, fixture::reference(folder))
}

pub fn with_bfs(body: &str) -> TempDir {
    submission(&[("06-bfs", format!("{BFS} {{ {body} }}"))])
}

pub fn path(folder: &TempDir) -> &str {
    folder.path().to_str().unwrap()
}

#[test]
fn the_default_is_the_best_method_that_is_written() {
    let student = submission(&[reference("13-astar"), reference("16-blocks")]);
    let found = answer(
        "blocks --start DA,EB,FC --goal AD,BE,CF --using",
        &[path(&student)],
    );
    assert_eq!(found["cost"], 12);
    assert_eq!(
        [&found["algorithm"], &found["heuristic"]],
        ["astar", "blocks_heuristic"]
    );

    let line = "blocks --start BA,-,- --goal -,BA,- --compare --algorithm bfs,astar --heuristic blocks_heuristic --using";
    assert_eq!(
        column("status", line, &[path(&student)]),
        ["not_run", "solved"]
    );
}

#[test]
fn a_map_is_left_to_astar_where_there_is_no_solver_for_maps() {
    let line = "grid docs/samples/yard.map --scenarios docs/samples/yard.map.scen";
    let stubs = fs::read_to_string(root().join("exercises/18-patterns/src/lib.rs")).unwrap();
    let student = submission(&[
        reference("13-astar"),
        reference("15-estimates"),
        ("18-patterns", stubs),
    ]);
    let theirs = objects(0, line, &["--using", path(&student)]);
    for (ours, theirs) in objects(0, line, &[]).iter().zip(&theirs) {
        assert_eq!(
            [&ours["algorithm"], &theirs["algorithm"]],
            ["jump_points", "astar"]
        );
        assert_eq!(ours["cost"], theirs["cost"]);
    }
    let named = ["--algorithm", "jump_points", "--using", path(&student)];
    assert_refused(line, &named, "has no `grid_solver`");
}

#[test]
fn unfinished_or_broken_code_is_named() {
    assert_refused(
        ROUTE,
        &[path(&with_bfs("todo!()"))],
        "06-bfs/src/lib.rs is not started",
    );
    assert_refused(
        "queens 8 --using",
        &[path(&with_bfs("None"))],
        "`backtracking`",
    );
    assert_refused(
        ROUTE,
        &[path(&with_bfs("problem.start()"))],
        "`bfs` does not compile",
    );
    assert_refused(ROUTE, &[path(&with_bfs("("))], "does not compile");
    let renamed = submission(&[("06-bfs", "pub fn search() {}".into())]);
    assert_refused(ROUTE, &[path(&renamed)], "a function is missing");
    assert_refused(
        ROUTE,
        &[path(&submission(&[reference("06-bfs")]))],
        "reached a todo!",
    );
}

#[test]
fn a_broken_exercise_that_is_called_is_refused_with_its_errors() {
    let student = submission(&[("04-lists", ")".into()), reference("06-bfs")]);
    assert_refused(
        ROUTE,
        &[path(&student)],
        "the exercise `lists` does not compile",
    );
}

#[test]
fn a_broken_exercise_that_is_not_called_does_no_harm() {
    let student = submission(&[
        ("04-lists", "(".into()),
        ("06-bfs", format!("{BFS} {{ None }}")),
    ]);
    let no_path = "graph docs/samples/lecture.csv --directed --start G --goal S --using";
    assert_eq!(answer(no_path, &[path(&student)])["algorithm"], "bfs");
}

#[test]
fn a_wrong_answer_or_a_crash_is_never_shown_as_solved() {
    for (body, reason) in [
        ("Some(vec![])", "does not begin at the start"),
        ("Some(vec![problem.start()])", "does not end at a goal"),
        (
            "Some(vec![problem.start(); 2])",
            "no move leads from S to S",
        ),
        (
            "Some(vec![problem.move_gen(&problem.start())[9].clone()])",
            "06-bfs/src/lib.rs:2",
        ),
        ("std::process::exit(0)", "exit(0)"),
    ] {
        let [found] = objects(1, ROUTE, &[path(&with_bfs(body))])
            .try_into()
            .unwrap();
        assert_eq!(found["status"], "fault", "{body}");
        assert_eq!(found["solved"], false);
        assert_says(&found["reason"], reason);
    }
}

#[test]
fn a_move_that_the_puzzle_forbids_is_caught() {
    let (folder, right) = reference("02-river");
    let careless = (
        folder,
        right.replace("moves.retain(is_safe);", "moves.retain(|_| true);"),
    );
    assert_ne!(careless.1, right);
    let student = submission(&[careless, reference("13-astar")]);
    assert_says(
        &objects(1, "river --using", &[path(&student)])[0]["reason"],
        "no move leads",
    );
}

#[test]
fn the_benchmark_shows_up_a_heuristic_that_overestimates() {
    let (folder, right) = reference("16-blocks");
    let inflated = right.replace("if twice { 2 } else { 1 }", "if twice { 9 } else { 5 }");
    assert_ne!(inflated, right);
    let student = submission(&[(folder, inflated)]);
    let (_, printed) = text("blocks --benchmark --memory 64 --using", &[path(&student)]);
    assert!(
        printed.contains("so the heuristic overestimates"),
        "{printed}"
    );
}

#[test]
fn the_benchmark_asks_for_a_heuristic_when_none_is_written() {
    let student = submission(&[reference("06-bfs")]);
    assert_refused(
        "blocks --benchmark --using",
        &[path(&student)],
        "out_of_place",
    );
}
