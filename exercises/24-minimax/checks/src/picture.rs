//! A failed case as a game tree, or as boards of tic-tac-toe.

use crate::case::{GameCase, Source};
use crate::glue::Run;
use crate::graph::Graph;
use crate::rules::Violation;
use judge::picture::{Diagram, Drawing, Emphasis, Line, Node, Picture, Shape};
use kit::figures::{Figures, text};
use kit::layout;
use statespace::game::Turn;
use statespace::tictactoe::Squares;

/// A tree with more states than this is not drawn.
const MOST_STATES: usize = 60;

/// It makes room between two levels for both a value and a weight.
const STRETCH: f64 = 1.4;

/// The state that shows what is wrong, and the one that the code should have read or returned.
struct Blame {
    wrong: Option<usize>,
    wanted: Option<usize>,
}

impl Blame {
    fn of(case: &GameCase, run: &Run) -> Blame {
        let best = case.graph.best_moves().next();
        let (wrong, wanted) = match case.violation(run) {
            None | Some(Violation::OverBudget) => (None, None),
            Some(Violation::WrongValue) => (Some(0), None),
            Some(Violation::Unproved(doubt)) => (None, Some(doubt.leaf)),
            Some(Violation::NoMove) => (None, best),
            Some(Violation::NotAChild(state) | Violation::WorseMove(state)) => (Some(state), best),
            Some(
                Violation::Unfinished(state)
                | Violation::NonMove(state, _)
                | Violation::NotCut(state),
            ) => (Some(state), None),
        };
        Blame { wrong, wanted }
    }
}

pub(super) fn of(case: &GameCase, run: Option<&Run>) -> Option<Picture> {
    if let Source::TicTacToe(_, squares) = &case.source {
        return boards(case, squares, run).picture();
    }
    if case.graph.len() > MOST_STATES {
        return None;
    }
    let (label, emphases) = match run {
        Some(run) => (
            "The game, with the true value under each state. You read no leaf in the faded parts.",
            emphases(case, run),
        ),
        None => (
            "The game, with the true value under each state",
            vec![Emphasis::Plain; case.graph.len()],
        ),
    };
    Figures::of(label, Drawing::Diagram(diagram(case, &emphases))).picture()
}

fn emphases(case: &GameCase, run: &Run) -> Vec<Emphasis> {
    let (graph, blame) = (&case.graph, Blame::of(case, run));
    let mut is_used = graph.marks(&run.reads);
    for state in (0..graph.len()).rev() {
        is_used[state] |= graph.children(state).any(|child| is_used[child]);
    }
    let emphasis = |state| match graph.turn(state) {
        _ if blame.wrong == Some(state) => Emphasis::Wrong,
        _ if blame.wanted == Some(state) => Emphasis::Wanted,
        _ if !is_used[state] => Emphasis::Faded,
        Turn::Over => Emphasis::Chosen,
        _ => Emphasis::Plain,
    };
    (0..graph.len()).map(emphasis).collect()
}

fn diagram(case: &GameCase, emphases: &[Emphasis]) -> Diagram {
    let graph = &case.graph;
    let children = Vec::from_iter((0..graph.len()).map(|state| graph.children(state).collect()));
    let node = |(state, [across, down]): (usize, [f64; 2])| Node {
        at: [across, down * STRETCH],
        label: case.name(state),
        note: crate::text::number((graph.values[state] * 100.0).round() / 100.0),
        shape: match graph.turn(state) {
            Turn::Max => Shape::Up,
            Turn::Min => Shape::Down,
            Turn::Chance => Shape::Circle,
            Turn::Over => Shape::Square,
        },
        emphasis: emphases[state],
    };
    let places = layout::tree(&children).into_iter().enumerate();
    Diagram {
        description: crate::text::game(case).replace('\n', ". "),
        nodes: places.map(node).collect(),
        lines: lines(graph, emphases),
    }
}

fn lines(graph: &Graph, emphases: &[Emphasis]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (from, state) in graph.states.iter().enumerate() {
        lines.extend(state.moves.iter().map(|&(to, weight)| Line {
            ends: [from, to],
            label: match state.turn {
                Turn::Chance => format!("×{weight}"),
                _ => String::new(),
            },
            emphasis: match emphases[to] {
                Emphasis::Chosen => Emphasis::Plain,
                other => other,
            },
        }));
    }
    lines
}

fn boards(case: &GameCase, squares: &[Squares], run: Option<&Run>) -> Figures {
    let grid = |state: usize| {
        let cell = |mark: &char| mark.to_string().replace('.', "");
        let rows = squares.get(state)?.chunks(3);
        let rows = rows.map(|row| row.iter().map(cell).collect());
        Some(Drawing::Grid(rows.collect()))
    };
    let given = Figures::of("The board", grid(0).expect("a game has a root"));
    let Some(run) = run else {
        return given;
    };
    let blame = Blame::of(case, run);
    let number = |value| text(crate::text::number(value));
    match case.violation(run) {
        Some(Violation::WrongValue) => given
            .returned(run.returned.map(|(value, _)| number(value)))
            .wanted("Its value", Some(number(case.graph.values[0]))),
        Some(Violation::NoMove | Violation::NotAChild(_) | Violation::WorseMove(_)) => given
            .returned(blame.wrong.and_then(grid))
            .wanted("A best move", blame.wanted.and_then(grid)),
        _ => match blame.wrong.and_then(grid) {
            Some(board) => given.and("You should not ask about this board", board),
            None => given.wanted("You did not read this board", blame.wanted.and_then(grid)),
        },
    }
}
