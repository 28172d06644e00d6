//! One population and its matings, put to `next_generation`.

use super::diagnose::{self, BEST_TOUR_LAST};
use crate::map::Map;
use crate::order_crossover::Crossing;
use crate::{Judged, picture, tour};
use judge::picture::Picture;
use judge::slips::BOUNDARY_MISHANDLED;
use judge::symptoms::{self, WORK_REPEATED};
use judge::{
    Case, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Result, Smaller, require, words,
};
use kit::figures::{list, text};
use signpost_runner::wire::encode;
use statespace::Cost;
use statespace::tour::{City, Mating};
use std::ops::Range;

pub(super) type Answer = Option<Vec<Vec<City>>>;

/// A way to make a child. A diagnosis changes one field of the lesson's.
#[derive(Clone, Copy)]
pub(super) struct Method {
    /// Of two tours that compete, one with the least value wins.
    pub(super) badness: fn(&Map, &[City]) -> Cost,
    /// Undoes the mutation.
    pub(super) unmutate: fn(&mut [City], Range<usize>),
}

pub(super) const LESSON: Method = Method {
    badness: Map::length,
    unmutate: |child, places| child[places].reverse(),
};

#[derive(Clone)]
pub(super) struct Breeding {
    pub(super) map: Map,
    pub(super) population: Vec<Vec<City>>,
    pub(super) matings: Vec<Mating>,
}

impl Breeding {
    /// The places of the `rivals` that may win.
    fn winners(&self, rivals: [usize; 2], method: Method) -> impl Iterator<Item = usize> {
        let badness = move |place: usize| (method.badness)(&self.map, &self.population[place]);
        let least = badness(rivals[0]).min(badness(rivals[1]));
        rivals
            .into_iter()
            .filter(move |&place| badness(place) == least)
    }

    /// Whether `holds` for some pair of winners, and `child` as it was before its mutation.
    fn descends(
        &self,
        mating: &Mating,
        child: &[City],
        method: Method,
        holds: fn(&Crossing, &[City]) -> bool,
    ) -> bool {
        if child.len() != self.map.count() {
            return false;
        }
        let mut child = child.to_vec();
        (method.unmutate)(&mut child, mating.reversed.clone());
        let crossing = |first: usize, second: usize| Crossing {
            first: self.population[first].clone(),
            second: self.population[second].clone(),
            kept: mating.kept.clone(),
        };
        self.winners(mating.first, method).any(|first| {
            self.winners(mating.second, method)
                .any(|second| holds(&crossing(first, second), &child))
        })
    }

    /// The first mating whose child `method` does not make.
    fn wrong_child(&self, children: &[Vec<City>], method: Method) -> Option<usize> {
        let mut pairs = self.matings.iter().zip(children);
        pairs.position(|(mating, child)| !self.descends(mating, child, method, Crossing::gives))
    }

    /// Whether `next` holds the children that `method` makes, with at most one tour before them.
    pub(super) fn has_children(&self, next: &[Vec<City>], method: Method) -> bool {
        let extra = next
            .len()
            .checked_sub(self.matings.len())
            .filter(|&extra| extra <= 1);
        extra.is_some_and(|extra| self.wrong_child(&next[extra..], method).is_none())
    }

    fn least_length(&self) -> Cost {
        let lengths = self.population.iter().map(|tour| self.map.length(tour));
        lengths.min().expect("a population is not empty")
    }

    fn is_best(&self, tour: &Vec<City>) -> bool {
        self.population.contains(tour) && self.map.length(tour) == self.least_length()
    }

    fn show_parents(&self, mating: &Mating) -> String {
        let [first, second] = [mating.first, mating.second].map(|rivals| {
            let mut winners = Vec::from_iter(
                self.winners(rivals, LESSON)
                    .map(|place| format!("population[{place}]")),
            );
            winners.dedup();
            winners.join(" or ")
        });
        format!("Its first parent is {first}, and its second is {second}.")
    }
}

fn show_mating(mating: &Mating) -> String {
    let Mating {
        first,
        second,
        kept,
        reversed,
    } = mating;
    format!("first {first:?}, second {second:?}, kept {kept:?}, reversed {reversed:?}")
}

impl Case for Breeding {
    type Answer = Answer;

    fn input(&self) -> Vec<u8> {
        let ends = |places: &Range<usize>| (places.start, places.end);
        let sent = |mating: &Mating| -> crate::glue::SentMating {
            (
                mating.first.into(),
                mating.second.into(),
                ends(&mating.kept),
                ends(&mating.reversed),
            )
        };
        let matings: Vec<_> = self.matings.iter().map(sent).collect();
        encode(&(self.map.sent(), self.population.clone(), matings))
    }

    fn judge(&self, answer: &Answer) -> Judged {
        let next = self.map.finished(answer)?;
        require(
            next.len() == self.matings.len() + 1,
            "The next population has one tour of the old one, and one child for each mating.",
            || {
                format!(
                    "Yours has {}, for {}.",
                    words::count(next.len(), "tour"),
                    words::count(self.matings.len(), "mating")
                )
            },
        )?;
        require(
            self.is_best(&next[0]),
            "The next population begins with a shortest tour of the old one, unchanged.",
            || {
                format!(
                    "Yours begins with {}. A shortest tour of the old one has the length {}.",
                    words::list(&next[0]),
                    self.least_length()
                )
            },
        )?;
        next.iter()
            .try_for_each(|child| tour::judge(child, self.map.count()))?;
        let wrong = self.wrong_child(&next[1..], LESSON);
        require(
            wrong.is_none(),
            "Each child is the order crossover of its mating's two winners, with the places `reversed` then reversed.",
            || {
                let nth = wrong.unwrap_or_default();
                let child = words::list(&next[nth + 1]);
                format!(
                    "{child} is not the child of matings[{nth}]. {}",
                    self.show_parents(&self.matings[nth])
                )
            },
        )
    }

    fn show(&self) -> String {
        let mut lines = vec![self.map.to_string()];
        for (place, tour) in self.population.iter().enumerate() {
            let length = self.map.length(tour);
            lines.push(format!(
                "population[{place}] = {}, of length {length}",
                words::list(tour)
            ));
        }
        for (nth, mating) in self.matings.iter().enumerate() {
            lines.push(format!("matings[{nth}]: {}", show_mating(mating)));
        }
        lines.join("\n")
    }

    fn show_answer(&self, answer: &Answer) -> String {
        match answer {
            Some(next) => format!("returned {}", words::list(next.iter().map(words::list))),
            None => "had to be stopped".into(),
        }
    }

    fn picture(&self, answer: Option<&Answer>) -> Option<Picture> {
        let mut figures = picture::given(&self.map)?;
        for (place, tour) in self.population.iter().enumerate() {
            let label = format!("population[{place}], of length {}", self.map.length(tour));
            figures = figures.and(&label, list(tour.iter()));
        }
        for (nth, mating) in self.matings.iter().enumerate() {
            figures = figures.and(&format!("matings[{nth}]"), text(show_mating(mating)));
        }
        let next = answer.and_then(Option::as_deref).unwrap_or_default();
        let wrong = match next {
            [] => None,
            [best, children @ ..] if self.is_best(best) => {
                self.wrong_child(children, LESSON).map(|nth| nth + 1)
            }
            _ => Some(0),
        };
        figures
            .listed(next, wrong, |tour| list(tour.iter()))
            .picture()
    }

    fn size(&self) -> usize {
        self.map.count()
    }

    fn effort(&self) -> usize {
        self.map.count() * (self.population.len() + self.matings.len())
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        self.simpler()
    }

    fn mend(&self, outcome: &Outcome<Answer>) -> Mended<Answer> {
        let (last, children) = outcome.as_ref().ok()?.as_ref()?.split_last()?;
        let next = [std::slice::from_ref(last), children].concat();
        let is_children =
            children.len() == self.matings.len() && self.has_children(children, LESSON);
        (is_children && self.is_best(last)).then_some((Some(next), BEST_TOUR_LAST))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        let has_empty_range =
            |mating: &Mating| mating.kept.is_empty() || mating.reversed.is_empty();
        let is_bare = self.matings.is_empty() || self.matings.iter().any(has_empty_range);
        is_bare
            .then_some(BOUNDARY_MISHANDLED)
            .or(self.map.boundary())
    }

    fn is_idle(&self, answer: &Answer) -> bool {
        answer
            .iter()
            .flatten()
            .all(|tour| self.population.contains(tour))
    }

    /// Some tour that is new has the stretch that a mating keeps.
    fn is_near(&self, answer: &Answer) -> bool {
        let anyone_wins = Method {
            badness: |_, _| 0,
            ..LESSON
        };
        let mut new = answer
            .iter()
            .flatten()
            .filter(|tour| !self.population.contains(tour));
        new.any(|child| {
            let mut matings = self.matings.iter();
            matings.any(|mating| self.descends(mating, child, anyone_wins, Crossing::has_stretch))
        })
    }

    fn symptom(&self, answer: &Answer) -> Option<&'static Diagnosis> {
        match answer {
            Some(next) => symptoms::of_length(next.len(), self.matings.len() + 1),
            None => Some(WORK_REPEATED),
        }
    }

    fn diagnose(&self, _: &Outcome<Answer>, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        diagnose::diagnose(self, ctx)
    }
}
