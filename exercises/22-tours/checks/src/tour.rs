//! What every task that returns a tour has to promise, and the slips that it can make.

use crate::Judged;
use judge::symptoms::{self, RULE_BROKEN};
use judge::{Breach, Diagnosis, Mended, diagnoses, words};
use statespace::tour::City;

diagnoses! { DIAGNOSES;
    FIRST_CITY_REPEATED "first-city-repeated"
    "Your tour lists its first city again at the end. The way back counts in the length, but the list holds each city only once."
    FIRST_CITY_LEFT_OUT "first-city-left-out"
    "Your tour leaves out the city at which it begins. Put that city in the list before you choose the second one."
    WAY_BACK_LEFT_OUT "way-back-left-out"
    "You measure a tour without the way back from its last city to its first. A tour has as many edges as it has cities."
}

/// The edges of `tour`, with the way back last.
pub(super) fn edges(tour: &[City]) -> impl Iterator<Item = [City; 2]> {
    let next = tour.iter().cycle().skip(1);
    tour.iter().zip(next).map(|(&from, &to)| [from, to])
}

/// The place of each city in `tour`, which must be a tour.
pub(super) fn places(tour: &[City]) -> Vec<usize> {
    let mut places = vec![0; tour.len()];
    for (place, &city) in tour.iter().enumerate() {
        places[city] = place;
    }
    places
}

pub(super) fn judge(tour: &[City], count: usize) -> Judged {
    let breach = |detail| Breach {
        promise: "A tour lists every city exactly once.",
        detail: format!("{} {detail}.", words::list(tour)),
    };
    let mut is_listed = vec![false; count];
    for &city in tour {
        match is_listed.get_mut(city) {
            None => return Err(breach(format!("has {city}, which is not a city"))),
            Some(true) => return Err(breach(format!("has city {city} twice"))),
            Some(is_listed) => *is_listed = true,
        }
    }
    match is_listed.iter().position(|&is_listed| !is_listed) {
        Some(city) => Err(breach(format!("lacks city {city}"))),
        None => Ok(()),
    }
}

pub(super) fn is_tour(tour: &[City], count: usize) -> bool {
    judge(tour, count).is_ok()
}

/// What is wrong with a list that is not a tour. `None` for a tour.
pub(super) fn symptom(tour: &[City], count: usize) -> Option<&'static Diagnosis> {
    if tour.len() != count {
        return symptoms::of_length(tour.len(), count);
    }
    (!is_tour(tour, count)).then_some(RULE_BROKEN)
}

/// Whether the cities after the first are in order of their numbers, perhaps going round once.
pub(super) fn ignores_distances(tour: &[City]) -> bool {
    let rest = tour.get(1..).unwrap_or_default();
    edges(rest).filter(|[from, to]| from > to).count() <= 1
}

/// `list` as a tour, if it only repeats its first city at the end or lacks the city `first`.
pub(super) fn mend_ends(list: &[City], count: usize, first: City) -> Mended<Vec<City>> {
    let (tour, slip) = match list {
        [head, .., last] if head == last => (list[..list.len() - 1].to_vec(), FIRST_CITY_REPEATED),
        _ => ([&[first], list].concat(), FIRST_CITY_LEFT_OUT),
    };
    is_tour(&tour, count).then_some((tour, slip))
}

/// It reads on from "Your code".
pub(super) fn show_returned(tour: &Option<Vec<City>>) -> String {
    match tour {
        Some(tour) => format!("returned {}", words::list(tour)),
        None => "had to be stopped".into(),
    }
}
