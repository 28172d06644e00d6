//! Sudoku as search: choose a cell and try its digits, but first fill in whatever is forced.

use statespace::sudoku::{CELLS, Sudoku};

/// MoveGen: picks a blank cell with the fewest candidates, and gives a board for each of them.
///
/// A cell's candidates are the digits that are not yet in its row, its column or its box. Any of
/// the cells that tie will do, and the boards may come in any order. There are none if `board` is
/// full or some blank cell has no candidate. No two digits on `board` clash.
pub fn sudoku_moves(board: &Sudoku) -> Vec<Sudoku> {
    let Some(used) = Used::on(board) else {
        return Vec::new();
    };
    let tightest = board
        .blanks()
        .min_by_key(|&cell| used.candidates(cell).count());
    match tightest {
        Some(cell) => used
            .candidates(cell)
            .map(|digit| board.with(cell, digit))
            .collect(),
        None => Vec::new(),
    }
}

/// Applies two rules, and no others, until neither fills a cell. A unit is a row, a column or a box.
///
/// 1. A blank cell with one candidate gets that digit.
/// 2. A digit that a unit lacks, and that is a candidate of just one of its blank cells, goes there.
///
/// `None` if that leads to a dead end: a blank cell with no candidate, or a digit that a unit lacks
/// and has no cell for. No two digits on `board` clash.
pub fn fill_forced(board: &Sudoku) -> Option<Sudoku> {
    let mut board = *board;
    let mut used = Used::on(&board)?;
    loop {
        let before = board;
        for cell in before.blanks() {
            if let (digit, true) = first_and_only(used.candidates(cell))? {
                board = board.with(cell, digit);
                used.note(cell, digit);
            }
        }
        for unit in 0..UNITS {
            for digit in 1..=9 {
                if used.holds(unit, digit) {
                    continue;
                }
                let fits = |&cell: &usize| board.get(cell).is_none() && used.allows(cell, digit);
                if let (cell, true) = first_and_only(cells_of(unit).filter(fits))? {
                    board = board.with(cell, digit);
                    used.note(cell, digit);
                }
            }
        }
        if board == before {
            return Some(board);
        }
    }
}

/// Different solutions of `board`, in any order: all of them, or any `limit` if there are more.
///
/// A solution keeps the digits of `board` and has each digit once in every row, column and box.
/// The digits of `board` may clash, and then there is none.
pub fn sudoku_solutions(board: &Sudoku, limit: usize) -> Vec<Sudoku> {
    // Given digits that clash need no test here, since this `fill_forced` refuses them.
    let mut solutions = Vec::new();
    // All the children of a board differ in one cell, so no board comes twice and Closed can go.
    let mut open = vec![*board];
    while solutions.len() < limit {
        let Some(board) = open.pop() else { break };
        match fill_forced(&board) {
            Some(full) if full.blanks().next().is_none() => solutions.push(full),
            Some(stuck) => open.extend(sudoku_moves(&stuck)),
            None => {}
        }
    }
    solutions
}

/// The first choice and whether it is the only one, or `None` if there is no choice at all.
fn first_and_only<T>(mut choices: impl Iterator<Item = T>) -> Option<(T, bool)> {
    Some((choices.next()?, choices.next().is_none()))
}

/// Units 0 to 8 are the rows, 9 to 17 the columns, and 18 to 26 the boxes.
const UNITS: usize = 27;

fn units_of(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / 9, cell % 9);
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

fn cells_of(unit: usize) -> impl Iterator<Item = usize> {
    let (kind, nth) = (unit / 9, unit % 9);
    (0..9).map(move |i| match kind {
        0 => nth * 9 + i,
        1 => i * 9 + nth,
        _ => (nth / 3 * 3 + i / 3) * 9 + nth % 3 * 3 + i % 3,
    })
}

/// Which digits each unit holds, so that no question about a cell needs a scan of the board.
struct Used([[bool; 10]; UNITS]);

impl Used {
    /// `None` if two digits clash.
    fn on(board: &Sudoku) -> Option<Used> {
        let mut used = Used([[false; 10]; UNITS]);
        for cell in 0..CELLS {
            match board.get(cell) {
                Some(digit) if used.allows(cell, digit) => used.note(cell, digit),
                Some(_) => return None,
                None => {}
            }
        }
        Some(used)
    }

    fn note(&mut self, cell: usize, digit: u8) {
        for unit in units_of(cell) {
            self.0[unit][usize::from(digit)] = true;
        }
    }

    fn holds(&self, unit: usize, digit: u8) -> bool {
        self.0[unit][usize::from(digit)]
    }

    fn allows(&self, cell: usize, digit: u8) -> bool {
        !units_of(cell).iter().any(|&unit| self.holds(unit, digit))
    }

    fn candidates(&self, cell: usize) -> impl Iterator<Item = u8> {
        (1..=9).filter(move |&digit| self.allows(cell, digit))
    }
}
