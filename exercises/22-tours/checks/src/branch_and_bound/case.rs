//! One map, put to `branch_and_bound`.

use super::diagnose::{self, FIRST_CITY_NOT_ZERO};
use super::replay::Replay;
use crate::glue::continuations;
use crate::map::Map;
use crate::{Judged, picture, tour};
use judge::picture::Picture;
use judge::symptoms::{PATH_TOO_LONG, WORK_REPEATED, WRONG_ORDER};
use judge::{
    Breach, Case, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Result, Smaller, require,
    words,
};
use pathfinding::prelude::{bfs_reach, dijkstra};
use signpost_runner::wire::encode;
use statespace::Cost;
use statespace::tour::City;

/// No map allows more calls of `extend`. A map of ten cities has 623,530 prefixes to extend.
const MOST_CALLS: usize = 50_000;
/// With so few cities, a case lists all that `extend` gives.
const MOST_LISTED: usize = 4;

/// The arguments of `extend`, and the tour that was returned unless the code was stopped.
pub(super) type Run = (Vec<Vec<City>>, Option<Vec<City>>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    /// The tour is a shortest one, however it was found.
    Shortest,
    /// No prefix is dropped while it could lead to a shorter tour.
    Proof,
    /// No prefix is extended once it cannot.
    Pruning,
    Everything,
}

#[derive(Clone)]
pub(super) struct Proving {
    pub(super) map: Map,
    pub(super) rules: Rules,
    shortest: Vec<City>,
    pub(super) least: Cost,
}

impl Proving {
    pub(super) fn new(map: Map, rules: Rules) -> Proving {
        // A state is the set of cities that have been entered, and the last of them. City 0 is entered last.
        let all: u32 = (1 << map.count()) - 1;
        let steps = |&(entered, here): &(u32, City)| {
            let may_enter =
                move |&city: &City| entered >> city & 1 == 0 && (city > 0 || entered | 1 == all);
            let map = &map;
            let step = move |city: City| ((entered | 1 << city, city), map.distance(here, city));
            (0..map.count()).filter(may_enter).map(step)
        };
        let (states, least) =
            dijkstra(&(0, 0), steps, |&(entered, _)| entered == all).expect("every map has a tour");
        let shortest = states[..map.count()]
            .iter()
            .map(|&(_, city)| city)
            .collect();
        Proving {
            map,
            rules,
            shortest,
            least,
        }
    }

    pub(super) fn all(maps: Vec<Map>, rules: Rules) -> Vec<Proving> {
        maps.into_iter()
            .map(|map| Proving::new(map, rules))
            .collect()
    }

    pub(super) fn budget(&self) -> usize {
        MOST_CALLS.min(10 * (1..=self.map.count()).product::<usize>())
    }

    fn asks_for(&self, rules: Rules) -> bool {
        self.rules == rules || self.rules == Rules::Everything
    }

    pub(super) fn judge_tour(&self, tour: &[City]) -> Judged {
        tour::judge(tour, self.map.count())?;
        require(tour[0] == 0, "The tour begins at city 0.", || {
            format!("Yours begins at city {}.", tour[0])
        })?;
        let length = self.map.length(tour);
        require(length == self.least, "The tour is a shortest one.", || {
            let shortest = words::list(&self.shortest);
            format!(
                "Yours has the length {length}, and {shortest} has the length {}.",
                self.least
            )
        })
    }

    fn judge_proof(&self, replay: &Replay<'_>) -> Judged {
        // Up to three cities have only one tour, which needs no proof.
        match replay
            .dropped_below(self.least)
            .filter(|_| self.map.count() > 3)
        {
            None => Ok(()),
            Some((prefix, bound)) => Err(Breach {
                promise: "Every prefix whose bound is below the length of a shortest tour is extended.",
                detail: format!(
                    "You never extend {}. Its bound is {bound}, and a shortest tour has the length {}.",
                    words::list(prefix),
                    self.least
                ),
            }),
        }
    }

    fn judge_pruning(replay: &Replay<'_>) -> Judged {
        match replay.wasted() {
            None => Ok(()),
            Some(call) => Err(Breach {
                promise: "No prefix is extended when its bound is above the length of the best tour so far.",
                detail: format!(
                    "You extend {}, whose bound is {}, after `extend` has listed a whole tour of length {}.",
                    words::list(call.prefix),
                    call.listing.bound,
                    call.best
                ),
            }),
        }
    }

    /// A line for each prefix that can be extended, with what `extend` lists for it.
    fn show_listings(&self) -> Vec<String> {
        let listed = |prefix: &[City]| continuations(&self.map.distances, prefix);
        let longer = |prefix: &Vec<City>| {
            Vec::from_iter(
                listed(prefix)
                    .into_iter()
                    .map(|(city, _)| [prefix, &[city][..]].concat()),
            )
        };
        let prefixes = bfs_reach(vec![0], longer).filter(|prefix| prefix.len() < self.map.count());
        prefixes
            .map(|prefix| format!("extend({prefix:?}) = {:?}", listed(&prefix)))
            .collect()
    }
}

impl Case for Proving {
    type Answer = Run;

    fn input(&self) -> Vec<u8> {
        encode(&(self.map.sent(), self.budget()))
    }

    fn judge(&self, (calls, returned): &Run) -> Judged {
        require(
            calls.len() <= self.budget(),
            "The code ends within its limit on calls of `extend`.",
            || format!("The limit here is {}.", self.budget()),
        )?;
        let replay = Replay::of(&self.map, calls)?;
        let tour = self.map.finished(returned)?;
        if self.asks_for(Rules::Shortest) {
            self.judge_tour(tour)?;
        }
        if self.asks_for(Rules::Proof) {
            self.judge_proof(&replay)?;
        }
        if self.asks_for(Rules::Pruning) {
            Proving::judge_pruning(&replay)?;
        }
        Ok(())
    }

    fn show(&self) -> String {
        let mut lines = vec![self.map.to_string()];
        if self.map.count() <= MOST_LISTED {
            lines.extend(self.show_listings());
        }
        lines.join("\n")
    }

    fn show_answer(&self, (calls, returned): &Run) -> String {
        let extended = match calls.len() {
            0 => "nothing".into(),
            _ => words::abridged(calls.iter().map(words::list), ", "),
        };
        format!("extended {extended}, and {}", tour::show_returned(returned))
    }

    /// Which shortest tour is found, and in what order, is the search's own choice.
    fn pinned(&self, (_, returned): &Run) -> String {
        let tour = returned
            .as_ref()
            .filter(|tour| tour::is_tour(tour, self.map.count()));
        tour.map_or("no tour".into(), |tour| {
            format!("a tour of length {}", self.map.length(tour))
        })
    }

    fn picture(&self, run: Option<&Run>) -> Option<Picture> {
        let given = picture::given(&self.map)?;
        let Some((calls, returned)) = run else {
            return given.picture();
        };
        let draw = |tour: &[City]| picture::tour(&self.map, tour);
        let write = |prefix: &[City]| kit::figures::list(prefix.iter());
        let wrong_tour = returned
            .as_deref()
            .filter(|tour| self.asks_for(Rules::Shortest) && self.judge_tour(tour).is_err());
        if let Some(tour) = wrong_tour {
            return given
                .returned(Some(draw(tour)))
                .wanted("A shortest tour", Some(draw(&self.shortest)))
                .picture();
        }
        let replay = Replay::of(&self.map, calls).ok()?;
        let dropped = replay
            .dropped_below(self.least)
            .filter(|_| self.asks_for(Rules::Proof));
        let wasted = replay.wasted().filter(|_| dropped.is_none());
        let wrong = wasted.and_then(|wasted| calls.iter().position(|call| call == wasted.prefix));
        given
            .listed(calls, wrong, |prefix| write(prefix))
            .wanted("Never extended", dropped.map(|(prefix, _)| write(prefix)))
            .picture()
    }

    fn size(&self) -> usize {
        self.map.count()
    }

    fn effort(&self) -> usize {
        self.map.count() + self.budget() / 40
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        Box::new(
            self.map
                .smaller()
                .map(|cut| Proving::new(cut.map, self.rules)),
        )
    }

    fn mend(&self, outcome: &Outcome<Run>) -> Mended<Run> {
        let (calls, returned) = outcome.as_ref().ok()?;
        let (list, count) = (returned.as_ref()?, self.map.count());
        let (tour, slip) = tour::mend_ends(list, count, 0).or_else(|| {
            let zero = list
                .iter()
                .position(|&city| city == 0)
                .filter(|&place| place > 0)?;
            let turned = [&list[zero..], &list[..zero]].concat();
            tour::is_tour(list, count).then_some((turned, FIRST_CITY_NOT_ZERO))
        })?;
        Some(((calls.clone(), Some(tour)), slip))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        self.map.boundary()
    }

    fn is_idle(&self, (calls, returned): &Run) -> bool {
        calls.len() <= 1 && returned.as_deref().is_none_or(tour::ignores_distances)
    }

    /// It searches far enough to find a whole tour.
    fn is_near(&self, (calls, _): &Run) -> bool {
        Replay::of(&self.map, calls).is_ok_and(|replay| !replay.tours.is_empty())
    }

    fn symptom(&self, (_, returned): &Run) -> Option<&'static Diagnosis> {
        let Some(list) = returned else {
            return Some(WORK_REPEATED);
        };
        let otherwise = if self.judge_tour(list).is_ok() {
            WRONG_ORDER
        } else {
            PATH_TOO_LONG
        };
        tour::symptom(list, self.map.count()).or(Some(otherwise))
    }

    fn diagnose(&self, outcome: &Outcome<Run>, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        diagnose::diagnose(self, outcome, ctx)
    }
}
