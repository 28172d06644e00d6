//! The climbs that steepest ascent can make, with every way of breaking ties.

use crate::case::{Finding, Misstep};
use crate::diagnose::{GOES_ON, STEP_WRONG, STOPS_TOO_SOON};
use crate::glue::{Terrain, name};
use crate::terrain::States;
use judge::symptoms::{ILLEGAL_MOVE, ITEM_MISSING};
use judge::words;
use pathfinding::prelude::bfs_reach;
use std::cmp::Ordering;

/// Steepest ascent with at most this many sideways moves in a row.
#[derive(Clone, Copy)]
pub(crate) struct Climb {
    pub(crate) sideways: usize,
}

/// A state, and how many sideways moves in a row led to it.
type Position = (usize, usize);

/// Where the climbs from one start can be, and where they can stop.
#[derive(Default)]
pub(crate) struct Reach {
    pub(crate) visited: States,
    pub(crate) ends: States,
}

impl Climb {
    fn legal_steps(self, terrain: &Terrain, (state, in_a_row): Position) -> Vec<Position> {
        let step = |next: usize| match terrain.value(next).cmp(&terrain.value(state)) {
            Ordering::Greater => Some((next, 0)),
            Ordering::Equal if in_a_row < self.sideways => Some((next, in_a_row + 1)),
            _ => None,
        };
        let best = terrain.best_neighbours(state);
        best.into_iter().filter_map(step).collect()
    }

    pub(crate) fn reach(self, terrain: &Terrain, start: usize) -> Reach {
        let mut reach = Reach::default();
        for position in bfs_reach((start, 0), |&position| self.legal_steps(terrain, position)) {
            reach.visited.insert(position.0);
            if self.legal_steps(terrain, position).is_empty() {
                reach.ends.insert(position.0);
            }
        }
        reach
    }

    /// At most how many states one climb has.
    pub(crate) fn longest(self, terrain: &Terrain) -> usize {
        terrain.levels().len() * (self.sideways + 1)
    }

    /// Whether `path` is a whole climb from `start`.
    pub(super) fn inspect_path(self, terrain: &Terrain, start: usize, path: &[usize]) -> Finding {
        let end = self.follow(terrain, start, path)?;
        let Some(&(next, _)) = self.legal_steps(terrain, end).first() else {
            return Ok(());
        };
        let detail = format!(
            "Yours stops at {}, and may still move to {}.",
            terrain.describe(end.0),
            terrain.describe(next)
        );
        let promise =
            "The climb stops only when it has no move up, and no sideways move that it may make.";
        Err(Misstep::new(STOPS_TOO_SOON, promise, detail)
            .at(end.0)
            .wanting(next))
    }

    /// Where `path` ends, if it is the first part of a climb from `start`.
    pub(super) fn follow(
        self,
        terrain: &Terrain,
        start: usize,
        path: &[usize],
    ) -> Finding<Position> {
        if path.first() != Some(&start) {
            let detail = format!("The start is {}.", name(start));
            let promise = "The path begins with the start.";
            return Err(Misstep::new(ITEM_MISSING, promise, detail).wanting(start));
        }
        path[1..].iter().try_fold((start, 0), |position, &next| {
            let mut steps = self.legal_steps(terrain, position).into_iter();
            let step = steps.find(|&(state, _)| state == next);
            step.ok_or_else(|| illegal_step(terrain, position, next).at(next))
        })
    }
}

fn illegal_step(terrain: &Terrain, (state, in_a_row): Position, next: usize) -> Misstep {
    let step = format!(
        "Yours goes from {} to {}",
        terrain.describe(state),
        terrain.describe(next)
    );
    if !terrain.neighbours(state).contains(&next) {
        let promise = "Each state of the path is a neighbour of the one before it.";
        return Misstep::new(ILLEGAL_MOVE, promise, format!("{step}."));
    }
    let best = terrain.best_neighbours(state)[0];
    if terrain.value(next) < terrain.value(best) {
        let detail = format!("{step}, but {} is higher.", terrain.describe(best));
        let promise = "Each move goes to a neighbour with the highest value.";
        Misstep::new(STEP_WRONG, promise, detail).wanting(best)
    } else if terrain.value(next) < terrain.value(state) {
        Misstep::new(GOES_ON, "No move goes down.", format!("{step}."))
    } else {
        let detail = format!(
            "{step}, which makes {} in a row.",
            words::count(in_a_row + 1, "sideways move")
        );
        let promise = "The climb makes at most `sideways` sideways moves in a row.";
        Misstep::new(GOES_ON, promise, detail)
    }
}
