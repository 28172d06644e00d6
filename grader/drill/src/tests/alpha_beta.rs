use super::{accepts, faults};
use crate::alpha_beta::AlphaBeta;
use crate::game::{Game, Rule, Score};
use crate::question::{Mistake, Question};
use crate::rules::Rng;

fn question(shape: &str, scores: &[Score]) -> AlphaBeta {
    let mut scores = scores.iter().copied();
    let game = Game::new(shape, || scores.next().unwrap());
    AlphaBeta { game }
}

/// C is cut at a tie, E by the root's bound from three levels up, and I by a plain cut.
fn example() -> AlphaBeta {
    question("[.[..][[[..].].][..]]", &[5, 5, 1, 3, 9, 7, 6, 2, 8])
}

#[test]
fn the_leaves_may_be_those_that_are_read_or_those_that_are_cut() {
    assert_eq!(example().solution().answers, ["A B D F G H, value 6"]);
    accepts(
        &example(),
        &[
            "abdfgh6",
            "The root's value is 6, and the leaves read are H, G, F, D, B and A",
            "cut C E I, value 6",
            "C, E and I are pruned; 6",
            "read: a b d f g h; cut: c e i; root = 6",
            "A=5 B=5 D=3 F=7 G=6 H=2, value 6",
        ],
    );
    for unclear in [
        "A B D F G H",
        "6",
        "A B D F G H J 6",
        "A B D F G H, value -6",
        "A B D F G H, value 6 or 7",
        "A B D F G H, cut C E, value 6",
        "A B D F G H, cut A C E I, value 6",
        "not A B D F G H, value 6",
    ] {
        let marked = example().mark(unclear);
        assert!(matches!(marked, Err(Mistake::Unreadable(_))), "{unclear}");
    }
}

#[test]
fn a_wrong_answer_is_told_its_first_bad_leaf_and_its_method() {
    faults(
        &example(),
        &[
            ("A B C D E F G H I, 6", "leaves of minimax"),
            (
                "A B C D F G H, 6",
                "Leaf C is cut. At Q, alpha is 5 and beta is 5, so alpha >= beta. Yours are the leaves of a search that cuts only when alpha > beta.",
            ),
            ("A B D E F G H, 6", "its parent's bound only"),
            (
                "A B D F H, 6",
                "Leaf G is read. Just before it, alpha is 5 and beta is 7",
            ),
            ("C E I, 6", "You have exchanged"),
            ("A B D F G H, 7", "the root's value is 6, not 7"),
        ],
    );
}

/// With every leaf that is cut at the lowest score, or at the highest, the value must be the same.
#[test]
fn the_leaves_that_are_read_prove_the_value_and_each_wrong_method_reads_more() {
    let mut rng = Rng::new("test", None);
    for is_deep in [false, true].repeat(30) {
        let mut game = AlphaBeta::random(&mut rng, is_deep).game;
        let (right, value) = (game.reads(Rule::AlphaBeta), game.value());
        assert_ne!(game.reads(Rule::Strict), right);
        assert_eq!(game.reads(Rule::ParentOnly) != right, is_deep);
        for rule in [Rule::Strict, Rule::ParentOnly] {
            assert!(
                game.reads(rule)
                    .iter()
                    .zip(&right)
                    .all(|(more, fewer)| more >= fewer)
            );
        }
        for extreme in [0, 10] {
            for leaf in (0..right.len()).filter(|&leaf| !right[leaf]) {
                game.leaves[leaf].score = extreme;
            }
            assert_eq!(
                (game.value(), &game.reads(Rule::AlphaBeta)),
                (value, &right)
            );
        }
    }
}

/// Knuth and Moore's count for a perfect order is b^ceil(d/2) + b^floor(d/2) - 1.
#[test]
fn a_tree_of_equal_leaves_is_read_as_one_in_perfect_order() {
    let shape = (0..4).fold(".".to_owned(), |below, _| format!("[{}]", below.repeat(3)));
    let game = Game::new(&shape, || 1);
    let count = |rule| game.reads(rule).into_iter().filter(|&read| read).count();
    assert_eq!([Rule::AlphaBeta, Rule::Strict].map(count), [17, 81]);
}
