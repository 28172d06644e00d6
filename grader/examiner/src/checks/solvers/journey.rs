//! A case for an optimal solver.

use super::Puzzle;
use crate::Result;
use crate::checks::paths::{FIXED_LIMIT, misshapen};
use crate::judge::{
    Breach, Case, Diagnoses, Lab, Outcome, Smaller, diagnoses, first_that_fits, require, words,
};
use signpost_runner::wire::encode;

diagnoses! { JOURNEY_DIAGNOSES;
    SOLVER_DETOURS "solver-detours"
    "Your solver finds legal paths, but not always shortest ones. That takes an estimate that is never too high, and a search that accepts a goal only when nothing shorter is left to try."
    SEARCHES_UNSOLVABLE "searches-unsolvable"
    "Your solver goes on searching when there is no solution. Far too many paths lead nowhere to try them all, so look for something that no move changes, and test it first."
    SOLVED_START_MISHANDLED "solved-start-mishandled"
    "Your solver goes wrong when the start is already the goal. The path is then that one state."
}

type Path = Option<Vec<String>>;

#[derive(Clone)]
pub(crate) struct Journey<S> {
    pub(crate) start: S,
    pub(crate) goal: S,
    /// One shortest path, if there is a path.
    pub(crate) route: Option<Vec<S>>,
}

impl<S: Puzzle> Journey<S> {
    /// `goal` can be reached from `start`. `None` if that is too hard to be a fair case.
    pub(crate) fn between(start: &S, goal: &S) -> Option<Self> {
        Some(Journey::along(&start.route(goal)?))
    }

    pub(crate) fn written([start, goal]: [&str; 2]) -> Self {
        Journey::between(&S::read(start), &S::read(goal)).expect("a written case is easy")
    }

    pub(crate) fn impossible(start: S, goal: S) -> Self {
        let route = None;
        Journey { start, goal, route }
    }

    /// Any stretch of a shortest path is itself one.
    fn along(route: &[S]) -> Self {
        Journey {
            start: route[0].clone(),
            goal: route[route.len() - 1].clone(),
            route: Some(route.to_vec()),
        }
    }

    pub(crate) fn fewest(&self) -> Option<usize> {
        self.route.as_ref().map(|route| route.len() - 1)
    }

    /// Whether `path` leads from the start to the goal by legal moves.
    pub(crate) fn judge_moves(&self, path: &[String]) -> std::result::Result<(), Breach> {
        let ends = [self.start.to_string(), self.goal.to_string()];
        require(
            path.first() == Some(&ends[0]) && path.last() == Some(&ends[1]),
            "The path runs from the start to the goal, both included.",
            || match (path.first(), path.last()) {
                (Some(first), Some(last)) => format!("Yours runs from {first} to {last}."),
                _ => "Yours is empty.".to_owned(),
            },
        )?;
        let mut state = self.start.clone();
        for text in &path[1..] {
            let mut neighbours = state.neighbours().into_iter();
            state = neighbours
                .find(|next| next.to_string() == *text)
                .ok_or_else(|| Breach {
                    promise: "Each step of the path is one move.",
                    detail: format!("No move leads from {state} to {text}."),
                })?;
        }
        Ok(())
    }

    /// The mistakes that show in the length of an answer, or in there being none.
    fn diagnose_length(&self, path: &Path, lab: &Lab<'_>) -> Result<Diagnoses> {
        let Some(route) = &self.route else {
            return Ok(Vec::new());
        };
        let fewest = route.len() - 1;
        let is_legal = path
            .as_ref()
            .is_some_and(|path| self.judge_moves(path).is_ok());
        let gave_up = path.is_none() && fewest > 3 && lab.passes(&Journey::along(&route[1..]))?;
        Ok(first_that_fits([
            (
                fewest == 0 && lab.passes(&Self::written(S::plain()))?,
                SOLVED_START_MISHANDLED,
            ),
            (is_legal, SOLVER_DETOURS),
            (gave_up, FIXED_LIMIT),
        ]))
    }
}

fn states<S: Puzzle>(path: &[String]) -> Vec<S> {
    path.iter().map_while(|text| text.parse().ok()).collect()
}

impl<S: Puzzle> Case for Journey<S> {
    type Answer = Path;

    fn input(&self) -> Vec<u8> {
        encode(&(self.start.to_string(), self.goal.to_string()))
    }

    fn judge(&self, path: &Path) -> std::result::Result<(), Breach> {
        if let Some(path) = path {
            self.judge_moves(path)?;
        }
        let moves = path.as_ref().map(|path| path.len() - 1);
        let promise = match moves {
            Some(_) => "The path has the fewest moves.",
            None => "The path is None only when there is no way to the goal.",
        };
        require(moves == self.fewest(), promise, || {
            let fewest = words::count(self.fewest().unwrap_or_default(), "move");
            format!("It can be done in {fewest}.")
        })
    }

    fn show(&self) -> String {
        format!("start = {}\ngoal  = {}", self.start, self.goal)
    }

    fn show_answer(&self, path: &Path) -> String {
        match path {
            Some(states) if !states.is_empty() => {
                format!("{}:\n{}", self.pinned(path), words::abridged(states, "\n"))
            }
            _ => self.pinned(path),
        }
    }

    fn pinned(&self, path: &Path) -> String {
        match path {
            Some(path) => format!("returned a path of {}", words::count(path.len(), "state")),
            None => "returned no path".to_owned(),
        }
    }

    fn size(&self) -> usize {
        self.route.as_ref().map_or(2, Vec::len)
    }

    /// A solver may build its tables again for every case.
    fn effort(&self) -> usize {
        4000
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        let route = self.route.as_deref().unwrap_or_default();
        let first_cut = (route.len() > 1).then_some(route.len() / 2);
        let cuts = std::iter::successors(first_cut, |&cut| (cut > 1).then_some(cut / 2));
        Box::new(cuts.flat_map(|cut| {
            let earlier_goal = S::ANY_GOAL.then(|| Journey::along(&route[..route.len() - cut]));
            [Journey::along(&route[cut..])]
                .into_iter()
                .chain(earlier_goal)
        }))
    }

    fn diagnose(&self, outcome: &Outcome<Path>, lab: &Lab<'_>) -> Result<Diagnoses> {
        let plain = Self::written(S::plain());
        let path = match outcome {
            Ok(path) => path,
            Err(fault) => {
                let endless = self.route.is_none() && fault.is_slow_to_show();
                let stuck = endless && lab.passes(&plain)?;
                return Ok(first_that_fits([(stuck, SEARCHES_UNSOLVABLE)]));
            }
        };
        if let (Ok(Some(found)), Some(route)) = (lab.probe(&plain)?, &plain.route)
            && let Some(shape) = misshapen(&states::<S>(&found), route)
        {
            return Ok(vec![shape]);
        }
        let particular = S::diagnose(self, path.as_deref().map(states).as_deref(), lab)?;
        if particular.is_empty() {
            return self.diagnose_length(path, lab);
        }
        Ok(particular)
    }
}
