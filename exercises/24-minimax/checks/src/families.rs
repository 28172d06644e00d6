//! The games that the checks set.

use crate::board::Board;
use crate::graph::HIGHEST;
use crate::tree::{GameTree, opponent};
use judge::Rng;
use statespace::game::Turn::{Chance, Max, Min};
use statespace::game::{Score, Turn};
use statespace::tictactoe::TicTacToe;

const MOST_MOVES: usize = 300;
const DEEPEST: usize = 100;
const HEAVIEST: usize = 1000;

/// The scores of a large tree. They are few, because MTD(f) may search it once for each.
const FEW_SCORES: [Score; 2] = [-20, 20];

/// The order in which the players move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Turns {
    Alternating,
    /// Max, Min and chance, in any order.
    Mixed,
}

impl Turns {
    fn first(self, rng: &mut Rng) -> Turn {
        match self {
            Turns::Alternating => *rng.pick(&[Max, Min]),
            Turns::Mixed => *rng.pick(&[Max, Min, Chance]),
        }
    }

    fn after(self, rng: &mut Rng, turn: Turn) -> Turn {
        match self {
            Turns::Alternating => opponent(turn),
            Turns::Mixed => self.first(rng),
        }
    }
}

/// A kind of random tree. Each pair is the least and the most.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub(super) turns: Turns,
    /// The depth of a leaf.
    pub(super) depth: [usize; 2],
    pub(super) moves: [usize; 2],
    pub(super) scores: [Score; 2],
}

impl Recipe {
    pub(super) fn tree(self, rng: &mut Rng) -> GameTree {
        let turn = self.turns.first(rng);
        self.grow(rng, turn, 0)
    }

    fn grow(self, rng: &mut Rng, turn: Turn, depth: usize) -> GameTree {
        if depth == self.depth[1] || (depth >= self.depth[0] && rng.one_in(4)) {
            return GameTree::leaf(score_within(rng, self.scores));
        }
        let children = (0..rng.between(self.moves[0], self.moves[1])).map(|_| {
            let next = self.turns.after(rng, turn);
            self.grow(rng, next, depth + 1).weighing(weight(rng, turn))
        });
        GameTree::node(turn, children.collect())
    }
}

pub(super) fn score_within(rng: &mut Rng, [least, most]: [Score; 2]) -> Score {
    least + rng.between(0, least.abs_diff(most) as usize) as Score
}

fn weight(rng: &mut Rng, turn: Turn) -> u32 {
    let most = match turn {
        Chance => *rng.pick(&[3, 6, HEAVIEST]),
        _ => 1,
    };
    rng.between(1, most) as u32
}

/// Each tree with either player at the root.
pub(super) fn both_ways(trees: impl IntoIterator<Item = GameTree>) -> Vec<GameTree> {
    let pairs = trees.into_iter().map(|tree| [tree.mirrored(), tree]);
    pairs.flat_map(|pair| pair.into_iter().rev()).collect()
}

/// The lesson's trees, and the smallest tree that shows each of the usual mistakes.
pub(super) fn examples() -> Vec<GameTree> {
    let texts = [
        "[[6, 4, 7], [3, 9, 1], [8, 5, 2]]",
        "[[[5, 4], [7, 1]], [[3, 5], [0, 2]]]",
        "[5, [[[3, 9], 8], 6]]",
        "[3, [3, 1]]",
        "[-7]",
        "4",
    ];
    both_ways(texts.map(GameTree::written))
}

/// The same for games of chance.
pub(super) fn chance_examples() -> Vec<GameTree> {
    let die = GameTree::gamble(&[(1, 15), (5, 3)]);
    both_ways([
        GameTree::node(Max, vec![GameTree::leaf(4), die]),
        GameTree::gamble(&[(1, 20), (3, 2), (4, 9)]),
        GameTree::with_turns(&[Max, Chance, Min], "[3, [[2, 0], 20]]"),
        GameTree::with_turns(&[Max], "[[-7, -3], -5]"),
    ])
}

/// Trees of up to 81 leaves, the shallowest first. Narrow ranges of scores make ties.
pub(super) fn small(rng: &mut Rng, turns: Turns) -> Vec<GameTree> {
    let ranges = [
        [-1, 1],
        [-4, 4],
        [-99, 99],
        [1, 9],
        [-9, -1],
        [1 - HIGHEST, HIGHEST - 1],
        [HIGHEST - 4, HIGHEST - 1],
        [1 - HIGHEST, 4 - HIGHEST],
    ];
    let mut trees = Vec::new();
    for (depth, most_moves) in [(1, 5), (2, 4), (3, 3), (4, 3), (5, 2), (6, 2)] {
        for nth in 0..48 {
            let recipe = Recipe {
                turns,
                depth: [1, depth],
                moves: [rng.between(1, 2), most_moves],
                scores: ranges[nth % ranges.len()],
            };
            trees.push(recipe.tree(rng));
        }
    }
    if turns == Turns::Mixed {
        trees.extend(both_ways((0..6).map(|_| tempting_cut(rng))));
    }
    let extremes = [
        "[-1000000, -1000000]",
        "[[1000000], 0]",
        "[[0, -1000000], [1000000, 1000000], 1000000]",
    ];
    trees.extend(both_ways(extremes.map(GameTree::written)));
    trees
}

/// A cut below chance changes the value of this tree. Few random trees show that mistake.
fn tempting_cut(rng: &mut Rng) -> GameTree {
    let ranges = [[5, 9], [1, 4], [-9, 0], [30, 99]];
    let [sure, low, lower, high] = ranges.map(|range| score_within(rng, range));
    let text = format!("[{sure}, [[{low}, {lower}], {high}]]");
    GameTree::with_turns(&[Max, Chance, Min], &text)
}

/// Trees on which a guess is seldom right.
pub(super) fn bushy(rng: &mut Rng, turns: Turns) -> Vec<GameTree> {
    let recipe = Recipe {
        turns,
        depth: [3, 3],
        moves: [2, 4],
        scores: [-99, 99],
    };
    (0..120).map(|_| recipe.tree(rng)).collect()
}

/// The widest and the deepest trees, and some with 4,096 leaves.
pub(super) fn large(rng: &mut Rng, turns: Turns) -> Vec<GameTree> {
    let uniform = |moves, depth, scores| Recipe {
        turns,
        depth: [depth; 2],
        moves: [moves; 2],
        scores,
    };
    let mut trees = both_ways([fan(rng), comb(rng, turns, Max, DEEPEST)]);
    trees.push(uniform(4, 6, FEW_SCORES).tree(rng));
    trees.push(uniform(2, 12, FEW_SCORES).tree(rng));
    match turns {
        Turns::Alternating => {
            let value = score_within(rng, FEW_SCORES);
            trees.push(best_first(Max, 6, value));
            trees.push(uniform(4, 6, [value; 2]).tree(rng));
        }
        Turns::Mixed => trees.push(uniform(MOST_MOVES, 1, [0, HIGHEST - 1]).grow(rng, Chance, 0)),
    }
    trees
}

/// Only the last of its moves is best.
fn fan(rng: &mut Rng) -> GameTree {
    let mut scores = Vec::from_iter((1..MOST_MOVES).map(|_| score_within(rng, FEW_SCORES)));
    scores.push(FEW_SCORES[1] + score_within(rng, [1, 9]));
    GameTree::node(Max, scores.into_iter().map(GameTree::leaf).collect())
}

/// One long line of play, which neither player wants to leave.
fn comb(rng: &mut Rng, turns: Turns, turn: Turn, depth: usize) -> GameTree {
    if depth == 0 {
        return GameTree::leaf(score_within(rng, [-9, 9]));
    }
    let way_out = match turn {
        Max => score_within(rng, [-20, -10]),
        Min => score_within(rng, [10, 20]),
        _ => score_within(rng, [-9, 9]),
    };
    let next = turns.after(rng, turn);
    // So heavy that the deepest leaf still shows in the value of the root.
    let weight = if turn == Chance { HEAVIEST as u32 } else { 1 };
    let line = comb(rng, turns, next, depth - 1).weighing(weight);
    GameTree::node(turn, rng.shuffled([GameTree::leaf(way_out), line]))
}

/// A tree that is worth `value`, with four moves from each state, of which the first is the best.
fn best_first(turn: Turn, depth: usize, value: Score) -> GameTree {
    if depth == 0 {
        return GameTree::leaf(value);
    }
    let step = if turn == Max { -1 } else { 1 };
    let child = |nth: Score| best_first(opponent(turn), depth - 1, value + nth * step);
    GameTree::node(turn, (0..4).map(child).collect())
}

/// So many boards of each of `games`, the fullest first, and then the empty board.
pub(super) fn boards(rng: &mut Rng, games: &[TicTacToe], count: usize) -> Vec<Board> {
    let mut boards = Vec::new();
    for nth in 0..count {
        let moves = 7 - 6 * nth / count;
        boards.extend(games.iter().map(|&game| Board::random(rng, game, moves)));
    }
    boards.extend(games.iter().copied().map(Board::empty));
    boards
}
