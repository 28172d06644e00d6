//! Connect Four. A score is for the player to move.

use crate::instance::{Checked, Entry, Finding, Instance, Request, decoded};
use crate::menu::Menu;
use crate::method::{Algorithm::*, Method};
use crate::read::{self, positions::Listed};
use crate::recipes::own;
use grader::Result;
use judge::words;
use signpost_runner::wire::encode;
use statespace::connect4::{Board, CELLS, COLUMNS, Position};
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// How many moves ahead a score is checked. A position with this few empty cells is checked exactly.
const MOVES_CHECKED: u32 = 3;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// One position a line: the columns that were played, from 1 to 7, and perhaps the score
    file: PathBuf,
}

impl Args {
    pub(super) fn request(&self) -> Result<Request> {
        let entry = |listed: Listed| {
            let name = format!("line {}", listed.line);
            Entry::new(listed).named(name, None)
        };
        let positions = read::file(&self.file, read::positions::parse)?;
        Ok(Request::new(
            positions.into_iter().map(entry).collect(),
            menu(),
        ))
    }
}

pub(crate) fn menu() -> Menu {
    let methods = vec![
        Method::own(AlphaBeta, own::CONNECT4),
        Method::own(Negamax, own::NEGAMAX),
    ];
    Menu::of(methods, &[])
}

/// The scores that `position` may have, by what happens in its next few `moves`.
fn possible_scores(position: Position, moves: u32) -> RangeInclusive<i32> {
    let win_in = |moves: i32| ((CELLS + 2 - position.stones() - moves) / 2).max(0);
    if (0..COLUMNS).any(|column| position.wins(column)) {
        return win_in(1)..=win_in(1);
    }
    if moves <= 1 {
        return -win_in(2)..=win_in(3);
    }
    let columns = (0..COLUMNS).filter(|&column| position.can_play(column));
    let replies =
        columns.map(|column| possible_scores(position.play(column), moves - 1).into_inner());
    let (least, most) = replies
        .reduce(|one, other| (one.0.min(other.0), one.1.min(other.1)))
        .unwrap_or((0, 0));
    -most..=-least
}

/// What `score` means, as in "X wins in 3 moves".
pub(crate) fn outcome(position: Position, score: i32) -> String {
    let mover_began = position.stones() % 2 == 0;
    let (winner, played) = match (score, (score > 0) == mover_began) {
        (0, _) => return "the game is a draw".into(),
        (_, true) => ('X', (position.stones() + 1) / 2),
        (_, false) => ('O', position.stones() / 2),
    };
    let stones = CELLS / 2 + 1 - score.abs() - played;
    format!("{winner} wins with {}", words::count(stones, "more stone"))
}

impl Instance for Listed {
    fn job(&self) -> Vec<u8> {
        encode(&self.columns)
    }

    fn check(&self, answer: &[u8]) -> Checked {
        let (score, position): (i32, _) = (decoded(answer)?, self.position);
        let possible = possible_scores(position, MOVES_CHECKED);
        match (possible.start(), possible.end()) {
            _ if possible.contains(&score) => {}
            (least, most) if least == most => {
                return Err(format!(
                    "it gives the score {score}, but the score is {least}"
                ));
            }
            (least, most) => {
                return Err(format!(
                    "it gives the score {score}, but the score is from {least} to {most}"
                ));
            }
        }
        Ok(Finding {
            solved: true,
            score: Some(score),
            listed_score: self.score,
            summary: Some(format!("score {score}, so {}", outcome(position, score))),
            picture: Some(Box::new(move || position.to_string())),
            ..Finding::default()
        })
    }
}
