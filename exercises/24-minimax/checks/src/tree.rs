//! Game trees in a form that is easy to build and to shrink.

use crate::glue::Position;
use crate::graph::Graph;
use judge::{Smaller, without_parts};
use statespace::game::{Score, Tree, Turn};

/// A score or a weight up to this size is not worth making smaller.
const ONE_DIGIT: u32 = 9;

#[derive(Clone)]
pub(super) struct GameTree {
    turn: Turn,
    score: Score,
    /// That of the move which leads here.
    weight: u32,
    children: Vec<GameTree>,
}

/// The other player. Chance stays chance.
pub(super) fn opponent(turn: Turn) -> Turn {
    match turn {
        Turn::Max => Turn::Min,
        Turn::Min => Turn::Max,
        other => other,
    }
}

impl GameTree {
    pub(super) fn leaf(score: Score) -> GameTree {
        GameTree {
            score,
            ..GameTree::node(Turn::Over, Vec::new())
        }
    }

    pub(super) fn node(turn: Turn, children: Vec<GameTree>) -> GameTree {
        GameTree {
            turn,
            score: 0,
            weight: 1,
            children,
        }
    }

    /// Nested lists, in which Max moves first and the players alternate.
    pub(super) fn written(text: &str) -> GameTree {
        GameTree::with_turns(&[Turn::Max, Turn::Min], text)
    }

    /// Nested lists, whose levels belong to each of `turns` in rotation.
    pub(super) fn with_turns(turns: &[Turn], text: &str) -> GameTree {
        fn convert(tree: &Tree, turns: &[Turn], depth: usize) -> GameTree {
            if let Tree::Leaf(score) = tree {
                return GameTree::leaf(*score);
            }
            let children = tree.children().iter();
            let children = children.map(|child| convert(child, turns, depth + 1));
            GameTree::node(turns[depth % turns.len()], children.collect())
        }
        convert(&text.parse().expect("a tree"), turns, 0)
    }

    /// A move of chance, from the weight and the score of each outcome.
    pub(super) fn gamble(outcomes: &[(u32, Score)]) -> GameTree {
        let leaf = |&(weight, score): &(u32, Score)| GameTree::leaf(score).weighing(weight);
        GameTree::node(Turn::Chance, outcomes.iter().map(leaf).collect())
    }

    /// The tree below `state`, with a copy of a state for each way of reaching it.
    pub(super) fn unfolded(graph: &Graph, state: usize) -> GameTree {
        let Position { turn, score, moves } = &graph.states[state];
        let child = |&(to, weight): &(usize, u32)| GameTree::unfolded(graph, to).weighing(weight);
        GameTree {
            score: *score,
            ..GameTree::node(*turn, moves.iter().map(child).collect())
        }
    }

    pub(super) fn weighing(self, weight: u32) -> GameTree {
        GameTree { weight, ..self }
    }

    /// The same game with the players exchanged, so that every value is negated.
    pub(super) fn mirrored(&self) -> GameTree {
        GameTree {
            turn: opponent(self.turn),
            score: -self.score,
            weight: self.weight,
            children: self.children.iter().map(GameTree::mirrored).collect(),
        }
    }

    /// The same game, after one forced move of each player.
    pub(super) fn buried(self) -> GameTree {
        let turn = self.turn;
        GameTree::node(turn, vec![GameTree::node(opponent(turn), vec![self])])
    }

    /// The states are numbered level by level.
    pub(super) fn graph(&self) -> Graph {
        let (mut nodes, mut states) = (vec![self], Vec::new());
        while let Some(&node) = nodes.get(states.len()) {
            let weights = node.children.iter().map(|child| child.weight);
            states.push(Position {
                turn: node.turn,
                score: node.score,
                moves: (nodes.len()..).zip(weights).collect(),
            });
            nodes.extend(&node.children);
        }
        Graph::new(states)
    }

    /// Simpler trees. If the players alternate in this one, they do in those.
    pub(super) fn smaller(&self) -> impl Iterator<Item = GameTree> {
        let subtrees = self.children.iter().cloned();
        let ranked = std::iter::once_with(|| self.ranked()).flatten();
        subtrees.chain(ranked).chain(self.replacements())
    }

    /// The tree with small scores that compare as its own do, if any of its own is large.
    fn ranked(&self) -> Option<GameTree> {
        let mut graph = self.graph();
        let mut sizes = Vec::from_iter(graph.states.iter().map(|state| state.score.abs()));
        sizes.push(0);
        sizes.sort_unstable();
        sizes.dedup();
        for state in &mut graph.states {
            let rank = sizes.partition_point(|&size| size < state.score.abs());
            state.score = state.score.signum() * rank as Score;
        }
        let largest = sizes[sizes.len() - 1].unsigned_abs();
        (largest > ONE_DIGIT.max(sizes.len() as u32)).then(|| GameTree::unfolded(&graph, 0))
    }

    /// Simpler trees that can stand in the place of this one.
    fn replacements(&self) -> Smaller<'_, GameTree> {
        let with_children = |children| GameTree::node(self.turn, children).weighing(self.weight);
        let grandchildren = self.children.iter().flat_map(|child| &child.children);
        let descendants = (self.children.iter().chain(grandchildren))
            .filter(|below| [self.turn, Turn::Over].contains(&below.turn))
            .map(|below| below.clone().weighing(self.weight));
        let fewer_moves = without_parts(self.children.clone())
            .filter(|children| !children.is_empty())
            .map(with_children);
        let one_changed = (0..self.children.len()).flat_map(move |nth| {
            self.children[nth].replacements().map(move |child| {
                let mut children = self.children.clone();
                children[nth] = child;
                with_children(children)
            })
        });
        let simpler = fewer_moves.chain(descendants).chain(one_changed);
        Box::new(simpler.chain(self.with_smaller_numbers()))
    }

    fn with_smaller_numbers(&self) -> impl Iterator<Item = GameTree> {
        let lower = (self.score.unsigned_abs() > ONE_DIGIT)
            .then(|| GameTree::leaf(self.score / 10).weighing(self.weight));
        let lighter = (self.weight > ONE_DIGIT).then(|| self.clone().weighing(self.weight / 10));
        lower.into_iter().chain(lighter)
    }
}
