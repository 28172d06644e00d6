//! Sudoku boards: nine rows of nine cells, each blank or holding a digit.

use crate::InvalidState;
use std::fmt;
use std::str::FromStr;

/// How many cells a board has. They are numbered row by row from 0.
pub const CELLS: usize = 81;

/// A board, finished or not. Nothing here stops two equal digits from sharing a row.
///
/// ```
/// use statespace::sudoku::Sudoku;
///
/// let board = Sudoku::EMPTY.with(10, 7); // the second cell of the second row
/// assert_eq!((board.get(10), board.get(11)), (Some(7), None));
/// assert_eq!(board.blanks().count(), 80);
/// assert_eq!(board.to_string().parse(), Ok(board));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sudoku {
    cells: [u8; CELLS],
}

impl Sudoku {
    /// The board on which every cell is blank.
    pub const EMPTY: Sudoku = Sudoku { cells: [0; CELLS] };

    /// The digit in `cell`, from 1 to 9, or `None` if it is blank.
    ///
    /// # Panics
    ///
    /// If there is no such cell.
    #[inline]
    pub fn get(&self, cell: usize) -> Option<u8> {
        Some(self.cells[cell]).filter(|&digit| digit != 0)
    }

    /// This board with `digit` written in `cell`, whether or not the rules allow it.
    ///
    /// # Panics
    ///
    /// If there is no such cell, or `digit` is not from 1 to 9.
    #[inline]
    #[must_use]
    pub fn with(mut self, cell: usize, digit: u8) -> Sudoku {
        assert!((1..=9).contains(&digit), "{digit} is not from 1 to 9");
        self.cells[cell] = digit;
        self
    }

    /// The blank cells, in order.
    #[inline]
    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..CELLS).filter(|&cell| self.cells[cell] == 0)
    }
}

impl FromStr for Sudoku {
    type Err = InvalidState;

    /// Reads 81 cells on one line or several, with `.`, `0` or `_` for a blank. Spaces, commas,
    /// semicolons and the rules of a drawn grid are skipped.
    fn from_str(text: &str) -> Result<Sudoku, InvalidState> {
        let is_layout = |c: char| c.is_whitespace() || "\u{feff},;|+-=".contains(c);
        let cells: Vec<u8> = text
            .chars()
            .filter(|&c| !is_layout(c))
            .map(parse_cell)
            .collect::<Result<_, _>>()?;
        let count = cells.len();
        match cells.try_into() {
            Ok(cells) => Ok(Sudoku { cells }),
            Err(_) => Err(InvalidState(format!("a Sudoku has 81 cells, not {count}"))),
        }
    }
}

fn parse_cell(mark: char) -> Result<u8, InvalidState> {
    match mark {
        '.' | '_' => Ok(0),
        '0'..='9' => Ok(mark as u8 - b'0'),
        _ => Err(InvalidState(format!(
            "{mark:?} is not a cell: write 1 to 9, with . or 0 for a blank"
        ))),
    }
}

impl fmt::Display for Sudoku {
    /// One line of 81 characters or, with `{:#}`, a drawn grid.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in 0..CELLS {
            if f.alternate() {
                f.write_str(match cell {
                    0 => "",
                    _ if cell % 27 == 0 => "\n------+-------+------\n",
                    _ if cell % 9 == 0 => "\n",
                    _ if cell % 3 == 0 => " | ",
                    _ => " ",
                })?;
            }
            match self.get(cell) {
                Some(digit) => write!(f, "{digit}")?,
                None => f.write_str(".")?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_reads_the_same_however_it_is_typed() {
        let board = Sudoku::EMPTY.with(0, 4).with(30, 9).with(80, 1);
        let (line, grid) = (board.to_string(), format!("{board:#}"));
        assert!(grid.starts_with("4 . . | . . . | . . .\n"));
        let saved_on_windows = format!("\u{feff}{}", grid.replace('\n', "\r\n"));
        for text in [line.replace('.', "0"), line, grid, saved_on_windows] {
            assert_eq!(text.parse(), Ok(board));
        }
    }

    #[test]
    fn a_bad_board_names_its_cause() {
        let error = |text: &str| text.parse::<Sudoku>().unwrap_err().to_string();
        assert_eq!(error("12.4"), "a Sudoku has 81 cells, not 4");
        assert!(error("12x4").starts_with("'x' is not a cell"));
    }
}
