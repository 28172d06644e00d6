//! A maze drawn as text.

use crate::InvalidState;
use crate::square::Square;
use std::fmt;
use std::str::FromStr;

const LONGEST_SIDE: usize = 1025;
const WALLS: &str = "#X*%@+-|1█";
const FLOORS: &str = ". 0";
const STARTS: &str = "S";
const GOALS: &str = "GE";

/// A rectangle of walls and open squares, at most 1,025 each way, with a start and a goal.
///
/// In text, a wall is `#` or one of `X*%@+-|1█`, an open square is `.`, `0` or a space, the start
/// is `S`, and the goal is `G` or `E`, in either case. Blank lines, spaces that end a line, and
/// lines that begin with `;` or `//` are ignored. Where spaces stand for open squares, a short
/// row is filled out with them.
///
/// ```
/// use statespace::{maze::Maze, square::Square};
///
/// let maze: Maze = "S.#\n#.G".parse()?;
/// assert_eq!(maze.goal(), Square::new(1, 2));
/// assert!(maze.is_open(Square::new(0, 1)));
/// assert!(!maze.is_open(Square::new(-1, 0)));
/// # Ok::<(), statespace::InvalidState>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    open: Vec<Vec<bool>>,
    start: Square,
    goal: Square,
}

impl Maze {
    /// How many rows there are.
    pub fn rows(&self) -> i32 {
        self.open.len() as i32
    }

    /// How many columns there are.
    pub fn columns(&self) -> i32 {
        self.open[0].len() as i32
    }

    /// Where the walk begins.
    pub fn start(&self) -> Square {
        self.start
    }

    /// Where the walk must end.
    pub fn goal(&self) -> Square {
        self.goal
    }

    /// Whether one may stand on `square`: it is inside the maze, and is not a wall.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        (0..self.rows()).contains(&square.row)
            && (0..self.columns()).contains(&square.column)
            && self.open[square.row as usize][square.column as usize]
    }
}

/// A row of the maze as it was typed.
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn error(&self, cause: &str) -> InvalidState {
        InvalidState(format!("line {}: {cause}", self.number))
    }

    fn marks(&self) -> impl Iterator<Item = char> {
        self.text.chars().map(|mark| mark.to_ascii_uppercase())
    }

    /// Which of this row's squares are open.
    fn squares(&self) -> Result<Vec<bool>, InvalidState> {
        if self.marks().nth(LONGEST_SIDE).is_some() {
            return Err(self.error(&format!("a maze has at most {LONGEST_SIDE} columns")));
        }
        let known = |mark: char| {
            let kinds = [WALLS, FLOORS, STARTS, GOALS];
            kinds
                .iter()
                .any(|kind| kind.contains(mark.to_ascii_uppercase()))
        };
        match self.text.chars().find(|&mark| !known(mark)) {
            None => Ok(self.marks().map(|mark| !WALLS.contains(mark)).collect()),
            Some(mark) => Err(self.error(&format!(
                "{mark:?} is not part of a maze: write # for a wall, . for an open square, \
                 S and G, and begin a comment with ;"
            ))),
        }
    }
}

impl FromStr for Maze {
    type Err = InvalidState;

    fn from_str(text: &str) -> Result<Maze, InvalidState> {
        let lines: Vec<Line> = (1..)
            .zip(
                text.lines()
                    .flat_map(|line| line.split('\r'))
                    .map(str::trim_end),
            )
            .filter(|(_, text)| !is_ignored(text.trim_start()))
            .map(|(number, text)| Line { number, text })
            .take(LONGEST_SIDE + 1)
            .collect();
        if let Some(line) = lines.get(LONGEST_SIDE) {
            return Err(line.error(&format!("a maze has at most {LONGEST_SIDE} rows")));
        }
        Ok(Maze {
            open: rectangle(&lines)?,
            start: only_square(&lines, STARTS, "start (S)")?,
            goal: only_square(&lines, GOALS, "goal (G)")?,
        })
    }
}

fn is_ignored(line: &str) -> bool {
    line.is_empty() || line.starts_with(';') || line.starts_with("//")
}

fn rectangle(lines: &[Line]) -> Result<Vec<Vec<bool>>, InvalidState> {
    let mut rows: Vec<_> = lines.iter().map(Line::squares).collect::<Result<_, _>>()?;
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    // Editors drop the spaces that end a line, but they never drop a dot.
    let spaces_are_floor = !lines.iter().any(|line| line.text.contains(['.', '0']));
    for (line, row) in lines.iter().zip(&mut rows) {
        if row.len() < columns && !spaces_are_floor {
            let found = row.len();
            return Err(line.error(&format!(
                "this row has {found} squares, but the longest has {columns}"
            )));
        }
        row.resize(columns, true);
    }
    Ok(rows)
}

/// The one square that is marked with any of `marks`.
fn only_square(lines: &[Line], marks: &str, name: &str) -> Result<Square, InvalidState> {
    let mut found = None;
    for (row, line) in (0..).zip(lines) {
        for (column, mark) in (0..).zip(line.marks()) {
            if marks.contains(mark) && found.replace(Square::new(row, column)).is_some() {
                return Err(line.error(&format!("the maze has a second {name}")));
            }
        }
    }
    found.ok_or_else(|| InvalidState(format!("the maze has no {name}")))
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |square| match square {
            _ if square == self.start => 'S',
            _ if square == self.goal => 'G',
            _ if self.is_open(square) => '.',
            _ => '#',
        };
        for row in 0..self.rows() {
            let marks = (0..self.columns()).map(|column| mark(Square::new(row, column)));
            writeln!(f, "{}", marks.collect::<String>())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_maze_reads_the_same_however_it_is_typed() {
        for text in [
            "####\nS#G.\n...#",
            "; a title\r\n\r\n####  \r\ns#e.\r\n...#\r\n\r\n",
            "+--+\nS|G\n   |\n",
            "1111\rS1G0\r0001\r",
        ] {
            let maze: Maze = text.parse().unwrap();
            assert_eq!(maze.to_string(), "####\nS#G.\n...#\n");
        }
    }

    #[test]
    fn a_bad_maze_names_its_line_and_cause() {
        let error = |text: &str| text.parse::<Maze>().unwrap_err().to_string();
        assert_eq!(error(""), "the maze has no start (S)");
        assert_eq!(error("S.."), "the maze has no goal (G)");
        assert_eq!(
            error("S.G\n\n..G"),
            "line 3: the maze has a second goal (G)"
        );
        assert!(error("S.G\n.?.").starts_with("line 2: '?' is not part of a maze"));
        assert!(error("S.G\n..").starts_with("line 2: this row has 2 squares"));
        assert!(error(&"#".repeat(2000)).ends_with("at most 1025 columns"));
        assert!(error(&"#\n".repeat(2000)).ends_with("at most 1025 rows"));
    }
}
