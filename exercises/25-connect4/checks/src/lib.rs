//! Checks of `connect4`.

mod cases;
mod diagnose;
mod game;
pub mod glue;
mod ordered_moves;
mod retrograde;
mod scored;
mod tiers;

use judge::{Check, Task, Viva};
use tiers::Tier;

/// A solver may set up a large table on every call.
const TIME_FACTOR: u32 = 5;
const TIER_TIME_FACTOR: u32 = 10;

/// The tasks, in the order of the lesson.
pub fn tasks() -> Vec<Task> {
    vec![negamax(), ordered_moves::task(), solve_connect4()]
}

fn negamax() -> Task {
    let notes = "The columns are numbered from 1 here, and from 0 in code. `wins` is true of a column in which the mover's stone would make four in a line.";
    Task::new(
        "pub fn negamax<B: Board>(board: &B) -> i32",
        diagnose::OF_SCORES,
        on_endings(),
    )
    .surveyed_on(cases::decided_endings)
    .with_viva(Viva::of(notes, cases::for_viva))
}

fn solve_connect4() -> Task {
    let tier = |id, budget| {
        Check::custom(id, Tier(budget))
            .requiring("middle_games")
            .tier()
            .with_time_factor(TIER_TIME_FACTOR)
    };
    let mut checks = on_endings();
    checks.extend([
        Check::property("middle_games", cases::middle_games)
            .requiring("endings")
            .with_time_factor(TIME_FACTOR),
        tier("strong", tiers::STRONG),
        tier("stronger", tiers::STRONGER),
    ]);
    Task::new(
        "pub fn solve_connect4<B: Board>(board: &B) -> i32",
        &[diagnose::OF_SCORES, tiers::DIAGNOSES].concat(),
        checks,
    )
    .with_shortcuts(&[diagnose::TOO_LITTLE_PRUNING])
    .surveyed_on(cases::decided_endings)
}

/// The checks that the two solvers share.
fn on_endings() -> Vec<Check> {
    vec![
        Check::snapshot("examples", cases::examples),
        Check::property("endings", cases::endings).with_time_factor(TIME_FACTOR),
    ]
}
