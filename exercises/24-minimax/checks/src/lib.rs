//! Checks of `minimax`.

mod board;
mod case;
mod contrasts;
mod diagnose;
mod diagnoses;
mod families;
pub mod glue;
mod graph;
mod picture;
mod rules;
mod text;
mod tree;
mod viva;

use case::GameCase;
use diagnoses::{
    CHANCE_AS_PLAYER, NO_CUTS, OF_ANY_SEARCH, OF_CHANCE, OF_CUTS, OF_MOVES, SYMPTOMS,
    VALUE_RECOMPUTED,
};
use families::Turns;
use judge::{Check, Task};
use rules::Rules;
use statespace::game::Turn;
use statespace::tictactoe::TicTacToe;
use tree::GameTree;

/// One player of tic-tac-toe chooses, and the other plays at random.
const AGAINST_CHANCE: &[TicTacToe] = &[
    TicTacToe {
        x: Turn::Max,
        o: Turn::Chance,
    },
    TicTacToe {
        x: Turn::Chance,
        o: Turn::Min,
    },
];

/// The tasks, in the order of the lesson.
pub fn tasks() -> Vec<Task> {
    vec![minimax(), alpha_beta(), expectimax()]
}

fn minimax() -> Task {
    Task::new(
        "pub fn minimax<G: Game>(game: &G, state: &G::State) -> (Score, Option<G::State>)",
        &[SYMPTOMS, OF_ANY_SEARCH, OF_MOVES].concat(),
        vec![
            Check::snapshot("examples", || cases(families::examples(), Rules::Move)),
            small("values", Rules::Value),
            small("moves", Rules::Move),
            large(Rules::Move),
            tic_tac_toe(Rules::Move, &[TicTacToe::USUAL], 60),
        ],
    )
    .surveyed_on(|rng| cases(families::bushy(rng, Turns::Alternating), Rules::Value))
    .with_shortcuts(&[VALUE_RECOMPUTED])
    .with_viva(viva::minimax())
}

fn alpha_beta() -> Task {
    Task::new(
        "pub fn alpha_beta<G: Game>(game: &G, state: &G::State) -> (Score, Option<G::State>)",
        &[SYMPTOMS, OF_ANY_SEARCH, OF_MOVES, OF_CUTS].concat(),
        vec![
            Check::snapshot("examples", || cases(families::examples(), Rules::Cuts)),
            small("values", Rules::Value),
            small("moves", Rules::Move),
            small("cuts", Rules::Cuts),
            large(Rules::Cuts),
            tic_tac_toe(Rules::Cuts, &[TicTacToe::USUAL], 120),
        ],
    )
    .surveyed_on(|rng| cases(families::bushy(rng, Turns::Alternating), Rules::Value))
    .with_shortcuts(&[NO_CUTS, VALUE_RECOMPUTED])
    .with_viva(viva::alpha_beta())
}

fn expectimax() -> Task {
    const RULES: Rules = Rules::Expectation;
    Task::new(
        "pub fn expectimax<G: Game>(game: &G, state: &G::State) -> f64",
        &[SYMPTOMS, OF_ANY_SEARCH, OF_CHANCE].concat(),
        vec![
            Check::snapshot("examples", || cases(families::chance_examples(), RULES)),
            small("values", RULES),
            large(RULES),
            tic_tac_toe(RULES, AGAINST_CHANCE, 18),
        ],
    )
    .surveyed_on(|rng| cases(families::bushy(rng, Turns::Mixed), RULES))
    .with_other_algorithms(&[CHANCE_AS_PLAYER])
    .with_shortcuts(&[VALUE_RECOMPUTED])
    .with_viva(viva::expectimax())
}

fn cases(trees: Vec<GameTree>, rules: Rules) -> Vec<GameCase> {
    let case = |tree| GameCase::of_tree(tree, rules);
    trees.into_iter().map(case).collect()
}

fn turns_under(rules: Rules) -> Turns {
    match rules {
        Rules::Expectation => Turns::Mixed,
        _ => Turns::Alternating,
    }
}

fn small(id: &'static str, rules: Rules) -> Check {
    let turns = turns_under(rules);
    Check::property(id, move |rng| cases(families::small(rng, turns), rules))
}

fn large(rules: Rules) -> Check {
    let turns = turns_under(rules);
    Check::property("large", move |rng| {
        cases(families::large(rng, turns), rules)
    })
}

fn tic_tac_toe(rules: Rules, games: &'static [TicTacToe], count: usize) -> Check {
    let check = Check::property("tic_tac_toe", move |rng| {
        let boards = families::boards(rng, games, count).into_iter();
        Vec::from_iter(boards.map(|board| GameCase::of_board(board, rules)))
    });
    check.with_time_factor(3)
}
