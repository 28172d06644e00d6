//! The graphs and weights of each check. Every heuristic is consistent.

use crate::both_orders;
use judge::Rng;
use kit::graph::{Graph, puzzles, random, shapes};
use statespace::Cost;

/// Graphs, each with its weight.
pub(super) type Problems = Vec<(Graph, Cost)>;

const WORKED: &str = "S=4:A2 B3; A=4:C2; B=1:G4; C=2:G2";

/// The lesson's graphs, the edges of the contract, and a witness for each well-known mistake.
const EXAMPLES: [(&str, Cost); 12] = [
    (WORKED, 2),
    (WORKED, 1),
    ("S=2:A1 B3; A=2:B1; B=1:G5", 3),
    ("S*:G0", 2),
    ("S:A; A:S", 2),
    ("S:A0; A:S0 G1", 2),
    ("S=2:G9 A1; A=1:G1", 2),
    ("S=2:G9 A1; A=1:H1", 2),
    ("S=2:A1 B9; A=2:G2; B=1:G1", 2),
    ("S=3:A1 B9; A=2:B1; B=1:G1", 2),
    ("S=3:A1 B9 C4; A=2:B1; B=1:G9; C=1:G9", 2),
    ("S:A1 B14; A=4:G4; B=1:G1", 5),
];

/// Priorities that differ by 1, in sums too large for a `u32`, or for an `f32` to hold exactly.
const NEAR_TIES: [(&str, Cost); 3] = [
    ("S:A4294967295 B4294967294; A:G9; B:G9", 2),
    (
        "S:A1 B2; A=4294967295:G4294967295; B=4294967295:G4294967295",
        100,
    ),
    (
        "S:A0 B101; A=4294967295:G4294967295; B=4294967294:G4294967294",
        100,
    ),
];

fn written(problems: &[(&str, Cost)]) -> Problems {
    let both = |&(text, weight): &(&str, Cost)| both_orders(text).map(|graph| (graph, weight));
    problems.iter().flat_map(both).collect()
}

pub(super) fn examples() -> Problems {
    written(&EXAMPLES)
}

pub(super) fn small(rng: &mut Rng) -> Problems {
    let sizes = [(1, 3), (2, 6), (3, 15), (4, 20), (6, 25), (8, 25)];
    let tangles = |(size, count)| random::tangles(rng, count, size);
    let graphs = sizes.into_iter().flat_map(tangles).collect();
    dressed(graphs, rng)
}

pub(super) fn mixed(rng: &mut Rng) -> Problems {
    let mut graphs = Vec::new();
    for (size, count) in [(5, 30), (7, 40), (9, 40), (12, 30), (18, 20), (30, 10)] {
        graphs.extend(random::tangles(rng, count, size));
        for _ in 0..count / 4 {
            graphs.push(random::layers(rng, size / 3 + 1, 2 + size / 15));
        }
    }
    // Random graphs seldom make a mistake cost more than the weight allows, and the witnesses do.
    let mut problems = written(&EXAMPLES);
    problems.extend(dressed(graphs, rng));
    problems
}

pub(super) fn large(rng: &mut Rng) -> Problems {
    // Every size is a little random, so that a seed's cases are new, and is past a round number.
    let mut past = |size: usize| size + rng.between(5, 30);
    let mut graphs = vec![
        shapes::diamonds(past(15)),
        shapes::race(past(256)),
        shapes::fan(past(1024)),
        shapes::ring(past(1024)),
        shapes::chain(past(1850)),
    ];
    graphs.push(random::layers(rng, 40, 10));
    graphs.extend(random::tangles(rng, 3, 200));
    let mut problems = dressed(graphs, rng);

    let with_own_h = [
        puzzles::arad_to_bucharest(),
        puzzles::maze(rng, 9, 9),
        puzzles::maze(rng, 30, 30),
        puzzles::tiles(rng, 2, 16),
        puzzles::blocks(rng, 4, 12),
        shapes::ladder(70, 2, false),
    ];
    for graph in with_own_h {
        problems.push((graph.shuffled(rng), rng.within(2..=3)));
    }
    problems.extend(written(&NEAR_TIES));
    problems.sort_by_key(|(graph, _)| graph.len());
    problems
}

/// Gives plain graphs their costs, heuristic, order and weight.
fn dressed(graphs: Vec<Graph>, rng: &mut Rng) -> Problems {
    let dress = |graph: Graph| {
        let graph = graph.with_random_costs(rng).with_consistent_h(rng);
        let any = rng.within(4..=100);
        (graph.shuffled(rng), *rng.pick(&[1, 2, 2, 2, 3, 3, 5, any]))
    };
    graphs.into_iter().map(dress).collect()
}
