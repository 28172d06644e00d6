//! The travelling salesman's cities.
//!
//! A *tour* lists every city once. It returns from the last city to the first.

use crate::Cost;
use std::ops::Range;

/// A city's number, from 0.
pub type City = usize;

/// Some cities, and the distances between them.
pub trait Cities {
    /// How many cities there are. There is at least one.
    fn count(&self) -> usize;

    /// The distance is the same in both directions, and it is below 2^32. It is 0 from a city to
    /// itself, and it may be 0 between two cities. A detour may be shorter than the direct way.
    fn distance(&self, from: City, to: City) -> Cost;
}

/// Cities whose distances are kept in a table.
///
/// ```
/// use statespace::tour::{Cities, Distances};
///
/// let cities = Distances::between(&[(0, 0), (3, 4), (1, 1)]);
/// assert_eq!((cities.count(), cities.distance(1, 0), cities.distance(0, 2)), (3, 5, 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    count: usize,
    table: Vec<u32>,
}

impl Distances {
    /// A table for `count` cities. `distance` is asked once about each pair, the lower number first.
    pub fn new(count: usize, mut distance: impl FnMut(City, City) -> u32) -> Distances {
        let mut table = vec![0; count * count];
        for from in 0..count {
            for to in from + 1..count {
                table[from * count + to] = distance(from, to);
                table[to * count + from] = table[from * count + to];
            }
        }
        Distances { count, table }
    }

    /// The straight lines between these points, rounded to the nearest whole number.
    pub fn between(points: &[(i32, i32)]) -> Distances {
        Distances::new(points.len(), |from, to| {
            let across = f64::from(points[from].0) - f64::from(points[to].0);
            let down = f64::from(points[from].1) - f64::from(points[to].1);
            (across * across + down * down).sqrt().round() as u32
        })
    }
}

impl Cities for Distances {
    #[inline]
    fn count(&self) -> usize {
        self.count
    }

    #[inline]
    fn distance(&self, from: City, to: City) -> Cost {
        assert!(
            from < self.count && to < self.count,
            "there is no such city"
        );
        self.table[from * self.count + to].into()
    }
}

/// All that chance decides when a genetic algorithm makes one child.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mating {
    /// The places in the population of the two tours that compete to be the first parent.
    pub first: [usize; 2],
    /// The same, for the second parent.
    pub second: [usize; 2],
    /// The places at which the child keeps the cities of the first parent.
    pub kept: Range<usize>,
    /// The mutation: the places of the child that are then reversed. There may be none.
    pub reversed: Range<usize>,
}
