//! Checks of `order_crossover`.

use crate::Judged;
use crate::map::each;
use crate::tour::{self, is_tour, places};
use judge::evidence::Panel;
use judge::picture::{Drawing, Picture};
use judge::slips::BOUNDARY_MISHANDLED;
use judge::symptoms::VALUE_WRONG;
use judge::{
    Breach, Case, Check, CheckContext, Diagnoses, Diagnosis, Outcome, Result, Rng, Smaller, Task,
    Viva, diagnoses, first_that_fits, words,
};
use kit::figures::{Figures, list};
use signpost_runner::wire::encode;
use statespace::tour::City;
use std::ops::Range;

diagnoses! { DIAGNOSES;
    WRAPS_ROUND "crossover-wraps-round"
    "You begin after the kept stretch and wrap round to the front, as the order crossover of many textbooks does. The form in this lesson reads `second` from its first place, and fills the child from its first free place."
    PARENTS_SWAPPED "crossover-parents-swapped"
    "Your child has its stretch from the second parent, and the order of its other cities from the first. It must be the other way round."
    RANGE_END_INCLUDED "stretch-end-included"
    "Your stretch has one place too many. A range such as `2..5` holds the places 2, 3 and 4, and not its end."
    PLACES_COPIED "crossover-copies-places"
    "You copy the second parent's cities at their own places, so the child can have one city twice and lack another. Take only their order from that parent, and skip each city that the stretch holds."
    STRETCH_MOVED "crossover-stretch-moved"
    "Your child has the right stretch and the right order of the other cities, but the stretch has moved. It must be at the same places as in the first parent."
}

pub(super) fn task() -> Task {
    let viva = |rng: &mut Rng| {
        let case = |nth: usize| Crossing::random(rng, 6, 1 + nth % 2..4);
        let cases = (0..24).map(case);
        cases.filter(|case| !case.gives(&case.first)).collect()
    };
    Task::new(
        "pub fn order_crossover(first: &[City], second: &[City], kept: std::ops::Range<usize>) -> Vec<City>",
        DIAGNOSES,
        vec![
            Check::snapshot("examples", examples),
            Check::property("any_parents", any_parents),
        ],
    )
    .surveyed_on(ordinary)
    .with_viva(Viva::of("Places are counted from 0, and a range does not include its end.", viva))
}

fn examples() -> Vec<Crossing> {
    let case = |kept| Crossing {
        first: vec![0, 1, 2, 3, 4, 5, 6],
        second: vec![3, 5, 0, 4, 6, 1, 2],
        kept,
    };
    Vec::from([2..5, 0..3, 4..7].map(case))
}

/// Every range of up to 7 places, and then random ones.
fn any_parents(rng: &mut Rng) -> Vec<Crossing> {
    let mut cases = Vec::new();
    for count in 1..=7 {
        for end in 0..=count {
            cases.extend((0..=end).map(|start| Crossing::random(rng, count, start..end)));
        }
    }
    for count in each([8, 12, 20, 200], 10) {
        let kept = stretch(rng, count);
        cases.push(Crossing::random(rng, count, kept));
    }
    cases
}

/// The stretch is in the middle, and leaves enough cities for their order to show.
fn ordinary(rng: &mut Rng) -> Vec<Crossing> {
    let case = |nth: usize| Crossing::random(rng, 12, 2 + nth % 3..6 + nth % 2);
    (0..24).map(case).collect()
}

/// Some of `count` places, and at least one.
pub(super) fn stretch(rng: &mut Rng, count: usize) -> Range<usize> {
    let [one, other] = [rng.below(count), rng.below(count)];
    one.min(other)..one.max(other) + 1
}

#[derive(Clone)]
pub(super) struct Crossing {
    pub(super) first: Vec<City>,
    pub(super) second: Vec<City>,
    pub(super) kept: Range<usize>,
}

impl Crossing {
    fn random(rng: &mut Rng, count: usize, kept: Range<usize>) -> Crossing {
        Crossing {
            first: rng.shuffled(0..count),
            second: rng.shuffled(0..count),
            kept,
        }
    }

    fn count(&self) -> usize {
        self.first.len()
    }

    pub(super) fn has_stretch(&self, child: &[City]) -> bool {
        child.get(self.kept.clone()) == Some(&self.first[self.kept.clone()])
    }

    /// Two cities outside the stretch of the tour `child` that `second` has in the other order. The
    /// child is read round from the place `fill_from`, and `second` from the place `read_from`.
    fn out_of_order(
        &self,
        child: &[City],
        [fill_from, read_from]: [usize; 2],
    ) -> Option<[City; 2]> {
        let (count, in_second) = (self.count(), places(&self.second));
        let rank = |city: City| (in_second[city] + count - read_from) % count;
        let free = (fill_from..count)
            .chain(0..fill_from)
            .filter(|place| !self.kept.contains(place));
        let others: Vec<City> = free.map(|place| child[place]).collect();
        let pair = others
            .windows(2)
            .find(|pair| rank(pair[0]) > rank(pair[1]))?;
        Some([pair[0], pair[1]])
    }

    pub(super) fn gives(&self, child: &[City]) -> bool {
        self.gives_from(child, [0, 0])
    }

    fn gives_from(&self, child: &[City], starts: [usize; 2]) -> bool {
        self.has_stretch(child)
            && is_tour(child, self.count())
            && self.out_of_order(child, starts).is_none()
    }

    fn wraps_round(&self, child: &[City]) -> bool {
        let end = self.kept.end;
        [[end, end], [end, 0], [0, end]]
            .into_iter()
            .any(|starts| self.gives_from(child, starts))
    }

    fn swaps_parents(&self, child: &[City]) -> bool {
        let mut swapped = self.clone();
        std::mem::swap(&mut swapped.first, &mut swapped.second);
        swapped.gives(child)
    }

    fn keeps_one_more(&self, child: &[City]) -> bool {
        let kept = self.kept.start..self.kept.end + 1;
        Crossing {
            kept,
            ..self.clone()
        }
        .gives(child)
    }

    fn copies_places(&self, child: &[City]) -> bool {
        let mut free = (0..self.count()).filter(|place| !self.kept.contains(place));
        self.has_stretch(child) && free.all(|place| child.get(place) == self.second.get(place))
    }

    fn moves_stretch(&self, child: &[City]) -> bool {
        let stretch = &self.first[self.kept.clone()];
        let Some(others) = child.strip_prefix(stretch).or(child.strip_suffix(stretch)) else {
            return false;
        };
        let (before, after) = others.split_at(self.kept.start.min(others.len()));
        self.gives(&[before, stretch, after].concat())
    }

    /// A row of cities, with those at the kept places in brackets.
    fn draw(&self, cities: &[City]) -> Drawing {
        let cell = |(place, city): (usize, &City)| match self.kept.contains(&place) {
            true => format!("[{city}]"),
            false => city.to_string(),
        };
        list(cities.iter().enumerate().map(cell))
    }
}

impl Case for Crossing {
    type Answer = Vec<City>;

    fn input(&self) -> Vec<u8> {
        let kept = (self.kept.start, self.kept.end);
        encode(&(self.first.clone(), self.second.clone(), kept))
    }

    fn judge(&self, child: &Vec<City>) -> Judged {
        tour::judge(child, self.count())?;
        if let Some(place) = self
            .kept
            .clone()
            .find(|&place| child[place] != self.first[place])
        {
            return Err(Breach {
                promise: "At the places `kept`, the child has the cities of the first parent.",
                detail: format!(
                    "At place {place} it has city {}, and `first` has city {}.",
                    child[place], self.first[place]
                ),
            });
        }
        match self.out_of_order(child, [0, 0]) {
            None => Ok(()),
            Some([one, other]) => Err(Breach {
                promise: "From left to right, the child's other cities are in the order of the second parent.",
                detail: format!(
                    "It has city {one} before city {other}, and `second` has them the other way round."
                ),
            }),
        }
    }

    fn show(&self) -> String {
        let [first, second] = [&self.first, &self.second].map(words::list);
        format!(
            "first  = {first}\nsecond = {second}\nkept   = {:?}",
            self.kept
        )
    }

    fn show_answer(&self, child: &Vec<City>) -> String {
        format!("returned {}", words::list(child))
    }

    fn picture(&self, child: Option<&Vec<City>>) -> Option<Picture> {
        Figures::of(
            "first, with the kept places in brackets",
            self.draw(&self.first),
        )
        .and("second", list(self.second.iter()))
        .returned(child.map(|child| self.draw(child)))
        .picture()
    }

    fn size(&self) -> usize {
        self.count()
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        let without = |place: usize| {
            let removed = self.first[place];
            let renumbered = |tour: &[City]| {
                let others = tour.iter().filter(|&&city| city != removed);
                others
                    .map(|&city| city - usize::from(city > removed))
                    .collect()
            };
            let moved = |end: usize| end - usize::from(end > place);
            Crossing {
                first: renumbered(&self.first),
                second: renumbered(&self.second),
                kept: moved(self.kept.start)..moved(self.kept.end),
            }
        };
        Box::new((0..self.count()).filter(|_| self.count() > 1).map(without))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        (self.kept.is_empty() || self.kept.len() == self.count()).then_some(BOUNDARY_MISHANDLED)
    }

    fn is_idle(&self, child: &Vec<City>) -> bool {
        *child == self.first || *child == self.second || tour::ignores_distances(child)
    }

    /// It has the stretch, and whichever other cities it has are in the order of `second`.
    fn is_near(&self, child: &Vec<City>) -> bool {
        let stretch = &self.first[self.kept.clone()];
        let mut in_second = self.second.iter();
        let mut others = child.iter().filter(|city| !stretch.contains(city));
        self.has_stretch(child) && others.all(|city| in_second.any(|other| other == city))
    }

    fn symptom(&self, child: &Vec<City>) -> Option<&'static Diagnosis> {
        tour::symptom(child, self.count()).or(Some(VALUE_WRONG))
    }

    fn diagnose(&self, _: &Outcome<Vec<City>>, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        let panel = Panel::ask(ctx, ordinary(&mut ctx.rng("panel")))?;
        let always = |holds: fn(&Crossing, &[City]) -> bool| {
            !panel.all_right() && panel.all(|case, child| holds(case, child))
        };
        Ok(first_that_fits([
            (always(Crossing::wraps_round), WRAPS_ROUND),
            (always(Crossing::swaps_parents), PARENTS_SWAPPED),
            (always(Crossing::keeps_one_more), RANGE_END_INCLUDED),
            (always(Crossing::copies_places), PLACES_COPIED),
            (always(Crossing::moves_stretch), STRETCH_MOVED),
        ]))
    }
}
