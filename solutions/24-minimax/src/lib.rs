//! Games for two players: minimax, alpha-beta pruning and expectimax.

use statespace::game::{Game, Score, Turn};

/// The value of `state` for Max, and the child that a best move leads to. There is no such child
/// only if the game is over.
///
/// Max and Min take turns, and either may be the first to move. No move is made by chance.
pub fn minimax<G: Game>(game: &G, state: &G::State) -> (Score, Option<G::State>) {
    let turn = game.turn(state);
    if turn == Turn::Over {
        return (game.score(state), None);
    }
    let (mut best, mut best_move) = (worst_for(turn), None);
    for child in game.move_gen(state) {
        let (value, _) = minimax(game, &child);
        if is_better_for(turn, value, best) {
            (best, best_move) = (value, Some(child));
        }
    }
    (best, best_move)
}

/// The value of `state` and a best move, as for [`minimax`], but found with alpha-beta pruning.
///
/// Tries the children of every state in the order of `move_gen`, and cuts the rest of them as soon as
/// alpha >= beta. It never calls `score` on a leaf that is cut.
pub fn alpha_beta<G: Game>(game: &G, state: &G::State) -> (Score, Option<G::State>) {
    search(game, state, Score::MIN, Score::MAX)
}

/// The value is exact if it lies strictly between `alpha` and `beta`. Otherwise it is only a bound.
fn search<G: Game>(
    game: &G,
    state: &G::State,
    mut alpha: Score,
    mut beta: Score,
) -> (Score, Option<G::State>) {
    let turn = game.turn(state);
    if turn == Turn::Over {
        return (game.score(state), None);
    }
    let (mut best, mut best_move) = (worst_for(turn), None);
    for child in game.move_gen(state) {
        let (value, _) = search(game, &child, alpha, beta);
        if is_better_for(turn, value, best) {
            (best, best_move) = (value, Some(child));
        }
        if turn == Turn::Max {
            alpha = alpha.max(best);
        } else {
            beta = beta.min(best);
        }
        if alpha >= beta {
            break;
        }
    }
    (best, best_move)
}

/// A value that is worse for `player` than any score.
fn worst_for(player: Turn) -> Score {
    if player == Turn::Max {
        Score::MIN
    } else {
        Score::MAX
    }
}

/// A tie is not better, because a value that comes from a cut may only seem to be a tie.
fn is_better_for(player: Turn, value: Score, best: Score) -> bool {
    if player == Turn::Max {
        value > best
    } else {
        value < best
    }
}

/// The expected score of `state` when both players play their best, to within 0.000001.
///
/// Max, Min and chance may move in any order. A state in which chance moves is worth the average of
/// its children, in which each child counts as much as the `weight` of its move.
pub fn expectimax<G: Game>(game: &G, state: &G::State) -> f64 {
    let children = game.move_gen(state);
    let values = children.iter().map(|child| expectimax(game, child));
    match game.turn(state) {
        Turn::Over => f64::from(game.score(state)),
        Turn::Max => values.fold(f64::NEG_INFINITY, f64::max),
        Turn::Min => values.fold(f64::INFINITY, f64::min),
        Turn::Chance => {
            let (mut sum, mut total_weight) = (0.0, 0.0);
            for (child, value) in children.iter().zip(values) {
                let weight = f64::from(game.weight(state, child));
                sum += weight * value;
                total_weight += weight;
            }
            sum / total_weight
        }
    }
}
