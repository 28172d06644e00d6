//! The graphs of each check. Each has exactly one goal.

use super::case::{MOST_EXPANSIONS, moves_to};
use crate::both_orders;
use judge::Rng;
use kit::graph::{Graph, Measure, UNREACHABLE, puzzles, random, shapes};
use statespace::Cost;

/// Sides that take single nodes in turn meet first at E, on a path of 4 moves. S B D G has 3.
const FALSE_MEETING: &str = "S:A B; A:S E; B:S D; C:G E; D:G B; E:A C; G:C D";

/// The lesson's two graphs, the edges of the contract, and a witness for each well-known mistake.
const EXAMPLES: [&str; 11] = [
    "S:A B C; A:D; B:E; C:S; D:E; E:F; F:G; K:G",
    "S:A B; A:C; C:D; D:G; E:G; F:G",
    FALSE_MEETING,
    "S:G",
    "S:A G; A:G",
    "S:A; A:B; B:G",
    "S:A; G:S",
    "S:A B; A:C; B:C; C:A; D:G; E:D; G:E",
    "S:S A; A:B; B:G; G:G",
    "S:A B; A:B; B:C; C:D E; D:E; E:G",
    "S*:A; A:S",
];

pub(super) fn examples() -> Vec<Graph> {
    EXAMPLES.into_iter().flat_map(both_orders).collect()
}

pub(super) fn small(rng: &mut Rng) -> Vec<Graph> {
    of_sizes(rng, &[(2, 4), (3, 10), (4, 14), (6, 16), (8, 16)])
}

pub(super) fn mixed(rng: &mut Rng) -> Vec<Graph> {
    let mut graphs = of_sizes(rng, &[(6, 20), (9, 30), (12, 30), (18, 20), (30, 15)]);
    for rows in 2..=8 {
        for _ in 0..4 {
            let graph = random::layers(rng, rows, 4);
            graphs.push(dressed(graph, rng));
        }
    }
    graphs.sort_by_key(Graph::len);
    graphs
}

/// For each size, so many graphs of each of two kinds.
fn of_sizes(rng: &mut Rng, sizes: &[(usize, usize)]) -> Vec<Graph> {
    let mut graphs = Vec::new();
    for &(size, count) in sizes {
        for tangle in random::tangles(rng, count, size) {
            let goal = rng.between(0, 3 * size).min(size - 1);
            let bridges = rng.below(5);
            let pair = [with_only_goal(tangle, goal), bridged(rng, size, bridges)];
            graphs.extend(pair.map(|graph| dressed(graph, rng)));
        }
    }
    graphs
}

pub(super) fn large(rng: &mut Rng) -> Vec<Graph> {
    // Every size is a little random, so that a seed's cases are new, and is past a round number.
    let mut past = |size: usize| size + rng.between(5, 30);
    let fan = shapes::fan(past(1024));
    let diamonds = shapes::diamonds(past(30));
    let last = diamonds.len() - 1;
    let mut graphs = vec![
        diamonds.with_goal(last),
        shapes::race(past(256)),
        shapes::chain(past(1850)),
        flipped(&fan),
        fan,
        Graph::written(FALSE_MEETING).behind(shapes::chain(past(64))),
    ];
    graphs.extend([
        random::layers(rng, 60, 10),
        bridged(rng, 600, 0),
        bridged(rng, 600, 3),
        puzzles::maze(rng, 9, 9),
        puzzles::maze(rng, 30, 30),
        puzzles::tiles(rng, 2, 16),
        puzzles::blocks(rng, 4, 12),
    ]);
    graphs.sort_by_key(Graph::len);
    graphs
        .into_iter()
        .map(|graph| dressed(graph, rng))
        .collect()
}

/// Graphs on which a search from one end cannot stay within [`MOST_EXPANSIONS`].
///
/// A state has at most two moves and two predecessors, so level k of a side has at most 2^k states. A
/// legal search expands only while its levels add up to 13 or less. Sides that take levels in turn thus
/// expand at most 127 + 255 states. Single nodes in turn, or the smaller side first, expand fewer.
pub(super) fn branching(rng: &mut Rng) -> Vec<Graph> {
    let graphs = std::iter::repeat_with(|| branching_graph(rng));
    graphs.flatten().take(4).collect()
}

fn branching_graph(rng: &mut Rng) -> Option<Graph> {
    const STATES: usize = 2_000;
    const DISTANCE: Cost = 12;
    let mut graph = Graph::with_states(STATES);
    for _ in 0..2 {
        for (from, to) in rng.shuffled(0..STATES).into_iter().enumerate() {
            graph.add_move(from, to, 1);
        }
    }
    let depths = graph.distances(Measure::Moves);
    let goal = depths.iter().position(|&depth| depth == DISTANCE)?;
    // Even a search that tests each child at once must expand all of these.
    let is_costly = |depths: &[Cost]| {
        let needed = depths.iter().filter(|&&depth| depth + 1 < DISTANCE);
        needed.count() > 2 * MOST_EXPANSIONS
    };
    let is_connected = !depths.contains(&UNREACHABLE);
    (is_connected && is_costly(&depths) && is_costly(&moves_to(&graph, goal))).then(|| Graph {
        title: Some("2,000 states, with the goal 12 moves from the start:".into()),
        ..graph.with_goal(goal).shuffled(rng)
    })
}

/// One part that the start reaches, and one that leads to the goal. `bridges` moves lead from the first
/// part to the second, so with none there is no path.
fn bridged(rng: &mut Rng, size: usize, bridges: usize) -> Graph {
    let near = rng.between(size.div_ceil(3), 2 * size / 3);
    let mut graph = with_only_goal(random::tangles(rng, 1, near).remove(0), 0);
    let far = random::tangles(rng, 1, size - near).remove(0);
    for _ in 0..far.len() {
        graph.add_state();
    }
    for to in 0..far.len() {
        for from in far.children(to) {
            graph.add_move(near + from, near + to, 1);
        }
    }
    for _ in 0..bridges {
        let (from, to) = (rng.below(near), rng.below(far.len()));
        graph.add_move(from.max(rng.below(near)), near + to, 1);
    }
    // A move the other way is no bridge, though it looks like one to a side that uses the wrong moves.
    graph.add_move(near + rng.below(far.len()), rng.below(near), 1);
    with_only_goal(graph, near)
}

/// The same problem from the other end: every move is reversed, and the start and the goal change places.
fn flipped(graph: &Graph) -> Graph {
    let goal = graph.goals().next().unwrap_or(0);
    let mut new_index: Vec<usize> = (0..graph.len()).collect();
    new_index.swap(0, goal);
    let mut flipped = Graph::with_states(graph.len()).with_goal(goal);
    for from in 0..graph.len() {
        for to in graph.children(from) {
            let moves = &mut flipped.states[new_index[to]].moves;
            moves.push((new_index[from], 1));
        }
    }
    flipped
}

fn with_only_goal(mut graph: Graph, goal: usize) -> Graph {
    for state in &mut graph.states {
        state.goal = false;
    }
    graph.with_goal(goal)
}

/// Shuffles the graph, and sometimes gives it costs to ignore.
fn dressed(mut graph: Graph, rng: &mut Rng) -> Graph {
    // A maze with no way through has lost its goal.
    if graph.goals().next().is_none() {
        let goal = graph.add_state();
        graph.states[goal].name = "G".into();
        graph = graph.with_goal(goal);
    }
    if graph.title.is_none() && rng.one_in(4) {
        graph = graph.with_random_costs(rng);
    }
    graph.without_h().shuffled(rng)
}
