//! The leaves that alpha-beta reads in a small game tree, and the root's value.

use crate::game::{Game, Rule, Ruling, Score};
use crate::question::{Mistake, Question, Solution, Text, given, row, spaced};
use crate::rules::Rng;
use crate::typed;
use grader::picture::{Diagram, Drawing, Line, Node, Picture, Shape};

/// Each has four levels of moves, which a deep cut needs, and at most the twelve leaves A to L.
const SHAPES: [&str; 5] = [
    "[[..][[[..][..]][..]][..]]",
    "[[[..][..]][[[..][..]][..]]]",
    "[[...][[[..].][...]][..]]",
    "[[[..].][.[[..][..]]][[..].]]",
    "[[..][[..][..]][[[...].][..]]]",
];

const RIVALS: [(Rule, &str); 3] = [
    (Rule::Never, "minimax, which cuts nothing"),
    (Rule::Strict, "a search that cuts only when alpha > beta"),
    (
        Rule::ParentOnly,
        "a search that compares a node with its parent's bound only, and forgets those from higher up",
    ),
];

const FILLERS: [&str; 12] = [
    "and", "then", "the", "is", "are", "has", "with", "of", "off", "leaf", "leaves", "s",
];

pub(super) struct AlphaBeta {
    pub(super) game: Game,
}

impl AlphaBeta {
    /// A tree with one cut at a tie and one that is not. `is_deep` asks for a cut by a bound from above
    /// the parent. No two wrong methods that err read the same leaves.
    pub(super) fn random(rng: &mut Rng, is_deep: bool) -> AlphaBeta {
        let shape = *rng.pick(&SHAPES);
        loop {
            let game = Game::new(shape, || rng.within(1..=9));
            let (right, strict) = (game.reads(Rule::AlphaBeta), game.reads(Rule::Strict));
            if strict == right || !strict.contains(&false) {
                continue;
            }
            let shallow = game.reads(Rule::ParentOnly);
            if (shallow != right) == is_deep && shallow != strict && shallow.contains(&false) {
                return AlphaBeta { game };
            }
        }
    }

    /// What happens to the leaf with this `ruling`, and why.
    fn reason(&self, ruling: &Ruling) -> String {
        let [alpha, beta] = bounds(ruling);
        match ruling.cut_at {
            Some(node) => format!(
                "is cut. At {}, alpha is {alpha} and beta is {beta}, so alpha >= beta.",
                self.game.name(node)
            ),
            None => format!(
                "is read. Just before it, alpha is {alpha} and beta is {beta}, so alpha < beta."
            ),
        }
    }

    /// The first leaf about which `claimed` is wrong.
    fn first_fault(&self, claimed: &[bool]) -> Option<String> {
        let right = self.game.reads(Rule::AlphaBeta);
        let leaf = (0..right.len()).find(|&leaf| claimed[leaf] != right[leaf])?;
        let reason = self.reason(&self.game.rulings(Rule::AlphaBeta)[leaf]);
        let mut fault = format!("Leaf {} {reason}", letter(leaf));
        if let Some((_, method)) = RIVALS
            .iter()
            .find(|(rule, _)| self.game.reads(*rule) == claimed)
        {
            fault += &format!(" Yours are the leaves of {method}.");
        } else if claimed.iter().zip(&right).all(|(one, other)| one != other) {
            fault += " You have exchanged the leaves that are read and those that are cut.";
        }
        Some(fault)
    }
}

fn letter(leaf: usize) -> char {
    char::from(b'A' + leaf as u8)
}

fn bounds(ruling: &Ruling) -> [String; 2] {
    let written =
        |(bound, none): (Option<Score>, &str)| bound.map_or(none.into(), |it| it.to_string());
    [(ruling.alpha, "-inf"), (ruling.beta, "+inf")].map(written)
}

/// For each of `count` leaves, whether the answer says that it is read. It may list those, or those
/// that are cut, or both.
fn read_leaves(answer: &str, count: usize) -> Option<Vec<bool>> {
    let symbols = typed::symbols(answer, &FILLERS);
    let marks = [
        ("value", ""),
        ("root", ""),
        ("pruned", "-"),
        ("cut", "-"),
        ("read", "+"),
    ];
    let text = marks
        .iter()
        .fold(symbols, |text, (word, mark)| text.replace(word, mark));
    let mut signs: Vec<char> = text.chars().filter(|sign| !sign.is_ascii_digit()).collect();
    // In "C and D are cut", the word follows its leaves.
    if signs.ends_with(&['-']) || signs.ends_with(&['+']) {
        signs.reverse();
    }
    let (mut said, mut is_read) = (vec![None; count], true);
    for sign in signs {
        if let '+' | '-' = sign {
            is_read = sign == '+';
            continue;
        }
        let leaf = (0..count).find(|&leaf| letter(leaf) == sign.to_ascii_uppercase())?;
        if said[leaf].replace(is_read) == Some(!is_read) {
            return None;
        }
    }
    let unlisted = match (said.contains(&Some(true)), said.contains(&Some(false))) {
        (true, false) => Some(false),
        (false, true) => Some(true),
        _ => None,
    };
    said.into_iter().map(|said| said.or(unlisted)).collect()
}

/// The only number after the word "value", or else the only number of all.
fn read_value(answer: &str) -> Option<Score> {
    let only = |text: &str| match Vec::from_iter(typed::numbers(text))[..] {
        [number] if !typed::has_digit_after(text, "-") => number.parse().ok(),
        _ => None,
    };
    let answer = answer.to_lowercase();
    let labelled = answer.rsplit_once("value").and_then(|(_, rest)| only(rest));
    labelled.or_else(|| only(&answer))
}

impl Question for AlphaBeta {
    fn text(&self) -> Text {
        let game = &self.game;
        let child = |&node: &usize| match game.score(node) {
            Some(score) => format!("{}={score}", game.name(node)),
            None => game.name(node).into(),
        };
        let line = |node: usize| {
            let player = if game.is_max(node) { "Max" } else { "Min" };
            let children = spaced(game.children[node].iter().map(child));
            format!("{player} {}: {children}", game.name(node))
        };
        let inner = (0..game.children.len()).filter(|&node| game.score(node).is_none());
        Text {
            title: "Alpha-beta".into(),
            rules: "Each node is listed with its player and its children, and each leaf with its score for Max. \
                    Alpha-beta begins at the root P, and tries children from left to right. It passes both bounds down, \
                    and cuts the rest of a node's children as soon as alpha >= beta."
                .into(),
            given: inner.map(line).collect(),
            task: "Give the leaves that are read, and the value of the root.".into(),
            form: "the letters and then the value, as in A B D, value 5. You may give the other leaves instead, as in cut C E, value 5",
        }
    }

    fn picture(&self) -> Picture {
        let game = &self.game;
        let node = |(node, [across, down]): (usize, [f64; 2])| {
            let name = game.name(node).to_string();
            let (shape, label, note) = match game.score(node) {
                Some(score) => (Shape::Square, score.to_string(), name),
                None if game.is_max(node) => (Shape::Up, name, String::new()),
                None => (Shape::Down, name, String::new()),
            };
            // Flatter than usual, so that four questions fit one side.
            let at = [across, down * 0.8];
            Node {
                at,
                label,
                note,
                shape,
                ..Node::default()
            }
        };
        let lines = game
            .children
            .iter()
            .enumerate()
            .flat_map(|(parent, children)| {
                children.iter().map(move |&child| Line {
                    ends: [parent, child],
                    ..Line::default()
                })
            });
        let places = kit::layout::tree(&game.children);
        let diagram = Diagram {
            description: "The game tree".into(),
            nodes: places.into_iter().enumerate().map(node).collect(),
            lines: lines.collect(),
        };
        given([(
            "Max points up, and Min points down.",
            Drawing::Diagram(diagram),
        )])
    }

    fn mark(&self, answer: &str) -> Result<(), Mistake> {
        let count = self.game.leaves.len();
        let Some((claimed, value)) = read_leaves(answer, count).zip(read_value(answer)) else {
            return Err(Mistake::Unreadable(format!(
                "Give the leaves that are read, from A to {}, and then one number for the root's value.",
                letter(count - 1)
            )));
        };
        let right = self.game.value();
        match self.first_fault(&claimed) {
            Some(fault) => Err(Mistake::Wrong(fault)),
            None if value == right => Ok(()),
            None => Err(Mistake::Wrong(format!(
                "Your leaves are right, but the root's value is {right}, not {value}."
            ))),
        }
    }

    fn solution(&self) -> Solution {
        let mut table = vec![row(["Leaf", "Alpha", "Beta", "It is"])];
        let mut read = Vec::new();
        for (leaf, ruling) in self.game.rulings(Rule::AlphaBeta).iter().enumerate() {
            let fate = match ruling.cut_at {
                Some(node) => format!("cut at {}", self.game.name(node)),
                None => {
                    read.push(letter(leaf));
                    format!("read, and scores {}", self.game.leaves[leaf].score)
                }
            };
            let [alpha, beta] = bounds(ruling);
            table.push(vec![letter(leaf).into(), alpha, beta, fate]);
        }
        Solution {
            answers: vec![format!("{}, value {}", spaced(read), self.game.value())],
            method: "Alpha is the most that Max has secured on the way from the root, and beta is the least that Min has \
                     secured. The table gives them just before each leaf is read, or at the node that cuts it."
                .into(),
            table,
        }
    }
}
