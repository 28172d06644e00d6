//! Road maps: named towns, joined by roads of known length.

use crate::{Cost, Problem};
use std::collections::BTreeMap;

/// Towns and the roads that leave each one. A town is known by its name.
///
/// ```
/// use statespace::Problem;
/// use statespace::route::romania;
///
/// let map = romania();
/// let trip = map.trip("Arad", "Bucharest").unwrap();
/// assert_eq!(trip.move_gen(&"Arad"), ["Sibiu", "Timisoara", "Zerind"]);
/// assert_eq!(trip.cost(&"Arad", &"Sibiu"), 140);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoadMap {
    roads: BTreeMap<String, BTreeMap<String, Cost>>,
}

impl RoadMap {
    /// Adds a road that can be driven both ways.
    pub fn add_road(&mut self, one: &str, other: &str, length: Cost) {
        self.add_one_way(one, other, length);
        self.add_one_way(other, one, length);
    }

    /// Adds a one-way road, and its towns if they are new. Of two such roads, the shorter is kept.
    pub fn add_one_way(&mut self, from: &str, to: &str, length: Cost) {
        self.roads.entry(to.to_string()).or_default();
        let leaving = self.roads.entry(from.to_string()).or_default();
        let kept = leaving.entry(to.to_string()).or_insert(length);
        *kept = length.min(*kept);
    }

    /// Every town, in order of name.
    pub fn towns(&self) -> impl Iterator<Item = &str> {
        self.roads.keys().map(String::as_str)
    }

    /// The problem of driving from `start` to `goal`. `None` unless both are towns of this map.
    pub fn trip(&self, start: &str, goal: &str) -> Option<Trip<'_>> {
        let town = |name| Some(self.roads.get_key_value(name)?.0.as_str());
        Some(Trip {
            map: self,
            start: town(start)?,
            goal: town(goal)?,
        })
    }
}

/// A drive between two towns. A state is a town's name.
#[derive(Clone, Copy, Debug)]
pub struct Trip<'a> {
    map: &'a RoadMap,
    start: &'a str,
    goal: &'a str,
}

impl<'a> Problem for Trip<'a> {
    type State = &'a str;

    fn start(&self) -> &'a str {
        self.start
    }

    fn move_gen(&self, town: &&'a str) -> Vec<&'a str> {
        self.map.roads[*town].keys().map(String::as_str).collect()
    }

    fn goal_test(&self, town: &&'a str) -> bool {
        *town == self.goal
    }

    fn cost(&self, from: &&'a str, to: &&'a str) -> Cost {
        self.map.roads[*from][*to]
    }
}

const ROMANIAN_ROADS: [(&str, &str, Cost); 23] = [
    ("Arad", "Sibiu", 140),
    ("Arad", "Timisoara", 118),
    ("Arad", "Zerind", 75),
    ("Zerind", "Oradea", 71),
    ("Oradea", "Sibiu", 151),
    ("Timisoara", "Lugoj", 111),
    ("Lugoj", "Mehadia", 70),
    ("Mehadia", "Drobeta", 75),
    ("Drobeta", "Craiova", 120),
    ("Craiova", "Rimnicu Vilcea", 146),
    ("Craiova", "Pitesti", 138),
    ("Sibiu", "Fagaras", 99),
    ("Sibiu", "Rimnicu Vilcea", 80),
    ("Rimnicu Vilcea", "Pitesti", 97),
    ("Fagaras", "Bucharest", 211),
    ("Pitesti", "Bucharest", 101),
    ("Bucharest", "Giurgiu", 90),
    ("Bucharest", "Urziceni", 85),
    ("Urziceni", "Hirsova", 98),
    ("Hirsova", "Eforie", 86),
    ("Urziceni", "Vaslui", 142),
    ("Vaslui", "Iasi", 92),
    ("Iasi", "Neamt", 87),
];

/// The map of Romania from Russell and Norvig's *Artificial Intelligence: A Modern Approach*.
pub fn romania() -> RoadMap {
    let mut map = RoadMap::default();
    for (one, other, kilometres) in ROMANIAN_ROADS {
        map.add_road(one, other, kilometres);
    }
    map
}

/// The straight-line distance to Bucharest from a town of [`romania`], as that book gives it.
pub fn straight_to_bucharest(town: &str) -> Option<Cost> {
    Some(match town {
        "Arad" => 366,
        "Bucharest" => 0,
        "Craiova" => 160,
        "Drobeta" => 242,
        "Eforie" => 161,
        "Fagaras" => 176,
        "Giurgiu" => 77,
        "Hirsova" => 151,
        "Iasi" => 226,
        "Lugoj" => 244,
        "Mehadia" => 241,
        "Neamt" => 234,
        "Oradea" => 380,
        "Pitesti" => 100,
        "Rimnicu Vilcea" => 193,
        "Sibiu" => 253,
        "Timisoara" => 329,
        "Urziceni" => 80,
        "Vaslui" => 199,
        "Zerind" => 374,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_straight_line_is_a_consistent_estimate() {
        assert_eq!(romania().towns().count(), 20);
        let h = |town| straight_to_bucharest(town).unwrap();
        for (one, other, kilometres) in ROMANIAN_ROADS {
            assert!(h(one).abs_diff(h(other)) <= kilometres, "{one} to {other}");
        }
    }

    #[test]
    fn the_shorter_of_two_roads_is_kept() {
        let mut map = RoadMap::default();
        map.add_one_way("A", "B", 3);
        map.add_road("A", "B", 5);
        let trip = map.trip("A", "B").unwrap();
        assert_eq!((trip.cost(&"A", &"B"), trip.cost(&"B", &"A")), (3, 5));
        assert!(map.trip("A", "C").is_none());
    }
}
