//! A square of a chessboard or of a maze.

use std::fmt;

/// A row and a column, both counted from 0 at the top left.
///
/// They are signed, so that a step off the top or the left edge is still a square to ask about.
///
/// ```
/// use statespace::square::Square;
///
/// assert_eq!(Square::new(0, 3).offset(-1, 2), Square { row: -1, column: 5 });
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// How far down it is.
    pub row: i32,
    /// How far to the right it is.
    pub column: i32,
}

impl Square {
    /// The square in this row and this column.
    #[inline]
    pub const fn new(row: i32, column: i32) -> Square {
        Square { row, column }
    }

    /// The square that is `down` rows below this one and `right` columns to its right.
    #[inline]
    #[must_use]
    pub const fn offset(self, down: i32, right: i32) -> Square {
        Square::new(self.row + down, self.column + right)
    }
}

/// The row, then the column, as in `(0,3)`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.column)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
