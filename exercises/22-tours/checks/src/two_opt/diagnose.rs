//! Names the mistake behind a failed `two_opt`, from its moves on many small tours.

use super::case::{Improving, Rules, Run};
use super::moves::{Change, left_in};
use super::{every_lone_move, with_tours};
use crate::map::Map;
use crate::narrow_numbers;
use crate::tour::is_tour;
use judge::evidence::{Panel, panicked_with};
use judge::{CheckContext, Diagnoses, Diagnosis, Outcome, Result, diagnoses, first_fitting};

diagnoses! { DIAGNOSES;
    REPORT_WITHOUT_MOVE "two-opt-report-without-move"
    "You call `report` with a tour that no move has just made. Call it once for each move, after the reversal, and not for the tour that you were given."
    MOVES_UNREPORTED "two-opt-moves-unreported"
    "You reach a local optimum, but your reports do not lead there by one 2-opt move at a time. Change the tour only by reversing one stretch, and call `report` after every reversal."
    CITIES_SWAPPED "two-opt-swaps-cities"
    "Your move swaps two cities, and leaves those between them where they are. That changes up to four edges, but a 2-opt move reverses the whole stretch and changes only two."
    LEVEL_MOVE_MADE "two-opt-level-move"
    "You make moves that leave the length as it is, and such moves can undo each other for ever. Make a move only if the new edges are strictly shorter than the old ones."
    MOVE_MISMEASURED "two-opt-move-mismeasured"
    "Some of your moves make the tour longer, so the edges that you compare are not those that the reversal changes. Check both ends of the stretch, count the way back as an edge, and read the four cities again after every move."
    WAY_BACK_UNTRIED "two-opt-way-back-untried"
    "Every move that you miss removes the edge from the last city of the list back to the first. It is an edge like the others, so a stretch may end at the last place."
    STOPS_TOO_SOON "two-opt-stops-too-soon"
    "When your code is given its own answer, it finds another move. One move can make others useful anywhere in the tour, so stop only after a whole pass that makes no move."
    GAIN_BELOW_ZERO "two-opt-gain-below-zero"
    "A subtraction goes below zero when a move would make the tour longer, and `Cost` is unsigned. Compare the two sums, or subtract only after you know which is larger."
}

pub(super) fn diagnose(
    case: &Improving,
    outcome: &Outcome<Run>,
    ctx: &CheckContext<'_>,
) -> Result<Diagnoses> {
    // A case that is still raised after shrinking fails because of its large numbers.
    if panicked_with(outcome, "subtract with overflow") && case.map.lowered().is_none() {
        // Here no move gains or loses anything.
        let level = Improving {
            map: case.map.changed(|_| 1),
            ..case.clone()
        };
        if ctx.passes(&level)? {
            return Ok(vec![GAIN_BELOW_ZERO]);
        }
    }
    let rng = &mut ctx.rng("panel");
    let maps = [Map::ordinary(rng, 8), vec![Map::table(6, |_, _| 1)]].concat();
    let mut cases = with_tours(rng, maps, Rules::Everything);
    cases.extend(every_lone_move(rng, 6, Rules::Everything));
    let panel = Panel::ask(ctx, cases)?;

    if let Some(found) = wrong_moves(&panel).or_else(|| wrong_end(&panel)) {
        return Ok(vec![found]);
    }
    if improves_its_own_answer(case, outcome, ctx)? {
        return Ok(vec![STOPS_TOO_SOON]);
    }
    let lowered = case.map.lowered().map(|map| Improving {
        map,
        ..case.clone()
    });
    narrow_numbers(ctx, &panel, lowered)
}

fn changes<'a>(case: &'a Improving, (reports, _): &'a Run) -> impl Iterator<Item = Option<Change>> {
    case.steps(reports)
        .map(|[before, after]| Change::between(&case.map, before, after))
}

fn wrong_moves(panel: &Panel<Improving>) -> Option<&'static Diagnosis> {
    let all = |holds: fn(Change) -> bool| {
        panel.all(|case, run| changes(case, run).all(|change| change.is_some_and(holds)))
    };
    let any =
        |holds: fn(Change) -> bool| panel.any(|case, run| changes(case, run).flatten().any(holds));
    let are_reversals = all(|change| change.new_edges <= 2);
    first_fitting([
        (
            !are_reversals && all(|change| change.new_places <= 2),
            CITIES_SWAPPED,
        ),
        (
            are_reversals && any(|change| change.length.is_gt()),
            MOVE_MISMEASURED,
        ),
        (
            are_reversals && any(|change| change.length.is_eq() && change.new_edges == 2),
            LEVEL_MOVE_MADE,
        ),
        // Reversing all the cities but one gives the same tour in the other direction.
        (
            are_reversals && any(|change| change.new_edges == 0 && change.new_places > 0),
            LEVEL_MOVE_MADE,
        ),
    ])
}

fn wrong_end(panel: &Panel<Improving>) -> Option<&'static Diagnosis> {
    let is_optimum = |case: &Improving, (_, returned): &Run| {
        returned
            .as_ref()
            .is_some_and(|tour| case.judge_result(tour).is_ok())
    };
    let only_the_way_back_is_left = |case: &Improving, (_, returned): &Run| {
        returned.as_ref().is_some_and(|tour| {
            is_tour(tour, case.map.count())
                && left_in(&case.map, tour).all(|left| left.removed[1][1] == tour[0])
        })
    };
    let skips_moves = |case: &Improving, (reports, returned): &Run| {
        let tours: Vec<_> = reports.iter().chain(returned).cloned().collect();
        changes(case, &(tours, None))
            .flatten()
            .any(|change| change.new_edges > 2)
    };
    if panel.all(is_optimum) {
        panel.any(skips_moves).then_some(MOVES_UNREPORTED)
    } else {
        panel
            .all(only_the_way_back_is_left)
            .then_some(WAY_BACK_UNTRIED)
    }
}

fn improves_its_own_answer(
    case: &Improving,
    outcome: &Outcome<Run>,
    ctx: &CheckContext<'_>,
) -> Result<bool> {
    let Ok((_, Some(tour))) = outcome else {
        return Ok(false);
    };
    if !is_tour(tour, case.map.count()) {
        return Ok(false);
    }
    let again = Improving {
        tour: tour.clone(),
        ..case.clone()
    };
    Ok(ctx.probe(&again)?.is_ok_and(|run| {
        let first = changes(&again, &run).next().flatten();
        first.is_some_and(|change| change.new_edges == 2 && change.length.is_lt())
    }))
}
