//! Games of tic-tac-toe that begin at some board.

use crate::glue::Position;
use crate::graph::Graph;
use judge::Rng;
use statespace::game::{Game, Turn};
use statespace::tictactoe::{EMPTY, Squares, TicTacToe};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Every state of the usual game, level by level. Each case takes its own states from here.
static WHOLE_GAME: LazyLock<Vec<(Squares, Position)>> = LazyLock::new(|| {
    let game = TicTacToe::USUAL;
    let (mut boards, mut indices, mut states) = (vec![EMPTY], BTreeMap::new(), Vec::new());
    while let Some(&squares) = boards.get(states.len()) {
        let mut index_of = |child| {
            *indices.entry(child).or_insert_with(|| {
                boards.push(child);
                boards.len() - 1
            })
        };
        let children = game.move_gen(&squares).into_iter();
        let moves = children.map(|child| (index_of(child), 1)).collect();
        let turn = game.turn(&squares);
        let score = match turn {
            Turn::Over => game.score(&squares),
            _ => 0,
        };
        states.push((squares, Position { turn, score, moves }));
    }
    states
});

#[derive(Clone, Copy)]
pub(super) struct Board {
    pub(super) game: TicTacToe,
    /// Its index in [`WHOLE_GAME`].
    index: usize,
}

impl Board {
    pub(super) fn empty(game: TicTacToe) -> Board {
        Board { game, index: 0 }
    }

    /// The board after so many random moves, or fewer if the game ends.
    pub(super) fn random(rng: &mut Rng, game: TicTacToe, moves: usize) -> Board {
        (0..moves).fold(Board::empty(game), |board, _| {
            match &Vec::from_iter(board.children())[..] {
                [] => board,
                children => *rng.pick(children),
            }
        })
    }

    pub(super) fn children(self) -> impl Iterator<Item = Board> {
        let moves = WHOLE_GAME[self.index].1.moves.iter();
        moves.map(move |&(index, _)| Board { index, ..self })
    }

    /// The rest of the game, and the squares of each of its states.
    pub(super) fn graph(self) -> (Graph, Vec<Squares>) {
        let mut renumbered = vec![None; WHOLE_GAME.len()];
        let (mut reached, mut states) = (vec![self.index], Vec::new());
        while let Some(&index) = reached.get(states.len()) {
            let mut state = WHOLE_GAME[index].1.clone();
            state.turn = match state.turn {
                Turn::Max => self.game.x,
                Turn::Min => self.game.o,
                over => over,
            };
            for (to, _) in &mut state.moves {
                *to = *renumbered[*to].get_or_insert_with(|| {
                    reached.push(*to);
                    reached.len() - 1
                });
            }
            states.push(state);
        }
        let squares = reached.iter().map(|&index| WHOLE_GAME[index].0);
        (Graph::new(states), squares.collect())
    }
}
