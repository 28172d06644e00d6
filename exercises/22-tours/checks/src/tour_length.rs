//! Checks of `tour_length`.

use crate::map::{Map, each};
use crate::tour::{WAY_BACK_LEFT_OUT, edges};
use crate::{Judged, NARROW_NUMBERS, narrow_numbers, picture};
use judge::evidence::Panel;
use judge::picture::Picture;
use judge::symptoms::{self, WORK_REPEATED};
use judge::{
    Case, Check, CheckContext, Diagnoses, Diagnosis, Outcome, Result, Rng, Smaller, Task, Viva,
    diagnoses, first_fitting, require, words,
};
use kit::figures::text;
use signpost_runner::wire::encode;
use statespace::Cost;
use statespace::tour::City;

diagnoses! { DIAGNOSES;
    PLACES_AS_CITIES "places-taken-as-cities"
    "You measure the cities in the order of their numbers, whatever the tour is. `distance` takes two cities, so give it the entries of the tour and not their places."
    WAY_BACK_TO_ZERO "way-back-to-city-zero"
    "Your last edge goes to city 0, wherever the tour began. It must go to the city that is first in the list."
}

pub(super) fn task() -> Task {
    let any_tour = |rng: &mut Rng| {
        let maps = Map::varied(rng, each(1..=12, 7).chain(each([60], 7)));
        with_tours(rng, maps)
    };
    let viva = |rng: &mut Rng| {
        let maps = (0..24).map(|_| Map::random_table(rng, 4, 9)).collect();
        with_tours(rng, maps)
    };
    Task::new(
        "pub fn tour_length<C: Cities>(cities: &C, tour: &[City]) -> Cost",
        &[DIAGNOSES, &[WAY_BACK_LEFT_OUT, NARROW_NUMBERS]].concat(),
        vec![
            Check::snapshot("examples", examples),
            Check::property("any_tour", any_tour),
        ],
    )
    .surveyed_on(ordinary)
    .with_viva(Viva::of("The cities are numbered from 0.", viva).in_reserve())
}

fn examples() -> Vec<Measuring> {
    let case = |tour: [City; 5]| Measuring {
        map: Map::lesson(),
        tour: tour.to_vec(),
    };
    Vec::from([[0, 1, 2, 4, 3], [0, 1, 3, 4, 2], [3, 0, 4, 1, 2]].map(case))
}

fn ordinary(rng: &mut Rng) -> Vec<Measuring> {
    let maps = Map::ordinary(rng, 8);
    with_tours(rng, maps)
}

fn with_tours(rng: &mut Rng, maps: Vec<Map>) -> Vec<Measuring> {
    let case = |map: Map| Measuring {
        tour: rng.shuffled(0..map.count()),
        map,
    };
    maps.into_iter().map(case).collect()
}

#[derive(Clone)]
struct Measuring {
    map: Map,
    tour: Vec<City>,
}

impl Measuring {
    fn length(&self) -> Cost {
        self.map.length(&self.tour)
    }

    fn legs(&self) -> impl Iterator<Item = Cost> {
        edges(&self.tour).map(|[from, to]| self.map.distance(from, to))
    }
}

impl Case for Measuring {
    type Answer = Option<Cost>;

    fn input(&self) -> Vec<u8> {
        encode(&(self.map.sent(), self.tour.clone()))
    }

    fn judge(&self, length: &Option<Cost>) -> Judged {
        require(
            *self.map.finished(length)? == self.length(),
            "The length is the sum of all the tour's edges, with the way back.",
            || {
                format!(
                    "{} is {}.",
                    words::abridged(self.legs(), " + "),
                    self.length()
                )
            },
        )
    }

    fn show(&self) -> String {
        format!("{}\ntour = {}", self.map, words::list(&self.tour))
    }

    fn show_answer(&self, length: &Option<Cost>) -> String {
        length.map_or("had to be stopped".into(), |length| {
            format!("returned {length}")
        })
    }

    fn picture(&self, length: Option<&Option<Cost>>) -> Option<Picture> {
        picture::given(&self.map)?
            .and("tour", picture::tour(&self.map, &self.tour))
            .returned(length.copied().flatten().map(text))
            .wanted("The length", length.map(|_| text(self.length())))
            .picture()
    }

    fn size(&self) -> usize {
        self.map.count()
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        Box::new(self.map.smaller().map(|cut| Measuring {
            tour: cut.tour(&self.tour),
            map: cut.map,
        }))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        self.map.boundary()
    }

    /// It misses one edge, or counts one twice.
    fn is_near(&self, length: &Option<Cost>) -> bool {
        length.is_some_and(|length| self.legs().any(|leg| leg == length.abs_diff(self.length())))
    }

    fn symptom(&self, length: &Option<Cost>) -> Option<&'static Diagnosis> {
        length.map_or(Some(WORK_REPEATED), |length| {
            symptoms::of_value(length, self.length())
        })
    }

    fn diagnose(&self, _: &Outcome<Option<Cost>>, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        let panel = Panel::ask(ctx, ordinary(&mut ctx.rng("panel")))?;
        let fits = |model: fn(&Map, &[City]) -> Cost| {
            panel.fits(|case| Some(model(&case.map, &case.tour)))
        };
        let found = first_fitting([
            (fits(Map::travelled), WAY_BACK_LEFT_OUT),
            (
                fits(|map, tour| map.travelled(&[tour, &[0]].concat())),
                WAY_BACK_TO_ZERO,
            ),
            (
                fits(|map, _| map.length(&Vec::from_iter(0..map.count()))),
                PLACES_AS_CITIES,
            ),
        ]);
        if let Some(found) = found {
            return Ok(vec![found]);
        }
        let lowered = self.map.lowered().map(|map| Measuring {
            map,
            ..self.clone()
        });
        narrow_numbers(ctx, &panel, lowered)
    }
}
