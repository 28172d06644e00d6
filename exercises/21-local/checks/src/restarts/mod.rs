//! Checks of `restarts`.

mod mistakes;
mod rule;

use crate::case::{Finding, Method, Misstep, Search, stays_local};
use crate::climb::{Climb, Reach};
use crate::diagnose::{self, Evidence, LANDSCAPE_SEARCHED, NO_NEIGHBOURS};
use crate::glue::{Terrain, Trace, name};
use crate::terrain::listed;
use crate::{shapes, shrink, viva};
use judge::slips::EMPTY_INPUT;
use judge::symptoms::ANSWER_MISSED;
use judge::{Check, Diagnosis, Rng, Smaller, Task, first_fitting};
use mistakes::{CLIMBS_SKIPPED, NOT_CLIMBED, ONE_CLIMB};
use rule::{climbs, inspect_answer};
use signpost_runner::wire::encode;
use statespace::landscape::Value;

pub(crate) fn task() -> Task {
    Task::new(
        "pub fn restarts<L: Landscape>(landscape: &L, starts: impl Iterator<Item = L::State>, sideways: usize, target: Value) -> Option<L::State>",
        &diagnose::possible(mistakes::DIAGNOSES),
        vec![
            Check::snapshot("examples", examples),
            Check::property("best_end", best_end),
            Check::property("target", target),
        ],
    )
    .with_shortcuts(&[LANDSCAPE_SEARCHED, NOT_CLIMBED, ONE_CLIMB, CLIMBS_SKIPPED])
    .surveyed_on(target)
    .with_viva(viva::of(viva::NOTES, viva::EXPANSIONS, |rng| {
        let case = Search::<Restarts>::plain(rng, 6..=6, 1).pop();
        case.filter(|case| {
            let has_one_end = |climb: &Reach| climb.ends == climbs(case)[0].ends;
            case.starts.len() == 3 && case.method.climb.sideways == 0 && !climbs(case).iter().all(has_one_end)
        })
    }))
}

#[derive(Clone, Copy)]
struct Restarts {
    climb: Climb,
    target: Value,
}

fn restarts(
    terrain: Terrain,
    starts: Vec<usize>,
    sideways: usize,
    target: Value,
) -> Search<Restarts> {
    let climb = Climb { sideways };
    Search::new(terrain, starts, Restarts { climb, target })
}

fn examples() -> Vec<Search<Restarts>> {
    let starts = ['A', 'J', 'D', 'L', 'C'].map(shapes::place);
    let example = |(sideways, target)| restarts(shapes::lesson(), starts.into(), sideways, target);
    [(1, 9), (0, 9), (1, 7), (1, 10)].map(example).into()
}

/// No climb reaches the target.
fn best_end(rng: &mut Rng) -> Vec<Search<Restarts>> {
    let mut cases = Search::<Restarts>::varied(rng, 14);
    for case in &mut cases {
        case.method.target = case.terrain.levels().pop().unwrap_or(0) + 1;
    }
    let only_the_last = [vec![0; shapes::LONGEST - 1], vec![3]].concat();
    cases.push(restarts(shapes::row(&[2, 3, 1, 4, 5]), only_the_last, 0, 6));
    cases.push(restarts(shapes::row(&[1, 2]), Vec::new(), 0, 3));
    cases.extend(shapes::without_neighbours().map(|terrain| restarts(terrain, vec![0, 0], 1, 4)));
    cases
}

fn target(rng: &mut Rng) -> Vec<Search<Restarts>> {
    Search::varied(rng, 16)
}

impl Method for Restarts {
    type Output = Option<usize>;

    fn random(rng: &mut Rng, terrain: Terrain) -> Search<Restarts> {
        let count = rng.between(1, 7);
        let starts: Vec<usize> = (0..count).map(|_| rng.below(terrain.len())).collect();
        let sideways = *rng.pick(&[0, 0, 1, 2, 3]);
        // A target at an end, or just beside its value, decides something.
        let ends = Climb { sideways }.reach(&terrain, *rng.pick(&starts)).ends;
        let end = terrain.best(&ends).expect("a climb ends");
        let target = terrain.value(end) + rng.pick(&[-1, 0, 0, 1]);
        restarts(terrain, starts, sideways, target)
    }

    fn encode(&self) -> Vec<u8> {
        encode(&(self.climb.sideways, self.target))
    }

    fn show(case: &Search<Restarts>) -> String {
        let Restarts { climb, target } = case.method;
        let starts = listed(&case.starts);
        format!(
            "starts = {starts}, sideways = {}, target = {target}",
            climb.sideways
        )
    }

    fn most_visits(case: &Search<Restarts>) -> usize {
        case.starts.len() * case.method.climb.longest(&case.terrain)
    }

    fn inspect(case: &Search<Restarts>, trace: &Trace, answer: &Option<usize>) -> Finding {
        let climbs = climbs(case);
        if let Some(answer) = *answer {
            inspect_answer(case, &climbs, trace.dealt, answer)
                .map_err(|misstep| misstep.at(answer))?;
        } else if let Some(&start) = case.starts.first() {
            let promise = "The answer is None only when there are no starts.";
            return Err(Misstep::new(
                ANSWER_MISSED,
                promise,
                format!("{} is a start.", name(start)),
            ));
        }
        let visited = climbs.into_iter().flat_map(|climb| climb.visited);
        stays_local(trace, &visited.collect())
    }

    fn show_output(answer: &Option<usize>) -> String {
        answer.map_or("None".into(), |state| format!("Some({})", name(state)))
    }

    fn pinned(_: &Search<Restarts>, _: &Trace, answer: &Option<usize>) -> String {
        Restarts::show_output(answer)
    }

    fn smaller(case: &Search<Restarts>) -> Smaller<'_, Search<Restarts>> {
        let fewer = shrink::lower(case.method.climb.sideways, 0);
        Box::new(fewer.map(|sideways| with_sideways(case, sideways)))
    }

    fn cause(evidence: &Evidence<'_, Restarts>) -> Option<&'static Diagnosis> {
        mistakes::cause(evidence)
    }

    fn is_idle(trace: &Trace, answer: &Option<usize>) -> bool {
        trace.expanded.is_empty() || answer.is_none()
    }

    fn boundary(case: &Search<Restarts>) -> Option<&'static Diagnosis> {
        first_fitting([
            (case.starts.is_empty(), EMPTY_INPUT),
            (case.terrain.has_state_without_neighbours(), NO_NEIGHBOURS),
        ])
    }

    fn revalued(&self, change: &dyn Fn(Value) -> Value) -> Restarts {
        let target = change(self.target);
        Restarts { target, ..*self }
    }
}

fn with_sideways(case: &Search<Restarts>, sideways: usize) -> Search<Restarts> {
    let climb = Climb { sideways };
    case.with(Restarts {
        climb,
        ..case.method
    })
}
