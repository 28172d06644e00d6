//! The mistakes of a beam search.

use super::Beam;
use super::rule::{inspect_choice, pool, repeated};
use crate::case::Search;
use crate::diagnose::{Evidence, GOES_ON, SEEKS_LOW_VALUES};
use crate::glue::Terrain;
use crate::terrain::States;
use judge::{Diagnosis, diagnoses, first_fitting};

diagnoses! { DIAGNOSES;
    SEPARATE_CLIMBS "beam-of-separate-climbs"
    "Each state of your beam passes on at most one neighbour, as in separate climbs. Put the neighbours of all the states in one pool, so that a good state can fill several places."
    HAS_REPEATS "beam-has-repeats"
    "A state that is a neighbour of two states of the beam takes two places in your next beam. Remove the repeats from the pool before you choose, and remember that `dedup` removes only those that stand side by side."
    MERGES_EQUAL_VALUES "beam-merges-equal-values"
    "Your beam keeps only one state of each value. Two states with the same value are still different states, and each may have a place."
    KEEPS_OLD_STATES "beam-keeps-old-states"
    "You put the states of the current beam in the pool. The pool holds only their neighbours, so a state stays only if it is a neighbour of another."
    DROPS_SEEN_STATES "beam-drops-seen-states"
    "You leave states out of the pool because the search has been at them. Local beam search has no Closed list, so such a state may enter a beam again."
    ONLY_UPHILL "beam-only-uphill"
    "You let a neighbour enter the beam only if it is high enough, compared with the current beam. Every neighbour is in the pool, and only the test for stopping compares the pool with the beam."
    WIDTH_IGNORED "beam-width-ignored"
    "The size of your beams does not follow `width`. A new beam takes the `width` best states of the pool, however many starts there were."
    NO_IMPROVEMENT "beam-without-improvement"
    "You add a beam whose best state is no higher than the best state of the beam before it. Compare those two values before you add the beam, and remember that the starts come in any order."
}

/// The pool that code chooses from, given its beams so far.
type Pool = fn(&Terrain, &[Vec<usize>]) -> States;

const WRONG_WIDTHS: [fn(&Search<Beam>) -> usize; 4] = [
    |case| case.starts.len(),
    |case| case.method.width + 1,
    |case| case.method.width - 1,
    |_| usize::MAX,
];

pub(super) fn cause(evidence: &Evidence<'_, Beam>) -> Option<&'static Diagnosis> {
    let chooses = |pool: Pool| evidence.always(|case, _, beams| is_chosen(case, pool, beams));
    if chooses(every_neighbour) {
        return evidence.shows(GOES_ON).then_some(NO_IMPROVEMENT);
    }
    let seeks_low_values = evidence.always(|case, _, beams| {
        is_chosen(&case.revalued(&|value| -value), every_neighbour, beams)
    });
    let has_another_width = WRONG_WIDTHS.iter().any(|width| {
        evidence.always(|case, _, beams| {
            let misread = case.with(Beam { width: width(case) });
            is_chosen(&misread, every_neighbour, beams)
        })
    });
    let has_repeats =
        evidence.here(|_, _, beams| beams.iter().any(|beam| repeated(beam).is_some()));
    first_fitting([
        (seeks_low_values, SEEKS_LOW_VALUES),
        (has_another_width, WIDTH_IGNORED),
        (
            evidence.always(|case, _, beams| climbs_separately(&case.terrain, beams)),
            SEPARATE_CLIMBS,
        ),
        (has_repeats, HAS_REPEATS),
        (chooses(with_the_beam), KEEPS_OLD_STATES),
        (
            chooses(never_in_a_beam) || chooses(not_in_the_beam),
            DROPS_SEEN_STATES,
        ),
        (
            chooses(above_their_parent) || chooses(above_the_beam),
            ONLY_UPHILL,
        ),
        (
            evidence.always(|case, _, beams| has_one_of_each_value(case, beams)),
            MERGES_EQUAL_VALUES,
        ),
    ])
}

/// Whether each beam after the first is the best of its `pool`, wherever the search stops.
fn is_chosen(case: &Search<Beam>, pool: Pool, beams: &[Vec<usize>]) -> bool {
    (1..beams.len()).all(|index| {
        let pool = pool(&case.terrain, &beams[..index]);
        inspect_choice(&case.terrain, &pool, case.method.width, &beams[index]).is_ok()
    })
}

fn current(beams: &[Vec<usize>]) -> &[usize] {
    beams.last().map_or(&[], Vec::as_slice)
}

fn every_neighbour(terrain: &Terrain, beams: &[Vec<usize>]) -> States {
    pool(terrain, current(beams))
}

fn with_the_beam(terrain: &Terrain, beams: &[Vec<usize>]) -> States {
    let mut pool = every_neighbour(terrain, beams);
    pool.extend(current(beams));
    pool
}

fn never_in_a_beam(terrain: &Terrain, beams: &[Vec<usize>]) -> States {
    let mut pool = every_neighbour(terrain, beams);
    pool.retain(|state| !beams.iter().any(|beam| beam.contains(state)));
    pool
}

fn not_in_the_beam(terrain: &Terrain, beams: &[Vec<usize>]) -> States {
    never_in_a_beam(terrain, &beams[beams.len() - 1..])
}

fn above_their_parent(terrain: &Terrain, beams: &[Vec<usize>]) -> States {
    let higher = |&parent: &usize| {
        let neighbours = terrain.neighbours(parent).iter().copied();
        neighbours.filter(move |&next| terrain.value(next) > terrain.value(parent))
    };
    current(beams).iter().flat_map(higher).collect()
}

fn above_the_beam(terrain: &Terrain, beams: &[Vec<usize>]) -> States {
    let highest = terrain.values_of(current(beams)).into_iter().max();
    let mut pool = every_neighbour(terrain, beams);
    pool.retain(|&state| Some(terrain.value(state)) > highest);
    pool
}

/// Whether no beam grows, and each state has stayed or is a best neighbour of an earlier one.
fn climbs_separately(terrain: &Terrain, beams: &[Vec<usize>]) -> bool {
    beams.windows(2).all(|pair| {
        let best = pair[0]
            .iter()
            .flat_map(|&state| terrain.best_neighbours(state));
        let successors: States = best.chain(pair[0].iter().copied()).collect();
        pair[1].len() <= pair[0].len() && pair[1].iter().all(|state| successors.contains(state))
    })
}

/// Whether each new beam has the highest different values of its pool, once each.
fn has_one_of_each_value(case: &Search<Beam>, beams: &[Vec<usize>]) -> bool {
    let terrain = &case.terrain;
    beams.windows(2).all(|pair| {
        let mut offered = terrain.values_of(&Vec::from_iter(pool(terrain, &pair[0])));
        let mut taken = terrain.values_of(&pair[1]);
        offered.sort_unstable();
        offered.dedup();
        taken.sort_unstable();
        taken == offered[offered.len().saturating_sub(case.method.width)..]
    })
}
