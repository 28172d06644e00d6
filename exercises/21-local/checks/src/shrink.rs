//! Cases that are a little simpler than a given one.

use crate::case::{Method, Search};
use crate::glue::Terrain;
use crate::terrain::States;
use judge::{Smaller, without_parts};
use statespace::landscape::Value;

/// Single states and moves are cut only from a landscape that is small enough to read.
const READABLE: usize = 16;

pub(crate) fn smaller<M: Method>(case: &Search<M>) -> Smaller<'_, Search<M>> {
    let fewer_starts = without_parts(case.starts.clone())
        .filter(|starts| !starts.is_empty())
        .map(|starts| Search {
            starts,
            ..case.clone()
        });
    let cuts = fewer_starts
        .chain(M::smaller(case))
        .chain(with_fewer_states(case))
        .chain(with_later_starts(case))
        .chain(with_shorter_ways(case))
        .chain(with_fewer_moves(case))
        .chain(with_plainer_states(case));
    // A state with no neighbours would look like the cause of the failure.
    let may_strand = case.terrain.has_state_without_neighbours();
    Box::new(cuts.filter(move |cut| may_strand || !cut.terrain.has_state_without_neighbours()))
}

fn with_fewer_states<M: Method>(case: &Search<M>) -> impl Iterator<Item = Search<M>> {
    let others = (0..case.terrain.len()).filter(|state| !case.starts.contains(state));
    without_parts(others.collect())
        .map(|kept| keeping(case, kept))
        .filter(|cut| cut.terrain.len() > 0)
}

/// A start is taken out of the landscape, and one of its neighbours takes its place.
fn with_later_starts<M: Method>(case: &Search<M>) -> impl Iterator<Item = Search<M>> {
    let starts = case.starts.iter().take(READABLE);
    let steps = starts.flat_map(|&old| {
        let neighbours = case.terrain.neighbours(old).iter().take(READABLE);
        neighbours.map(move |&new| (old, new))
    });
    steps
        .filter(|(_, new)| !case.starts.contains(new))
        .map(|(old, new)| {
            let mut moved = case.clone();
            for start in moved.starts.iter_mut().filter(|start| **start == old) {
                *start = new;
            }
            without(&moved, old)
        })
}

/// A state is taken out, and each move that led to it leads on to its neighbours.
fn with_shorter_ways<M: Method>(case: &Search<M>) -> impl Iterator<Item = Search<M>> {
    let others = readable_states(&case.terrain).filter(|state| !case.starts.contains(state));
    others.map(|gone| {
        let mut cut = case.clone();
        for (from, links) in cut.terrain.links.iter_mut().enumerate() {
            for &to in case.terrain.neighbours(gone) {
                if links.contains(&gone) && to != from && !links.contains(&to) {
                    links.push(to);
                }
            }
        }
        without(&cut, gone)
    })
}

fn readable_states(terrain: &Terrain) -> impl Iterator<Item = usize> {
    (0..terrain.len()).filter(|_| terrain.len() <= READABLE)
}

fn without<M: Method>(case: &Search<M>, gone: usize) -> Search<M> {
    let others = (0..case.terrain.len()).filter(|&state| state != gone);
    keeping(case, others.collect())
}

/// The case with only its starts and `others`.
fn keeping<M: Method>(case: &Search<M>, others: Vec<usize>) -> Search<M> {
    let kept: States = others.into_iter().chain(case.starts.clone()).collect();
    let kept: Vec<usize> = kept.into_iter().collect();
    let renumbered = |states: &[usize]| {
        let new_index = |state| kept.binary_search(state).ok();
        states.iter().filter_map(new_index).collect::<Vec<_>>()
    };
    let links = |&state: &usize| renumbered(case.terrain.neighbours(state));
    let terrain = Terrain {
        values: case.terrain.values_of(&kept),
        links: kept.iter().map(links).collect(),
        masked: case.terrain.masked,
    };
    Search::new(terrain, renumbered(&case.starts), case.method.clone())
}

fn with_fewer_moves<M: Method>(case: &Search<M>) -> impl Iterator<Item = Search<M>> {
    let moves = readable_states(&case.terrain).flat_map(|from| {
        let neighbours = case.terrain.neighbours(from);
        neighbours.iter().map(move |&to| (from, to))
    });
    moves.map(|(from, to)| {
        let mut cut = case.clone();
        cut.terrain.links[from].retain(|&state| state != to);
        cut.terrain.links[to].retain(|&state| state != from);
        cut
    })
}

fn with_plainer_states<M: Method>(case: &Search<M>) -> impl Iterator<Item = Search<M>> {
    let levels = case.terrain.levels();
    let rank = |value| 1 + levels.partition_point(|&level| level < value) as Value;
    let mut plainer = vec![case.unmasked(), case.revalued(&rank), case.levelled()];
    // Code that fails on negative values needs no huge ones to show it.
    if let Some(&highest) = levels.last().filter(|&&highest| highest < -1) {
        plainer.push(case.revalued(&|value| value - highest - 1));
    }
    plainer
        .into_iter()
        .filter(|cut| cut.terrain != case.terrain)
}

/// Some numbers from `least` that are below `number`, the lowest first.
pub(crate) fn lower(number: usize, least: usize) -> impl Iterator<Item = usize> {
    let lower = States::from([least, number / 2, number.saturating_sub(1)]);
    lower
        .into_iter()
        .filter(move |lower| (least..number).contains(lower))
}
