//! Checks of `branch_and_bound`.

mod case;
mod diagnose;
mod replay;

use crate::NARROW_NUMBERS;
use crate::glue::continuations;
use crate::map::{Map, each};
use crate::tour;
use case::{Proving, Rules};
use judge::{Check, Rng, Task, Viva};
use pathfinding::prelude::dfs_reach;
use statespace::tour::City;

/// A large map is not set if more of its prefixes have a bound within the shortest length. On such a
/// map, a depth-first search in an unlucky order could come near the limit on calls.
const MOST_PREFIXES: usize = 500;

pub(super) fn task() -> Task {
    let property = |id, rules| {
        Check::property(id, move |rng| {
            let sizes = each(1..=3, 3).chain(each(4..=7, 21)).chain(each([8], 7));
            Proving::all(Map::varied(rng, sizes), rules)
        })
        .with_time_factor(2)
    };
    let survey = |rng: &mut Rng| {
        // On maps of one size, a search that stops at its first tour may always give the same answer.
        let maps = (0..24).map(|nth| Map::random_table(rng, 6 + nth % 2, 99));
        Proving::all(maps.collect(), Rules::Shortest)
    };
    let viva = |rng: &mut Rng| {
        let maps = (0..30).map(|_| Map::random_table(rng, 4, 9)).collect();
        Proving::all(maps, Rules::Everything)
    };
    Task::new(
        "pub fn branch_and_bound<C: Cities>(cities: &C, extend: impl Fn(&[City]) -> Vec<(City, Cost)>) -> Vec<City>",
        &[diagnose::DIAGNOSES, tour::DIAGNOSES, &[NARROW_NUMBERS]].concat(),
        vec![
            Check::snapshot("examples", || Proving::all(vec![Map::lesson()], Rules::Everything)),
            property("shortest", Rules::Shortest),
            property("proof", Rules::Proof),
            property("pruning", Rules::Pruning),
            Check::property("large", large).requiring("pruning").with_time_factor(2),
        ],
    )
    .with_shortcuts(diagnose::SHORTCUTS)
    .with_other_algorithms(&[diagnose::HEURISTIC_TOUR])
    .surveyed_on(survey)
    .with_viva(Viva::of("`extend` lists pairs of a city and its bound. Give each prefix that is passed to `extend`, in order, and then the tour that is returned.", viva))
}

fn large(rng: &mut Rng) -> Vec<Proving> {
    let mut cases = Vec::new();
    while cases.len() < 6 {
        let drawn = Proving::all(Map::varied(rng, [10; 3]), Rules::Everything);
        cases.extend(drawn.into_iter().filter(is_easy));
    }
    cases.truncate(6);
    cases
}

fn is_easy(case: &Proving) -> bool {
    let within = |prefix: &Vec<City>| {
        let listed = continuations(&case.map.distances, prefix).into_iter();
        let within = listed.filter(|&(_, bound)| bound <= case.least);
        Vec::from_iter(within.map(|(city, _)| [prefix, &[city][..]].concat()))
    };
    dfs_reach(vec![0], within).nth(MOST_PREFIXES).is_none()
}
