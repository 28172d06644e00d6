//! Connect Four, on the usual board of seven columns and six rows.

use crate::InvalidState;
use std::fmt;
use std::str::FromStr;

/// How many columns there are. In code they are numbered from 0, and in text from 1.
pub const COLUMNS: usize = 7;
/// How many rows there are.
pub const ROWS: usize = 6;
/// How many stones a full board has.
pub const CELLS: i32 = 42;

/// A position in which nobody has won, as a solver sees it. The *mover* is the player whose turn it is.
pub trait Board: Clone {
    /// How many stones both players have played.
    fn stones(&self) -> i32;

    /// Whether `column` has room for a stone.
    fn can_play(&self, column: usize) -> bool;

    /// Whether the mover can play in `column`, and would make four in a line by doing so.
    fn wins(&self, column: usize) -> bool;

    /// Whether the mover can play in `column`, and the opponent then has no move that wins at once.
    fn is_safe(&self, column: usize) -> bool;

    /// After a move in `column`, how many empty cells would complete a line of four for the player who
    /// made that move. The column must have room.
    fn threats_after(&self, column: usize) -> u32;

    /// The position after a move in `column`. The column must have room, and the move must not win.
    fn play(&self, column: usize) -> Self;

    /// A number that this position has, and no other. It does not depend on the order of the moves.
    fn key(&self) -> u64;
}

/// A [`Board`] that is read from the columns that were played, and that can be printed.
///
/// ```
/// use statespace::connect4::{Board, Position};
///
/// let position: Position = "121212".parse().unwrap();
/// assert!(position.wins(0) && !position.is_safe(6));
/// assert!("1212121".parse::<Position>().is_err()); // That game is over.
/// ```
// A set of cells has seven bits for each column, from the bottom. The top bit of each stays clear, so
// that no line runs on from one column into the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    mover: u64,
    taken: u64,
    /// The cells that would complete a line, for the mover and for the opponent.
    winning: [u64; 2],
}

const STRIDE: usize = ROWS + 1;
const BOTTOM_ROW: u64 = ((1 << (COLUMNS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
const FIRST_COLUMN: u64 = (1 << ROWS) - 1;
const ALL_CELLS: u64 = BOTTOM_ROW * FIRST_COLUMN;

/// The cells that would give `stones` four in a line.
#[inline]
fn completing(stones: u64) -> u64 {
    let along = |step: usize| {
        let two_before = (stones << step) & (stones << (2 * step));
        let two_after = (stones >> step) & (stones >> (2 * step));
        (two_before & (stones << (3 * step) | stones >> step))
            | (two_after & (stones >> (3 * step) | stones << step))
    };
    (along(1) | along(STRIDE - 1) | along(STRIDE) | along(STRIDE + 1)) & ALL_CELLS
}

/// The lowest free cell of each column.
#[inline]
fn playable(taken: u64) -> u64 {
    (taken + BOTTOM_ROW) & ALL_CELLS
}

impl Position {
    /// The stone in a cell: `'X'` for the player who began, `'O'` for the other, or `'.'` for none.
    /// Row 0 is the lowest.
    pub fn stone(&self, column: usize, row: usize) -> char {
        let cell = 1 << (column * STRIDE + row);
        let mover_began = self.stones() % 2 == 0;
        if self.taken & cell == 0 {
            '.'
        } else if (self.mover & cell != 0) == mover_began {
            'X'
        } else {
            'O'
        }
    }

    /// The cell that a stone in `column` falls to, or no cell if the column is full.
    #[inline]
    fn landing(&self, column: usize) -> u64 {
        assert!(column < COLUMNS, "the columns are numbered from 0 to 6");
        playable(self.taken) & FIRST_COLUMN << (column * STRIDE)
    }
}

impl Board for Position {
    #[inline]
    fn stones(&self) -> i32 {
        self.taken.count_ones() as i32
    }

    #[inline]
    fn can_play(&self, column: usize) -> bool {
        self.landing(column) != 0
    }

    #[inline]
    fn wins(&self, column: usize) -> bool {
        self.landing(column) & self.winning[0] != 0
    }

    #[inline]
    fn is_safe(&self, column: usize) -> bool {
        let cell = self.landing(column);
        cell != 0 && playable(self.taken | cell) & self.winning[1] == 0
    }

    #[inline]
    fn threats_after(&self, column: usize) -> u32 {
        let cell = self.landing(column);
        assert!(cell != 0, "that column is full");
        (completing(self.mover | cell) & !(self.taken | cell)).count_ones()
    }

    #[inline]
    fn play(&self, column: usize) -> Position {
        let cell = self.landing(column);
        assert!(cell != 0, "that column is full");
        assert!(
            cell & self.winning[0] == 0,
            "that move wins, so no position follows it"
        );
        Position {
            mover: self.mover ^ self.taken,
            taken: self.taken | cell,
            winning: [self.winning[1], completing(self.mover | cell)],
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        // In each column, the bit just above the stones marks its height.
        self.mover | (self.taken + BOTTOM_ROW)
    }
}

impl FromStr for Position {
    type Err = InvalidState;

    fn from_str(columns: &str) -> Result<Position, InvalidState> {
        let mut position = Position::default();
        for (number, digit) in (1..).zip(columns.chars()) {
            let cause = match "1234567".find(digit) {
                None => format!("is {digit:?}, but a column is a digit from 1 to 7"),
                Some(column) if !position.can_play(column) => {
                    format!("is in column {digit}, which is full")
                }
                Some(column) if position.wins(column) => {
                    "makes four in a line, so the game is over".into()
                }
                Some(column) => {
                    position = position.play(column);
                    continue;
                }
            };
            return Err(InvalidState(format!("move {number} {cause}")));
        }
        Ok(position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..ROWS).rev() {
            let stones = (0..COLUMNS).map(|column| self.stone(column, row).to_string());
            writeln!(f, "{}", stones.collect::<Vec<_>>().join(" "))?;
        }
        f.write_str("1 2 3 4 5 6 7")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    /// Published counts of the positions after each number of moves.
    #[test]
    fn keys_tell_positions_apart_and_wins_are_seen() {
        let mut layer = vec![Position::default()];
        for count in [7, 49, 238, 1120, 4263, 16422] {
            let children = layer
                .iter()
                .flat_map(|position| (0..COLUMNS).map(|column| position.play(column)));
            let by_key: BTreeMap<_, _> = children.map(|child| (child.key(), child)).collect();
            layer = by_key.into_values().collect();
            assert_eq!(layer.len(), count);
        }
        let mut won = Vec::new();
        for position in layer {
            let columns = (0..COLUMNS).filter(|&column| position.wins(column));
            won.extend(columns.map(|column| {
                (
                    position.mover | position.landing(column),
                    position.mover ^ position.taken,
                )
            }));
        }
        won.sort_unstable();
        won.dedup();
        assert_eq!(won.len(), 728);
    }

    #[test]
    fn a_move_is_safe_when_no_reply_wins() {
        let game = "52677675164321472411331752454";
        for end in 0..=game.len() {
            let position: Position = game[..end].parse().unwrap();
            for column in (0..COLUMNS).filter(|&column| !position.wins(column)) {
                let has_no_reply = || !(0..COLUMNS).any(|reply| position.play(column).wins(reply));
                assert_eq!(
                    position.is_safe(column),
                    position.can_play(column) && has_no_reply()
                );
            }
        }
    }
}
