//! Names the mistake behind a failed `next_generation`: the change to the lesson's method that
//! explains every child of many populations.

use super::case::{Breeding, LESSON, Method};
use crate::map::Map;
use crate::narrow_numbers;
use crate::order_crossover::{PARENTS_SWAPPED, RANGE_END_INCLUDED};
use crate::tour::WAY_BACK_LEFT_OUT;
use judge::evidence::Panel;
use judge::{CheckContext, Diagnoses, Diagnosis, Result, diagnoses, first_that_fits};
use statespace::Cost;

diagnoses! { DIAGNOSES;
    BEST_TOUR_LAST "best-tour-after-children"
    "You put the shortest tour of the old population after the children. It must come first."
    BEST_TOUR_NOT_KEPT "best-tour-not-kept"
    "Your children are right, but a shortest tour of the old population does not come before them. Look for it in the whole population, which is not sorted, and copy it unchanged."
    LONGER_TOUR_WINS "longer-tour-wins"
    "Of two tours that compete, you make the longer one the parent. Here a smaller length is better."
    WINNER_NOT_SHORTER "winner-not-the-shorter"
    "Your parent is one of the two tours that compete, but it is not always the shorter. Measure both with `tour_length`, and compare the two lengths."
    POPULATION_SORTED "population-reordered"
    "You sort the population before you look up the parents. The places in a mating are those of the population as it was given."
    MUTATION_SKIPPED "mutation-skipped"
    "Your children are the crossovers of the right parents, but they are not mutated. Reverse the places `reversed` of each child, after the crossover."
    MUTATION_SWAPS "mutation-swaps-ends"
    "Your mutation swaps only the two cities at the ends of the stretch. It must reverse the whole stretch."
}

/// Mistaken methods. The last explains whatever some of the others do, so it must stay last.
const METHODS: [(Method, &Diagnosis); 6] = [
    (
        Method {
            badness: |map, tour| Cost::MAX - map.length(tour),
            ..LESSON
        },
        LONGER_TOUR_WINS,
    ),
    (
        Method {
            badness: Map::travelled,
            ..LESSON
        },
        WAY_BACK_LEFT_OUT,
    ),
    (
        Method {
            unmutate: |_, _| {},
            ..LESSON
        },
        MUTATION_SKIPPED,
    ),
    (
        Method {
            unmutate: |child, places| child.swap(places.start, places.end - 1),
            ..LESSON
        },
        MUTATION_SWAPS,
    ),
    (
        Method {
            unmutate: |child, places| child[places.start..=places.end].reverse(),
            ..LESSON
        },
        RANGE_END_INCLUDED,
    ),
    (
        Method {
            badness: |_, _| 0,
            ..LESSON
        },
        WINNER_NOT_SHORTER,
    ),
];

pub(super) fn diagnose(case: &Breeding, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
    let panel = Panel::ask(ctx, super::ordinary(&mut ctx.rng("panel")))?;
    if panel.all_right() {
        let lowered = case.map.lowered().map(|map| Breeding {
            map,
            ..case.clone()
        });
        return narrow_numbers(ctx, &panel, lowered);
    }
    let fits = |change: fn(&mut Breeding), method| {
        panel.all(|case, answer| {
            let mut case = case.clone();
            change(&mut case);
            answer
                .as_ref()
                .is_some_and(|next| case.has_children(next, method))
        })
    };
    let misread = [
        (fits(|_| {}, LESSON), BEST_TOUR_NOT_KEPT),
        (fits(sort_population, LESSON), POPULATION_SORTED),
        (fits(swap_parents, LESSON), PARENTS_SWAPPED),
    ];
    let mistaken = METHODS.map(|(method, diagnosis)| (fits(|_| {}, method), diagnosis));
    Ok(first_that_fits(misread.into_iter().chain(mistaken)))
}

fn sort_population(case: &mut Breeding) {
    case.population.sort_by_key(|tour| case.map.length(tour));
}

fn swap_parents(case: &mut Breeding) {
    for mating in &mut case.matings {
        std::mem::swap(&mut mating.first, &mut mating.second);
    }
}
