//! Reads a `connect4` block, which `web/book-connect4.js` draws: the columns that were played.

use super::{Fault, Figure, only_line};
use serde_json::json;
use statespace::InvalidState;
use statespace::connect4::{Board, CELLS, COLUMNS, Position, ROWS};

/// The page tries every way of playing on.
const MOST_EMPTY: i32 = 12;

pub(super) fn read(body: &str) -> Result<Figure, Fault> {
    let (offset, line) = only_line(body, "the columns that were played")?;
    let position = position(line).map_err(|cause| Fault::at(offset, cause))?;
    let stones = |column| {
        let cells = (0..ROWS).map(|row| position.stone(column, row));
        String::from_iter(cells.take_while(|&stone| stone != '.'))
    };
    let mover = if position.stones() % 2 == 0 { 'X' } else { 'O' };
    Ok(Figure {
        title: "The end of a game of Connect Four",
        data: json!({ "columns": Vec::from_iter((0..COLUMNS).map(stones)) }),
        text: position.to_string(),
        note: Some(format!("{mover} moves next. Which column is best?")),
    })
}

fn position(line: &str) -> Result<Position, String> {
    let position: Position = line
        .parse()
        .map_err(|cause: InvalidState| cause.to_string())?;
    match CELLS - position.stones() {
        1..=MOST_EMPTY => Ok(position),
        empty => Err(format!(
            "a position has from 1 to {MOST_EMPTY} empty cells, and this has {empty}"
        )),
    }
}
