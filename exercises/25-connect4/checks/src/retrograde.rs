//! The truth about a position with few ways to go on. It lists every position that can follow, and
//! labels them from the last to the first. It works on the stones, which student code cannot see.

use crate::game::Game;
use pathfinding::prelude::bfs_reach;
use statespace::connect4::{COLUMNS, ROWS};
use statespace::maps::StateMap;

/// What is known of a position.
#[derive(Clone, Copy)]
pub(super) struct Label {
    /// Its score for the mover.
    pub(super) score: i32,
    /// The calls of `play` that plain negamax makes on it.
    pub(super) tree_size: u64,
}

/// The stones of X and of O. Each column has a byte, whose two top bits stay clear.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Packed([u64; 2]);

impl Packed {
    fn of(game: &Game) -> Packed {
        let columns = game.columns.bytes().map(|digit| usize::from(digit - b'1'));
        columns.fold(Packed([0; 2]), |packed, column| {
            packed.after(column).expect("the game is legal")
        })
    }

    fn after(mut self, column: usize) -> Option<Packed> {
        let taken = self.0[0] | self.0[1];
        let height = taken.to_le_bytes()[column].count_ones() as usize;
        self.0[taken.count_ones() as usize % 2] |= 1 << (8 * column + height);
        (height < ROWS).then_some(self)
    }

    fn children(self) -> impl Iterator<Item = Packed> {
        (0..COLUMNS).filter_map(move |column| self.after(column))
    }

    /// The score of the player who has four in a line, if there is one.
    fn prize(self) -> Option<i32> {
        let has_line = |stones: &u64| {
            [1, 7, 8, 9].into_iter().any(|step| {
                let pairs = stones & stones >> step;
                pairs & pairs >> (2 * step) != 0
            })
        };
        let winner = self.0.into_iter().find(has_line)?;
        Some(22 - winner.count_ones() as i32)
    }
}

/// The work grows quickly with the empty cells, unless the game ends within two moves.
pub(super) fn label(game: &Game) -> Label {
    label_packed(Packed::of(game))
}

/// Each column that has room, and the mover's score after playing there.
pub(super) fn column_scores(game: &Game) -> impl Iterator<Item = (usize, i32)> {
    let packed = Packed::of(game);
    (0..COLUMNS).filter_map(move |column| {
        let child = packed.after(column)?;
        let score = child.prize().unwrap_or_else(|| -label_packed(child).score);
        Some((column, score))
    })
}

fn label_packed(start: Packed) -> Label {
    let mut labels = StateMap::default();
    let undecided_children = |&packed: &Packed| {
        let prize = packed.children().find_map(Packed::prize);
        labels.extend(prize.map(|score| {
            (
                packed,
                Label {
                    score,
                    tree_size: 0,
                },
            )
        }));
        packed.children().take_while(move |_| prize.is_none())
    };
    let mut unlabelled: Vec<Packed> = bfs_reach(start, undecided_children).collect();
    unlabelled.retain(|packed| !labels.contains_key(packed));
    for packed in unlabelled.into_iter().rev() {
        let replies = Vec::from_iter(packed.children().map(|child| labels[&child]));
        let label = Label {
            score: -replies.iter().map(|it| it.score).min().unwrap_or(0),
            tree_size: replies.iter().map(|it| it.tree_size + 1).sum(),
        };
        labels.insert(packed, label);
    }
    labels[&start]
}
