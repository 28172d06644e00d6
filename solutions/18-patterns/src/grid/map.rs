//! A map as the steps that can be taken on it.

use super::way::Way;
use statespace::grid::{Cell, Grid, Terrain};

pub(super) struct Map {
    pub(super) width: u32,
    pub(super) height: u32,
    moves: Vec<u8>,
}

impl Map {
    pub(super) fn new(grid: &Grid) -> Map {
        let mut map = Map {
            width: grid.width() as u32,
            height: grid.height() as u32,
            moves: Vec::new(),
        };
        map.moves = map.cells().map(|cell| moves_from(grid, cell)).collect();
        map
    }

    pub(super) fn size(&self) -> usize {
        self.moves.len()
    }

    /// In order of index: row by row, from the top left.
    pub(super) fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| Cell { x, y }))
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The set of ways in which a step can be taken from `cell`.
    pub(super) fn moves(&self, cell: Cell) -> u8 {
        self.moves[self.index(cell)]
    }

    /// The set of ways in which a walk may go on, if its last step to `cell` went `way`.
    pub(super) fn ways_on(&self, cell: Cell, way: Way) -> u8 {
        if way.is_diagonal() {
            return way.bit() | way.turned(-1).bit() | way.turned(1).bit();
        }
        // A side that was closed one step back could not have been reached diagonally.
        let opened = self.moves(cell) & !self.moves(way.turned(4).ahead(cell, 1));
        let round_corner = |side: i8| match opened & way.turned(2 * side).bit() {
            0 => 0,
            across => across | way.turned(side).bit(),
        };
        way.bit() | round_corner(-1) | round_corner(1)
    }
}

fn moves_from(grid: &Grid, cell: Cell) -> u8 {
    let here = grid.terrain(cell);
    let is_alike = |way: &Way| here != Terrain::Blocked && grid.terrain(way.ahead(cell, 1)) == here;
    let alike: u8 = Way::members(Way::ALL).filter(is_alike).map(Way::bit).sum();
    // A diagonal step needs the ways on both sides of it too.
    let flanked = alike.rotate_left(1) & alike.rotate_right(1);
    alike & (Way::STRAIGHT | flanked)
}
