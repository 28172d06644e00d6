//! Alpha-beta in the many ways, right and wrong, in which a student may write it.

use statespace::connect4::{Board, CELLS, COLUMNS, Position};
use statespace::maps::StateMap;
use std::cmp::Reverse;

/// Which moves are tried first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Left,
    Centre,
    /// The safe moves with the most threats, as in `ordered_moves`.
    Threats,
}

/// What the table keeps of a search that gives only a bound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Table {
    Absent,
    Bounds,
    LowerBoundAsExact,
    UpperBoundAsExact,
    BothAsExact,
}

/// One way to write the search.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub order: Order,
    pub table: Table,
    /// Whether beta is lowered to the best score that the number of stones allows.
    pub lowers_beta: bool,
    /// Whether a result may lie outside the window.
    pub fails_soft: bool,
}

impl Style {
    /// Every style with one of these orders and one of these tables.
    pub fn all(orders: &[Order], tables: &[Table]) -> Vec<Style> {
        let mut styles = Vec::new();
        for &order in orders {
            for &table in tables {
                styles.extend((0..4).map(|bits| Style {
                    order,
                    table,
                    lowers_beta: bits & 1 != 0,
                    fails_soft: bits & 2 != 0,
                }));
            }
        }
        styles
    }

    /// The score that this style gives, and its calls of `play`. `None` if those pass `budget`.
    pub fn solve(self, position: &Position, budget: u64) -> Option<(i32, u64)> {
        let mut search = Search {
            style: self,
            bounds: StateMap::default(),
            plays_left: budget,
        };
        let score = search.score(position, -CELLS, CELLS)?;
        Some((score, budget - search.plays_left))
    }
}

struct Search {
    style: Style,
    bounds: StateMap<u64, (i32, i32)>,
    plays_left: u64,
}

impl Search {
    fn score(&mut self, position: &Position, alpha: i32, mut beta: i32) -> Option<i32> {
        let win_in = |moves: i32| ((CELLS + 2 - position.stones() - moves) / 2).max(0);
        if (0..COLUMNS).any(|column| position.wins(column)) {
            return Some(win_in(1));
        }
        if self.style.lowers_beta {
            beta = beta.min(win_in(3));
            if alpha >= beta {
                return Some(beta);
            }
        }
        match self.bounds.get(&position.key()) {
            Some(&(lower, upper)) if lower >= beta || lower == upper => return Some(lower),
            Some(&(_, upper)) if upper <= alpha => return Some(upper),
            _ => {}
        }
        let moves = self.moves(position);
        if moves.is_empty() {
            return Some(-win_in(2));
        }
        let mut best = -CELLS;
        for column in moves {
            self.plays_left = self.plays_left.checked_sub(1)?;
            best = best.max(-self.score(&position.play(column), -beta, -alpha.max(best))?);
            if best >= beta {
                break;
            }
        }
        if !self.style.fails_soft {
            best = best.clamp(alpha, beta);
        }
        self.store(position, best, alpha, beta);
        Some(best)
    }

    fn moves(&self, position: &Position) -> Vec<usize> {
        let mut moves = match self.style.order {
            Order::Left => vec![0, 1, 2, 3, 4, 5, 6],
            _ => vec![3, 2, 4, 1, 5, 0, 6],
        };
        moves.retain(|&column| position.can_play(column));
        if self.style.order == Order::Threats {
            moves.retain(|&column| position.is_safe(column));
            moves.sort_by_key(|&column| Reverse(position.threats_after(column)));
        }
        moves
    }

    fn store(&mut self, position: &Position, best: i32, alpha: i32, beta: i32) {
        let lower = if best > alpha { best } else { -CELLS };
        let upper = if best < beta { best } else { CELLS };
        let entry = match self.style.table {
            Table::Absent => return,
            Table::Bounds => (lower, upper),
            Table::LowerBoundAsExact => (lower, best),
            Table::UpperBoundAsExact => (best, upper),
            Table::BothAsExact => (best, best),
        };
        self.bounds.insert(position.key(), entry);
    }
}
