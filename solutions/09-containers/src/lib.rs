//! One loop, three containers: what Open is decides which search this is.

use statespace::strategy::{Container, Outcome, Pruning, Strategy};
use statespace::{Cost, Problem};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

/// Searches `problem` with the container and the pruning that `strategy` names.
///
/// Each turn of the loop removes an entry from Open, tests it for the goal, puts its state on
/// Closed, and adds an entry for every child that is not pruned. Pruning applies only then: an
/// entry that is already on Open is inspected in its turn, even if its state is by then on Closed.
///
/// An entry's priority is `priority(state, g)`, where g is the cost of that entry's own route from
/// the start. Only the priority queue heeds it. The search must cope with 181,440 states.
pub fn search<P: Problem>(
    problem: &P,
    strategy: Strategy,
    priority: impl Fn(&P::State, Cost) -> Cost,
) -> Outcome<P::State> {
    let start = problem.start();
    let mut open = Open::new(strategy.container);
    open.add(vec![(priority(&start, 0), 0)]);
    // The states that the pruning drops. A state leaves Open only for Closed, so one set will do.
    let mut dropped = HashSet::from([start.clone()]);
    let mut entries = vec![Entry {
        state: start,
        parent: None,
        g: 0,
    }];
    let mut inspected = Vec::new();
    let mut largest = 1;
    let mut path = None;

    while inspected.len() < strategy.limit {
        let Some(index) = open.remove() else { break };
        let Entry { state, g, .. } = entries[index].clone();
        inspected.push(state.clone());
        if problem.goal_test(&state) {
            path = Some(route_of(index, &entries));
            break;
        }
        if strategy.pruning == Pruning::Closed {
            dropped.insert(state.clone());
        }

        let mut children = Vec::new();
        for child in problem.move_gen(&state) {
            let keep = match strategy.pruning {
                Pruning::Nothing => true,
                Pruning::Closed => !dropped.contains(&child),
                Pruning::OpenAndClosed => dropped.insert(child.clone()),
            };
            if keep {
                let g = g + problem.cost(&state, &child);
                children.push((priority(&child, g), entries.len()));
                entries.push(Entry {
                    state: child,
                    parent: Some(index),
                    g,
                });
            }
        }
        open.add(children);
        largest = largest.max(entries.len() - inspected.len());
    }
    Outcome {
        path,
        operations: entries.len() + inspected.len(),
        inspected,
        largest,
    }
}

/// One arrival at a state. A state may have several, so the parent is an entry's index.
#[derive(Clone)]
struct Entry<S> {
    state: S,
    parent: Option<usize>,
    g: Cost,
}

fn route_of<S: Clone>(last: usize, entries: &[Entry<S>]) -> Vec<S> {
    let backwards = std::iter::successors(Some(last), |&index| entries[index].parent);
    let mut route: Vec<S> = backwards
        .map(|index| entries[index].state.clone())
        .collect();
    route.reverse();
    route
}

/// The entries that wait to be inspected, each as its priority and its index.
enum Open {
    Stack(Vec<(Cost, usize)>),
    Queue(VecDeque<(Cost, usize)>),
    PriorityQueue(BinaryHeap<Reverse<(Cost, usize)>>),
}

impl Open {
    fn new(container: Container) -> Open {
        match container {
            Container::Stack => Open::Stack(Vec::new()),
            Container::Queue => Open::Queue(VecDeque::new()),
            Container::PriorityQueue => Open::PriorityQueue(BinaryHeap::new()),
        }
    }

    fn add(&mut self, children: Vec<(Cost, usize)>) {
        match self {
            // The last one pushed is the first to leave.
            Open::Stack(stack) => stack.extend(children.into_iter().rev()),
            Open::Queue(queue) => queue.extend(children),
            Open::PriorityQueue(heap) => heap.extend(children.into_iter().map(Reverse)),
        }
    }

    fn remove(&mut self) -> Option<usize> {
        let (_priority, index) = match self {
            Open::Stack(stack) => stack.pop()?,
            Open::Queue(queue) => queue.pop_front()?,
            Open::PriorityQueue(heap) => heap.pop()?.0,
        };
        Some(index)
    }
}
