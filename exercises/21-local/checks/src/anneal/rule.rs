//! Whether a walk is the one that its proposals decide.

use super::Anneal;
use crate::case::{Finding, Misstep, Search};
use crate::diagnose::{NOT_THE_BEST, STEP_WRONG, STOPS_TOO_SOON};
use crate::glue::{Chance, Terrain, name};
use judge::words;

/// One proposal, and what the code did with it.
pub(super) struct Step {
    from: usize,
    proposed: usize,
    /// The state of the next call of `propose`.
    to: usize,
    pub(super) gain: f64,
    pub(super) draw: f64,
    pub(super) temperature: f64,
}

impl Step {
    /// Whether the code moved or stayed as `accepts` says.
    pub(super) fn is_decided_by(&self, accepts: bool) -> bool {
        self.to == if accepts { self.proposed } else { self.from }
    }

    /// The lesson's decision, for a step with this `gain`.
    pub(super) fn accepts(&self, gain: f64) -> bool {
        -gain < largest_loss(self.draw, self.temperature)
    }

    pub(super) fn is_right(&self) -> bool {
        self.is_decided_by(self.accepts(self.gain))
    }
}

/// A proposal is accepted if it loses less value than this.
fn largest_loss(draw: f64, temperature: f64) -> f64 {
    -temperature * draw.ln()
}

/// Whether rounding cannot change the decision. Every loss is a whole number, so this holds in every
/// landscape or in none.
pub(super) fn is_clear(chance: &Chance) -> bool {
    let limit = largest_loss(chance.draw, chance.temperature);
    (limit - limit.round()).abs() > 0.05
}

/// The steps between the calls of `walk`, until `propose` gives `None`.
pub(super) fn steps(case: &Search<Anneal>, walk: &[usize]) -> Vec<Step> {
    let terrain = &case.terrain;
    let step = |(pair, chance): (&[usize], &Chance)| {
        let proposed = chance.among(terrain.neighbours(pair[0]))?;
        Some(Step {
            from: pair[0],
            proposed,
            to: pair[1],
            gain: (terrain.value(proposed) - terrain.value(pair[0])) as f64,
            draw: chance.draw,
            temperature: chance.temperature,
        })
    };
    walk.windows(2)
        .zip(&case.method.chances)
        .map_while(step)
        .collect()
}

/// The calls of `walk`, up to the first that gives `None`.
pub(super) fn visited<'a>(case: &Search<Anneal>, walk: &'a [usize]) -> &'a [usize] {
    &walk[..walk.len().min(steps(case, walk).len() + 1)]
}

pub(super) fn inspect_moves(case: &Search<Anneal>, walk: &[usize]) -> Finding {
    let (terrain, start) = (&case.terrain, case.starts[0]);
    if walk.first().is_some_and(|&first| first != start) {
        let detail = format!("The start is {}.", name(start));
        let promise = "The first call of `propose` is on the start.";
        return Err(Misstep::new(STEP_WRONG, promise, detail)
            .at(walk[0])
            .wanting(start));
    }
    let steps = steps(case, walk);
    if let Some(index) = steps.iter().position(|step| !step.is_right()) {
        return Err(wrong_step(terrain, index + 1, &steps[index]));
    }
    let has_ended = walk.get(steps.len()).is_some_and(|&last| {
        steps.len() == case.method.chances.len() || terrain.neighbours(last).is_empty()
    });
    if has_ended {
        return Ok(());
    }
    let detail = format!("Yours stops after {}.", words::count(walk.len(), "call"));
    let promise = "The search calls `propose` until that returns None.";
    Err(Misstep::new(STOPS_TOO_SOON, promise, detail))
}

fn wrong_step(terrain: &Terrain, number: usize, step: &Step) -> Misstep {
    let (verb, wanted) = if step.accepts(step.gain) {
        ("moves to", step.proposed)
    } else {
        ("stays at", step.from)
    };
    let reason = if step.gain < 0.0 {
        let probability = (step.gain / step.temperature).exp();
        format!(
            "The draw is {}, and exp({} / {}) is {probability:.3}",
            step.draw, step.gain, step.temperature
        )
    } else {
        format!("The gain is {}", step.gain)
    };
    let detail = format!(
        "Step {number} proposes to go from {} to {}. {reason}, so the search {verb} {}. Your next call is on {}.",
        terrain.describe(step.from),
        terrain.describe(step.proposed),
        name(wanted),
        name(step.to)
    );
    let promise = "The search moves exactly when the draw is below exp(gain / temperature).";
    Misstep::new(STEP_WRONG, promise, detail)
        .at(step.to)
        .wanting(wanted)
}

/// Whether `answer` is a best state of the code's own walk, even if that walk is wrong.
pub(super) fn inspect_best(case: &Search<Anneal>, walk: &[usize], answer: usize) -> Finding {
    let terrain = &case.terrain;
    let visited = [&case.starts, visited(case, walk)].concat();
    let best = terrain.best(&visited).expect("there is a start");
    let detail = if !visited.contains(&answer) {
        format!("Your search was never at {}.", name(answer))
    } else if terrain.value(answer) < terrain.value(best) {
        format!(
            "Your search was at {}, which is higher than {}.",
            terrain.describe(best),
            terrain.describe(answer)
        )
    } else {
        return Ok(());
    };
    let promise = "The answer is a best state among those that the search was at.";
    Err(Misstep::new(NOT_THE_BEST, promise, detail)
        .at(answer)
        .wanting(best))
}
