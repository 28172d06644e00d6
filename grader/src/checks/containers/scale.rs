//! Whether `search` gets through the whole eight puzzle within its allowance.

use super::EVERY;
use super::case::{Priority, Run, budget, show_strategy};
use crate::Result;
use crate::judge::{
    Breach, Case, Diagnoses, Dice, Lab, Outcome, diagnoses, first_that_fits, require,
};
use signpost_runner::graph::Space;
use signpost_runner::metered::ALLOWANCE;
use signpost_runner::wire::encode;
use statespace::strategy::{Pruning, Strategy};

diagnoses! { DIAGNOSES;
    LISTS_SCANNED "lists-scanned"
    "You compare each child with a great many states, so the work grows with the square of the space. Keep the states that you prune by in a set, those on Open as well as those on Closed."
    STATES_COPIED "states-copied"
    "You clone a great many states at each step, as happens when each entry carries its whole route. Let an entry point to its parent, and build the one route that you need at the end."
}

/// The boards that can be reached from any one.
const REACHABLE: usize = 181_440;

/// Short runs with duplicates on Open, and then the whole space with each container.
pub(super) fn sweeps(dice: &mut Dice) -> Vec<Sweep> {
    let plans = [
        (Pruning::Closed, dice.between(6000, 8000)),
        (Pruning::OpenAndClosed, usize::MAX),
    ];
    let strategies = plans.iter().flat_map(|&(pruning, limit)| {
        EVERY.map(|container| Strategy {
            container,
            pruning,
            limit,
        })
    });
    let sweep = |strategy| {
        let board = dice
            .shuffled(0..9)
            .iter()
            .fold(0, |board, tile| board << 4 | tile);
        Sweep { board, strategy }
    };
    strategies.map(sweep).collect()
}

#[derive(Clone)]
pub(super) struct Sweep {
    board: u64,
    strategy: Strategy,
}

impl Sweep {
    fn removals(&self) -> usize {
        self.strategy.limit.min(REACHABLE)
    }
}

impl Case for Sweep {
    type Answer = Run;

    fn input(&self) -> Vec<u8> {
        let space = Space {
            states: Vec::new(),
            masked: false,
            budget: budget(self.removals()),
        };
        encode(&(
            space,
            Some(self.board),
            self.strategy,
            Priority::G.weights(),
        ))
    }

    fn judge(&self, (meter, returned): &Run) -> std::result::Result<(), Breach> {
        require(
            !meter.is_overspent(),
            "The work for each child does not grow with the size of the space.",
            || {
                format!(
                    "The allowance is {ALLOWANCE} comparisons, hashes and clones for each state listed."
                )
            },
        )?;
        let removals = self.removals();
        let is_whole = returned.as_ref().is_some_and(|returned| {
            returned.inspected.len() == removals && returned.path.is_none()
        });
        require(
            is_whole && meter.calls >= removals as u64,
            "A search with no goal goes on until Open is empty or the limit is reached, and no further.",
            || {
                format!(
                    "That is {removals} inspections, each with a call of move_gen, and no path."
                )
            },
        )
    }

    fn show(&self) -> String {
        format!(
            "the eight puzzle, with no goal\n{}, priority g",
            show_strategy(self.strategy)
        )
    }

    fn show_answer(&self, (meter, returned): &Run) -> String {
        let ending = returned.as_ref().map_or("was stopped".into(), |returned| {
            format!("inspected {}", returned.inspected.len())
        });
        format!(
            "{ending} after {} calls of move_gen, which listed {} states.\nIt compared or hashed a state {} times, and cloned one {} times",
            meter.calls, meter.listed, meter.looks, meter.clones
        )
    }

    fn size(&self) -> usize {
        self.removals()
    }

    fn diagnose(&self, outcome: &Outcome<Run>, _: &Lab<'_>) -> Result<Diagnoses> {
        Ok(match outcome {
            Ok((meter, _)) if meter.is_overspent() => first_that_fits([
                (meter.looks > meter.clones, LISTS_SCANNED),
                (true, STATES_COPIED),
            ]),
            _ => Vec::new(),
        })
    }
}
