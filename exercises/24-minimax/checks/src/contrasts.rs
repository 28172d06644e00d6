//! Pairs of small games that each tell one mistake from the others.

use crate::case::GameCase;
use crate::diagnoses::*;
use crate::glue::Run;
use crate::graph::HIGHEST;
use crate::rules::{Rules, is_close};
use crate::tree::GameTree;
use judge::{Case, CheckContext, Diagnosis, Result};
use statespace::game::Turn::{Chance, Max, Min};

/// Its first, highest, lowest and last scores all differ, and their mean is 5.25.
const CHOICE: &str = "[4, 9, 2, 6]";
/// The same choice, for the player who moves second.
const REPLY: &str = "[[4, 9, 2, 6]]";

/// As [`judge::evidence::Contrast`], but it is also tried with the players exchanged.
pub(super) struct Contrast {
    pub(super) diagnosis: &'static Diagnosis,
    /// The control, which the code gets right, and the witness, on which it shows the symptom.
    trees: [GameTree; 2],
    symptom: Symptom,
}

/// It is given the value that was returned, as if the players had not been exchanged, and the run.
type Symptom = fn(f64, &Run) -> bool;

impl Contrast {
    fn new(diagnosis: &'static Diagnosis, trees: [GameTree; 2], symptom: Symptom) -> Contrast {
        Contrast {
            diagnosis,
            trees,
            symptom,
        }
    }

    fn written(diagnosis: &'static Diagnosis, texts: [&str; 2], symptom: Symptom) -> Contrast {
        Contrast::new(diagnosis, texts.map(GameTree::written), symptom)
    }

    pub(super) fn is_shown(&self, rules: Rules, ctx: &CheckContext<'_>) -> Result<bool> {
        let mirrored = self.trees.each_ref().map(GameTree::mirrored);
        for (sign, trees) in [(1.0, self.trees.clone()), (-1.0, mirrored)] {
            let [control, witness] = trees.map(|tree| GameCase::of_tree(tree, rules));
            if let Ok(run) = ctx.probe(&witness)?
                && let Some((value, _)) = run.returned
                && witness.judge(&run).is_err()
                && (self.symptom)(sign * value, &run)
                && ctx.passes(&control)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// For a wrong value, the most basic mistake first.
pub(super) fn of_values() -> Vec<Contrast> {
    let written = Contrast::written;
    let is_zero: Symptom = |value, _| is_close(value, 0.0);
    let min_first = [
        GameTree::written(REPLY),
        GameTree::with_turns(&[Min], CHOICE),
    ];
    vec![
        written(INFINITY_RETURNED, ["5", "[[5]]"], |value, run| {
            value.abs() >= f64::from(HIGHEST) && !run.reads.is_empty()
        }),
        written(BEST_STARTS_AT_ZERO, ["[-7, 3]", "[-7, -3]"], is_zero),
        written(BEST_STARTS_AT_ZERO, ["[[7, -3]]", "[[7, 3]]"], is_zero),
        Contrast::new(ROOT_PLAYER_ASSUMED, min_first, |value, _| value == 9.0),
        written(WRONG_PLAYER, ["[[5]]", CHOICE], |value, _| value == 2.0),
        written(WRONG_PLAYER, ["[[5]]", REPLY], |value, _| value == 9.0),
        written(LEAF_SIGN_WRONG, [REPLY, CHOICE], |value, _| value == -2.0),
        written(LEAF_SIGN_WRONG, [CHOICE, REPLY], |value, _| value == -9.0),
        written(CUT_TOO_EARLY, [CHOICE, REPLY], |_, run| {
            run.reads.len() == 1
        }),
        written(INFINITY_TOO_SMALL, ["[[5]]", "[[999999]]"], |_, _| true),
        written(INFINITY_TOO_SMALL, ["[[-5]]", "[[-999999]]"], |_, _| true),
        written(
            INFINITY_TOO_SMALL,
            ["[0, 1]", "[999998, 999999]"],
            |_, _| true,
        ),
    ]
}

/// For a right value with a wrong move.
pub(super) fn of_moves() -> Vec<Contrast> {
    vec![
        Contrast::written(BOUND_TAKEN_AS_VALUE, [CHOICE, "[3, [3, 1]]"], |_, run| {
            matches!(run.returned, Some((_, Some(2)))) && run.reads.len() == 2
        }),
        Contrast::written(INFINITY_TOO_SMALL, ["[-5]", "[-999999]"], |_, _| true),
    ]
}

/// For a wrong value of a game of chance.
pub(super) fn of_chance() -> Vec<Contrast> {
    // The scores of the witness add up to 44, its weights to 8, and their products to 71.
    let gamble = |diagnosis, symptom| {
        let trees = [&[(1, 5)][..], &[(2, 19), (1, 20), (3, 3), (2, 2)]];
        Contrast::new(diagnosis, trees.map(GameTree::gamble), symptom)
    };
    let thirds = [&[(1, 1), (1, 2)][..], &[(1, 999_999), (2, 999_998)]].map(GameTree::gamble);
    let twice = |turns, text| [GameTree::written(REPLY), GameTree::with_turns(turns, text)];
    let below_chance = ["[[[2, 0], 20]]", "[3, [[2, 0], 20]]"]
        .map(|text| GameTree::with_turns(&[Max, Chance, Min], text));
    let is_lowest: Symptom = |value, _| value == 2.0;
    vec![
        gamble(CHANCE_AS_PLAYER, |value, _| value == 2.0 || value == 20.0),
        gamble(WEIGHTS_IGNORED, |value, _| {
            [44.0, 44.0 / 4.0, 44.0 / 8.0].contains(&value)
        }),
        gamble(WEIGHTS_NOT_NORMALISED, |value, _| {
            [71.0, 71.0 / 4.0].contains(&value)
        }),
        gamble(AVERAGE_ROUNDED, |value, _| {
            [0.0, 7.0, 8.0, 9.0].contains(&value)
        }),
        Contrast::new(AVERAGE_ROUNDED, thirds, |value, _| {
            (value - (999_998.0 + 1.0 / 3.0)).abs() < 0.1
        }),
        Contrast::written(PLAYER_AVERAGED, [CHOICE, REPLY], |value, _| {
            is_close(value, 5.25)
        }),
        Contrast::new(TURNS_ASSUMED, twice(&[Max], REPLY), is_lowest),
        Contrast::new(
            TURNS_ASSUMED,
            twice(&[Max, Chance], "[[[4, 9, 2, 6]]]"),
            is_lowest,
        ),
        Contrast::new(CUT_BELOW_CHANCE, below_chance, |_, run| run.reads.len() < 4),
    ]
}
