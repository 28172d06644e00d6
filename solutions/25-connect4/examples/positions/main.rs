//! Prints the positions that the checks of `connect4` keep, each with its score:
//!
//! ```sh
//! for list in traps batch; do
//!     cargo run --release -p connect4-solution --example positions $list > exercises/25-connect4/checks/src/$list.txt
//! done
//! ```

mod model;

use connect4_solution::solve_connect4;
use model::{Order, Style, Table};
use statespace::connect4::{Board, COLUMNS, Position};
use std::cmp::Reverse;

/// How many traps each wrong style must fall into.
const CATCHES: usize = 5;
/// Alpha-beta with no table solves a trap within this, which is a tenth of what the checks allow.
const TRAP_BUDGET: u64 = 100_000;
const BATCH_SIZE: usize = 15;

fn main() {
    let mut games = match std::env::args().nth(1).as_deref() {
        Some("traps") => traps(),
        Some("batch") => batch(),
        _ => panic!("the argument is `traps` or `batch`"),
    };
    games.sort_by_key(|game| Reverse(game.len()));
    for game in games {
        println!("{game} {}", solve_connect4(&both_ways(&game)[0]));
    }
}

/// Positions on which a table that takes a bound for a score gives a wrong answer.
fn traps() -> Vec<String> {
    let orders = [Order::Threats, Order::Centre, Order::Left];
    let mistakes = [
        Table::LowerBoundAsExact,
        Table::UpperBoundAsExact,
        Table::BothAsExact,
    ];
    let wrong = Style::all(&orders, &mistakes).into_iter();
    let mut wanted: Vec<(Style, usize)> = wrong.map(|style| (style, CATCHES)).collect();
    let plain = Style::all(&orders[1..], &[Table::Absent]);
    let (mut games, mut traps) = (games(22, 6), Vec::new());
    while let Some(&(first, _)) = wanted.first() {
        let game = games.next().expect("the games never end");
        let [position, mirrored] = both_ways(&game);
        let score = solve_connect4(&position);
        let catches = |style: Style| {
            let found = style.solve(&position, TRAP_BUDGET);
            found.is_some_and(|(found, _)| found != score)
        };
        let is_easy = |&style| plays(style, &[position, mirrored], TRAP_BUDGET).is_some();
        if catches(first) && plain.iter().all(is_easy) {
            for (style, count) in &mut wanted {
                *count -= usize::from(catches(*style));
            }
            wanted.retain(|&(_, count)| count > 0);
            traps.push(game);
        }
    }
    traps
}

/// Positions of similar difficulty, on which the order of the moves and the table both save much.
/// Lowering beta makes up for neither.
fn batch() -> Vec<String> {
    let style = |order, table, lowers_beta| Style {
        order,
        table,
        lowers_beta,
        fails_soft: true,
    };
    let with_both = style(Order::Threats, Table::Bounds, false);
    let with_one = [
        style(Order::Threats, Table::Absent, true),
        style(Order::Centre, Table::Bounds, true),
    ];
    let suits = |game: &String| {
        let positions = both_ways(game);
        let least = plays(with_both, &positions, 4_000).unwrap_or(0);
        let is_far_more = |count| count > 4 * least;
        let is_far_behind = |&style| plays(style, &positions, 8 * least).is_some_and(is_far_more);
        least > 3_000 && with_one.iter().all(is_far_behind)
    };
    games(20, 6).filter(suits).take(BATCH_SIZE).collect()
}

/// The calls of `play` on all the positions, unless one of them takes more than `budget`.
fn plays(style: Style, positions: &[Position], budget: u64) -> Option<u64> {
    let count = |position| Some(style.solve(position, budget)?.1);
    positions.iter().map(count).sum()
}

/// The position after `game`, and its mirror image.
fn both_ways(game: &str) -> [Position; 2] {
    let mirror = |digit: u8| char::from(b'1' + b'7' - digit);
    [game.to_owned(), game.bytes().map(mirror).collect()]
        .map(|game| game.parse().expect("nobody has won"))
}

/// Games of random safe moves, with `count` different lengths from `shortest` up.
fn games(shortest: usize, count: usize) -> impl Iterator<Item = String> {
    let mut state = 1_u64;
    let mut below = move |count: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % count
    };
    let game = move || {
        let (mut game, mut position) = (String::new(), Position::default());
        for _ in 0..shortest + below(count) {
            let safe = Vec::from_iter((0..COLUMNS).filter(|&column| position.is_safe(column)));
            let column = *safe.get(below(safe.len().max(1)))?;
            game += &(column + 1).to_string();
            position = position.play(column);
        }
        Some(game)
    };
    std::iter::repeat_with(game).flatten()
}
