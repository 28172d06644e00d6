//! The cities of a case: how they are made, written and shrunk.

use crate::Judged;
use crate::glue::{SentMap, distance_budget};
use crate::tour::edges;
use judge::slips::BOUNDARY_MISHANDLED;
use judge::{Breach, Diagnosis, Rng};
use statespace::Cost;
use statespace::tour::{Cities, City, Distances};
use std::fmt;

/// The table of a larger map is not written out.
pub(super) const MOST_SHOWN: usize = 12;
/// A map whose distances are all above this has been raised.
const HUGE: u32 = 1_000_000;

#[derive(Clone)]
pub(super) struct Map {
    pub(super) distances: Distances,
}

impl Map {
    fn plane(points: &[(i32, i32)]) -> Map {
        Map {
            distances: Distances::between(points),
        }
    }

    pub(super) fn table(count: usize, distance: impl FnMut(City, City) -> u32) -> Map {
        Map {
            distances: Distances::new(count, distance),
        }
    }

    /// The worked example.
    pub(super) fn lesson() -> Map {
        Map::plane(&[(11, 8), (10, 5), (7, 8), (8, 0), (2, 4)])
    }

    /// A map with distances from 1 to `most`, which need not obey the triangle inequality.
    pub(super) fn random_table(rng: &mut Rng, count: usize, most: usize) -> Map {
        Map::table(count, |_, _| rng.between(1, most) as u32)
    }

    fn random_plane(rng: &mut Rng, count: usize, side: usize) -> Map {
        let point = |_| (rng.below(side) as i32, rng.below(side) as i32);
        Map::plane(&Vec::from_iter((0..count).map(point)))
    }

    /// A map of each size. The kinds take turns, so any seven in a row have every kind.
    pub(super) fn varied(rng: &mut Rng, sizes: impl IntoIterator<Item = usize>) -> Vec<Map> {
        let draw = |(nth, count)| match nth % 7 {
            0 | 1 => Map::random_plane(rng, count, 70),
            2 => Map::random_table(rng, count, 99),
            // These two have many ties, and distances of 0.
            3 => Map::random_plane(rng, count, 4),
            4 => Map::random_table(rng, count, 5).changed(|distance| distance - 1),
            // The first of these is at the end of a `u32`, and the second on both sides of that of an `i32`.
            5 => Map::random_table(rng, count, 99).changed(|distance| distance + (u32::MAX - 99)),
            _ => Map::random_table(rng, count, 99).changed(|distance| distance + (1 << 31) - 50),
        };
        sizes.into_iter().enumerate().map(draw).collect()
    }

    /// Maps with nothing special about them, on which one mistake can be told from another.
    pub(super) fn ordinary(rng: &mut Rng, count: usize) -> Vec<Map> {
        (0..24).map(|_| Map::random_table(rng, count, 99)).collect()
    }

    pub(super) fn count(&self) -> usize {
        self.distances.count()
    }

    pub(super) fn distance(&self, from: City, to: City) -> Cost {
        self.distances.distance(from, to)
    }

    pub(super) fn total(&self, edges: impl IntoIterator<Item = [City; 2]>) -> Cost {
        edges
            .into_iter()
            .map(|[from, to]| self.distance(from, to))
            .sum()
    }

    pub(super) fn length(&self, tour: &[City]) -> Cost {
        self.total(edges(tour))
    }

    /// The length of `cities` without the way back.
    pub(super) fn travelled(&self, cities: &[City]) -> Cost {
        self.total(edges(cities).take(cities.len().saturating_sub(1)))
    }

    fn all_distances(&self) -> impl Iterator<Item = u32> {
        let row =
            move |from| (from + 1..self.count()).map(move |to| self.distance(from, to) as u32);
        (0..self.count()).flat_map(row)
    }

    pub(super) fn sent(&self) -> SentMap {
        (self.count(), self.all_distances().collect())
    }

    pub(super) fn changed(&self, change: impl Fn(u32) -> u32) -> Map {
        Map::table(self.count(), |from, to| {
            change(self.distance(from, to) as u32)
        })
    }

    /// If every distance is huge: the map with the same amount taken off each, which changes no choice.
    pub(super) fn lowered(&self) -> Option<Map> {
        let least = self.all_distances().min().filter(|&least| least > HUGE)?;
        Some(self.changed(|distance| distance - least + 1))
    }

    /// With so few cities, all tours are alike.
    pub(super) fn boundary(&self) -> Option<&'static Diagnosis> {
        (self.count() <= 2).then_some(BOUNDARY_MISHANDLED)
    }

    /// The code's answer, unless it was stopped for asking too many distances.
    pub(super) fn finished<'a, T>(&self, answer: &'a Option<T>) -> Judged<&'a T> {
        answer.as_ref().ok_or_else(|| Breach {
            promise: "The code ends within its limit on calls of `distance`.",
            detail: format!("The limit here is {}.", distance_budget(self.count())),
        })
    }

    pub(super) fn smaller(&self) -> impl Iterator<Item = Cut> {
        let fewer = (0..self.count()).rev().filter(|_| self.count() > 1);
        let can_halve = self.all_distances().any(|distance| distance > 9);
        let halved = can_halve.then(|| self.changed(|distance| distance.div_ceil(2)));
        let plainer = self.lowered().or(halved);
        let plainer = plainer.map(|map| Cut { map, removed: None });
        fewer.map(|city| self.without(city)).chain(plainer)
    }

    fn without(&self, removed: City) -> Cut {
        let old = |city: City| city + usize::from(city >= removed);
        let distance = |from, to| self.distance(old(from), old(to)) as u32;
        Cut {
            map: Map::table(self.count() - 1, distance),
            removed: Some(removed),
        }
    }

    /// The table of distances, with the cities' numbers above it and to its left.
    pub(super) fn rows(&self) -> Vec<Vec<String>> {
        let cities = || 0..self.count();
        let head = cities().map(|city| format!("to {city}"));
        let mut rows = vec![[String::new()].into_iter().chain(head).collect()];
        for from in cities() {
            let cells = cities().map(|to| self.distance(from, to).to_string());
            rows.push([format!("from {from}")].into_iter().chain(cells).collect());
        }
        rows
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count() > MOST_SHOWN {
            return write!(f, "{} cities, which are too many to show", self.count());
        }
        let rows = self.rows();
        let cells = rows.iter().flat_map(|row| &row[1..]);
        let width = cells.map(String::len).max().unwrap_or(0) + 2;
        let line = |row: &Vec<String>| {
            let cells: Vec<String> = row[1..]
                .iter()
                .map(|cell| format!("{cell:>width$}"))
                .collect();
            let label = if row[0].is_empty() {
                "distance"
            } else {
                &row[0]
            };
            format!("{label:8}{}", cells.concat())
        };
        f.write_str(&rows.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

/// A simpler map, and how the cities of the old one are numbered on it.
pub(super) struct Cut {
    pub(super) map: Map,
    removed: Option<City>,
}

impl Cut {
    pub(super) fn city(&self, city: City) -> Option<City> {
        match self.removed {
            Some(removed) if city == removed => None,
            Some(removed) if city > removed => Some(city - 1),
            _ => Some(city),
        }
    }

    pub(super) fn tour(&self, tour: &[City]) -> Vec<City> {
        tour.iter().filter_map(|&city| self.city(city)).collect()
    }
}

/// Each of `sizes`, so many `times`.
pub(super) fn each(
    sizes: impl IntoIterator<Item = usize>,
    times: usize,
) -> impl Iterator<Item = usize> {
    sizes
        .into_iter()
        .flat_map(move |size| std::iter::repeat_n(size, times))
}
