//! Checks of `weighted_astar`.

mod case;
mod diagnose;
mod graphs;
mod order;

use crate::viva::{MOST_CALLS, Question};
use case::Weighted;
use graphs::Problems;
use judge::{Check, Rng, Task, Viva};
use kit::graph::{Graph, Measure};
use kit::search::{Heuristic, Rules, TIME_FACTOR, viva};

const SIGNATURE: &str = "pub fn weighted_astar<P: Problem>(problem: &P, h: impl Fn(&P::State) -> Cost, weight: Cost) -> Option<Vec<P::State>>";

pub(crate) fn task() -> Task {
    let cases = |problems: Problems, rules| -> Vec<Weighted> {
        let case = |(graph, weight)| Weighted::new(graph, weight, rules);
        problems.into_iter().filter_map(case).collect()
    };
    let property = |id, rules, family: fn(&mut Rng) -> Problems| {
        Check::property(id, move |rng| cases(family(rng), rules))
    };
    let checks = vec![
        Check::snapshot("examples", move || {
            cases(graphs::examples(), Rules::Everything)
        }),
        property("paths", Rules::AnyPath, graphs::small),
        property("bounded", Rules::BestPath, graphs::mixed),
        property("order", Rules::Order, graphs::mixed),
        property("large", Rules::Everything, graphs::large).with_time_factor(TIME_FACTOR),
    ];
    Task::new(SIGNATURE, &diagnose::possible(), checks)
        .with_other_algorithms(diagnose::OTHER_ALGORITHMS)
        .with_shortcuts(&[diagnose::WEIGHT_IGNORED])
        .with_viva(Viva::new(viva::NOTES, questions).asking_for_order(
            "List the states on which it calls `move_gen`, in order and with any repeats.",
        ))
}

fn questions(rng: &mut Rng) -> Vec<Question> {
    let graphs = viva::graphs(rng, Measure::Cost, Heuristic::Admissible);
    let question = |graph| {
        let (graph, weight) = (made_consistent(graph), rng.within(2..=3));
        Question {
            given: format!("{}\nweight = {weight}", viva::given(&graph)),
            input: case::input(&graph, MOST_CALLS, weight),
            space: graph,
        }
    };
    graphs.into_iter().map(question).collect()
}

/// Lowers each value of `h` as little as it can.
fn made_consistent(mut graph: Graph) -> Graph {
    let values = graph.states.iter().map(|state| state.h).enumerate();
    let lowered = graph.costs_to(values.collect());
    for (state, h) in graph.states.iter_mut().zip(lowered) {
        state.h = h;
    }
    graph
}
