//! Checks of `nearest_neighbour`.

use crate::map::{Map, each};
use crate::tour::{self, FIRST_CITY_LEFT_OUT, FIRST_CITY_REPEATED};
use crate::{Judged, NARROW_NUMBERS, narrow_numbers, picture};
use judge::evidence::Panel;
use judge::picture::Picture;
use judge::slips::LIST_REVERSED;
use judge::symptoms::{WORK_REPEATED, WRONG_ORDER};
use judge::{
    Breach, Case, Check, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Result, Rng, Smaller,
    Task, Viva, diagnoses, first_fitting, require,
};
use signpost_runner::wire::encode;
use statespace::Cost;
use statespace::tour::City;

diagnoses! { DIAGNOSES;
    START_CITY_IGNORED "start-city-ignored"
    "Your tour begins at city 0, whatever `start` is. Use `start` both as the first city of the list and as the first city that has been visited."
    NEAREST_TO_START "nearest-to-the-start"
    "You list the cities in order of their distance from the start. Measure each step from the city that you added last."
    FARTHEST_CITY_CHOSEN "farthest-city-chosen"
    "You always go on to the farthest city that has not been visited. Check the direction of your comparison."
    CITY_VISITED_AGAIN "city-visited-again"
    "You go to a near city although it is in the tour already. Check that every city, and the start too, is marked as visited when you add it."
    ZERO_DISTANCE_SKIPPED "zero-distance-mishandled"
    "Your code goes wrong when two different cities are 0 apart. A distance of 0 does not show that a city has been visited, or that none has been chosen yet."
}

pub(super) fn task() -> Task {
    let any_map = |rng: &mut Rng| {
        let maps = Map::varied(rng, each(1..=12, 14).chain(each([100], 7)));
        with_starts(rng, maps)
    };
    let viva = |rng: &mut Rng| {
        let maps = (0..24)
            .map(|nth| Map::random_table(rng, 4 + nth % 2, 9))
            .collect();
        with_starts(rng, maps)
    };
    let shared = [FIRST_CITY_REPEATED, FIRST_CITY_LEFT_OUT, NARROW_NUMBERS];
    Task::new(
        "pub fn nearest_neighbour<C: Cities>(cities: &C, start: City) -> Vec<City>",
        &[DIAGNOSES, &shared].concat(),
        vec![
            Check::snapshot("examples", examples),
            Check::property("any_map", any_map),
        ],
    )
    .surveyed_on(ordinary)
    .with_viva(Viva::of("The cities are numbered from 0.", viva))
}

/// None of them meets a tie.
fn examples() -> Vec<Building> {
    let case = |start| Building {
        map: Map::lesson(),
        start,
    };
    Vec::from([0, 1, 3].map(case))
}

fn ordinary(rng: &mut Rng) -> Vec<Building> {
    let maps = Map::ordinary(rng, 12);
    with_starts(rng, maps)
}

fn with_starts(rng: &mut Rng, maps: Vec<Map>) -> Vec<Building> {
    let case = |map: Map| Building {
        start: rng.below(map.count()),
        map,
    };
    maps.into_iter().map(case).collect()
}

type Answer = Option<Vec<City>>;

#[derive(Clone)]
struct Building {
    map: Map,
    start: City,
}

impl Building {
    /// The first edge of `tour` for which a later city was nearer, and the edge to such a city.
    fn detour(&self, tour: &[City]) -> Option<[[City; 2]; 2]> {
        (1..tour.len()).find_map(|place| {
            let (from, to) = (tour[place - 1], tour[place]);
            let is_nearer =
                |&&city: &&City| self.map.distance(from, city) < self.map.distance(from, to);
            let nearer = tour[place..].iter().find(is_nearer)?;
            Some([[from, to], [from, *nearer]])
        })
    }

    /// Whether `list` leaves the start, and `holds` for each step and each city that was not yet visited.
    /// It is given the length of the step, and the distance to that city.
    fn every_step(&self, list: &[City], holds: fn(Cost, Cost) -> bool) -> bool {
        let count = self.map.count();
        let is_good = |place: usize| {
            let from_here = |city| self.map.distance(list[place - 1], city);
            let mut unvisited = (0..count).filter(|city| !list[..place].contains(city));
            unvisited.all(|city| holds(from_here(list[place]), from_here(city)))
        };
        list.first() == Some(&self.start)
            && (count - 1..=2 * count).contains(&list.len())
            && list.iter().all(|&city| city < count)
            && (1..list.len()).all(is_good)
    }

    fn is_greedy(&self, list: &[City]) -> bool {
        self.every_step(list, |step, other| step <= other)
    }

    fn is_sorted_from_the_start(&self, list: &[City]) -> bool {
        tour::is_tour(list, self.map.count())
            && list.is_sorted_by_key(|&city| self.map.distance(self.start, city))
    }

    fn is_right_from_city_zero(&self, list: &[City]) -> bool {
        tour::is_tour(list, self.map.count()) && list[0] == 0 && self.detour(list).is_none()
    }
}

impl Case for Building {
    type Answer = Answer;

    fn input(&self) -> Vec<u8> {
        encode(&(self.map.sent(), self.start))
    }

    fn judge(&self, answer: &Answer) -> Judged {
        let tour = self.map.finished(answer)?;
        tour::judge(tour, self.map.count())?;
        require(tour[0] == self.start, "The tour begins at `start`.", || {
            format!("Yours begins at city {}.", tour[0])
        })?;
        let Some([[from, to], [_, nearer]]) = self.detour(tour) else {
            return Ok(());
        };
        let [far, near] = [to, nearer].map(|city| self.map.distance(from, city));
        Err(Breach {
            promise: "Each step goes to a nearest city that has not been visited.",
            detail: format!(
                "From city {from} you go to city {to}, which is {far} away. City {nearer} is only {near} away."
            ),
        })
    }

    fn show(&self) -> String {
        format!("{}\nstart = {}", self.map, self.start)
    }

    fn show_answer(&self, answer: &Answer) -> String {
        tour::show_returned(answer)
    }

    fn picture(&self, answer: Option<&Answer>) -> Option<Picture> {
        let given = picture::given(&self.map)?.and("start", kit::figures::text(self.start));
        let draw = |list: &Vec<City>| {
            let is_tour = tour::is_tour(list, self.map.count());
            match is_tour.then(|| self.detour(list)).flatten() {
                Some([taken, nearer]) => picture::marked(&self.map, list, &[taken], &[nearer]),
                None => kit::figures::list(list.iter()),
            }
        };
        given
            .returned(answer.and_then(Option::as_ref).map(draw))
            .picture()
    }

    fn size(&self) -> usize {
        self.map.count()
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        Box::new(self.map.smaller().filter_map(|cut| {
            Some(Building {
                start: cut.city(self.start)?,
                map: cut.map,
            })
        }))
    }

    fn mend(&self, outcome: &Outcome<Answer>) -> Mended<Answer> {
        let list = outcome.as_ref().ok()?.as_ref()?;
        if let Some((tour, slip)) = tour::mend_ends(list, self.map.count(), self.start) {
            return Some((Some(tour), slip));
        }
        let reversed = Some(list.iter().rev().copied().collect());
        self.judge(&reversed)
            .is_ok()
            .then_some((reversed, LIST_REVERSED))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        self.map.boundary()
    }

    fn is_idle(&self, answer: &Answer) -> bool {
        answer.as_deref().is_none_or(tour::ignores_distances)
    }

    fn is_near(&self, answer: &Answer) -> bool {
        answer.as_deref().is_some_and(|list| self.is_greedy(list))
    }

    fn symptom(&self, answer: &Answer) -> Option<&'static Diagnosis> {
        let Some(list) = answer else {
            return Some(WORK_REPEATED);
        };
        tour::symptom(list, self.map.count()).or(Some(WRONG_ORDER))
    }

    fn diagnose(&self, _: &Outcome<Answer>, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        let panel = Panel::ask(ctx, ordinary(&mut ctx.rng("panel")))?;
        if panel.all_right() {
            let on = |map| Building { map, ..*self };
            let has_zero = self.map.sent().1.contains(&0);
            if has_zero && ctx.passes(&on(self.map.changed(|distance| distance + 1)))? {
                return Ok(vec![ZERO_DISTANCE_SKIPPED]);
            }
            return narrow_numbers(ctx, &panel, self.map.lowered().map(on));
        }
        let always = |holds: fn(&Building, &[City]) -> bool| {
            panel.all(|case, answer| answer.as_ref().is_some_and(|list| holds(case, list)))
        };
        let has_repeat =
            |list: &Vec<City>| (1..list.len()).any(|place| list[..place].contains(&list[place]));
        let revisits = always(Building::is_greedy)
            && panel.any(|_, answer| answer.as_ref().is_some_and(has_repeat));
        let found = first_fitting([
            (
                always(Building::is_right_from_city_zero),
                START_CITY_IGNORED,
            ),
            (always(Building::is_sorted_from_the_start), NEAREST_TO_START),
            (
                always(|case, list| case.every_step(list, |step, other| step >= other)),
                FARTHEST_CITY_CHOSEN,
            ),
            (revisits, CITY_VISITED_AGAIN),
        ]);
        Ok(found.into_iter().collect())
    }
}
