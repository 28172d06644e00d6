//! Held and Karp's lower bound, for the tours that begin with a prefix.
//!
//! The rest of such a tour is a spanning tree of the unvisited cities, with one edge to each end of the
//! prefix. A toll on every edge at a city adds the same to all tours, since each has two edges there. So
//! the cheapest tree, less those tolls, is a bound whatever they are. Raising the toll where the tree has
//! too many edges, and lowering it where it has too few, makes the tree more like a tour.

use statespace::Cost;
use statespace::tour::{Cities, City};

/// Tolls are whole numbers of this part of a distance, so that no rounding can make a bound too high.
const SCALE: i64 = 1024;
const FIRST_ROUNDS: usize = 300;
const LATER_ROUNDS: usize = 30;

pub(crate) struct Bounds {
    distances: Vec<Vec<i64>>,
    /// The best for the whole tour. Each prefix starts from these.
    tolls: Vec<i64>,
}

impl Bounds {
    pub(crate) fn new(cities: &impl Cities) -> Bounds {
        let count = cities.count();
        let row =
            |from| Vec::from_iter((0..count).map(|to| cities.distance(from, to) as i64 * SCALE));
        let mut bounds = Bounds {
            distances: (0..count).map(row).collect(),
            tolls: vec![0; count],
        };
        bounds.tolls = bounds.ascend(0, &Vec::from_iter(1..count), FIRST_ROUNDS).1;
        bounds
    }

    /// No tour that begins with `prefix`, which starts at city 0, is shorter than this.
    pub(crate) fn of(&self, prefix: &[City]) -> Cost {
        let walked: i64 = prefix
            .windows(2)
            .map(|leg| self.distances[leg[0]][leg[1]])
            .sum();
        let unvisited = Vec::from_iter((0..self.tolls.len()).filter(|city| !prefix.contains(city)));
        let (rest, _) = self.ascend(prefix[prefix.len() - 1], &unvisited, LATER_ROUNDS);
        (walked + rest.max(0))
            .cast_unsigned()
            .div_ceil(SCALE.cast_unsigned())
    }

    /// The best bound on the way from `last` through `unvisited` to city 0, and its tolls.
    fn ascend(&self, last: City, unvisited: &[City], rounds: usize) -> (i64, Vec<i64>) {
        let mut tolls = self.tolls.clone();
        if unvisited.is_empty() {
            return (self.distances[last][0], tolls);
        }
        let mut best = (i64::MIN, Vec::new());
        for round in 0..rounds {
            let (bound, excess) = self.cheapest_tree(last, unvisited, &tolls);
            if bound > best.0 {
                best = (bound, tolls.clone());
            }
            if unvisited.iter().all(|&city| excess[city] == 0) {
                break;
            }
            // The step falls from a quarter of a mean edge to nothing.
            let share = (rounds - round) as f64 / rounds as f64;
            let step = (best.0.max(0) as f64 / unvisited.len() as f64 * share * share / 4.0) as i64;
            unvisited
                .iter()
                .for_each(|&city| tolls[city] += step * excess[city]);
        }
        best
    }

    /// By Prim's algorithm. Gives the bound, and how many more edges than two each city has.
    fn cheapest_tree(&self, last: City, unvisited: &[City], tolls: &[i64]) -> (i64, Vec<i64>) {
        let mut excess = vec![-2; tolls.len()];
        let mut total = 0;
        let mut outside = Vec::from_iter(unvisited[1..].iter().map(|&city| (i64::MAX, city, city)));
        let mut newest = unvisited[0];
        while !outside.is_empty() {
            let mut nearest = (i64::MAX, 0);
            for (index, (cost, city, parent)) in outside.iter_mut().enumerate() {
                let direct = self.distances[newest][*city] + tolls[newest] + tolls[*city];
                if direct < *cost {
                    (*cost, *parent) = (direct, newest);
                }
                nearest = nearest.min((*cost, index));
            }
            let (_, city, parent) = outside.swap_remove(nearest.1);
            total += self.distances[parent][city];
            excess[city] += 1;
            excess[parent] += 1;
            newest = city;
        }
        for (end, city) in [last, 0]
            .into_iter()
            .zip(self.links(last, unvisited, tolls))
        {
            total += self.distances[end][city];
            excess[city] += 1;
        }
        let tolled: i64 = unvisited
            .iter()
            .map(|&city| tolls[city] * excess[city])
            .sum();
        (total + tolled, excess)
    }

    /// The cheapest cities for `last` and for city 0 to be joined to. They differ, unless only one is left.
    fn links(&self, last: City, unvisited: &[City], tolls: &[i64]) -> [City; 2] {
        let cost = |end: City, city: City| self.distances[end][city] + tolls[city];
        let cheapest = |end, taken| {
            let free = unvisited
                .iter()
                .copied()
                .filter(|&city| Some(city) != taken);
            free.min_by_key(|&city| cost(end, city))
                .unwrap_or(unvisited[0])
        };
        let (onward, home) = (cheapest(last, None), cheapest(0, None));
        let choices = [
            [onward, cheapest(0, Some(onward))],
            [cheapest(last, Some(home)), home],
        ];
        let [one, other] = choices.map(|[onward, home]| cost(last, onward) + cost(0, home));
        choices[usize::from(other < one)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use statespace::tour::Distances;

    /// The shortest tour with this prefix. Every bound on the way is held against it.
    fn shortest(cities: &Distances, bounds: &Bounds, prefix: &[City]) -> Cost {
        let next = (0..cities.count()).filter(|city| !prefix.contains(city));
        let lengths = next.map(|city| shortest(cities, bounds, &[prefix, &[city]].concat()));
        let legs = prefix.iter().zip(prefix[1..].iter().chain([&0]));
        let length = lengths
            .min()
            .unwrap_or_else(|| legs.map(|(&from, &to)| cities.distance(from, to)).sum());
        assert!(bounds.of(prefix) <= length, "{prefix:?}");
        assert!(
            bounds.of(prefix) == length || prefix.len() + 2 < cities.count(),
            "{prefix:?}"
        );
        length
    }

    #[test]
    fn no_bound_is_too_high_and_the_last_ones_are_exact() {
        for seed in 0..24_usize {
            let scale = [1, 1, 40_000_000][seed % 3];
            let distance = |from: usize, to: usize| {
                ((from * 37 + to * to * 11 + 5) * (seed + 3) % 101) as u32 * scale
            };
            let cities = Distances::new(1 + seed % 7, distance);
            shortest(&cities, &Bounds::new(&cities), &[0]);
        }
    }
}
