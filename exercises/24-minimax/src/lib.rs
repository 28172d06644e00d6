//! Games for two players: minimax, alpha-beta pruning and expectimax.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only minimax`.

use statespace::game::{Game, Score};

/// The value of `state` for Max, and the child that a best move leads to. There is no such child
/// only if the game is over.
///
/// Max and Min take turns, and either may be the first to move. No move is made by chance.
pub fn minimax<G: Game>(game: &G, state: &G::State) -> (Score, Option<G::State>) {
    let _ = (game, state); // Delete this line when you begin.
    todo!("take the highest value of the children for Max, and the lowest for Min")
}

/// The value of `state` and a best move, as for [`minimax`], but found with alpha-beta pruning.
///
/// Tries the children of every state in the order of `move_gen`, and cuts the rest of them as soon as
/// alpha >= beta. It never calls `score` on a leaf that is cut.
pub fn alpha_beta<G: Game>(game: &G, state: &G::State) -> (Score, Option<G::State>) {
    let _ = (game, state); // Delete this line when you begin.
    todo!("pass alpha and beta down, and leave a state when alpha >= beta")
}

/// The expected score of `state` when both players play their best, to within 0.000001.
///
/// Max, Min and chance may move in any order. A state in which chance moves is worth the average of
/// its children, in which each child counts as much as the `weight` of its move.
pub fn expectimax<G: Game>(game: &G, state: &G::State) -> f64 {
    let _ = (game, state); // Delete this line when you begin.
    todo!("choose for Max and for Min, and take the weighted average for chance")
}
