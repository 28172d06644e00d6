//! Checks of `next_generation`.

mod case;
mod diagnose;
mod shrink;

use crate::NARROW_NUMBERS;
use crate::map::{Map, each};
use crate::order_crossover::{PARENTS_SWAPPED, RANGE_END_INCLUDED, stretch};
use crate::tour::WAY_BACK_LEFT_OUT;
use case::Breeding;
use judge::{Check, Rng, Task, Viva};
use statespace::tour::Mating;

pub(super) fn task() -> Task {
    let viva = |rng: &mut Rng| {
        let case = |nth: usize| {
            let map = Map::random_table(rng, 4, 9);
            let mut case = random(rng, map, 2, 0);
            case.matings.push(Mating {
                first: [0, 1],
                second: [nth % 2; 2],
                kept: 1..3,
                reversed: nth % 3..nth % 3 + 2,
            });
            case
        };
        (0..30).map(case).collect()
    };
    let shared = [
        PARENTS_SWAPPED,
        RANGE_END_INCLUDED,
        WAY_BACK_LEFT_OUT,
        NARROW_NUMBERS,
    ];
    Task::new(
        "pub fn next_generation<C: Cities>(cities: &C, population: &[Vec<City>], matings: &[Mating]) -> Vec<Vec<City>>",
        &[diagnose::DIAGNOSES, &shared].concat(),
        vec![
            Check::snapshot("examples", examples),
            Check::property("any_population", any_population),
        ],
    )
    .surveyed_on(ordinary)
    .with_viva(Viva::of("Cities and places are counted from 0, and a range does not include its end.", viva))
}

/// No two of its tours are equally long, so there is one right answer.
fn examples() -> Vec<Breeding> {
    let matings = [
        Mating {
            first: [0, 1],
            second: [2, 0],
            kept: 1..3,
            reversed: 3..5,
        },
        Mating {
            first: [2, 2],
            second: [1, 2],
            kept: 2..4,
            reversed: 0..4,
        },
    ];
    let case = |count: usize| Breeding {
        map: Map::lesson(),
        population: vec![
            vec![3, 0, 4, 1, 2],
            vec![0, 1, 2, 4, 3],
            vec![4, 1, 0, 2, 3],
        ],
        matings: matings[..count].to_vec(),
    };
    vec![case(1), case(2)]
}

fn any_population(rng: &mut Rng) -> Vec<Breeding> {
    let maps = Map::varied(rng, each(1..=10, 14).chain(each([30], 7)));
    let case = |(nth, map): (usize, Map)| {
        let most = map.count() + 1;
        let (tours, matings) = (rng.between(1, most), rng.between(1, most));
        let mut case = random(rng, map, tours, matings);
        let place = rng.between(0, case.map.count());
        match nth % 12 {
            0 => case.matings.clear(),
            1 => case.matings[0].kept = place..place,
            2 => case.matings[0].reversed = place..place,
            3 => case.matings[0].reversed = 0..0,
            // Equal tours have equal children, and all of them stay.
            4 => case.population = vec![case.population[0].clone(); tours],
            5 => case.matings.push(case.matings[0].clone()),
            _ => {}
        }
        case
    };
    maps.into_iter().enumerate().map(case).collect()
}

/// Every stretch is in the middle, and is long enough to show what is done with it.
fn ordinary(rng: &mut Rng) -> Vec<Breeding> {
    let maps = Map::ordinary(rng, 10);
    let case = |map| {
        let mut case = random(rng, map, 6, 4);
        for mating in &mut case.matings {
            mating.kept = rng.between(1, 3)..rng.between(5, 6);
            mating.reversed = rng.between(1, 3)..rng.between(7, 9);
        }
        case
    };
    maps.into_iter().map(case).collect()
}

fn random(rng: &mut Rng, map: Map, tours: usize, matings: usize) -> Breeding {
    let population = (0..tours).map(|_| rng.shuffled(0..map.count())).collect();
    let mating = |_| Mating {
        first: [rng.below(tours), rng.below(tours)],
        second: [rng.below(tours), rng.below(tours)],
        kept: stretch(rng, map.count()),
        reversed: stretch(rng, map.count()),
    };
    Breeding {
        matings: (0..matings).map(mating).collect(),
        population,
        map,
    }
}
