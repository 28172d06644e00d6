//! Four ways to find a short tour: build one, improve one, breed many, or prove one the shortest.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only tours`.

use statespace::Cost;
use statespace::tour::{Cities, City, Mating};

/// The length of `tour`, with the way back from its last city to its first.
///
/// `tour` lists every city once, and may begin at any of them.
pub fn tour_length<C: Cities>(cities: &C, tour: &[City]) -> Cost {
    let _ = (cities, tour); // Delete this line when you begin.
    todo!("add up the edges, and the way back too")
}

/// The tour that begins at `start`, and always goes on to a nearest city that it has not visited.
///
/// It lists every city once. If several cities are equally near, any of them may come next.
pub fn nearest_neighbour<C: Cities>(cities: &C, start: City) -> Vec<City> {
    let _ = (cities, start); // Delete this line when you begin.
    todo!("add a nearest unvisited city, until none is left")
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
    let _ = (cities, tour, &mut report); // Delete this line when you begin.
    todo!("reverse stretches that shorten the tour, until a whole pass finds none")
}

/// The child that has the cities of `first` at the places `kept`.
///
/// Its other places are filled from left to right with the other cities, in the order of `second`.
/// Both parents are tours of the same cities, and `kept` may be empty.
pub fn order_crossover(first: &[City], second: &[City], kept: std::ops::Range<usize>) -> Vec<City> {
    let _ = (first, second, kept); // Delete this line when you begin.
    todo!("keep the stretch, and fill the other places in the order of the second parent")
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
    let _ = (cities, population, matings); // Delete this line when you begin.
    todo!("keep a shortest tour, then choose parents, cross them and mutate each child")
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
    let _ = (cities, extend); // Delete this line when you begin.
    todo!("search the prefixes, and drop each one that cannot beat the best tour so far")
}
