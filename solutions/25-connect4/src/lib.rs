//! An exact solver for Connect Four: negamax, then alpha-beta with good moves first and a table.

use statespace::connect4::{Board, CELLS, COLUMNS};
use statespace::maps::StateMap;
use std::cmp::Reverse;

const CENTRE_FIRST: [usize; COLUMNS] = [3, 2, 4, 1, 5, 0, 6];

/// The lowest and the highest score that each position may still have, by its key.
type Bounds = StateMap<u64, (i8, i8)>;

/// The score of `board` for the mover, when both players play perfectly.
///
/// A draw scores 0. A win scores 22 minus the number of stones that the winner has at the end, and a
/// loss scores minus that. The board has at most 10 empty cells, so every way of playing on can be tried.
pub fn negamax<B: Board>(board: &B) -> i32 {
    if can_win(board) {
        return win_after(board.stones());
    }
    let moves = (0..COLUMNS).filter(|&column| board.can_play(column));
    let scores = moves.map(|column| -negamax(&board.play(column)));
    scores.max().unwrap_or(0)
}

/// The safe columns, in the order in which a solver should try them.
///
/// The column that leaves the mover with more threats comes first. Of two that leave equally many,
/// the one nearer to the centre comes first. If they are equally near, either may come first. The
/// mover has no move that wins at once.
pub fn ordered_moves<B: Board>(board: &B) -> Vec<usize> {
    let mut columns = CENTRE_FIRST.to_vec();
    columns.retain(|&column| board.is_safe(column));
    // This sort is stable, so ties keep the centre first.
    columns.sort_by_key(|&column| Reverse(board.threats_after(column)));
    columns
}

/// The same score as `negamax` gives, for a board with any number of empty cells.
///
/// It searches with as few calls of `play` as it can. The lesson gives the budgets.
pub fn solve_connect4<B: Board>(board: &B) -> i32 {
    if can_win(board) {
        return win_after(board.stones());
    }
    let mut table = Bounds::default();
    let mut lowest = -win_after(board.stones() + 1);
    let mut highest = win_after(board.stones() + 2);
    while lowest < highest {
        // A score far from 0 means a short game, so a question about one is quickly answered.
        let middle = (lowest + highest).div_euclid(2);
        let guess = if middle <= 0 {
            middle.min(lowest / 2)
        } else {
            middle.max(highest / 2)
        };
        let score = alpha_beta(board, guess, guess + 1, &mut table);
        if score <= guess {
            highest = score;
        } else {
            lowest = score;
        }
    }
    lowest
}

/// The score, if it lies between `alpha` and `beta`. A result of `alpha` or less is an upper bound,
/// and one of `beta` or more is a lower bound. The mover has no move that wins at once.
fn alpha_beta<B: Board>(board: &B, alpha: i32, beta: i32, table: &mut Bounds) -> i32 {
    let stones = board.stones();
    if !(0..COLUMNS).any(|column| board.is_safe(column)) {
        return -win_after(stones + 1);
    }
    let (mut lowest, mut highest) = match table.get(&board.key()) {
        Some(&(lowest, highest)) => (lowest.into(), highest.into()),
        // Neither player wins with their next stone.
        None => (-win_after(stones + 3), win_after(stones + 2)),
    };
    if lowest >= beta || lowest == highest {
        return lowest;
    }
    if highest <= alpha {
        return highest;
    }

    let mut best = -CELLS;
    for column in ordered_moves(board) {
        let score = -alpha_beta(&board.play(column), -beta, -alpha.max(best), table);
        best = best.max(score);
        if best >= beta {
            break;
        }
    }
    if best > alpha {
        lowest = best;
    }
    if best < beta {
        highest = best;
    }
    table.insert(board.key(), (lowest as i8, highest as i8));
    best
}

fn can_win<B: Board>(board: &B) -> bool {
    (0..COLUMNS).any(|column| board.wins(column))
}

/// The score of the player who wins with the stone that follows so many `stones`. If the board has
/// no room for that stone, it is 0.
fn win_after(stones: i32) -> i32 {
    ((CELLS + 1 - stones) / 2).max(0)
}
