//! Checks of `two_way_bfs`.

mod case;
mod diagnose;
mod graphs;
mod mend;
mod picture;
mod progress;
mod shrink;

use crate::viva::{MOST_CALLS, Question};
use case::{Rules, TwoWay};
use judge::{Check, Rng, Task, Viva};
use kit::graph::{Graph, Measure};
use kit::search::diagnose::priority::STACK_NOT_QUEUE;
use kit::search::{Heuristic, TIME_FACTOR, viva};

const SIGNATURE: &str = "pub fn two_way_bfs<P: Problem>(problem: &P, goal: &P::State, predecessors: &dyn Fn(&P::State) -> Vec<P::State>) -> Option<Vec<P::State>>";

pub(crate) fn task() -> Task {
    let cases = |graphs: Vec<Graph>, rules| -> Vec<TwoWay> {
        let case = |graph| TwoWay::new(graph, rules);
        graphs.into_iter().map(case).collect()
    };
    let property = |id, rules, family: fn(&mut Rng) -> Vec<Graph>| {
        Check::property(id, move |rng| cases(family(rng), rules))
    };
    let checks = vec![
        Check::snapshot("examples", move || {
            cases(graphs::examples(), Rules::Everything)
        }),
        property("paths", Rules::AnyPath, graphs::small),
        property("shortest", Rules::Shortest, graphs::mixed),
        property("order", Rules::Order, graphs::mixed),
        property("large", Rules::Everything, graphs::large).with_time_factor(TIME_FACTOR),
        property("savings", Rules::Savings, graphs::branching),
    ];
    Task::new(SIGNATURE, &diagnose::possible(), checks)
        .with_other_algorithms(&[STACK_NOT_QUEUE])
        .with_shortcuts(diagnose::SHORTCUTS)
        .with_viva(Viva::new(viva::NOTES, questions).asking_for_order(
            "List the states on which it calls `move_gen` or `predecessors`, in order and with any repeats. Write back(A) for a call of `predecessors` on A.",
        ))
}

fn questions(rng: &mut Rng) -> Vec<Question> {
    let question = |graph| {
        let case = TwoWay::new(graph, Rules::Everything);
        Question {
            given: format!("{}\n{}", viva::given(&case.graph), case.show_predecessors()),
            input: case.space.input(MOST_CALLS),
            space: case.space,
        }
    };
    let graphs = viva::graphs(rng, Measure::Moves, Heuristic::None);
    graphs.into_iter().map(question).collect()
}
