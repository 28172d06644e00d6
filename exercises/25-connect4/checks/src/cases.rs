//! The positions that the two solvers are given.

use crate::game::Game;
use crate::glue::Keys;
use crate::retrograde;
use crate::scored::{BUDGET, ENDING, Scored};
use judge::Rng;
use statespace::connect4::Board;

/// Each line has the columns that were played, and the score. `solutions/25-connect4/examples/positions`
/// writes both files. A table that takes a bound for a score is right on most positions, but not on these.
const TRAPS: &str = include_str!("traps.txt");
/// The positions of the tiers. No two can lead to the same position, so a table that is kept between calls
/// saves nothing, and their order does not matter.
const BATCH: &str = include_str!("batch.txt");

/// The lesson's worked example, the same game two moves later, a draw, and the lesson's figure.
const EXAMPLES: [&str; 4] = [
    "35574574726347331642122131525451173276",
    "3557457472634733164212213152545117327664",
    "16653666174241672355754443122773321",
    "6423271267122566432636735115175377",
];

pub(super) fn examples() -> Vec<Scored> {
    EXAMPLES.map(Game::written).map(Scored::of).into()
}

/// Random endings of every size. Those of the rare kinds are looked for.
pub(super) fn endings(rng: &mut Rng) -> Vec<Scored> {
    let mut games = vec![Game::random(rng, 0, |_| true)];
    for empty in 1..=ENDING {
        games.push(Game::random(rng, empty, Game::has_win_at_once));
        games.extend((0..empty + 2).map(|_| Game::random(rng, empty, is_quiet)));
        if empty >= 2 {
            games.push(Game::random(rng, empty, Game::is_lost_at_once));
            // Either player's last stone may win. Only that of O fills the board.
            games.push(with_score(rng, empty, if empty % 2 == 0 { -1 } else { 1 }));
        }
        if empty >= 4 {
            games.push(with_score(rng, empty, if empty % 2 == 0 { 1 } else { -1 }));
        }
    }
    let cases = games.into_iter().map(Scored::of).collect();
    disguised(rng, cases)
}

/// Endings on which neither a guess of 0 nor a look at one move is right.
pub(super) fn decided_endings(rng: &mut Rng) -> Vec<Scored> {
    let mut cases = endings(rng);
    cases.retain(|case| case.score != 0 && is_quiet(&case.game));
    cases
}

/// The traps, early wins and losses, and a fresh position that is too large for plain negamax.
pub(super) fn middle_games(rng: &mut Rng) -> Vec<Scored> {
    let mut cases = traps();
    for empty in [15, 22, 29, 35] {
        for kind in [Game::has_win_at_once, Game::is_lost_at_once] {
            cases.push(Scored::of(Game::random(rng, empty, kind)));
        }
    }
    cases.push(Scored::of(Game::written("121212")));
    cases.push(too_large_for_negamax(rng));
    let mut cases = disguised(rng, cases);
    // These come last, because crowded keys hide the other mistakes of a table.
    let salt = cases[0].keys.salt;
    let keys = Keys {
        salt,
        are_crowded: true,
    };
    cases.extend(
        traps()
            .into_iter()
            .step_by(2)
            .map(|case| Scored { keys, ..case }),
    );
    cases
}

pub(super) fn traps() -> Vec<Scored> {
    stored(TRAPS)
}

pub(super) fn batch(rng: &mut Rng) -> Vec<Scored> {
    disguised(rng, stored(BATCH))
}

/// Endings that can be searched by hand.
pub(super) fn for_viva(rng: &mut Rng) -> Vec<Scored> {
    let game = |index: usize| Game::random(rng, 2 + index % 2, is_quiet);
    (0..30).map(game).map(Scored::of).collect()
}

fn is_quiet(game: &Game) -> bool {
    !game.has_win_at_once()
}

fn with_score(rng: &mut Rng, empty: usize, score: i32) -> Game {
    Game::random(rng, empty, |game| retrograde::label(game).score == score)
}

/// No list holds this position, so code has to search it. Alpha-beta needs a small part of the budget.
fn too_large_for_negamax(rng: &mut Rng) -> Scored {
    loop {
        let game = Game::random(rng, 16, |game| {
            let is_safe = |&column: &usize| game.position.is_safe(column);
            is_quiet(game) && game.open_columns().into_iter().filter(is_safe).count() >= 5
        });
        let label = retrograde::label(&game);
        if (BUDGET + 1..5 * BUDGET).contains(&label.tree_size) {
            return Scored::new(game, label.score);
        }
    }
}

/// Each position comes with its mirror image, so that it makes no difference which side a solver tries first.
fn stored(lines: &str) -> Vec<Scored> {
    let both_ways = |line: &str| {
        let (columns, score) = line.split_once(' ').expect("a line has two words");
        let (game, score) = (Game::written(columns), score.parse().expect("a score"));
        [game.mirrored(), game].map(|game| Scored::new(game, score))
    };
    lines.lines().flat_map(both_ways).collect()
}

/// The cases with other keys, smallest first and otherwise in any order.
fn disguised(rng: &mut Rng, cases: Vec<Scored>) -> Vec<Scored> {
    let salt = Some(rng.within(0..=u64::MAX));
    let mut cases = rng.shuffled(cases.into_iter().map(|case| case.with_salt(salt)));
    cases.sort_by_key(|case| case.game.empty_cells());
    cases
}
