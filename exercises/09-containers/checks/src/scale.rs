//! Whether `search` gets through the whole eight puzzle within its allowance.

use crate::EVERY;
use crate::case::{Run, budget, show_strategy};
use judge::Fault;
use judge::symptoms::{ANSWER_MISSED, GIVES_UP_EARLY, PATH_BROKEN};
use judge::{
    Breach, Case, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Result, Rng, diagnoses,
    first_fitting, first_that_fits, require,
};
use kit::open_list::Priority;
use kit::paths;
use kit::search::diagnose::basics::NO_PATH_MISHANDLED;
use kit::tiles::steps;
use signpost_runner::graph::{Space, State};
use signpost_runner::metered::ALLOWANCE;
use signpost_runner::wire::encode;
use statespace::strategy::{Container, Pruning, Strategy};

diagnoses! { DIAGNOSES;
    LISTS_SCANNED "lists-scanned"
    "You compare each child with a great many states, so the work grows with the square of the space. Keep the states that you prune by in a set, those on Open as well as those on Closed."
    OPEN_SHIFTED "open-slow"
    "Your search is quick while Open is short, and runs out of time when it holds several hundred thousand entries. Scanning Open does that, and so does `remove(0)` or `insert` on a `Vec`, which shifts every entry."
    STATES_COPIED "states-copied"
    "You clone a great many states at each step. Check whether you copy a whole list or give each entry its whole route, when an entry needs only to point to its parent."
}

/// The boards that can be reached from any one.
const REACHABLE: usize = 181_440;

/// Two boards that are as far apart as any, so that a queue meets the second almost last.
const FAR_APART: [[usize; 9]; 2] = [[1, 2, 3, 4, 5, 6, 7, 8, 0], [8, 6, 7, 2, 5, 4, 3, 0, 1]];
const FARTHEST: usize = 31;

/// With no pruning, so many removals leave Open so long that shifting it at each step takes minutes.
const UNPRUNED_REMOVALS: usize = 400_000;

/// Short runs with duplicates on Open, the whole space with each container, long runs with no
/// pruning, and then a far goal.
pub(super) fn sweeps(rng: &mut Rng) -> Vec<Sweep> {
    let plans = [
        (Pruning::Closed, rng.between(6000, 8000)),
        (Pruning::OpenAndClosed, usize::MAX),
        (Pruning::Nothing, UNPRUNED_REMOVALS),
    ];
    let strategies = plans.iter().flat_map(|&(pruning, limit)| {
        EVERY.map(|container| Strategy {
            container,
            pruning,
            limit,
        })
    });
    let sweep = |strategy| {
        let board = rng
            .shuffled(0..9)
            .iter()
            .fold(0, |board, tile| board << 4 | tile);
        Sweep {
            board,
            goal: None,
            strategy,
        }
    };
    let mut sweeps: Vec<Sweep> = strategies.map(sweep).collect();
    sweeps.push(to_a_far_goal(rng));
    sweeps
}

/// Only here is a route built from a great many entries, so only here does a narrow index show.
fn to_a_far_goal(rng: &mut Rng) -> Sweep {
    let names = [vec![0], rng.shuffled(1..9)].concat();
    let packed = |tiles: [usize; 9]| {
        tiles
            .iter()
            .rev()
            .fold(0, |board, &tile| board << 4 | names[tile])
    };
    let [board, goal] = FAR_APART.map(packed);
    let strategy = Strategy {
        container: Container::Queue,
        pruning: Pruning::OpenAndClosed,
        limit: usize::MAX,
    };
    Sweep {
        board,
        goal: Some(goal),
        strategy,
    }
}

/// The board that `start` becomes when its blank visits the cells of `route`, if it can.
fn followed(start: u64, route: &[usize]) -> Option<u64> {
    let tile = |board: u64, cell: usize| (cell < 9).then(|| board >> (4 * cell) & 15);
    if tile(start, *route.first()?)? != 0 {
        return None;
    }
    route.windows(2).try_fold(start, |board, step| {
        let (blank, cell, moved) = (step[0], step[1], tile(board, step[1])?);
        let is_beside = steps(3, blank, cell) == 1;
        is_beside.then(|| board ^ moved << (4 * cell) ^ moved << (4 * blank))
    })
}

#[derive(Clone)]
pub(super) struct Sweep {
    board: u64,
    goal: Option<u64>,
    strategy: Strategy,
}

impl Sweep {
    /// By g alone each new entry would go last, and a sorted list would do as well as a heap.
    fn priority(&self) -> Priority {
        match self.strategy.pruning {
            Pruning::Nothing => Priority::Sum,
            _ => Priority::G,
        }
    }

    fn removals(&self) -> usize {
        match self.strategy.pruning {
            Pruning::OpenAndClosed => REACHABLE,
            _ => self.strategy.limit,
        }
    }

    /// Whether this container is quick with a short Open, and too slow with a long one. Both are
    /// tried, because the sweep in which time runs out depends on the machine.
    fn is_slowed_by_open(&self, ctx: &CheckContext<'_>) -> Result<bool> {
        let unpruned = |limit| Sweep {
            board: self.board,
            goal: None,
            strategy: Strategy {
                pruning: Pruning::Nothing,
                limit,
                ..self.strategy
            },
        };
        if !ctx.passes(&unpruned(5000))? {
            return Ok(false);
        }
        let long = ctx.probe(&unpruned(UNPRUNED_REMOVALS))?;
        Ok(matches!(long, Err(Fault::OutOfTime(_))))
    }
}

impl Case for Sweep {
    type Answer = Run;

    fn input(&self) -> Vec<u8> {
        // The runner knows a board by its blank's cell, so these are the estimates of the nine cells.
        let estimated = |cell: u64| State {
            h: 100 * cell,
            ..State::default()
        };
        let space = Space {
            states: (0..9).map(estimated).collect(),
            masked: false,
            budget: budget(self.removals()),
        };
        encode(&(
            space,
            Some((self.board, self.goal)),
            self.strategy,
            self.priority().weights(),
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
        if self.goal.is_some() {
            let route = returned
                .as_ref()
                .and_then(|returned| returned.path.as_deref());
            let route = route.unwrap_or_default();
            return require(
                route.len() == FARTHEST + 1 && followed(self.board, route) == self.goal,
                "The path is the goal's own route, however many entries came before it.",
                || format!("That is a path of {FARTHEST} moves, from the start to the goal."),
            );
        }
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
        let goal = self.goal.map_or("no goal".into(), |_| {
            format!("a goal {FARTHEST} moves away")
        });
        let priority = match self.priority() {
            Priority::G => "g",
            _ => "g plus 100 times the blank's cell",
        };
        format!(
            "the eight puzzle, with {goal}\n{}, priority {priority}",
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

    /// A route here is the cells that the blank visits.
    fn mend(&self, outcome: &Outcome<Run>) -> Mended<Run> {
        let (meter, returned) = outcome.as_ref().ok()?;
        let mut returned = returned.clone()?;
        let route = returned.path.take()?;
        let slip = match self.goal {
            Some(goal) => {
                let blank = |board: u64| (0..9).find(|cell| board >> (4 * cell) & 15 == 0);
                let is_route = |route: &[usize]| followed(self.board, route) == self.goal;
                let (route, slip) =
                    paths::mend(&route, &blank(self.board)?, |_| blank(goal), is_route)?;
                returned.path = Some(route);
                slip
            }
            None => route.is_empty().then_some(NO_PATH_MISHANDLED)?,
        };
        Some(((*meter, Some(returned)), slip))
    }

    fn symptom(&self, (_, returned): &Run) -> Option<&'static Diagnosis> {
        let returned = returned.as_ref()?;
        first_fitting([
            (returned.path.is_some(), PATH_BROKEN),
            (self.goal.is_some(), ANSWER_MISSED),
            (returned.inspected.len() < self.removals(), GIVES_UP_EARLY),
        ])
    }

    fn diagnose(&self, outcome: &Outcome<Run>, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        Ok(match outcome {
            Ok((meter, _)) if meter.is_overspent() => first_that_fits([
                (meter.looks > meter.clones, LISTS_SCANNED),
                (true, STATES_COPIED),
            ]),
            Err(Fault::OutOfTime(_)) => {
                first_that_fits([(self.is_slowed_by_open(ctx)?, OPEN_SHIFTED)])
            }
            _ => Vec::new(),
        })
    }
}
