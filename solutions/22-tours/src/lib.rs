//! Four ways to find a short tour: build one, improve one, breed many, or prove one the shortest.

#[cfg(feature = "solve")]
mod tuned;

#[cfg(feature = "solve")]
pub use tuned::tuned_tour;

use statespace::Cost;
use statespace::tour::{Cities, City, Mating};

/// The length of `tour`, with the way back from its last city to its first.
///
/// `tour` lists every city once, and may begin at any of them.
pub fn tour_length<C: Cities>(cities: &C, tour: &[City]) -> Cost {
    let leg = |place: usize| cities.distance(tour[place], tour[(place + 1) % tour.len()]);
    (0..tour.len()).map(leg).sum()
}

/// The tour that begins at `start`, and always goes on to a nearest city that it has not visited.
///
/// It lists every city once. If several cities are equally near, any of them may come next.
pub fn nearest_neighbour<C: Cities>(cities: &C, start: City) -> Vec<City> {
    let mut unvisited: Vec<City> = (0..cities.count()).filter(|&city| city != start).collect();
    let mut tour = vec![start];
    let mut here = start;
    while let Some(&nearest) = unvisited
        .iter()
        .min_by_key(|&&city| cities.distance(here, city))
    {
        unvisited.retain(|&city| city != nearest);
        tour.push(nearest);
        here = nearest;
    }
    tour
}

/// Makes 2-opt moves that shorten `tour`, until no such move is left, and returns that tour.
///
/// A move reverses one stretch of the tour, which replaces two edges. The way back is an edge too.
/// After each move, and at no other time, call `report` with the new tour.
pub fn two_opt<C: Cities>(
    cities: &C,
    tour: Vec<City>,
    mut report: impl FnMut(&[City]),
) -> Vec<City> {
    let mut tour = tour;
    let mut has_improved = true;
    while has_improved {
        has_improved = false;
        for first in 1..tour.len() {
            for last in first + 1..tour.len() {
                let (a, b) = (tour[first - 1], tour[first]);
                let (c, d) = (tour[last], tour[(last + 1) % tour.len()]);
                let removed = cities.distance(a, b) + cities.distance(c, d);
                let added = cities.distance(a, c) + cities.distance(b, d);
                if added < removed {
                    tour[first..=last].reverse();
                    report(&tour);
                    has_improved = true;
                }
            }
        }
    }
    tour
}

/// The child that has the cities of `first` at the places `kept`.
///
/// Its other places are filled from left to right with the other cities, in the order of `second`.
/// Both parents are tours of the same cities, and `kept` may be empty.
pub fn order_crossover(first: &[City], second: &[City], kept: std::ops::Range<usize>) -> Vec<City> {
    let stretch = &first[kept.clone()];
    let others: Vec<City> = second
        .iter()
        .copied()
        .filter(|city| !stretch.contains(city))
        .collect();
    [&others[..kept.start], stretch, &others[kept.start..]].concat()
}

/// The next population: a shortest tour of `population`, and then one child for each mating.
///
/// Each parent is the shorter of the two tours that compete, or either if they are equally long. The
/// child is their order crossover, with its places `reversed` then reversed. `population` is not empty.
pub fn next_generation<C: Cities>(
    cities: &C,
    population: &[Vec<City>],
    matings: &[Mating],
) -> Vec<Vec<City>> {
    let lengths: Vec<Cost> = population
        .iter()
        .map(|tour| tour_length(cities, tour))
        .collect();
    let winner = |[one, other]: [usize; 2]| {
        if lengths[one] <= lengths[other] {
            one
        } else {
            other
        }
    };
    let best = (0..population.len()).fold(0, |best, rival| winner([best, rival]));

    let mut next = vec![population[best].clone()];
    for mating in matings {
        let first = &population[winner(mating.first)];
        let second = &population[winner(mating.second)];
        let mut child = order_crossover(first, second, mating.kept.clone());
        child[mating.reversed.clone()].reverse();
        next.push(child);
    }
    next
}

/// A shortest tour that begins at city 0.
///
/// A prefix is the beginning of a tour, and the first one is `[0]`. `extend(prefix)` lists each city that
/// may come next, with a bound: no tour that goes on to that city is shorter than the bound. If that city
/// completes the tour, the bound is the tour's length. Extend every listed prefix whose bound is below
/// the best tour so far, even a mirror image, and none whose bound is above it.
pub fn branch_and_bound<C: Cities>(
    cities: &C,
    extend: impl Fn(&[City]) -> Vec<(City, Cost)>,
) -> Vec<City> {
    let mut best = (Cost::MAX, Vec::new());
    // A stack of prefixes with their bounds, so the search is depth-first.
    let mut open = vec![(0, vec![0])];

    while let Some((bound, prefix)) = open.pop() {
        // The best tour may have become shorter since this prefix was pushed.
        if bound >= best.0 {
            continue;
        }
        if prefix.len() == cities.count() {
            best = best.min((tour_length(cities, &prefix), prefix));
            continue;
        }
        let mut children = extend(&prefix);
        children.sort_by_key(|&(_city, bound)| bound);
        for (city, bound) in children.into_iter().rev() {
            open.push((bound, [&prefix[..], &[city]].concat()));
        }
    }
    best.1
}
