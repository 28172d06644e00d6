//! What a search knew at each call of `extend`, worked out from the calls alone.

use crate::Judged;
use crate::glue::continuations;
use crate::map::Map;
use judge::{Breach, words};
use statespace::Cost;
use statespace::tour::City;
use std::collections::{BTreeMap, BTreeSet};

/// A prefix that `extend` has listed, and that is not a whole tour.
pub(super) struct Listing {
    pub(super) bound: Cost,
    /// The length of the best tour at that time.
    pub(super) best: Cost,
}

/// The first call of `extend` on a prefix.
pub(super) struct Extension<'a> {
    pub(super) prefix: &'a [City],
    pub(super) listing: Listing,
    /// The length of the best tour just before the call.
    pub(super) best: Cost,
}

pub(super) struct Replay<'a> {
    pub(super) extensions: Vec<Extension<'a>>,
    /// The prefixes that were listed and never extended.
    pub(super) dropped: BTreeMap<Vec<City>, Listing>,
    /// The whole tours that were listed.
    pub(super) tours: BTreeSet<Vec<City>>,
    /// The length of the shortest of those, or `Cost::MAX`.
    pub(super) best: Cost,
}

impl<'a> Replay<'a> {
    pub(super) fn of(map: &Map, calls: &'a [Vec<City>]) -> Judged<Replay<'a>> {
        let mut replay = Replay {
            extensions: Vec::new(),
            dropped: BTreeMap::new(),
            tours: BTreeSet::new(),
            best: Cost::MAX,
        };
        replay.list(map, vec![0], 0);
        let mut extended = BTreeSet::new();
        for prefix in calls {
            // A repeated call tells the search nothing new, and a whole tour has nothing to list.
            if !extended.insert(prefix) || replay.tours.contains(prefix) {
                continue;
            }
            let listing = replay.dropped.remove(prefix).ok_or_else(|| Breach {
                promise: "`extend` is given only [0], or a prefix that it has listed.",
                detail: format!("It was given {}.", words::list(prefix)),
            })?;
            let best = replay.best;
            replay.extensions.push(Extension {
                prefix,
                listing,
                best,
            });
            for (city, bound) in continuations(&map.distances, prefix) {
                replay.list(map, [prefix, &[city][..]].concat(), bound);
            }
        }
        Ok(replay)
    }

    fn list(&mut self, map: &Map, prefix: Vec<City>, bound: Cost) {
        if prefix.len() == map.count() {
            self.tours.insert(prefix);
            self.best = self.best.min(bound);
        } else {
            self.dropped.insert(
                prefix,
                Listing {
                    bound,
                    best: self.best,
                },
            );
        }
    }

    /// The first extension of a prefix that should have been pruned.
    pub(super) fn wasted(&self) -> Option<&Extension<'a>> {
        self.extensions
            .iter()
            .find(|call| call.listing.bound > call.best)
    }

    /// A prefix that was dropped although its bound is below `length`, and that bound.
    pub(super) fn dropped_below(&self, length: Cost) -> Option<(&[City], Cost)> {
        let bounds = self
            .dropped
            .iter()
            .map(|(prefix, listing)| (&prefix[..], listing.bound));
        bounds
            .filter(|&(_, bound)| bound < length)
            .min_by_key(|&(prefix, _)| prefix.len())
    }
}
