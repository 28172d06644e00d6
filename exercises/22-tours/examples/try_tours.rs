//! A place to run your own code. It is never graded, so change it as you like.
//!
//! Run it with `cargo run -p tours --example try_tours`.

use statespace::Cost;
use statespace::tour::{Cities, City, Distances, Mating};
use tours::{
    branch_and_bound, nearest_neighbour, next_generation, order_crossover, tour_length, two_opt,
};

/// The cities of the worked example.
const POINTS: [(i32, i32); 5] = [(11, 8), (10, 5), (7, 8), (8, 0), (2, 4)];

fn main() {
    let cities = Distances::between(&POINTS);
    let show = |label: &str, tour: &[City]| {
        println!(
            "{label}: {tour:?}, of length {}",
            tour_length(&cities, tour)
        );
    };
    show("In the order of their numbers", &[0, 1, 2, 3, 4]);

    let built = nearest_neighbour(&cities, 0);
    show("Nearest neighbour", &built);
    let improved = two_opt(&cities, built, |tour| show("After a move", tour));
    show("2-opt", &improved);

    let population = [
        vec![3, 0, 4, 1, 2],
        vec![0, 1, 2, 4, 3],
        vec![4, 1, 0, 2, 3],
    ];
    show(
        "A crossover",
        &order_crossover(&population[1], &population[2], 1..3),
    );
    let mating = Mating {
        first: [0, 1],
        second: [2, 0],
        kept: 1..3,
        reversed: 3..5,
    };
    for tour in next_generation(&cities, &population, &[mating]) {
        show("In the next generation", &tour);
    }

    let shortest = branch_and_bound(&cities, |prefix| extend(&cities, prefix));
    show("Branch and bound", &shortest);
}

/// Its bound is only the distance travelled, with the way back once the tour is whole.
fn extend(cities: &Distances, prefix: &[City]) -> Vec<(City, Cost)> {
    println!("Extending {prefix:?}");
    let mut listed = Vec::new();
    for city in (0..cities.count()).filter(|city| !prefix.contains(city)) {
        let mut stops = [prefix, &[city]].concat();
        if stops.len() == cities.count() {
            stops.push(0);
        }
        let legs = stops.windows(2).map(|leg| cities.distance(leg[0], leg[1]));
        listed.push((city, legs.sum()));
    }
    listed
}
