//! The solver's tables, which improve on the lesson's by keeping track of the blank.
//!
//! A tile of the group may move only into a cell that the blank can reach. The blank still slides
//! through erased tiles for nothing, so only the group's moves are counted and tables may be added.
//! An entry is the least over all the places where the blank might be.

use super::board::{cells_beside, members};

/// A key holds a group's cells side by side, the first tile's lowest, in this many bits each. Some
/// keys go unused, but a move changes only four bits.
pub(super) const CELL_BITS: usize = 4;

/// By key, the moves that bring a group's tiles to `homes` and the blank to `blank`.
///
/// This is a breadth-first search from the goal, a ring at a time. A ring holds, for each key, the
/// set of cells that the blank has just come to. Sweeping it in order is kinder to the processor's
/// cache than a queue is.
pub(super) fn build(width: usize, homes: &[usize], blank: usize) -> Vec<u8> {
    let beside = cells_beside(width);
    let shifts = (0..homes.len()).map(|tile| tile * CELL_BITS);
    let size = 1 << (homes.len() * CELL_BITS);
    let mut table = vec![u8::MAX; size];
    let (mut seen, mut ring, mut next) = (vec![0; size], vec![0; size], vec![0; size]);
    let goal: usize = homes
        .iter()
        .zip(shifts.clone())
        .map(|(home, shift)| home << shift)
        .sum();
    ring[goal] = 1 << blank;

    for distance in 0.. {
        let mut grew = false;
        for key in 0..size {
            let arrived: u16 = std::mem::take(&mut ring[key]) & !seen[key];
            if arrived == 0 {
                continue;
            }
            let cell_at = |shift: usize| (key >> shift) & ((1 << CELL_BITS) - 1);
            let taken = shifts
                .clone()
                .fold(0, |set, shift| set | 1 << cell_at(shift));
            let reach = flood(arrived, taken, &beside);
            seen[key] |= reach;
            table[key] = table[key].min(distance);
            grew = true;
            for shift in shifts.clone() {
                let from = cell_at(shift);
                for to in members(beside[from] & reach) {
                    next[key ^ ((from ^ to) << shift)] |= 1 << from;
                }
            }
        }
        if !grew {
            break;
        }
        std::mem::swap(&mut ring, &mut next);
    }
    table
}

/// The cells that can be reached from `edge` without crossing `taken`.
fn flood(mut edge: u16, taken: u16, beside: &[u16; 16]) -> u16 {
    let mut reach = 0;
    while edge != 0 {
        reach |= edge;
        edge = members(edge).fold(0, |set, cell| set | beside[cell]) & !taken & !reach;
    }
    reach
}
