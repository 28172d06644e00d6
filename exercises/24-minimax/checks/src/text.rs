//! Games, runs and broken rules, in words.

use crate::case::{GameCase, Source};
use crate::glue::{Returned, Run};
use crate::graph::Doubt;
use crate::rules::{Rules, Violation};
use judge::words::{abridged, count};
use statespace::game::Turn;

/// A value, with enough decimals to show any difference that counts.
pub(super) fn number(value: f64) -> String {
    if value.abs() > 1e12 {
        return format!("{value:e}");
    }
    // Adding zero turns -0 into 0.
    ((value * 1e7).round() / 1e7 + 0.0).to_string()
}

pub(super) fn game(case: &GameCase) -> String {
    let graph = &case.graph;
    if let Source::TicTacToe(board, _) = &case.source {
        return format!(
            "Tic-tac-toe, in which X is {:?} and O is {:?}. The board is:\n{}",
            board.game.x,
            board.game.o,
            case.name(0).replace('/', "\n")
        );
    }
    if graph.turn(0) == Turn::Over {
        return format!("{} (the game is over)", with_score(case, 0));
    }
    let inner = (0..graph.len()).filter(|&state| graph.turn(state) != Turn::Over);
    abridged(inner.map(|state| moves_from(case, state)), "\n")
}

/// As in `A (Max) -> B = 3, C`.
fn moves_from(case: &GameCase, state: usize) -> String {
    let turn = case.graph.turn(state);
    let moves = case.graph.states[state].moves.iter();
    let moves = moves.map(|&(child, weight)| match turn {
        Turn::Chance => format!("{} (weight {weight})", with_score(case, child)),
        _ => with_score(case, child),
    });
    let moves = abridged(moves, ", ");
    format!("{} ({turn:?}) -> {moves}", case.name(state))
}

fn with_score(case: &GameCase, state: usize) -> String {
    match case.graph.turn(state) {
        Turn::Over => format!("{} = {}", case.name(state), case.graph.states[state].score),
        _ => case.name(state),
    }
}

pub(super) fn run(case: &GameCase, run: &Run) -> String {
    let reads = match (&case.source, run.reads.len()) {
        (_, 0) => "no leaf".into(),
        (Source::TicTacToe(..), reads) => count(reads, "finished board"),
        _ => abridged(run.reads.iter().map(|&leaf| case.name(leaf)), ", "),
    };
    match run.returned {
        Some(answer) => format!("read {reads}, and {}", returned(case, answer)),
        None => format!("read {reads}, and was stopped"),
    }
}

/// As in "returned (3, Some(B))".
pub(super) fn returned(case: &GameCase, (value, best): Returned) -> String {
    let value = number(value);
    match best {
        _ if case.rules == Rules::Expectation => format!("returned {value}"),
        Some(state) => format!("returned ({value}, Some({}))", case.name(state)),
        None => format!("returned ({value}, None)"),
    }
}

pub(super) fn violation(case: &GameCase, violation: Violation) -> String {
    let name = |state| case.name(state);
    let value_of = |state: usize| number(case.graph.values[state]);
    let better = || match case.graph.best_moves().next() {
        Some(best) => format!("The move to {} is worth {}.", name(best), value_of(best)),
        None => "The game is over, so there is no move.".into(),
    };
    match violation {
        Violation::Unfinished(state) => format!("You called it on {}.", name(state)),
        Violation::NonMove(from, to) => {
            format!("No move leads from {} to {}.", name(from), name(to))
        }
        Violation::OverBudget => format!(
            "You called `move_gen` and `score` more than {} times.",
            case.budget()
        ),
        Violation::WrongValue => format!("The value of {} is {}.", name(0), value_of(0)),
        Violation::Unproved(Doubt { score, value, leaf }) => format!(
            "You did not read {}. If every leaf that you left out had the score {score}, the value would be {}.",
            name(leaf),
            number(value)
        ),
        Violation::NoMove => better(),
        Violation::NotAChild(state) => {
            format!(
                "{} is not a child of {}. {}",
                name(state),
                name(0),
                better()
            )
        }
        Violation::WorseMove(state) => {
            format!("Your move is worth {}. {}", value_of(state), better())
        }
        Violation::NotCut(leaf) => {
            let reason = cut_above(case, leaf);
            let reason = reason.unwrap_or_else(|| "Every way to it is cut.".into());
            format!("You read {}. {reason}", name(leaf))
        }
    }
}

/// The cut that removes `leaf` from a tree.
fn cut_above(case: &GameCase, leaf: usize) -> Option<String> {
    let Source::Tree(_) = case.source else {
        return None;
    };
    let (graph, windows) = (&case.graph, case.graph.windows());
    let is_reached = |&state: &usize| !windows[state].is_empty();
    let state = std::iter::successors(Some(leaf), |&state| graph.parent(state)).find(is_reached)?;
    let last = graph.children(state).take_while(is_reached).last()?;
    let window = windows[state][0];
    let (bound, value, side) = match graph.turn(state) {
        Turn::Max => ("beta", window.beta, "more"),
        _ => ("alpha", window.alpha, "less"),
    };
    Some(format!(
        "At {}, {bound} is {value}, and the move to {} is worth {value} or {side}. So the moves after it are cut.",
        case.name(state),
        case.name(last)
    ))
}
