//! Tic-tac-toe, as a [`Game`].

use crate::game::{Game, Score, Turn};

/// The nine squares, row by row. Each is `'X'`, `'O'` or `'.'`.
pub type Squares = [char; 9];

/// The board before the first move.
pub const EMPTY: Squares = ['.'; 9];

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// X moves first. The score is 1 if X wins, -1 if O wins, and 0 for a draw. Moves are listed in the
/// order of the squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TicTacToe {
    /// Who chooses X's moves.
    pub x: Turn,
    /// Who chooses O's moves.
    pub o: Turn,
}

impl TicTacToe {
    /// The usual game, in which X is Max and O is Min.
    pub const USUAL: TicTacToe = TicTacToe {
        x: Turn::Max,
        o: Turn::Min,
    };
}

fn has_won(squares: &Squares, mark: char) -> bool {
    let is_full =
        |&[a, b, c]: &[usize; 3]| squares[a] == mark && squares[b] == mark && squares[c] == mark;
    LINES.iter().any(is_full)
}

/// The mark of the player who moves next, unless the game is over.
fn next_mark(squares: &Squares) -> Option<char> {
    let free = squares.iter().filter(|&&square| square == '.').count();
    let (next, last) = if free % 2 == 1 {
        ('X', 'O')
    } else {
        ('O', 'X')
    };
    (free > 0 && !has_won(squares, last)).then_some(next)
}

impl Game for TicTacToe {
    type State = Squares;

    fn turn(&self, squares: &Squares) -> Turn {
        match next_mark(squares) {
            None => Turn::Over,
            Some('X') => self.x,
            Some(_) => self.o,
        }
    }

    fn move_gen(&self, squares: &Squares) -> Vec<Squares> {
        let Some(mark) = next_mark(squares) else {
            return Vec::new();
        };
        let marked = |square: usize| {
            let mut child = *squares;
            child[square] = mark;
            child
        };
        let free = (0..9).filter(|&square| squares[square] == '.');
        free.map(marked).collect()
    }

    fn score(&self, squares: &Squares) -> Score {
        assert!(
            next_mark(squares).is_none(),
            "only a game that is over has a score"
        );
        Score::from(has_won(squares, 'X')) - Score::from(has_won(squares, 'O'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn there_are_5478_states_and_958_are_final() {
        let (mut seen, mut open) = (BTreeSet::new(), vec![EMPTY]);
        while let Some(squares) = open.pop() {
            if seen.insert(squares) {
                open.extend(TicTacToe::USUAL.move_gen(&squares));
            }
        }
        assert_eq!(seen.len(), 5478);
        seen.retain(|squares| TicTacToe::USUAL.turn(squares) == Turn::Over);
        assert_eq!(seen.len(), 958);
    }
}
