//! The blocks that take no algorithm. The browser tests check what the scripts work out from them.

use crate::figure::{Figure, html, is_figure, read};
use serde_json::json;

/// It has 12 empty cells, and X moves next.
const ENDING: &str = "414757625614167145747241562763";

fn figure(kind: &str, body: &str) -> Figure {
    assert!(is_figure(kind));
    read(kind, &[], body).unwrap()
}

/// Each case is a body, the offset of its fault, and a part of the cause.
#[track_caller]
fn refuses(info: &str, cases: &[(&str, usize, &str)]) {
    for &(body, offset, cause) in cases {
        let fault = html(info, body).unwrap_err();
        assert!(
            fault.offset == offset && fault.cause.contains(cause),
            "{body}: {fault:?}"
        );
    }
}

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|nth| line(nth) + "\n").collect()
}

#[test]
fn a_landscape_is_a_bar_chart_without_scripts() {
    let climb = figure("climb", "\n1 2 0  2 1\n");
    assert_eq!(climb.data, json!({ "heights": [1, 2, 0, 2, 1] }));
    assert_eq!(climb.text, "    ##    ##\n ## ##    ## ##\n  1  2  0  2  1");
    figure("climb", &"20 ".repeat(30));
    refuses(
        "climb fast",
        &[("1 2 3 4 5", 0, "nothing may follow `climb`")],
    );
    refuses(
        "climb",
        &[
            ("", 0, "must be one line"),
            ("1 2 3 4 5\n\n6", 3, "must be one line"),
            ("1 2 3 4", 1, "this has 4"),
            (&"1 ".repeat(31), 1, "this has 31"),
            ("1 2 3 4 21", 1, "`21` is not a whole number from 0 to 20"),
            ("1 2 3 4 -1", 1, "`-1` is not"),
        ],
    );
}

#[test]
fn a_tour_has_rounded_distances() {
    let tour = figure("tour", "A 0 0\nB 3 4\nC 1 1\nDel 100 0");
    assert_eq!(tour.data["distances"][0], json!([0, 5, 1, 100]));
    assert!(tour.note.unwrap().ends_with("the length 208."));
    let cities = |count| numbered(count, |nth| format!("c{nth} {nth} 0"));
    figure("tour", &cities(20));
    refuses(
        "tour",
        &[
            (&cities(3), 0, "at least 4"),
            (&cities(21), 21, "at most 20"),
            ("A 0 0\nB 1", 2, "`NAME X Y`"),
            ("A 0 0\nA 1 1", 2, "has a line already"),
            ("Pune 0 0", 1, "1 to 3 letters"),
            ("A 0 101", 1, "from 0 to 100"),
        ],
    );
}

#[test]
fn domains_hold_numbers_or_words() {
    let network = figure(
        "domains",
        "X: -1 2\nY : 2\nNSW: green red\nX<=Y\nY > X\nNSW != X",
    );
    let expected = json!({
        "names": ["X", "Y", "NSW"],
        "domains": [[-1, 2], [2], ["green", "red"]],
        "constraints": [[0, "<=", 1], [1, ">", 0], [2, "!=", 0]],
    });
    assert_eq!(network.data, expected);
    let variables = |count| numbered(count, |nth| format!("V{nth}: 1 2 3 4 5 6"));
    figure("domains", &(variables(7) + &"V0 = V6\n".repeat(12)));
    refuses(
        "domains",
        &[
            ("X: 1", 0, "no constraint"),
            (&variables(8), 8, "at most 7 variables"),
            (
                &(variables(2) + &"V0 = V1\n".repeat(13)),
                15,
                "at most 12 constraints",
            ),
            ("X:", 1, "from 1 to 6 values"),
            ("X: 1 2 3 4 5 6 7", 1, "from 1 to 6 values"),
            ("X: 1 01", 1, "`01` is listed twice"),
            ("X: yellow", 1, "up to 5 letters"),
            ("X: 1, 2", 1, "`1,` is not"),
            ("X: 1\nX: 2", 2, "has a line already"),
            ("X: 1\nX < Y", 2, "`Y` is not a variable"),
            ("X: 1\nX < X", 2, "two different variables"),
            ("X: 1\nY: red\nX < Y", 3, "cannot compare words"),
            ("X: 1\nY: 1\nX ~ Y", 3, "cannot be read"),
        ],
    );
}

#[test]
fn a_game_tree_lists_each_node_before_its_children() {
    let tree = figure("game_tree", "[3,\n [2, -1]]\n");
    assert_eq!(tree.data["children"], json!([[1, 2], [], [3, 4], [], []]));
    assert_eq!(tree.data["scores"], json!([null, 3, null, 2, -1]));
    figure("game_tree", &format!("[[[{:?}]]]", [0; 16]));
    refuses(
        "game_tree",
        &[
            ("", 0, "expected a score"),
            ("\n[1, [2]", 2, "a closing bracket"),
            ("7", 1, "must be a list"),
            (&format!("{:?}", [0; 17]), 1, "at most 16 leaves"),
            ("[[[[[1]]]]]", 1, "at most 4 levels"),
        ],
    );
}

#[test]
fn a_position_is_a_board_without_scripts() {
    let ending = figure("connect4", ENDING);
    assert_eq!(ending.data["columns"][4], "XXOX");
    assert!(ending.text.ends_with("O O O X X X O\n1 2 3 4 5 6 7"));
    assert!(ending.note.unwrap().starts_with("X moves next"));
    refuses(
        "connect4",
        &[
            ("", 0, "must be one line"),
            (&ENDING[..29], 1, "this has 13"),
            ("128", 1, "move 3 is '8'"),
            ("1111111", 1, "which is full"),
            ("1212121", 1, "the game is over"),
        ],
    );
}

#[test]
fn a_plan_has_the_facts_and_actions_of_the_given_type() {
    let plan = figure("plan", "start: AC B\ngoal: CBA");
    assert_eq!(plan.data["goal"], json!(["on(B,C)", "on(A,B)"]));
    assert_eq!(plan.data["actions"].as_array().unwrap().len(), 18);
    assert!(plan.note.unwrap().contains("on(C,A)"));
    figure("plan", "start: ABCD\ngoal: DA");
    refuses(
        "plan",
        &[
            ("start: AB", 0, "must be two lines"),
            ("start: AB\ngoal: BA\ngoal: AB", 3, "must be two lines"),
            ("goal: AB\nstart: AB", 1, "begin with `start:`"),
            ("start: A\ngoal: A", 1, "from 2 to 4 blocks"),
            ("start: ABC DE\ngoal: AB", 1, "from 2 to 4 blocks"),
            ("start: A,B\ngoal: AB", 1, "`,` is not a letter"),
            ("start: AB\ngoal: AB A", 2, "`A` is listed twice"),
            ("start: AB\ngoal: AC", 2, "no block `C`"),
            ("start: AB\ngoal: A B", 2, "some block on another"),
        ],
    );
}
