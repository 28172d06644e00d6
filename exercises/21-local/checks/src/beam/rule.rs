//! Whether a list of beams is a run of local beam search, with any way of breaking ties.

use super::Beam;
use crate::case::{Finding, Misstep, Search};
use crate::diagnose::{GOES_ON, STEP_WRONG, STOPS_TOO_SOON};
use crate::glue::{Terrain, name};
use crate::terrain::{States, listed};
use judge::symptoms::{ILLEGAL_MOVE, ITEM_EXTRA, ITEM_MISSING};
use judge::words;

/// The neighbours of the states of `beam`.
pub(super) fn pool(terrain: &Terrain, beam: &[usize]) -> States {
    let neighbours = beam.iter().flat_map(|&state| terrain.neighbours(state));
    neighbours.copied().collect()
}

pub(super) fn is_first_beam(case: &Search<Beam>, beam: &[usize]) -> bool {
    beam.len() == case.starts.len() && case.starts.iter().all(|start| beam.contains(start))
}

pub(super) fn repeated(beam: &[usize]) -> Option<usize> {
    let mut seen = States::new();
    beam.iter().copied().find(|&state| !seen.insert(state))
}

pub(super) fn inspect_beams(case: &Search<Beam>, beams: &[Vec<usize>]) -> Finding {
    let terrain = &case.terrain;
    if !beams.first().is_some_and(|beam| is_first_beam(case, beam)) {
        let detail = format!("The starts are {}.", listed(&case.starts));
        return Err(Misstep::new(
            ITEM_MISSING,
            "The first beam holds the starts.",
            detail,
        ));
    }
    for pair in beams.windows(2) {
        let (beam, next) = (&pair[0], &pair[1]);
        if improvement(terrain, beam).is_none() {
            let detail = format!(
                "No neighbour of {} is higher than its best state.",
                listed(beam)
            );
            let promise =
                "The search stops when the pool has nothing higher than the beam's best state.";
            return Err(Misstep::new(GOES_ON, promise, detail));
        }
        inspect_choice(terrain, &pool(terrain, beam), case.method.width, next)?;
    }
    let last = &beams[beams.len() - 1];
    let Some(higher) = improvement(terrain, last) else {
        return Ok(());
    };
    let detail = format!(
        "The pool of {} has {}.",
        listed(last),
        terrain.describe(higher)
    );
    let promise =
        "The search goes on while the pool has a state that is higher than the whole beam.";
    Err(Misstep::new(STOPS_TOO_SOON, promise, detail).wanting(higher))
}

/// A best state of the pool, if it is higher than every state of `beam`.
pub(super) fn improvement(terrain: &Terrain, beam: &[usize]) -> Option<usize> {
    let (best, next) = (terrain.best(beam)?, terrain.best(&pool(terrain, beam))?);
    (terrain.value(next) > terrain.value(best)).then_some(next)
}

/// Whether `beam` is the `width` best states of `pool`.
pub(super) fn inspect_choice(
    terrain: &Terrain,
    pool: &States,
    width: usize,
    beam: &[usize],
) -> Finding {
    let has = |what: String| format!("The beam {} has {what}.", listed(beam));
    if let Some(state) = repeated(beam) {
        let detail = has(format!("{} more than once", name(state)));
        return Err(Misstep::new(ITEM_EXTRA, "No state is in a beam twice.", detail).at(state));
    }
    if let Some(&state) = beam.iter().find(|state| !pool.contains(state)) {
        let detail = has(format!("{}, which is not", name(state)));
        let promise = "Each state of a beam is a neighbour of a state of the beam before it.";
        return Err(Misstep::new(ILLEGAL_MOVE, promise, detail).at(state));
    }
    if beam.len() > width {
        let detail = has(words::count(beam.len(), "state"));
        return Err(Misstep::new(
            ITEM_EXTRA,
            "A beam has at most `width` states.",
            detail,
        ));
    }
    let Some(left_out) = terrain.best(pool.iter().filter(|state| !beam.contains(state))) else {
        return Ok(());
    };
    if beam.len() < width {
        let detail = has(format!("room for {}", terrain.describe(left_out)));
        let promise = "A beam has `width` states, or the whole pool if that is smaller.";
        return Err(Misstep::new(ITEM_MISSING, promise, detail).wanting(left_out));
    }
    let is_lower = |state: &&usize| terrain.value(**state) < terrain.value(left_out);
    let Some(&lower) = beam.iter().find(is_lower) else {
        return Ok(());
    };
    let detail = has(format!(
        "{}, and not {}",
        terrain.describe(lower),
        terrain.describe(left_out)
    ));
    let promise = "A beam holds the states of the pool that have the highest values.";
    Err(Misstep::new(STEP_WRONG, promise, detail)
        .at(lower)
        .wanting(left_out))
}
