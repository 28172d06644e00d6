use super::picture;
use grader::picture::{
    Activity, Board, Diagram, Drawing, Figure, Line, Node, Picture, Piece, Role, Step, Vertex, Walk,
};

const MARKUP: &str = "<img src=x>\"\u{202e}";

fn html(drawn: &Picture) -> String {
    picture(drawn).unwrap().html()
}

fn given(drawing: Drawing) -> Picture {
    Picture::Figures(vec![Figure {
        label: MARKUP.into(),
        role: Role::Given,
        drawing,
    }])
}

/// The start has a move of cost 7 to state 1, and the code returns `path`.
fn walk(name: &str, path: &[usize]) -> Picture {
    let state = |moves| Vertex {
        name: name.into(),
        goal: false,
        h: 0,
        moves,
    };
    Picture::Graph(Walk {
        activity: Activity::Expanding,
        states: vec![state(vec![(1, 7)]), state(vec![(1, 1)])],
        steps: vec![Step {
            caption: name.into(),
            given: path.to_vec(),
            ..Step::default()
        }],
    })
}

fn board(rows: &[&str], chosen: &[(i32, i32)]) -> Picture {
    Picture::Board(Board {
        piece: Piece::Knight,
        rows: rows.iter().map(|&row| row.into()).collect(),
        given: Vec::new(),
        chosen: chosen.to_vec(),
        last_is_wrong: true,
        attacker: None,
    })
}

/// Two nodes with a line between them, and a line to a node that does not exist.
fn diagram(words: &str, at: [f64; 2]) -> Drawing {
    let node = |at| Node {
        at,
        label: words.into(),
        note: words.into(),
        ..Node::default()
    };
    let line = |ends| Line {
        ends,
        label: words.into(),
        ..Line::default()
    };
    Drawing::Diagram(Diagram {
        description: words.into(),
        nodes: vec![node(at), node([1.0, 2.0])],
        lines: vec![line([0, 1]), line([0, 2])],
    })
}

#[test]
fn a_diagram_has_its_nodes_in_their_places_and_only_the_lines_that_join_two() {
    let html = html(&given(diagram("A", [-1.0, 0.0])));
    assert!(html.contains(r#"<path d="M35 35L123 123"/>"#), "{html}");
    assert_eq!(
        (
            html.matches("<path").count(),
            html.matches("<circle").count()
        ),
        (1, 2)
    );
}

#[test]
fn a_grid_is_a_table_whose_rows_may_differ_in_length() {
    let rows = vec![vec!["1".into(), "-2".into()], Vec::new(), vec!["3".into()]];
    let table =
        r#"<tr><td>1</td><td>-2</td></tr><tr><td class="muted">empty</td></tr><tr><td>3</td></tr>"#;
    assert!(html(&given(Drawing::Grid(rows))).contains(table));
}

#[test]
fn costs_are_drawn_over_paths() {
    let html = html(&walk("S", &[0, 1]));
    let svg = &html[..html.find("</svg>").unwrap()];
    assert!(svg.rfind("line route").unwrap() < svg.find(">7</text>").unwrap());
}

#[test]
fn any_text_in_any_picture_stays_text() {
    let text = || MARKUP.to_owned();
    let drawings = [
        Drawing::River(text()),
        Drawing::Blocks(vec![text()]),
        Drawing::Sudoku(text()),
        Drawing::Cube(text()),
        Drawing::Grid(vec![vec![text()]]),
        diagram(MARKUP, [0.0, 0.0]),
        Drawing::List(vec![text()]),
        Drawing::Text(text()),
    ];
    let others = [walk(MARKUP, &[0, 1]), board(&[MARKUP], &[(0, 0)])];
    for drawn in drawings.map(given).iter().chain(&others) {
        let html = html(drawn);
        assert!(html.contains("&lt;img"), "{html}");
        assert!(
            !html.contains("<img") && !html.contains('\u{202e}'),
            "{html}"
        );
    }
}

#[test]
fn an_illegal_state_is_drawn_and_a_senseless_picture_is_left_out() {
    let illegal = [
        given(Drawing::Jugs(vec![
            (u64::MAX, 0),
            (0, u64::MAX),
            (u64::MAX, 1),
        ])),
        given(Drawing::Jugs(vec![(u64::MAX, 1)])),
        given(Drawing::Tiles(Vec::new())),
        given(Drawing::Tiles(vec![None; 5000])),
        given(Drawing::Blocks(Vec::new())),
        given(Drawing::Diagram(Diagram::default())),
        given(diagram("A", [f64::NAN, -1e300])),
        Picture::Figures(Vec::new()),
        board(&["", ".."], &[(i32::MIN, i32::MAX), (0, 0)]),
        walk("S", &[1, 0, 0, 1, 1]),
    ];
    for drawn in &illegal {
        assert!(!html(drawn).contains("NaN"));
    }
    assert!(picture(&walk("S", &[0, 2])).is_none());
    assert!(picture(&board(&[], &[])).is_none());
}
