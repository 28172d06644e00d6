//! Graphs that are a little simpler than a given one. `Graph::smaller` does not serve here, because it
//! drops the states that the start cannot reach, and the backward side may need those.

use judge::without_parts;
use kit::graph::Graph;
use signpost_runner::graph::State;

/// Each keeps the start and `goal`.
pub(super) fn smaller(graph: &Graph, goal: usize) -> impl Iterator<Item = Graph> {
    let others = move || (1..graph.len()).filter(move |&state| state != goal);
    let fewer_states =
        without_parts(others().collect()).map(move |kept| keeping(graph, goal, kept));
    let shorter_paths = others().map(move |skipped| {
        let kept = others().filter(|&state| state != skipped).collect();
        keeping(&bypassing(graph, skipped), goal, kept)
    });
    let unmasked = Graph {
        masked: false,
        ..graph.clone()
    };
    let plainer = [unmasked, without_costs(graph)].into_iter();
    fewer_states
        .chain(shorter_paths)
        .chain(with_fewer_moves(graph))
        .chain(plainer.filter(move |plainer| plainer != graph))
        .map(|graph| Graph {
            title: None,
            ..graph.named()
        })
}

/// The graph in which every move costs 1.
pub(super) fn without_costs(graph: &Graph) -> Graph {
    let mut graph = graph.clone();
    for (_, cost) in graph.states.iter_mut().flat_map(|state| &mut state.moves) {
        *cost = 1;
    }
    graph
}

/// The start, `others` and `goal`, with the moves between them.
fn keeping(graph: &Graph, goal: usize, others: Vec<usize>) -> Graph {
    let mut kept = [vec![0], others].concat();
    kept.extend((goal != 0).then_some(goal));
    let mut new_index = vec![None; graph.len()];
    for (new, &old) in kept.iter().enumerate() {
        new_index[old] = Some(new);
    }
    let copy = |&old: &usize| {
        let moves = graph.states[old].moves.iter();
        let moves = moves.filter_map(|&(to, cost)| Some((new_index[to]?, cost)));
        State {
            moves: moves.collect(),
            ..graph.states[old].clone()
        }
    };
    Graph {
        states: kept.iter().map(copy).collect(),
        masked: graph.masked,
        title: None,
    }
}

/// Each state that has a move to `skipped` also gets the moves of `skipped`.
fn bypassing(graph: &Graph, skipped: usize) -> Graph {
    let mut bypassed = graph.clone();
    for from in (0..graph.len()).filter(|&from| graph.cost(from, skipped).is_some()) {
        for &(to, cost) in &graph.states[skipped].moves {
            bypassed.add_move(from, to, cost);
        }
    }
    bypassed
}

fn with_fewer_moves(graph: &Graph) -> impl Iterator<Item = Graph> {
    let moves = (0..graph.len()).flat_map(|from| graph.children(from).map(move |to| (from, to)));
    moves.map(|(from, to)| {
        let mut graph = graph.clone();
        graph.states[from].moves.retain(|&(next, _)| next != to);
        graph
    })
}
