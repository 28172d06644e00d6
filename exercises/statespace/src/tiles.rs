//! Sliding tiles on a square board: the eight puzzle and the fifteen puzzle.

use crate::InvalidState;
use std::fmt;
use std::str::FromStr;

const MOST_CELLS: usize = 16;

/// A square board, 2 to 4 cells wide. Cells are numbered row by row from 0, and tile 0 is the blank.
///
/// ```
/// use statespace::tiles::Tiles;
///
/// let board: Tiles = "2 8 3 1 6 4 7 0 5".parse()?;
/// assert_eq!((board.width(), board.blank()), (3, 7));
/// assert_eq!(board.swapped(7, 4).cells(), [2, 8, 3, 1, 0, 4, 7, 6, 5]);
/// # Ok::<(), statespace::InvalidState>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tiles {
    cells: [u8; MOST_CELLS],
    width: u8,
}

impl Tiles {
    /// The board with these tiles, row by row.
    ///
    /// # Errors
    ///
    /// Unless there are 4, 9 or 16 tiles, numbered from 0 with none left out.
    pub fn new(tiles: &[u8]) -> Result<Tiles, InvalidState> {
        let count = tiles.len();
        let width = (2..=4u8)
            .find(|width| usize::from(width * width) == count)
            .ok_or_else(|| InvalidState(format!("a board has 4, 9 or 16 cells, not {count}")))?;
        if let Some(missing) = (0..width * width).find(|tile| !tiles.contains(tile)) {
            return Err(InvalidState(format!("tile {missing} is missing")));
        }
        let mut cells = [0; MOST_CELLS];
        cells[..count].copy_from_slice(tiles);
        Ok(Tiles { cells, width })
    }

    /// How many cells there are in a row, and in a column.
    #[inline]
    pub fn width(&self) -> usize {
        usize::from(self.width)
    }

    /// The tile in each cell, row by row.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.width() * self.width()]
    }

    /// The cell that holds the blank.
    #[inline]
    pub fn blank(&self) -> usize {
        self.cells.iter().take_while(|&&tile| tile != 0).count()
    }

    /// This board with the contents of two cells exchanged, whether or not that is a legal move.
    ///
    /// # Panics
    ///
    /// If either cell is off the board.
    #[inline]
    #[must_use]
    pub fn swapped(mut self, one: usize, other: usize) -> Tiles {
        let count = self.cells().len();
        self.cells[..count].swap(one, other);
        self
    }
}

/// A way for the blank to move. The tile that it changes places with moves the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Direction; 4] = [
        Direction::Up,
        Direction::Down,
        Direction::Left,
        Direction::Right,
    ];
}

impl FromStr for Tiles {
    type Err = InvalidState;

    /// Reads numbers parted by spaces or punctuation, or one run of digits such as `283164705`.
    fn from_str(text: &str) -> Result<Tiles, InvalidState> {
        let parts_numbers = |c: char| c.is_whitespace() || ",;/|[]()".contains(c);
        let mut words: Vec<&str> = text.split(parts_numbers).collect();
        words.retain(|word| !word.is_empty());
        if words.len() < 4 {
            words = words
                .iter()
                .flat_map(|word| word.split_inclusive(|_| true))
                .collect();
        }
        let tiles: Vec<u8> = words
            .into_iter()
            .map(parse_tile)
            .collect::<Result<_, _>>()?;
        Tiles::new(&tiles)
    }
}

fn parse_tile(word: &str) -> Result<u8, InvalidState> {
    match word {
        "_" | "." | "-" => Ok(0),
        _ => word.parse().map_err(|_| {
            InvalidState(format!(
                "{word:?} is not a tile: write numbers, with 0 for the blank"
            ))
        }),
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tiles: Vec<String> = self.cells().iter().map(u8::to_string).collect();
        f.write_str(&tiles.join(" "))
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_reads_the_same_however_it_is_typed() {
        for text in ["283164705", "283/164/7_5", "[2, 8, 3, 1, 6, 4, 7, 0, 5]"] {
            let board: Tiles = text.parse().unwrap();
            assert_eq!(board.to_string(), "2 8 3 1 6 4 7 0 5");
        }
    }

    #[test]
    fn a_bad_board_names_its_cause() {
        let error = |text: &str| text.parse::<Tiles>().unwrap_err().to_string();
        assert_eq!(error("1 2 3 0 4"), "a board has 4, 9 or 16 cells, not 5");
        assert_eq!(error("1 1 3 0"), "tile 2 is missing");
    }
}
