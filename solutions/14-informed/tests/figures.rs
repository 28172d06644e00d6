//! The figures that the lesson quotes.

use informed_solution::{best_first, uniform_cost};
use statespace::route::{Trip, romania, straight_to_bucharest};
use statespace::{Cost, Problem};

fn kilometres<'a>(trip: &Trip<'a>, path: &[&'a str]) -> Cost {
    path.windows(2)
        .map(|road| trip.cost(&road[0], &road[1]))
        .sum()
}

#[test]
fn from_arad_greed_costs_32_kilometres_more() {
    let map = romania();
    let trip = map.trip("Arad", "Bucharest").unwrap();
    let h = |town: &&str| straight_to_bucharest(town).unwrap();

    let cheapest = uniform_cost(&trip).unwrap();
    assert_eq!(kilometres(&trip, &cheapest), 418);
    assert_eq!(astar::astar(&trip, h), Some(cheapest));

    let greedy = best_first(&trip, h).unwrap();
    assert_eq!(greedy, ["Arad", "Sibiu", "Fagaras", "Bucharest"]);
    assert_eq!(kilometres(&trip, &greedy), 450);
}
