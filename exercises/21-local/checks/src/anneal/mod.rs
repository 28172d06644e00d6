//! Checks of `anneal`.

mod mistakes;
mod rule;

use crate::case::{Finding, Method, Search};
use crate::diagnose::{self, Evidence, LANDSCAPE_SEARCHED};
use crate::glue::{Chance, Terrain, Trace, name};
use crate::terrain::names;
use crate::{shapes, viva};
use judge::slips::EMPTY_INPUT;
use judge::{Check, Diagnosis, Rng, Smaller, Task, without_parts, words};
use signpost_runner::wire::encode;

/// A longer run is shown only in part.
const MOST_LINES: usize = 12;

const TEMPERATURES: [f64; 9] = [0.25, 0.5, 1.0, 1.5, 2.0, 2.5, 4.0, 10.0, 100.0];

const VIVA_NOTES: &str = "Each line gives a state's value and its neighbours. States compare as their names do. For x = 0.5, 1, 1.5, 2 and 3, exp(-x) is 0.61, 0.37, 0.22, 0.14 and 0.05.";

pub(crate) fn task() -> Task {
    Task::new(
        "pub fn anneal<L: Landscape>(landscape: &L, start: L::State, mut propose: impl FnMut(&L::State) -> Option<Proposal<L::State>>) -> L::State",
        &diagnose::possible(mistakes::DIAGNOSES),
        vec![
            Check::snapshot("examples", examples),
            Check::property("moves", |rng| runs(rng, Judged::Moves)),
            Check::property("best", |rng| runs(rng, Judged::Best)),
        ],
    )
    .with_shortcuts(&[LANDSCAPE_SEARCHED, mistakes::NEVER_DOWN])
    .surveyed_on(|rng| {
        let mut cases = Search::<Anneal>::plain(rng, 6..=15, 12);
        for case in &mut cases {
            case.method.chances = chances(rng, 40, &TEMPERATURES);
        }
        cases
    })
    .with_viva(viva::of(
        VIVA_NOTES,
        "List the states on which it calls `propose`, in order and with any repeats.",
        |rng| {
            let values = rng.shuffled([1, 2, 2, 3, 4]);
            Some(anneal(shapes::row(&values), 2, chances(rng, 5, &[1.0, 2.0])))
        },
    ))
}

/// The promises that a check holds the code to.
#[derive(Clone, Copy, PartialEq)]
enum Judged {
    Moves,
    Best,
    Both,
}

#[derive(Clone)]
struct Anneal {
    chances: Vec<Chance>,
    judged: Judged,
}

fn anneal(terrain: Terrain, start: usize, chances: Vec<Chance>) -> Search<Anneal> {
    let judged = Judged::Both;
    Search::new(terrain, vec![start], Anneal { chances, judged })
}

/// The temperature may rise as well as fall, so that no schedule of the code's own can match it.
fn chances(rng: &mut Rng, count: usize, temperatures: &[f64]) -> Vec<Chance> {
    let any = || Chance {
        pick: rng.below(12),
        draw: rng.between(1, 99) as f64 / 100.0,
        temperature: *rng.pick(temperatures),
    };
    std::iter::repeat_with(any)
        .filter(rule::is_clear)
        .take(count)
        .collect()
}

fn examples() -> Vec<Search<Anneal>> {
    let steps = [
        (1, 0.3, 4.0),
        (1, 0.8, 2.0),
        (1, 0.2, 2.0),
        (1, 0.9, 1.0),
        (1, 0.5, 1.0),
        (0, 0.1, 1.0),
    ];
    let chances = steps.map(|(pick, draw, temperature)| Chance {
        pick,
        draw,
        temperature,
    });
    let example = |start| anneal(shapes::lesson(), shapes::place(start), chances.into());
    ['B', 'E', 'H'].map(example).into()
}

fn runs(rng: &mut Rng, judged: Judged) -> Vec<Search<Anneal>> {
    let mut cases = Search::<Anneal>::varied(rng, 14);
    // This run is at its best only after its last step.
    let length = shapes::LONGEST;
    let rising = shapes::one_way(&shapes::slope(length).values);
    cases.push(anneal(rising, 0, chances(rng, length - 1, &TEMPERATURES)));
    cases.push(anneal(
        shapes::random(rng, 50),
        0,
        chances(rng, 2000, &TEMPERATURES),
    ));
    cases.push(anneal(shapes::row(&[1, 2]), 0, Vec::new()));
    for terrain in shapes::without_neighbours() {
        cases.push(anneal(terrain, 0, chances(rng, 5, &TEMPERATURES)));
    }
    for case in &mut cases {
        case.method.judged = judged;
    }
    cases
}

impl Method for Anneal {
    type Output = usize;

    fn random(rng: &mut Rng, terrain: Terrain) -> Search<Anneal> {
        let (start, count) = (rng.below(terrain.len()), *rng.pick(&[1, 2, 4, 10, 40]));
        anneal(terrain, start, chances(rng, count, &TEMPERATURES))
    }

    fn encode(&self) -> Vec<u8> {
        encode(&self.chances)
    }

    fn show(case: &Search<Anneal>) -> String {
        let chances = &case.method.chances;
        let mut lines = vec![format!("start = {}", name(case.starts[0]))];
        for (number, chance) in (1..).zip(chances).take(MOST_LINES) {
            let (draw, temperature) = (chance.draw, chance.temperature);
            let proposed = proposed(&case.terrain, chance);
            lines.push(format!(
                "Step {number}: draw {draw}, temperature {temperature}, proposes {proposed}"
            ));
        }
        lines.push(format!(
            "`propose` returns None after {}.",
            words::count(chances.len(), "step")
        ));
        lines.join("\n")
    }

    fn most_visits(case: &Search<Anneal>) -> usize {
        case.method.chances.len() + 1
    }

    fn inspect(case: &Search<Anneal>, trace: &Trace, &answer: &usize) -> Finding {
        if case.method.judged != Judged::Best {
            rule::inspect_moves(case, &trace.walk)?;
        }
        if case.method.judged != Judged::Moves {
            rule::inspect_best(case, &trace.walk, answer)?;
        }
        Ok(())
    }

    fn show_output(&answer: &usize) -> String {
        name(answer)
    }

    fn pinned(case: &Search<Anneal>, trace: &Trace, &answer: &usize) -> String {
        let visited = names(rule::visited(case, &trace.walk));
        format!(
            "visits {visited}, and returns a state of value {}",
            case.terrain.value(answer)
        )
    }

    /// Fewer steps, or only the last few from any start.
    fn smaller(case: &Search<Anneal>) -> Smaller<'_, Search<Anneal>> {
        let (chances, judged) = (&case.method.chances, case.method.judged);
        let with = move |chances| case.with(Anneal { chances, judged });
        let endings = (1..chances.len().min(3)).flat_map(move |count| {
            let ending = with(chances[chances.len() - count..].to_vec());
            (0..case.terrain.len().min(16)).map(move |start| Search {
                starts: vec![start],
                ..ending.clone()
            })
        });
        Box::new(endings.chain(without_parts(chances.clone()).map(with)))
    }

    fn cause(evidence: &Evidence<'_, Anneal>) -> Option<&'static Diagnosis> {
        mistakes::cause(evidence)
    }

    fn is_idle(trace: &Trace, _: &usize) -> bool {
        trace.walk.windows(2).all(|pair| pair[0] == pair[1])
    }

    /// It accepts some moves down and refuses others, and three in four of its decisions are right.
    fn is_near(case: &Search<Anneal>, trace: &Trace, _: &usize) -> bool {
        let steps = rule::steps(case, &trace.walk);
        let decides = |accepts| {
            steps
                .iter()
                .any(|step| step.gain < 0.0 && step.is_decided_by(accepts))
        };
        let right = steps.iter().filter(|step| step.is_right()).count();
        decides(true) && decides(false) && 4 * right >= 3 * steps.len()
    }

    fn boundary(case: &Search<Anneal>) -> Option<&'static Diagnosis> {
        let has_no_step =
            case.method.chances.is_empty() || case.terrain.neighbours(case.starts[0]).is_empty();
        has_no_step.then_some(EMPTY_INPUT)
    }

    fn size(case: &Search<Anneal>) -> usize {
        case.terrain.len().max(case.method.chances.len())
    }
}

/// The move that a step proposes from each state, as in "A -> B or B -> A".
fn proposed(terrain: &Terrain, chance: &Chance) -> String {
    let at = |state: usize| {
        let neighbour = chance.among(terrain.neighbours(state))?;
        Some(format!("{} -> {}", name(state), name(neighbour)))
    };
    words::abridged((0..terrain.len()).filter_map(at), " or ")
}
