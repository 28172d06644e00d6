//! Checks of `two_opt`.

mod case;
mod diagnose;
mod moves;

use crate::NARROW_NUMBERS;
use crate::map::{Map, each};
use crate::tour::{FIRST_CITY_LEFT_OUT, FIRST_CITY_REPEATED, places};
use case::{Improving, Rules};
use judge::{Check, Rng, Task, Viva};
use statespace::tour::City;

pub(super) fn task() -> Task {
    let property =
        |id, rules| Check::property(id, move |rng| any_tour(rng, rules)).with_time_factor(5);
    let survey = |rng: &mut Rng| {
        // With fewer cities, another heuristic would often end at a local optimum by chance.
        let maps = Map::ordinary(rng, 24);
        with_tours(rng, maps, Rules::Result)
    };
    let viva = |rng: &mut Rng| {
        let maps = (0..30)
            .map(|nth| Map::random_table(rng, 4 + nth % 2, 9))
            .collect();
        with_tours(rng, maps, Rules::Everything)
    };
    let shared = [FIRST_CITY_REPEATED, FIRST_CITY_LEFT_OUT, NARROW_NUMBERS];
    Task::new(
        "pub fn two_opt<C: Cities>(cities: &C, tour: Vec<City>, mut report: impl FnMut(&[City])) -> Vec<City>",
        &[diagnose::DIAGNOSES, &shared].concat(),
        vec![
            Check::snapshot("examples", examples),
            property("local_optimum", Rules::Result),
            property("moves", Rules::Moves),
        ],
    )
    .with_shortcuts(&[diagnose::MOVES_UNREPORTED])
    .surveyed_on(survey)
    .with_viva(Viva::of("The cities are numbered from 0. Give each tour that is passed to `report`, and then the tour that is returned.", viva))
}

/// Every local optimum of the lesson's map has the same length.
fn examples() -> Vec<Improving> {
    let case = |tour: [City; 5]| Improving {
        map: Map::lesson(),
        tour: tour.to_vec(),
        rules: Rules::Everything,
    };
    Vec::from([[0, 1, 2, 4, 3], [0, 1, 3, 4, 2], [3, 0, 4, 1, 2]].map(case))
}

fn any_tour(rng: &mut Rng, rules: Rules) -> Vec<Improving> {
    let mut maps = Map::varied(rng, each(1..=12, 7).chain(each([60], 3)));
    // On these, a search that does not look again at every pair of edges soon misses a move.
    maps.extend(each([12, 16, 20], 60).map(|count| Map::random_table(rng, count, 99)));
    let mut cases = with_tours(rng, maps, rules);
    for count in 4..=8 {
        cases.extend(every_lone_move(rng, count, rules));
    }
    cases.extend([[0, 30], [29, 59], [1, 58]].map(|edges| lone_move(rng, 60, edges, rules)));
    cases.sort_by_key(|case| case.map.count());
    cases
}

fn with_tours(rng: &mut Rng, maps: Vec<Map>, rules: Rules) -> Vec<Improving> {
    let case = |map: Map| Improving {
        tour: rng.shuffled(0..map.count()),
        map,
        rules,
    };
    maps.into_iter().map(case).collect()
}

fn every_lone_move(rng: &mut Rng, count: usize, rules: Rules) -> Vec<Improving> {
    let pairs = moves::edge_pairs(count);
    pairs
        .map(|edges| lone_move(rng, count, edges, rules))
        .collect()
}

/// A tour that only one move shortens, and only by 1. It removes the edges that leave these places.
fn lone_move(rng: &mut Rng, count: usize, [one, other]: [usize; 2], rules: Rules) -> Improving {
    let tour = rng.shuffled(0..count);
    let places = places(&tour);
    let map = Map::table(count, |from, to| {
        let joins = |a: usize, b: usize| {
            let ends = [places[from], places[to]];
            ends.contains(&a) && ends.contains(&(b % count))
        };
        if joins(one, other) {
            2
        } else if joins(one + 1, other + 1)
            || [1, count - 1].contains(&places[from].abs_diff(places[to]))
        {
            3
        } else {
            9
        }
    });
    Improving { map, tour, rules }
}
