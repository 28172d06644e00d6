//! A small game tree, and a referee that says which of its leaves alpha-beta reads.
//!
//! Students get this file, so nothing here searches. The referee takes the leaves from left to right,
//! and works out the bounds of each afresh from the leaves that were read before it.

pub(super) type Score = u64;

pub(super) struct Game {
    /// The nodes are numbered from the root, each before its children.
    pub(super) children: Vec<Vec<usize>>,
    /// From left to right.
    pub(super) leaves: Vec<Leaf>,
}

pub(super) struct Leaf {
    /// The nodes from the root to this one, with both.
    pub(super) route: Vec<usize>,
    pub(super) score: Score,
}

/// When the rest of a node's children are cut.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    AlphaBeta,
    Never,
    /// Only when alpha > beta.
    Strict,
    /// Only by the values of the node and its parent.
    ParentOnly,
}

/// What becomes of a leaf. The bounds are those at the cut, or else those just before it is read.
pub(super) struct Ruling {
    pub(super) alpha: Option<Score>,
    pub(super) beta: Option<Score>,
    pub(super) cut_at: Option<usize>,
}

impl Game {
    /// `shape` is a nested list with a dot for each leaf, as in `[.[..]]`.
    pub(super) fn new(shape: &str, mut score: impl FnMut() -> Score) -> Game {
        let (mut children, mut leaves) = (Vec::<Vec<usize>>::new(), Vec::new());
        let mut route: Vec<usize> = Vec::new();
        for sign in shape.chars() {
            if sign != ']' {
                let node = children.len();
                if let Some(&parent) = route.last() {
                    children[parent].push(node);
                }
                children.push(Vec::new());
                route.push(node);
            }
            if sign == '.' {
                let (route, score) = (route.clone(), score());
                leaves.push(Leaf { route, score });
            }
            if sign != '[' {
                route.pop();
            }
        }
        Game { children, leaves }
    }

    /// The leaves are A, B, C and so on, and the other nodes P, Q, R and so on.
    pub(super) fn name(&self, node: usize) -> char {
        let is_leaf = self.children[node].is_empty();
        let earlier = self.children[..node].iter();
        let alike = earlier.filter(|other| other.is_empty() == is_leaf).count();
        char::from(if is_leaf { b'A' } else { b'P' } + alike as u8)
    }

    pub(super) fn score(&self, node: usize) -> Option<Score> {
        let leaf = self
            .leaves
            .iter()
            .find(|leaf| leaf.route.ends_with(&[node]));
        leaf.map(|leaf| leaf.score)
    }

    pub(super) fn is_max(&self, node: usize) -> bool {
        let depth = |leaf: &Leaf| leaf.route.iter().position(|&it| it == node);
        let depth = self.leaves.iter().find_map(depth);
        depth.is_some_and(|depth| depth.is_multiple_of(2))
    }

    pub(super) fn value(&self) -> Score {
        worth(&Vec::from_iter(&self.leaves), 0).expect("a tree has leaves")
    }

    /// One for each leaf.
    pub(super) fn rulings(&self, rule: Rule) -> Vec<Ruling> {
        let (mut read, mut rulings) = (Vec::new(), Vec::new());
        for leaf in &self.leaves {
            let ruling = ruling(leaf, &read, rule);
            if ruling.cut_at.is_none() {
                read.push(leaf);
            }
            rulings.push(ruling);
        }
        rulings
    }

    /// For each leaf, whether it is read.
    pub(super) fn reads(&self, rule: Rule) -> Vec<bool> {
        let rulings = self.rulings(rule);
        rulings.iter().map(|it| it.cut_at.is_none()).collect()
    }
}

fn ruling(leaf: &Leaf, read: &[&Leaf], rule: Rule) -> Ruling {
    // The best that the player at a depth has found before the move that leads to `leaf`.
    let held = |depth: usize| {
        let parts_here = |other: &&Leaf| {
            other.route.starts_with(&leaf.route[..=depth])
                && other.route[depth + 1] != leaf.route[depth + 1]
        };
        worth(
            &Vec::from_iter(read.iter().copied().filter(parts_here)),
            depth,
        )
    };
    let (mut alpha, mut beta) = (None, None);
    for (depth, &node) in leaf.route[..leaf.route.len() - 1].iter().enumerate() {
        let (own, is_max) = (held(depth), depth.is_multiple_of(2));
        match (is_max, rule) {
            (true, Rule::ParentOnly) => alpha = own,
            (false, Rule::ParentOnly) => beta = own,
            (true, _) => alpha = alpha.into_iter().chain(own).max(),
            (false, _) => beta = beta.into_iter().chain(own).min(),
        }
        let is_cut = alpha.zip(beta).is_some_and(|(alpha, beta)| match rule {
            Rule::Never => false,
            Rule::Strict => alpha > beta,
            Rule::AlphaBeta | Rule::ParentOnly => alpha >= beta,
        });
        if is_cut {
            let cut_at = Some(node);
            return Ruling {
                alpha,
                beta,
                cut_at,
            };
        }
    }
    let cut_at = None;
    Ruling {
        alpha,
        beta,
        cut_at,
    }
}

/// The value of the node at `depth` that is above all these `leaves`, if it had no others.
fn worth(leaves: &[&Leaf], depth: usize) -> Option<Score> {
    if leaves.first()?.route.len() == depth + 1 {
        return Some(leaves[0].score);
    }
    let moves = leaves.chunk_by(|one, next| one.route[depth + 1] == next.route[depth + 1]);
    let values = moves.filter_map(|below| worth(below, depth + 1));
    if depth.is_multiple_of(2) {
        values.max()
    } else {
        values.min()
    }
}
