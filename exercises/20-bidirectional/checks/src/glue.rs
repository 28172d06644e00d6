//! Calls each task on a case. This file is linked with student code, so it uses std alone.

use signpost_runner::answer;
use signpost_runner::graph::{Heuristic, Node, Space, Trace, Traced};
use signpost_runner::wire::{Wire, encode};
use statespace::{Cost, Problem};

type Found = Option<Vec<Node>>;
type Predecessors<'a> = dyn Fn(&Node) -> Vec<Node> + 'a;

/// The space holds a graph's n states and then a twin of each. The moves of state n + i lead to the
/// predecessors of state i, so one trace and one budget serve both directions. The task never sees a twin.
pub fn two_way_bfs(input: &[u8], task: fn(&Traced, &Node, &Predecessors<'_>) -> Found) -> Vec<u8> {
    answer(input, |space: Space| {
        let nodes = all_nodes(&space);
        let twins = &nodes[nodes.len() / 2..];
        let goal = space.states.iter().position(|state| state.goal);
        let goal = &nodes[goal.expect("every case has a goal")];
        reply(Traced::run(space, |problem| {
            let predecessors = |node: &Node| problem.move_gen(&twins[node.index()]);
            task(problem, goal, &predecessors)
        }))
    })
}

/// Only `move_gen` makes nodes, so this asks a copy of the space in which the start leads everywhere.
fn all_nodes(space: &Space) -> Vec<Node> {
    let mut states = space.states.clone();
    states[0].moves = (0..states.len()).map(|state| (state, 1)).collect();
    let copy = Space { states, ..*space };
    let (_, nodes) = Traced::run(copy, |problem| problem.move_gen(&problem.start()));
    nodes.expect("every budget allows one call")
}

/// The weight follows the space. The trials that diagnose A* send none, and run with a weight of 1.
pub fn weighted_astar(mut input: &[u8], task: fn(&Traced, Heuristic, Cost) -> Found) -> Vec<u8> {
    let space = Space::take(&mut input).expect("the judge sends well-formed cases");
    let weight = Cost::take(&mut input).unwrap_or(1);
    encode(&reply(Traced::run(space, |problem| {
        task(problem, problem.heuristic(), weight)
    })))
}

fn reply((trace, found): (Trace, Option<Found>)) -> (Trace, Option<Vec<usize>>) {
    let indices = |path: Vec<Node>| path.iter().map(Node::index).collect();
    (trace, found.flatten().map(indices))
}
