//! Names the mistake behind a failed `branch_and_bound`, from its calls on many small maps.

use super::case::{Proving, Rules, Run};
use super::replay::Replay;
use crate::map::Map;
use crate::narrow_numbers;
use crate::tour::{WAY_BACK_LEFT_OUT, is_tour};
use judge::evidence::Panel;
use judge::{CheckContext, Diagnoses, Diagnosis, Outcome, Result, diagnoses, first_fitting};
use statespace::Cost;
use statespace::tour::City;

diagnoses! { DIAGNOSES;
    FIRST_CITY_NOT_ZERO "first-city-not-zero"
    "Your tour does not begin at city 0. If it comes from another heuristic, rotate the list until city 0 is first."
    PREFIX_NOT_LISTED "prefix-not-listed"
    "You call `extend` on a list that it has not offered. Begin with `[0]`, give it the whole prefix each time, and if you keep one list, remove a city again when you go back."
    HEURISTIC_TOUR "heuristic-tour-returned"
    "You never call `extend`, and your tour is not always a shortest one. A heuristic may give the first best tour, but only the search over prefixes can show that none is shorter."
    EXTEND_UNUSED "extend-never-called"
    "Your tours are the shortest, but you never call `extend`. The task is to search with the bounds that it gives."
    FIRST_TOUR_RETURNED "first-whole-tour-returned"
    "Your search ends at the first whole tour that it reaches. That is only the best tour so far, so go on until no prefix has a bound below its length."
    BEST_TOUR_LOST "best-tour-lost"
    "`extend` lists a shorter tour than the one that you return. Compare each whole tour with the best so far, and replace the length and the cities together."
    PREFIX_DROPPED "promising-prefix-dropped"
    "You drop a prefix whose bound is below the length of a shortest tour. The bound already includes the distance travelled, so add nothing to it, and drop a prefix for no other reason: not because an earlier city in the list was dropped, and not because it is a mirror image."
    NOTHING_PRUNED "no-prefix-pruned"
    "You extend every prefix, so your search tries all the tours. Drop a prefix whose bound is above the best tour so far, and search in an order that finds a whole tour early."
    BOUND_TESTED_EARLY "bound-tested-only-when-listed"
    "You test a prefix's bound when it is listed, but not when its turn comes. The best tour may have become shorter in between, so test the bound just before you call `extend`."
    BOUNDS_IGNORED "pruned-by-distance-travelled"
    "You drop a prefix only when the distance that it has travelled is already too long. The bound from `extend` also counts the cities that are left, so it drops a prefix much sooner."
    NO_EARLY_TOUR "no-early-tour"
    "Your search uses up its calls before it reaches one whole tour, and until then it can drop nothing. Go depth-first, or always extend a prefix with the least bound."
}

pub(super) const SHORTCUTS: &[&Diagnosis] =
    &[EXTEND_UNUSED, NOTHING_PRUNED, BOUNDS_IGNORED, NO_EARLY_TOUR];

pub(super) fn diagnose(
    case: &Proving,
    outcome: &Outcome<Run>,
    ctx: &CheckContext<'_>,
) -> Result<Diagnoses> {
    let maps = Map::ordinary(&mut ctx.rng("panel"), 7);
    let panel = Panel::ask(ctx, Proving::all(maps.clone(), Rules::Everything))?;
    let strays = |case: &Proving, (calls, _): &Run| Replay::of(&case.map, calls).is_err();
    if outcome.as_ref().is_ok_and(|run| strays(case, run)) || panel.any(strays) {
        return Ok(vec![PREFIX_NOT_LISTED]);
    }
    if !panel.all_right() {
        if leaves_out_the_way_back(&panel, &maps, ctx)? {
            return Ok(vec![WAY_BACK_LEFT_OUT]);
        }
        return Ok(habit(&panel).into_iter().collect());
    }
    if outcome
        .as_ref()
        .is_ok_and(|(calls, _)| never_gets_deep(case, calls))
    {
        return Ok(vec![NO_EARLY_TOUR]);
    }
    let lowered = case.map.lowered().map(|map| Proving::new(map, case.rules));
    narrow_numbers(ctx, &panel, lowered)
}

/// Such code is right on the panel's `maps` once every way back is free.
fn leaves_out_the_way_back(
    panel: &Panel<Proving>,
    maps: &[Map],
    ctx: &CheckContext<'_>,
) -> Result<bool> {
    let fits = panel.all(|case, run| shows(case, run, |run| run.prunes_by_open_length()))
        && panel.any(|case, run| shows(case, run, |run| !run.is_shortest()));
    let with_free_way_back = |map: &Map| {
        let distance = |from, to| {
            if from == 0 {
                0
            } else {
                map.distance(from, to) as u32
            }
        };
        Proving::new(Map::table(map.count(), distance), Rules::Everything)
    };
    Ok(fits && Panel::ask(ctx, maps.iter().map(with_free_way_back).collect())?.all_right())
}

fn never_gets_deep(case: &Proving, calls: &[Vec<City>]) -> bool {
    calls.len() > case.budget()
        && calls
            .iter()
            .all(|prefix| prefix.len() + 1 < case.map.count())
}

/// A run that called `extend` properly and returned a tour.
struct Finished<'a> {
    case: &'a Proving,
    replay: Replay<'a>,
    tour: &'a [City],
}

impl<'a> Finished<'a> {
    fn of(case: &'a Proving, (calls, returned): &'a Run) -> Option<Finished<'a>> {
        let tour = returned
            .as_deref()
            .filter(|tour| is_tour(tour, case.map.count()))?;
        let replay = Replay::of(&case.map, calls).ok()?;
        Some(Finished { case, replay, tour })
    }

    fn is_shortest(&self) -> bool {
        self.case.judge_tour(self.tour).is_ok()
    }

    fn loses_a_tour(&self) -> bool {
        self.replay.best < self.case.map.length(self.tour)
    }

    /// Whether each dropped prefix would be right to drop, if the tour had no way back.
    fn prunes_by_open_length(&self) -> bool {
        let open_length = self.case.map.travelled(self.tour);
        self.replay.dropped_below(open_length).is_none()
    }

    fn ends_at_its_first_tour(&self) -> bool {
        let last = self.replay.extensions.last();
        self.replay.tours.len() == 1 && last.is_some_and(|call| call.best == Cost::MAX)
    }

    fn drops_too_much(&self) -> bool {
        self.replay.dropped_below(self.case.least).is_some()
    }

    fn tests_bounds_when_listed(&self) -> bool {
        self.replay
            .extensions
            .iter()
            .all(|call| call.listing.bound <= call.listing.best)
    }

    fn prunes_by_distance_travelled(&self) -> bool {
        let mut dropped = self.replay.dropped.keys();
        dropped.all(|prefix| self.case.map.travelled(prefix) >= self.replay.best)
    }
}

fn shows(case: &Proving, run: &Run, holds: fn(&Finished<'_>) -> bool) -> bool {
    Finished::of(case, run).is_some_and(|run| holds(&run))
}

/// The first mistake that explains the whole panel, on which some run is wrong.
fn habit(panel: &Panel<Proving>) -> Option<&'static Diagnosis> {
    let always = |holds| panel.all(|case, run| shows(case, run, holds));
    let ever = |holds| panel.any(|case, run| shows(case, run, holds));
    if always(|run| run.replay.extensions.is_empty()) {
        return Some(if always(|run| run.is_shortest()) {
            EXTEND_UNUSED
        } else {
            HEURISTIC_TOUR
        });
    }
    let is_wasteful = ever(|run| run.replay.wasted().is_some());
    let is_ever_long = ever(|run| !run.is_shortest());
    first_fitting([
        (
            always(|run| run.ends_at_its_first_tour()) && is_ever_long,
            FIRST_TOUR_RETURNED,
        ),
        (ever(|run| run.drops_too_much()), PREFIX_DROPPED),
        (ever(|run| run.loses_a_tour()), BEST_TOUR_LOST),
        (always(|run| run.replay.dropped.is_empty()), NOTHING_PRUNED),
        (
            is_wasteful && always(|run| run.prunes_by_distance_travelled()),
            BOUNDS_IGNORED,
        ),
        (
            is_wasteful && always(|run| run.tests_bounds_when_listed()),
            BOUND_TESTED_EARLY,
        ),
    ])
}
