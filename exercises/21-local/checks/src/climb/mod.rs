//! Checks of `hill_climb`.

mod mistakes;
mod rule;

pub(crate) use rule::{Climb, Reach};

use crate::case::{Finding, Method, Search, stays_local};
use crate::diagnose::{self, ENTRIES_MISSING, Evidence, LANDSCAPE_SEARCHED};
use crate::glue::{Terrain, Trace, name};
use crate::terrain::listed;
use crate::{shapes, shrink, viva};
use judge::slips::LIST_REVERSED;
use judge::{Check, Diagnosis, Mended, Rng, Smaller, Task, first_fitting, words};
use signpost_runner::wire::encode;

pub(crate) fn task() -> Task {
    Task::new(
        "pub fn hill_climb<L: Landscape>(landscape: &L, start: L::State, sideways: usize) -> Vec<L::State>",
        &diagnose::possible(mistakes::DIAGNOSES),
        vec![
            Check::snapshot("examples", examples),
            Check::property("steepest", steepest),
            Check::property("sideways", sideways),
            Check::property("large", large),
        ],
    )
    .with_shortcuts(&[LANDSCAPE_SEARCHED])
    .surveyed_on(|rng| {
        let mut cases = Search::<Climb>::plain(rng, 12..=20, 30);
        cases.retain(takes_two_moves);
        cases
    })
    .with_viva(viva::of(viva::NOTES, viva::EXPANSIONS, |rng| {
        let case = Search::<Climb>::plain(rng, 6..=6, 1).pop();
        case.filter(|case| case.method.sideways <= 2 && takes_two_moves(case))
    }))
}

fn climb(terrain: Terrain, start: usize, sideways: usize) -> Search<Climb> {
    Search::new(terrain, vec![start], Climb { sideways })
}

fn examples() -> Vec<Search<Climb>> {
    let climbs = [('D', 0), ('D', 1), ('A', 1), ('J', 0), ('H', 2)];
    let example = |(start, sideways)| climb(shapes::lesson(), shapes::place(start), sideways);
    climbs.map(example).into()
}

fn steepest(rng: &mut Rng) -> Vec<Search<Climb>> {
    let mut cases = Search::<Climb>::varied(rng, 12);
    for case in &mut cases {
        case.method.sideways = 0;
    }
    cases.extend(shapes::without_neighbours().map(|terrain| climb(terrain, 0, 0)));
    cases
}

fn sideways(rng: &mut Rng) -> Vec<Search<Climb>> {
    // Each terrace takes all the sideways moves, or one more than there are.
    let mut cases = Vec::new();
    for sideways in 1..=4 {
        for length in [sideways + 1, sideways + 2] {
            let values = [1, 2, 3].map(|value| vec![value; length]).concat();
            cases.push(climb(shapes::one_way(&values), 0, sideways));
        }
    }
    cases.extend(Search::varied(rng, 16));
    cases.extend(shapes::without_neighbours().map(|terrain| climb(terrain, 0, 1)));
    cases
}

fn large(rng: &mut Rng) -> Vec<Search<Climb>> {
    let mut cases = Search::<Climb>::plain(rng, [50, 200].into_iter(), 5);
    for top in [0, rng.below(100), 99] {
        cases.push(climb(shapes::fan(rng, 100, top), 0, 1));
    }
    let shoulder = shapes::one_way(&[vec![1; 101], vec![2]].concat());
    cases.extend([99, 100].map(|sideways| climb(shoulder.clone(), 0, sideways)));
    cases.push(climb(shapes::row(&[1, 1]), 0, 100));
    cases.push(climb(shapes::slope(shapes::LONGEST), 0, 0));
    cases
}

/// Whether no climb can end at the start or beside it, where a guess could.
fn takes_two_moves(case: &Search<Climb>) -> bool {
    let start = case.starts[0];
    let ends = case.method.reach(&case.terrain, start).ends;
    let mut near = case.terrain.neighbours(start).iter().chain([&start]);
    !near.any(|state| ends.contains(state))
}

impl Method for Climb {
    type Output = Vec<usize>;

    fn random(rng: &mut Rng, terrain: Terrain) -> Search<Climb> {
        let start = shapes::start(rng, &terrain);
        climb(terrain, start, *rng.pick(&[0, 1, 1, 2, 2, 3, 5]))
    }

    fn encode(&self) -> Vec<u8> {
        encode(&self.sideways)
    }

    fn show(case: &Search<Climb>) -> String {
        format!(
            "start = {}, sideways = {}",
            name(case.starts[0]),
            case.method.sideways
        )
    }

    fn most_visits(case: &Search<Climb>) -> usize {
        case.method.longest(&case.terrain)
    }

    fn inspect(case: &Search<Climb>, trace: &Trace, path: &Vec<usize>) -> Finding {
        let (terrain, start) = (&case.terrain, case.starts[0]);
        case.method.inspect_path(terrain, start, path)?;
        stays_local(trace, &case.method.reach(terrain, start).visited)
    }

    fn show_output(path: &Vec<usize>) -> String {
        listed(path)
    }

    fn pinned(case: &Search<Climb>, _: &Trace, path: &Vec<usize>) -> String {
        format!(
            "a path with the values {}",
            words::list(case.terrain.values_of(path))
        )
    }

    fn smaller(case: &Search<Climb>) -> Smaller<'_, Search<Climb>> {
        let fewer = shrink::lower(case.method.sideways, 0);
        Box::new(fewer.map(|sideways| case.with(Climb { sideways })))
    }

    fn cause(evidence: &Evidence<'_, Climb>) -> Option<&'static Diagnosis> {
        mistakes::cause(evidence)
    }

    fn is_idle(trace: &Trace, path: &Vec<usize>) -> bool {
        path.len() <= 1 && trace.expanded.len() <= 1
    }

    /// The calls of `neighbours` show the climb that the code made, however it wrote that down.
    fn mend(case: &Search<Climb>, trace: &Trace, path: &Vec<usize>) -> Mended<Vec<usize>> {
        let (mut climbed, mut unrepeated) = (trace.expanded.clone(), path.clone());
        climbed.dedup();
        unrepeated.dedup();
        let last = climbed.len().checked_sub(1)?;
        let is_right = Climb::inspect(case, trace, &climbed).is_ok();
        let lacks_start = path.first() != Some(&case.starts[0]);
        if *path == climbed || !(is_right || lacks_start) {
            return None;
        }
        let parts = [&climbed[1..], &climbed[..last], &climbed[last..]];
        let slip = first_fitting([
            (parts.contains(&path.as_slice()), ENTRIES_MISSING),
            (path.iter().rev().eq(&climbed), LIST_REVERSED),
            (unrepeated == climbed, mistakes::STATE_REPEATED),
        ])?;
        Some((climbed, slip))
    }
}
