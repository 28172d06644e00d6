//! The course's figures, as `solve` reaches them with the references.

use crate::call::{column, objects, text};
use crate::{answer, assert_says, words};
use serde_json::json;

#[test]
fn the_exam_jugs_are_solved_in_the_exams_notation() {
    for line in [
        "jugs --capacities 5,3,2 --start 3,2,0 --goal 4,0,1",
        "jugs --capacities 5,3,2 --start 320 --goal 401",
    ] {
        let found = answer(line, &[]);
        assert_eq!(
            (&found["solved"], &found["cost"]),
            (&json!(true), &json!(3))
        );
        assert_eq!(words(&found["moves"]), "aTc cTb bEa");
        assert_eq!(words(&found["path"]), "3,2,0 1,2,2 1,3,1 4,0,1");
    }
    let both = answer("jugs --capacities 5,3,2 --start 212 --goal 032", &[]);
    assert_eq!(words(&both["moves"]), "aETb");
}

#[test]
fn closed_jugs_of_8_5_and_3() {
    let cost = |goal| answer("jugs --capacities 8,5,3 --goal", &[goal])["cost"].clone();
    assert_eq!(["4", "1,4,3", "4,4,0", "4,1,3"].map(cost), [6, 6, 7, 7]);
    let space = answer("jugs --capacities 8,5,3 --count", &[]);
    assert_eq!(
        (&space["count"], &space["rings"][1]),
        (&json!(16), &json!(2))
    );
}

#[test]
fn jugs_with_a_tap() {
    let found = answer("jugs --capacities 5,3 --tap --goal a=4", &[]);
    assert_eq!(words(&found["path"]), "0,0 5,0 2,3 2,0 0,2 5,2 4,3");
    assert_eq!(words(&found["moves"]), "fill a aTb empty b aEb fill a aTb");
    assert_eq!(
        answer("jugs --capacities 5,3 --tap --count", &[])["count"],
        16
    );
    assert_eq!(
        answer("jugs --capacities 6,4 --tap --count", &[])["count"],
        10
    );
}

#[test]
fn the_river_has_10_states_and_takes_7_crossings() {
    let found = answer("river", &[]);
    assert_eq!(
        (&found["cost"], &found["moves"][0]),
        (&json!(7), &json!("MG>"))
    );
    assert_eq!(answer("river --count", &[])["count"], 10);
}

#[test]
fn the_eight_puzzle_has_its_known_rings_and_deepest_boards() {
    let space = answer("tiles --start 123456780 --count", &[]);
    let rings = [
        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
        10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ];
    assert_eq!(
        (&space["count"], &space["rings"]),
        (&json!(181_440), &json!(rings))
    );
    for deepest in ["647850321", "867254301"] {
        assert_eq!(answer("tiles --start", &[deepest])["cost"], 31);
    }
    let found = answer(
        "tiles --start",
        &["2 8 3 1 6 4 7 0 5", "--goal", "1 2 3 8 0 4 7 6 5"],
    );
    assert_eq!(words(&found["moves"]), "U U L D R");
}

#[test]
fn a_scramble_is_undone() {
    assert_eq!(
        words(&answer("cube --start", &["R U2 F'"])["moves"]),
        "F U2 R'"
    );
}

#[test]
#[ignore = "visits all 3,674,160 cubes"]
fn the_pocket_cube_has_its_known_rings() {
    let space = answer("cube --count --start", &[""]);
    let rings = [
        1, 9, 54, 321, 1847, 9992, 50136, 227_536, 870_072, 1_887_748, 623_800, 2644,
    ];
    assert_eq!(
        (&space["count"], &space["rings"]),
        (&json!(3_674_160), &json!(rings))
    );
}

#[test]
fn a_flipped_edge_puts_the_large_cube_in_another_part() {
    let mut stickers: Vec<char> = "URFDLB".chars().flat_map(|face| [face; 9]).collect();
    assert_eq!(
        answer("cube3 --start", &[&String::from_iter(&stickers)])["solved"],
        true
    );
    stickers.swap(5, 10);
    let flipped = answer("cube3 --start", &[&String::from_iter(&stickers)]);
    assert_eq!(flipped["solved"], false);
    assert_says(&flipped["reason"], "twist 0, flip 1, swap 0");
}

#[test]
fn blind_search_inspects_as_in_the_lecture() {
    for (algorithm, pruning, inspected, path) in [
        ("stack", "closed", "S A B D G", "S A B D G"),
        ("stack", "open_and_closed", "S A C G", "S A C G"),
        ("queue", "nothing", "S A B D S B C S A D S B G", "S D G"),
        ("queue", "closed", "S A B D B C D G", "S D G"),
        ("queue", "open_and_closed", "S A B D C G", "S D G"),
    ] {
        let line = "graph docs/samples/lecture.csv --start S --goal G";
        let found = answer(line, &["--algorithm", algorithm, "--pruning", pruning]);
        assert_eq!(
            [words(&found["inspected"]), words(&found["path"])],
            [inspected, path]
        );
    }
}

#[test]
fn arad_is_418_from_bucharest_and_450_when_greedy() {
    let line = "graph --start arad --goal Bucharest";
    assert_eq!(answer(line, &[])["cost"], 418);
    let compared = "--compare --algorithm uniform_cost,best_first,astar,idastar";
    assert_eq!(
        column("cost", &format!("{line} {compared}"), &[]),
        [418, 450, 418, 418]
    );
}

#[test]
fn the_tables_rules_give_colburns_twelve_figures() {
    let rows = objects(
        0,
        "blocks --benchmark --heuristic out_of_place --memory 128",
        &[],
    );
    let figures = |row: &serde_json::Value| {
        ["cost", "pq_ops", "max_pq"].map(|key| row[key].as_u64().unwrap())
    };
    let published = [
        [3, 17, 8],
        [5, 60, 29],
        [6, 135, 74],
        [8, 490, 253],
        [12, 55_982, 33_873],
        [17, 913_121, 562_042],
    ];
    assert_eq!(rows[..6].iter().map(figures).collect::<Vec<_>>(), published);
    assert_says(&rows[6]["reason"], "out of memory");

    let line = "blocks --start -,BA,DC --goal BA,DC,- --heuristic out_of_place --table-rules";
    assert_eq!(figures(&answer(line, &[])), published[2]);
}

#[test]
fn the_best_heuristic_beats_the_table_on_its_last_problem() {
    let rows = objects(0, "blocks --benchmark", &[]);
    let costs: Vec<_> = rows.iter().map(|row| row["cost"].clone()).collect();
    assert_eq!(costs, [3, 5, 6, 8, 12, 17, 21]);
    assert_eq!(rows[6]["pq_ops"], 1112);
    assert_eq!(
        answer("blocks --start CBA,FED,IHG --goal FBA,IED,CHG", &[])["cost"],
        21
    );
}

#[test]
fn k_blocks_have_half_of_k_plus_2_factorial_states() {
    assert_eq!(
        answer("blocks --start ABCDE,-,- --count", &[])["count"],
        2520
    );
}

#[test]
fn the_queens_have_their_known_counts() {
    let count = |size: u8| answer("queens --count", &[&size.to_string()])["count"].clone();
    let counts: Vec<_> = (1..=12).map(count).collect();
    assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]);
    assert_eq!(answer("queens 8", &[])["solved"], true);
    assert_eq!(answer("queens 3", &[])["solved"], false);
}

#[test]
fn the_knight_has_1728_tours_of_25_squares() {
    let count = |start: &[&str]| answer("knight 5 --count", start)["count"].clone();
    assert_eq!(
        [&[][..], &["--start", "0,0"], &["--start", "2,2"]].map(count),
        [1728, 304, 64]
    );
    assert_eq!(answer("knight 8", &[])["cost"], 63);
    assert_eq!(answer("knight 4", &[])["solved"], false);
}

#[test]
fn the_samples_have_their_answers() {
    assert_eq!(
        column("count", "sudoku docs/samples/three.sudoku --count", &[]),
        [1, 7, 0]
    );
    assert_eq!(
        answer("sat docs/samples/party.cnf --count", &[])["count"],
        5
    );
    assert_eq!(answer("maze docs/samples/hedges.maze", &[])["cost"], 16);
    let backtracked = answer(
        "maze docs/samples/hedges.maze --algorithm backtracking",
        &[],
    );
    assert_eq!(
        (&backtracked["solved"], &backtracked["optimal"]),
        (&json!(true), &json!(false))
    );
    assert_eq!(
        column("cost", "blocks docs/samples/worlds.tsv", &[]),
        [5, 6]
    );
    assert_eq!(
        answer("graph docs/samples/campus.csv --start Gate --goal Lab", &[])["cost"],
        8.75
    );
}

#[test]
fn every_search_runs_in_a_comparison() {
    let rows = objects(
        0,
        "blocks --start BA,-,- --goal -,BA,- --heuristic out_of_place --compare --algorithm",
        &["dfs,bfs,dfid,stack,queue,priority_queue,uniform_cost,best_first,astar,idastar,patterns"],
    );
    assert_eq!(rows.len(), 11);
    for row in rows {
        assert_eq!(row["status"], "solved", "{row}");
        assert!(row["optimal"] == false || row["cost"] == 3, "{row}");
    }
}

#[test]
fn the_text_has_the_moves_the_states_and_the_counts() {
    let (_, printed) = text("tiles --start 123456708", &[]);
    let expected = "solved in 1 move\nmoves: R\n\n1 2 3   1 2 3\n4 5 6   4 5 6\n7 . 8   7 8 .\n\npatterns: 1 expanded";
    assert!(printed.starts_with(expected), "{printed}");
}
