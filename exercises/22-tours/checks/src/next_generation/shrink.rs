//! Simpler cases of `next_generation`.

use super::case::Breeding;
use crate::map::Cut;
use judge::{Smaller, without_parts};
use statespace::tour::Mating;
use std::ops::Range;

impl Breeding {
    /// The case with fewer matings, fewer tours or a simpler map.
    pub(super) fn simpler(&self) -> Smaller<'_, Breeding> {
        let fewer_matings = without_parts(self.matings.clone()).map(|matings| Breeding {
            matings,
            ..self.clone()
        });
        let tours = (0..self.population.len()).filter(|_| self.population.len() > 1);
        let fewer_tours = tours.map(|place| self.without_tour(place));
        Box::new(
            fewer_matings
                .chain(fewer_tours)
                .chain(self.map.smaller().map(|cut| self.on(cut))),
        )
    }

    fn on(&self, cut: Cut) -> Breeding {
        let count = cut.map.count();
        let fitted = |places: &Range<usize>| places.start.min(count - 1)..places.end.min(count);
        let mating = |mating: &Mating| Mating {
            kept: fitted(&mating.kept),
            reversed: fitted(&mating.reversed),
            ..*mating
        };
        Breeding {
            population: self.population.iter().map(|tour| cut.tour(tour)).collect(),
            matings: self.matings.iter().map(mating).collect(),
            map: cut.map,
        }
    }

    /// Where the removed tour competed, its neighbour in the list does.
    fn without_tour(&self, removed: usize) -> Breeding {
        let mut case = self.clone();
        case.population.remove(removed);
        for mating in &mut case.matings {
            for place in mating.first.iter_mut().chain(&mut mating.second) {
                *place -= usize::from(*place >= removed.max(1));
            }
        }
        case
    }
}
