//! The eight points of the compass. A set of them is a number with a bit for each.

use statespace::Cost;
use statespace::grid::{Cell, DIAGONAL, STRAIGHT};

/// Eighths of a turn, clockwise from north.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Way(u8);

impl Way {
    pub(super) const ALL: u8 = u8::MAX;
    pub(super) const STRAIGHT: u8 = 0b0101_0101;

    pub(super) fn members(mut set: u8) -> impl Iterator<Item = Way> {
        std::iter::from_fn(move || {
            let way = (set != 0).then(|| Way(set.trailing_zeros() as u8))?;
            set &= set - 1;
            Some(way)
        })
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0 % 8)
    }

    pub(super) fn bit(self) -> u8 {
        1 << self.index()
    }

    pub(super) fn turned(self, eighths: i8) -> Way {
        Way(self.0.wrapping_add_signed(eighths) % 8)
    }

    pub(super) fn is_diagonal(self) -> bool {
        self.bit() & Way::STRAIGHT == 0
    }

    pub(super) fn cost(self) -> Cost {
        if self.is_diagonal() {
            DIAGONAL
        } else {
            STRAIGHT
        }
    }

    /// How far a step goes to the right, and how far down.
    pub(super) fn offset(self) -> (i32, i32) {
        const RIGHT: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        const DOWN: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        (RIGHT[self.index()], DOWN[self.index()])
    }

    /// The cell so many steps this way. Past the top or the left it wraps, and so is off the map.
    pub(super) fn ahead(self, cell: Cell, steps: u16) -> Cell {
        let (right, down) = self.offset();
        Cell {
            x: cell.x.wrapping_add_signed(right * i32::from(steps)),
            y: cell.y.wrapping_add_signed(down * i32::from(steps)),
        }
    }
}
