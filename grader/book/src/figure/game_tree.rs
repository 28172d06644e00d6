//! Reads a `game_tree` block, which `web/book-game-tree.js` draws: one nested list.

use super::{Fault, Figure, lines};
use serde::Serialize;
use serde_json::json;
use statespace::InvalidState;
use statespace::game::{Score, Tree};

const MOST_LEAVES: usize = 16;
const MOST_LEVELS: usize = 4;

/// The nodes of a tree, each before its children. Only a leaf has a score.
#[derive(Default, Serialize)]
struct Nodes {
    children: Vec<Vec<usize>>,
    scores: Vec<Option<Score>>,
    depths: Vec<usize>,
}

impl Nodes {
    fn add(&mut self, tree: &Tree, depth: usize) -> usize {
        let index = self.children.len();
        self.children.push(Vec::new());
        self.depths.push(depth);
        self.scores.push(match tree {
            Tree::Leaf(score) => Some(*score),
            Tree::Node(_) => None,
        });
        let children = tree.children().iter();
        self.children[index] = children.map(|child| self.add(child, depth + 1)).collect();
        index
    }
}

pub(super) fn read(body: &str) -> Result<Figure, Fault> {
    let offset = lines(body).next().map_or(0, |(offset, _)| offset);
    let nodes = nodes(body).map_err(|cause| Fault::at(offset, cause))?;
    let mut data = json!(nodes);
    data["places"] = json!(kit::layout::tree(&nodes.children));
    Ok(Figure {
        title: "Alpha-beta on a game tree",
        data,
        text: body.into(),
        note: Some(
            "Each list is a choice of moves, and each number is a leaf. Max chooses in the outer list, and the players \
             then take turns. Which leaves does alpha-beta cut?"
                .into(),
        ),
    })
}

fn nodes(body: &str) -> Result<Nodes, String> {
    let tree: Tree = body
        .parse()
        .map_err(|cause: InvalidState| cause.to_string())?;
    let mut nodes = Nodes::default();
    nodes.add(&tree, 0);
    if tree.children().is_empty() {
        Err("the tree must be a list, as in `[3, [2, 5]]`".into())
    } else if nodes.scores.iter().flatten().count() > MOST_LEAVES {
        Err(format!("a tree has at most {MOST_LEAVES} leaves"))
    } else if nodes.depths.iter().any(|&depth| depth > MOST_LEVELS) {
        Err(format!("a tree has at most {MOST_LEVELS} levels of moves"))
    } else {
        Ok(nodes)
    }
}
