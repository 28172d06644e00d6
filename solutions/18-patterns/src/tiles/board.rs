//! The geometry of a board. A set of cells is a number with a bit for each.

use statespace::tiles::Tiles;

/// Where each of `tiles` is on `board`.
pub(crate) fn cells_of(tiles: &[u8], board: &Tiles) -> Vec<usize> {
    let cell_of = |tile| {
        board
            .cells()
            .iter()
            .take_while(|&other| other != tile)
            .count()
    };
    tiles.iter().map(cell_of).collect()
}

pub(super) fn steps(width: usize, from: usize, to: usize) -> usize {
    (from / width).abs_diff(to / width) + (from % width).abs_diff(to % width)
}

/// For each cell, the set of cells one step away.
pub(super) fn cells_beside(width: usize) -> [u16; 16] {
    std::array::from_fn(|cell| {
        let near = (0..width * width).filter(|&other| steps(width, cell, other) == 1);
        near.map(|other| 1 << other).sum()
    })
}

pub(super) fn members(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

/// The eight ways to turn or flip a square board, each as where it takes every cell.
pub(super) fn symmetries(width: usize) -> [[usize; 16]; 8] {
    std::array::from_fn(|symmetry| {
        let flip = |bit: usize, line: usize| match symmetry & bit {
            0 => line,
            _ => width - 1 - line,
        };
        let mut view = [0; 16];
        for (cell, seen) in view[..width * width].iter_mut().enumerate() {
            let (row, column) = (flip(1, cell / width), flip(2, cell % width));
            *seen = match symmetry & 4 {
                0 => row * width + column,
                _ => column * width + row,
            };
        }
        view
    })
}
