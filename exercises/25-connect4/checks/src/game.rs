//! Games that nobody has won yet: how they are made, and how they are drawn.

use judge::Rng;
use judge::picture::Drawing;
use statespace::connect4::{Board, CELLS, COLUMNS, Position, ROWS};

/// A position, and one way to reach it.
#[derive(Clone, Default)]
pub(super) struct Game {
    /// The columns that were played, as digits from 1 to 7.
    pub(super) columns: String,
    pub(super) position: Position,
}

impl Game {
    pub(super) fn written(columns: &str) -> Game {
        Game {
            columns: columns.to_owned(),
            position: columns.parse().expect("nobody has won"),
        }
    }

    /// A random game that leaves so many cells `empty`, and that `suits`.
    pub(super) fn random(rng: &mut Rng, empty: usize, suits: impl Fn(&Game) -> bool) -> Game {
        let tries = std::iter::repeat_with(|| Game::default().continued(rng, empty));
        tries.flatten().find(suits).expect("the tries never end")
    }

    /// The game after random moves that leave so many cells `empty`, unless it cannot last so long.
    /// All but the last move are safe, since most games of wholly random moves end early.
    pub(super) fn continued(&self, rng: &mut Rng, empty: usize) -> Option<Game> {
        let mut game = self.clone();
        while game.empty_cells() > empty {
            let is_last = game.empty_cells() == empty + 1;
            let position = game.position;
            let mut choices = game.open_columns();
            choices.retain(|&it| !position.wins(it) && (is_last || position.is_safe(it)));
            if choices.is_empty() {
                return None;
            }
            let column = *rng.pick(&choices);
            game.columns.push(char::from(b'1' + column as u8));
            game.position = position.play(column);
        }
        Some(game)
    }

    pub(super) fn mirrored(&self) -> Game {
        let mirror = |digit: u8| char::from(b'1' + b'7' - digit);
        Game::written(&self.columns.bytes().map(mirror).collect::<String>())
    }

    pub(super) fn empty_cells(&self) -> usize {
        CELLS as usize - self.columns.len()
    }

    pub(super) fn open_columns(&self) -> Vec<usize> {
        Vec::from_iter((0..COLUMNS).filter(|&column| self.position.can_play(column)))
    }

    pub(super) fn has_win_at_once(&self) -> bool {
        (0..COLUMNS).any(|column| self.position.wins(column))
    }

    pub(super) fn has_safe_move(&self) -> bool {
        (0..COLUMNS).any(|column| self.position.is_safe(column))
    }

    /// Whether the mover must play, and the opponent then wins at once.
    pub(super) fn is_lost_at_once(&self) -> bool {
        self.empty_cells() > 0 && !self.has_win_at_once() && !self.has_safe_move()
    }

    /// The moves so far, and whose turn it is.
    pub(super) fn caption(&self) -> String {
        let mover = ["X", "O"][self.columns.len() % 2];
        let stones = judge::words::count(self.columns.len(), "stone");
        format!("\"{}\": {stones}, {mover} to move", self.columns)
    }

    /// The stones, with the top row first.
    pub(super) fn rows(&self) -> Vec<Vec<String>> {
        let row = |row| (0..COLUMNS).map(move |column| self.position.stone(column, row).into());
        (0..ROWS).rev().map(|it| row(it).collect()).collect()
    }

    /// The stones, above the numbers of the columns. Those begin at `first`.
    pub(super) fn drawing(&self, first: usize) -> Drawing {
        let mut rows = self.rows();
        rows.push(Vec::from_iter(
            (first..first + COLUMNS).map(|it| it.to_string()),
        ));
        Drawing::Grid(rows)
    }
}
