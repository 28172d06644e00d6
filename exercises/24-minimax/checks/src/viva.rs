//! Games that are small enough to trace by hand.

use crate::case::GameCase;
use crate::families::{Recipe, Turns, score_within};
use crate::glue::Run;
use crate::rules::Rules;
use crate::text;
use crate::tree::GameTree;
use judge::{Outcome, Rng, Viva, VivaCase};
use signpost_runner::wire::decode;
use statespace::game::Turn;

const DRAWS: usize = 24;

const NOTES: &str = "Your function is given the state A. Each line says who moves in one state, and lists what `move_gen` gives for it, in that order. \"D = 3\" means that the game is over in D, with the score 3. States compare as their letters do.";

pub(super) fn minimax() -> Viva {
    Viva::new(NOTES, |rng| {
        sheets(
            Rules::Move,
            || digits(2).tree(rng),
            |case| case.graph.len() <= 9,
        )
    })
}

/// Each tree has at most nine leaves, of which at least two are cut.
pub(super) fn alpha_beta() -> Viva {
    let is_fit = |case: &GameCase| {
        let (graph, windows) = (&case.graph, case.graph.windows());
        let cut = graph.leaves().filter(|&leaf| windows[leaf].is_empty());
        (7..=9).contains(&graph.leaves().count()) && cut.count() >= 2
    };
    Viva::new(NOTES, move |rng| {
        sheets(Rules::Cuts, || digits(3).tree(rng), is_fit)
    })
    .asking_for_order("List the leaves on which it calls `score`, in order. Leave out any repeats.")
}

/// A choice between two gambles. The weights of each add up to 4, so that the arithmetic is exact.
pub(super) fn expectimax() -> Viva {
    let gamble = |rng: &mut Rng| {
        let weights = *rng.pick(&[[1, 3], [3, 1]]);
        GameTree::gamble(&weights.map(|weight| (weight, score_within(rng, [-4, 9]))))
    };
    Viva::new(NOTES, move |rng| {
        let choice = || {
            let player = *rng.pick(&[Turn::Max, Turn::Min]);
            GameTree::node(player, vec![gamble(rng), gamble(rng)])
        };
        sheets(Rules::Expectation, choice, |_| true)
    })
}

fn digits(depth: usize) -> Recipe {
    Recipe {
        turns: Turns::Alternating,
        depth: [2, depth],
        moves: [2, 3],
        scores: [-4, 9],
    }
}

fn sheets(
    rules: Rules,
    draw: impl FnMut() -> GameTree,
    is_fit: fn(&GameCase) -> bool,
) -> Vec<Sheet> {
    let cases = std::iter::repeat_with(draw).map(|tree| GameCase::of_tree(tree, rules));
    cases.filter(is_fit).take(DRAWS).map(Sheet).collect()
}

struct Sheet(GameCase);

impl VivaCase for Sheet {
    fn given(&self) -> String {
        text::game(&self.0)
    }

    fn input(&self) -> Vec<u8> {
        self.0.shuffled_input(1)
    }

    /// A call that breaks a rule gets a dummy answer, which a student could not know.
    fn result(&self, reply: &[u8]) -> Option<String> {
        let run: Run = decode(reply)?;
        let is_lawful = run.unfinished.is_none() && run.non_move.is_none();
        let returned = run.returned.filter(|_| is_lawful)?;
        Some(text::returned(&self.0, returned))
    }

    fn order(&self, outcome: &Outcome<Vec<u8>>) -> Option<Vec<String>> {
        let run: Run = decode(outcome.as_ref().ok()?)?;
        let names = run.reads.iter().map(|&leaf| self.0.name(leaf));
        (self.0.rules == Rules::Cuts).then(|| names.collect())
    }
}
