//! Checks of `beam_search`.

mod mistakes;
mod rule;

use crate::case::{Finding, Method, Search, stays_local};
use crate::diagnose::{self, ENTRIES_MISSING, Evidence, LANDSCAPE_SEARCHED};
use crate::glue::{Terrain, Trace};
use crate::terrain::{States, listed};
use crate::{shapes, shrink, viva};
use judge::slips::LIST_REVERSED;
use judge::{Check, Diagnosis, Mended, Rng, Smaller, Task, words};
use rule::{improvement, inspect_beams, is_first_beam, pool};
use signpost_runner::wire::encode;

pub(crate) fn task() -> Task {
    Task::new(
        "pub fn beam_search<L: Landscape>(landscape: &L, starts: &[L::State], width: usize) -> Vec<Vec<L::State>>",
        &diagnose::possible(mistakes::DIAGNOSES),
        vec![
            Check::snapshot("examples", examples),
            Check::property("beams", beams),
            Check::property("large", large),
        ],
    )
    .with_shortcuts(&[LANDSCAPE_SEARCHED, mistakes::SEPARATE_CLIMBS])
    .surveyed_on(|rng| {
        let mut cases = Search::<Beam>::plain(rng, 12..=20, 30);
        cases.retain(has_a_choice);
        cases
    })
    .with_viva(viva::of(viva::NOTES, viva::EXPANSIONS, |rng| {
        let case = Search::<Beam>::plain(rng, 6..=6, 1).pop();
        case.filter(|case| case.method.width == 2 && has_a_choice(case))
    }))
}

#[derive(Clone, Copy)]
struct Beam {
    width: usize,
}

type Beams = Vec<Vec<usize>>;

fn beam(terrain: Terrain, starts: Vec<usize>, width: usize) -> Search<Beam> {
    Search::new(terrain, starts, Beam { width })
}

fn examples() -> Vec<Search<Beam>> {
    let example = |(starts, width): (&str, usize)| {
        beam(
            shapes::lesson(),
            starts.chars().map(shapes::place).collect(),
            width,
        )
    };
    [("DJ", 2), ("AD", 2), ("D", 1), ("J", 3)]
        .map(example)
        .into()
}

fn beams(rng: &mut Rng) -> Vec<Search<Beam>> {
    let mut cases = Search::varied(rng, 30);
    cases.extend(shapes::without_neighbours().map(|terrain| beam(terrain, vec![0], 2)));
    cases
}

fn large(rng: &mut Rng) -> Vec<Search<Beam>> {
    let mut cases = Vec::new();
    for width in [10, 20, 50] {
        for count in [1, width / 2, width] {
            let starts = rng.shuffled(0..100)[..count].to_vec();
            cases.push(beam(shapes::random(rng, 200), starts, width));
        }
        let mut fan = shapes::fan(rng, 100, 99);
        fan.values[0] = 1;
        cases.push(beam(fan, vec![0], width));
    }
    cases.push(beam(shapes::slope(shapes::LONGEST), vec![0], 3));
    cases
}

/// Whether there is a second beam, and its pool does not fit in it.
fn has_a_choice(case: &Search<Beam>) -> bool {
    improvement(&case.terrain, &case.starts).is_some()
        && pool(&case.terrain, &case.starts).len() > case.method.width
}

impl Method for Beam {
    type Output = Beams;

    fn random(rng: &mut Rng, terrain: Terrain) -> Search<Beam> {
        let width = *rng.pick(&[1, 2, 2, 2, 3, 3, 4, 6]);
        let mut starts = Vec::new();
        for _ in 0..*rng.pick(&[1, width, width]) {
            let start = shapes::start(rng, &terrain);
            if !starts.contains(&start) {
                starts.push(start);
            }
        }
        beam(terrain, starts, width)
    }

    fn encode(&self) -> Vec<u8> {
        encode(&self.width)
    }

    fn show(case: &Search<Beam>) -> String {
        format!(
            "starts = {}, width = {}",
            listed(&case.starts),
            case.method.width
        )
    }

    fn most_visits(case: &Search<Beam>) -> usize {
        case.terrain.levels().len() * case.method.width
    }

    fn inspect(case: &Search<Beam>, trace: &Trace, beams: &Beams) -> Finding {
        inspect_beams(case, beams)?;
        stays_local(trace, &beams.iter().flatten().copied().collect())
    }

    fn show_output(beams: &Beams) -> String {
        words::list(beams.iter().map(|beam| listed(beam)))
    }

    fn pinned(case: &Search<Beam>, _: &Trace, beams: &Beams) -> String {
        let values = |beam: &Vec<usize>| {
            let mut values = case.terrain.values_of(beam);
            values.sort_unstable();
            words::list(values)
        };
        format!(
            "beams with the values {}",
            words::list(beams.iter().map(values))
        )
    }

    fn smaller(case: &Search<Beam>) -> Smaller<'_, Search<Beam>> {
        let narrower = shrink::lower(case.method.width, case.starts.len());
        Box::new(narrower.map(|width| case.with(Beam { width })))
    }

    fn cause(evidence: &Evidence<'_, Beam>) -> Option<&'static Diagnosis> {
        mistakes::cause(evidence)
    }

    fn is_idle(trace: &Trace, beams: &Beams) -> bool {
        trace.expanded.is_empty() || beams.is_empty()
    }

    /// The second beam has about the right size, comes from the pool, and has a best state of it.
    fn is_near(case: &Search<Beam>, _: &Trace, beams: &Beams) -> bool {
        let (terrain, pool) = (&case.terrain, pool(&case.terrain, &case.starts));
        let value = |best: Option<usize>| best.map(|state| terrain.value(state));
        beams.get(1).is_some_and(|second| {
            second.len() <= case.method.width + 1
                && second.iter().all(|state| pool.contains(state))
                && value(terrain.best(second)) == value(terrain.best(&pool))
        })
    }

    fn mend(case: &Search<Beam>, trace: &Trace, beams: &Beams) -> Mended<Beams> {
        let is_right = |beams: &Beams| Beam::inspect(case, trace, beams).is_ok();
        let reversed = beams.iter().rev().cloned().collect();
        if is_right(&reversed) {
            return Some((reversed, LIST_REVERSED));
        }
        let expanded = expanded_beams(case, trace);
        let last = expanded.len().saturating_sub(1);
        let is_a_part = [&expanded[..last], &expanded[last..]]
            .map(as_sets)
            .contains(&as_sets(beams));
        if is_a_part && is_right(&expanded) {
            return Some((expanded, ENTRIES_MISSING));
        }
        let with_first = [std::slice::from_ref(&case.starts), beams].concat();
        let lacks_first = !beams.is_empty() && !beams.iter().any(|beam| is_first_beam(case, beam));
        (lacks_first || is_right(&with_first)).then_some((with_first, ENTRIES_MISSING))
    }
}

/// The beams that the calls of `neighbours` show, if there was one call for each state of each beam.
fn expanded_beams(case: &Search<Beam>, trace: &Trace) -> Beams {
    let (mut beams, mut calls) = (Vec::new(), trace.expanded.as_slice());
    let mut size = case.starts.len();
    while let Some(beam) = calls.split_off(..size).filter(|beam| !beam.is_empty()) {
        size = pool(&case.terrain, beam).len().min(case.method.width);
        beams.push(beam.to_vec());
    }
    beams
}

fn as_sets(beams: &[Vec<usize>]) -> Vec<States> {
    beams
        .iter()
        .map(|beam| beam.iter().copied().collect())
        .collect()
}
