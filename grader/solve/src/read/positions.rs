//! Connect Four positions, one a line: the columns that were played, and perhaps the score.

use super::{Parsed, at, before_comment, instances, lines};
use statespace::connect4::Position;

/// No score is further from 0, since a win takes four stones.
const BEST_SCORE: i32 = 18;

pub struct Listed {
    pub line: usize,
    /// One digit for each move.
    pub columns: String,
    pub position: Position,
    pub score: Option<i32>,
}

/// The positions in `text`. Lines of words above the first one are titles or headings.
pub fn parse(text: &str) -> Parsed<Vec<Listed>> {
    let rows = lines(text).map(|(line, text)| (line, cells(before_comment(text))));
    let mut rows = rows.filter(|(_, cells)| !cells.is_empty()).peekable();
    while let Some((line, cells)) = rows.next_if(|(_, cells)| is_title(cells[0])) {
        let is_among = |cell: &str, names: &[&str]| names.contains(&&cell.to_lowercase()[..]);
        if cells.len() > 1 && is_among(cells[0], &["id", "no", "number", "score"]) {
            return Err(at(
                line,
                "the moves must be in the first column, and only the score may follow",
            ));
        }
    }
    instances(
        rows.map(|(line, cells)| listed(line, &cells).map_err(|cause| at(line, cause))),
        "position",
    )
}

/// Not a position with a slip in it, or one whose columns are named from a to g.
fn is_title(word: &str) -> bool {
    let letters = word.chars().filter(|letter| letter.is_alphabetic());
    letters.count() > 1
        && !word
            .to_lowercase()
            .chars()
            .all(|letter| matches!(letter, 'a'..='g'))
}

fn cells(text: &str) -> Vec<&str> {
    let cells = text.split(|c: char| c.is_whitespace() || ",;|\"'".contains(c));
    cells.filter(|cell| !cell.is_empty()).collect()
}

fn listed(line: usize, cells: &[&str]) -> Parsed<Listed> {
    let columns = cells[0];
    if columns.to_uppercase().contains("E+") {
        return Err("a spreadsheet has turned the moves into a rounded number. Format their column as text, and enter them again".into());
    }
    let score = match cells[1..] {
        [] => None,
        [score] => Some(score_in(score)?),
        _ => return Err("write the columns with nothing between them, and then at most a score, as in `4453 -2`".into()),
    };
    let position = columns.parse().map_err(|cause| format!("{cause}"))?;
    Ok(Listed {
        line,
        columns: columns.into(),
        position,
        score,
    })
}

fn score_in(text: &str) -> Parsed<i32> {
    let score = text.replace('\u{2212}', "-").parse().ok();
    let score = score.filter(|score| (-BEST_SCORE..=BEST_SCORE).contains(score));
    score.ok_or_else(|| {
        format!(
            "a score is a whole number from -{BEST_SCORE} to {BEST_SCORE}, but this is {text:?}"
        )
    })
}
