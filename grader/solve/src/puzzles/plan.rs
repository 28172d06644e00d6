//! Planning problems in PDDL. A plan is written as its actions, such as `(pick-up a)`.

use crate::instance::{Checked, Entry, Finding, Instance, Request, decoded};
use crate::layout::grouped;
use crate::menu::Menu;
use crate::method::{Algorithm::*, Heuristic, Method};
use crate::probe::{Known, Length, Probe};
use crate::read;
use crate::recipes::own;
use grader::{Error, Result};
use judge::words;
use pages::progress::{Drawn, Step};
use pddl::{Change, Domain, Grounded, Task};
use signpost_runner::wire::encode;
use statespace::strips::{Action, Fact};
use std::path::PathBuf;

/// The probe tries every action in every state, so it is not made for more than this.
const MOST_ACTIONS_TO_PROBE: usize = 500;
/// A longer answer is not followed.
const LONGEST_PLAN: usize = 1_000_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The PDDL file with the actions
    domain: PathBuf,
    /// The PDDL file with the objects, the start and the goal
    problem: PathBuf,
}

impl Args {
    pub(super) fn request(&self) -> Result<Request> {
        let domain = read::file(&self.domain, Domain::parse)?;
        let task = read::file(&self.problem, |text| Task::parse(domain, text))?;
        let grounded = task
            .ground()
            .map_err(|cause| Error::in_file(&self.problem, cause))?;
        let methods = vec![
            Method::own(Astar, own::TUNED_SHORTEST_PLAN)
                .with(Heuristic::LmCut)
                .optimal(true),
            Method::own(Astar, own::SHORTEST_PLAN)
                .with(Heuristic::HMax)
                .optimal(true),
            Method::own(BestFirst, own::TUNED_GREEDY_PLAN)
                .with(Heuristic::Novelty)
                .optimal(false),
            Method::own(BestFirst, own::GREEDY_PLAN)
                .with(Heuristic::RelaxedPlan)
                .optimal(false),
        ];
        let shared = encode(&grounded.strips);
        let entry = Entry::new(Planning { task, grounded });
        Ok(Request::new(vec![entry], Menu::of(methods, &[Astar])).sharing(shared))
    }
}

struct Planning {
    task: Task,
    grounded: Grounded,
}

impl Planning {
    /// What each step of the plan in `answer` does, if the answer is a plan.
    fn changes(&self, answer: &[u8]) -> Checked<Option<Vec<Change>>> {
        let Some(plan): Option<Vec<usize>> = decoded(answer)? else {
            return Ok(None);
        };
        if plan.len() > LONGEST_PLAN {
            return Err(format!("it has more than {} steps", grouped(LONGEST_PLAN)));
        }
        let steps: Option<Vec<_>> = plan
            .iter()
            .map(|&index| self.grounded.steps.get(index))
            .collect();
        self.task
            .follow(&steps.ok_or("it has an action that does not exist")?)
            .map(Some)
    }
}

fn length_of(moves: usize) -> Length {
    Length {
        moves,
        cost: moves as f64,
        rounding: 0.0,
    }
}

impl Instance for Planning {
    fn impossible(&self) -> Option<String> {
        let fact = self.grounded.unreachable.as_ref()?;
        Some(format!(
            "the goal needs {fact}, and no action can ever bring that about"
        ))
    }

    fn job(&self) -> Vec<u8> {
        Vec::new()
    }

    fn check(&self, answer: &[u8]) -> Checked {
        let Some(changes) = self.changes(answer)? else {
            return Ok(Finding::default());
        };
        let count = changes.len();
        Ok(Finding {
            solved: true,
            cost: Some(count.into()),
            length: Some(length_of(count)),
            summary: Some(format!(
                "a plan of {}",
                words::count(grouped(count), "action")
            )),
            plan: Some(changes.into_iter().map(|change| change.action).collect()),
            ..Finding::default()
        })
    }

    fn best(&self, probe: Probe) -> Known<Length> {
        let strips = &self.grounded.strips;
        if strips.actions.len() > MOST_ACTIONS_TO_PROBE
            || strips.facts.len() > 4 * MOST_ACTIONS_TO_PROBE
        {
            return Known::Nothing;
        }
        // A state has a byte for each fact, which is 1 if the fact is true.
        let start = Vec::from_iter(
            (0..strips.facts.len()).map(|fact| u8::from(strips.start.contains(&fact))),
        );
        let has = |state: &[u8], facts: &[Fact]| facts.iter().all(|&fact| state[fact] == 1);
        let after = |state: &Vec<u8>, action: &Action| {
            let mut state = state.clone();
            action.deletes.iter().for_each(|&fact| state[fact] = 0);
            action.adds.iter().for_each(|&fact| state[fact] = 1);
            state
        };
        let moves = |state: &Vec<u8>| {
            let possible = strips
                .actions
                .iter()
                .filter(|action| has(state, &action.preconditions));
            possible.map(|action| after(state, action)).collect()
        };
        let path = probe.unweighted(start, moves, |state| has(state, &strips.goal));
        path.map(|states| length_of(states.len() - 1))
    }

    fn progress(&self, answer: &[u8]) -> Option<Drawn> {
        let changes = self.changes(answer).ok().flatten().unwrap_or_default();
        let step = |Change {
                        action,
                        added,
                        deleted,
                    }| Step {
            action,
            added,
            deleted,
        };
        Some(Drawn::Plan {
            name: self.task.name.clone(),
            start: self.task.start_facts(),
            goal: self.task.goal_facts(),
            steps: changes.into_iter().map(step).collect(),
        })
    }
}
