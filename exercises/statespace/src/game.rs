//! Games for two players, Max and Min, in which one player's gain is the other's loss.

use crate::InvalidState;
use std::fmt::{self, Debug};
use std::hash::Hash;
use std::str::FromStr;

/// What the end of a game is worth to Max. It lies between -1,000,000 and 1,000,000.
pub type Score = i32;

/// Who chooses the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The player who wants a high score.
    Max,
    /// The player who wants a low score.
    Min,
    /// Nobody chooses. The move is random, as the roll of a die is.
    Chance,
    /// The game has ended.
    Over,
}

/// A game, as a search sees it. Every way of playing it comes to an end.
pub trait Game {
    /// Two states are the same only when `==` says so. Their order means nothing.
    type State: Clone + Ord + Hash + Debug;

    /// Who moves in `state`.
    fn turn(&self, state: &Self::State) -> Turn;

    /// The states one move away. There are none exactly when the game is over.
    fn move_gen(&self, state: &Self::State) -> Vec<Self::State>;

    /// The score of a state in which the game is over. Asking about any other state is a fault.
    fn score(&self, state: &Self::State) -> Score;

    /// How likely chance is to make a move that [`move_gen`](Self::move_gen) lists. The move's
    /// probability is its weight, divided by the sum of the weights of all the moves from `_from`.
    /// A weight lies between 1 and 1,000.
    fn weight(&self, _from: &Self::State, _to: &Self::State) -> u32 {
        1
    }
}

/// A game that is written out in full, as nested lists. Max moves at the root, and the players then
/// take turns. A state is the list of the moves that were made, each numbered from 0.
///
/// ```
/// use statespace::game::{Game, Tree, Turn};
///
/// let tree: Tree = "[3, [2, -1]]".parse().unwrap();
/// assert_eq!(tree.move_gen(&vec![]), [vec![0], vec![1]]);
/// assert_eq!(tree.turn(&vec![1]), Turn::Min);
/// assert_eq!(tree.score(&vec![1, 1]), -1);
/// assert_eq!(tree.to_string(), "[3, [2, -1]]");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tree {
    /// The game is over, with this score.
    Leaf(Score),
    /// The moves. There is at least one.
    Node(Vec<Tree>),
}

impl Tree {
    /// Text with more levels than this is refused.
    const DEEPEST: usize = 100;

    /// The trees one move away.
    pub fn children(&self) -> &[Tree] {
        match self {
            Tree::Leaf(_) => &[],
            Tree::Node(children) => children,
        }
    }

    fn after(&self, moves: &[usize]) -> &Tree {
        moves.iter().fold(self, |tree, &nth| &tree.children()[nth])
    }

    /// The tree at the front of `text`, and the text that follows it.
    fn read(text: &str, depth: usize) -> Result<(Tree, &str), String> {
        let Some(mut rest) = text.trim_start().strip_prefix('[') else {
            let (word, rest) = text.split_at(text.find([',', '[', ']']).unwrap_or(text.len()));
            let score = word.trim().parse().ok();
            let score = score.filter(|score| (-1_000_000..=1_000_000).contains(score));
            let score =
                score.ok_or_else(|| format!("expected a score, found {:?}", word.trim()))?;
            return Ok((Tree::Leaf(score), rest));
        };
        if depth == Tree::DEEPEST {
            return Err(format!("a tree may have up to {depth} levels"));
        }
        let mut children = Vec::new();
        loop {
            let (child, after) = Tree::read(rest, depth + 1)?;
            children.push(child);
            match after.trim_start().split_at_checked(1) {
                Some((",", more)) => rest = more,
                Some(("]", more)) => return Ok((Tree::Node(children), more)),
                _ => return Err("expected a comma or a closing bracket".into()),
            }
        }
    }
}

impl Game for Tree {
    type State = Vec<usize>;

    fn turn(&self, moves: &Vec<usize>) -> Turn {
        match self.after(moves) {
            Tree::Leaf(_) => Turn::Over,
            Tree::Node(_) if moves.len().is_multiple_of(2) => Turn::Max,
            Tree::Node(_) => Turn::Min,
        }
    }

    fn move_gen(&self, moves: &Vec<usize>) -> Vec<Vec<usize>> {
        let count = self.after(moves).children().len();
        (0..count).map(|nth| [moves, &[nth][..]].concat()).collect()
    }

    fn score(&self, moves: &Vec<usize>) -> Score {
        match self.after(moves) {
            Tree::Leaf(score) => *score,
            Tree::Node(_) => panic!("only a game that is over has a score"),
        }
    }
}

impl FromStr for Tree {
    type Err = InvalidState;

    fn from_str(text: &str) -> Result<Tree, InvalidState> {
        match Tree::read(text, 0).map_err(InvalidState)? {
            (tree, rest) if rest.trim().is_empty() => Ok(tree),
            _ => Err(InvalidState("there is more text after the tree".into())),
        }
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Tree::Leaf(score) => write!(f, "{score}"),
            Tree::Node(children) => {
                let children: Vec<String> = children.iter().map(Tree::to_string).collect();
                write!(f, "[{}]", children.join(", "))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_is_no_tree_is_refused() {
        let deep = "[".repeat(100_000);
        for text in [
            "", "[]", "[1,]", "[1 2]", "[1", "[1]]", "[[1]é]", "2000000", &deep,
        ] {
            assert!(text.parse::<Tree>().is_err(), "{text:.9}");
        }
        assert_eq!(
            " [ 1,\n[2] ] ".parse::<Tree>().unwrap().to_string(),
            "[1, [2]]"
        );
    }
}
