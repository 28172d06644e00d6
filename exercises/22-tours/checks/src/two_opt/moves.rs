//! 2-opt moves, seen as sets of edges. So a tour may be listed from any city, in either direction.

use crate::map::Map;
use crate::tour::{edges, is_tour, places};
use statespace::tour::City;
use std::cmp::Ordering;

/// Two edges of a tour, and the two that would take their place.
pub(super) struct Exchange {
    pub(super) removed: [[City; 2]; 2],
    pub(super) added: [[City; 2]; 2],
}

/// Each pair of edges that share no city. An edge is known by the place that it leaves.
pub(super) fn edge_pairs(count: usize) -> impl Iterator<Item = [usize; 2]> {
    let pairs = (0..count).flat_map(move |one| (one + 2..count).map(move |other| [one, other]));
    pairs.filter(move |&pair| pair != [0, count - 1])
}

/// The exchanges that would shorten `tour`.
pub(super) fn left_in(map: &Map, tour: &[City]) -> impl Iterator<Item = Exchange> {
    let edges: Vec<[City; 2]> = edges(tour).collect();
    let exchanges = edge_pairs(tour.len()).map(move |pair| {
        let removed @ [[a, b], [c, d]] = pair.map(|place| edges[place]);
        Exchange {
            removed,
            added: [[a, c], [b, d]],
        }
    });
    exchanges.filter(|exchange| map.total(exchange.added) < map.total(exchange.removed))
}

/// How one tour differs from the one before it.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) new_edges: usize,
    /// How its length compares with the old one.
    pub(super) length: Ordering,
    /// How many places of the list hold another city.
    pub(super) new_places: usize,
}

impl Change {
    /// `None` unless both lists are tours.
    pub(super) fn between(map: &Map, before: &[City], after: &[City]) -> Option<Change> {
        let count = map.count();
        if !(is_tour(before, count) && is_tour(after, count)) {
            return None;
        }
        let places = places(before);
        let is_new =
            |&[from, to]: &[City; 2]| ![1, count - 1].contains(&places[from].abs_diff(places[to]));
        Some(Change {
            new_edges: edges(after).filter(is_new).count(),
            length: map.length(after).cmp(&map.length(before)),
            new_places: before
                .iter()
                .zip(after)
                .filter(|(old, new)| old != new)
                .count(),
        })
    }
}
