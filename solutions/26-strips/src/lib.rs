//! Planning: actions as data, heuristics that ignore deletes, and the searches of earlier lessons.

#[cfg(feature = "solve")]
mod tuned;

#[cfg(feature = "solve")]
pub use tuned::{tuned_greedy_plan, tuned_shortest_plan};

use statespace::strips::{Action, Fact, State, Strips};
use statespace::{Cost, Problem};
use std::collections::BTreeSet;

/// The state after `action`, or `None` if one of its preconditions is false in `state`.
///
/// The deletes are removed first, and then the adds are inserted. Every other fact stays as it is.
pub fn apply(action: &Action, state: &State) -> Option<State> {
    if !holds(&action.preconditions, state) {
        return None;
    }
    let mut next = state.clone();
    next.retain(|fact| !action.deletes.contains(fact));
    next.extend(&action.adds);
    Some(next)
}

/// The cost of each fact, by its number, when deletes are ignored. `None` for a fact that cannot be reached.
///
/// A fact of `state` costs 0. Any other fact costs as much as the cheapest action that adds it. An action
/// costs 1 more than its preconditions together. `combine` gives the cost of two things together: it is
/// either their maximum or their sum. An empty list of preconditions costs 0.
pub fn fact_costs(
    strips: &Strips,
    state: &State,
    combine: fn(Cost, Cost) -> Cost,
) -> Vec<Option<Cost>> {
    let mut costs = vec![None; strips.facts.len()];
    for &fact in state {
        costs[fact] = Some(0);
    }
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for action in &strips.actions {
            let Some(before) = cost_of(&action.preconditions, &costs, combine) else {
                continue;
            };
            for &fact in &action.adds {
                if costs[fact].is_none_or(|old| before + 1 < old) {
                    costs[fact] = Some(before + 1);
                    has_changed = true;
                }
            }
        }
    }
    costs
}

/// The cost of the goal from `state`, when deletes are ignored and several facts together cost as much
/// as the most costly of them. `None` if even then the goal cannot be reached.
pub fn h_max(strips: &Strips, state: &State) -> Option<Cost> {
    let by_maximum = fact_costs(strips, state, Cost::max);
    cost_of(&strips.goal, &by_maximum, Cost::max)
}

/// The cost of the goal from `state`, when deletes are ignored and several facts together cost the sum
/// of their costs. `None` if even then the goal cannot be reached.
pub fn h_add(strips: &Strips, state: &State) -> Option<Cost> {
    let by_sum = fact_costs(strips, state, sum);
    cost_of(&strips.goal, &by_sum, sum)
}

/// The actions of a relaxed plan from `state`, by their index, each once and in any order. `None` if
/// there is no relaxed plan.
///
/// It has one cheapest achiever for each fact of the goal that is false in `state`, and likewise for each
/// precondition of an action that it has. The costs are all by the sum, or all by the maximum.
pub fn relaxed_plan(strips: &Strips, state: &State) -> Option<Vec<usize>> {
    let costs = fact_costs(strips, state, sum);
    let mut plan = BTreeSet::new();
    let mut needed = strips.goal.clone();
    while let Some(fact) = needed.pop() {
        if state.contains(&fact) {
            continue;
        }
        let cost = costs[fact]?;
        let is_cheapest = |action: &Action| {
            action.adds.contains(&fact)
                && cost_of(&action.preconditions, &costs, sum) == Some(cost - 1)
        };
        let achiever = strips.actions.iter().position(is_cheapest)?;
        if plan.insert(achiever) {
            needed.extend(&strips.actions[achiever].preconditions);
        }
    }
    Some(plan.into_iter().collect())
}

/// A shortest plan, as the indexes of its actions in order, or `None` if there is no plan.
///
/// It is found by A* with `h_max`. Call `report` with each state that the search expands. A state with
/// no estimate is a dead end: drop it, or expand it only when no other state is waiting.
pub fn shortest_plan(strips: &Strips, report: impl Fn(&State)) -> Option<Vec<usize>> {
    let h = |state: &State| h_max(strips, state).unwrap_or(DEAD_END);
    let path = astar::astar(&Planning { strips, report }, h)?;
    actions_along(strips, &path)
}

/// Some plan, as the indexes of its actions in order, or `None` if there is no plan.
///
/// It is found by best-first search, and `h` is the number of actions that `relaxed_plan` returns. Call
/// `report` with each state that the search expands. A state with no relaxed plan is a dead end: drop it,
/// or expand it only when no other state is waiting.
pub fn greedy_plan(strips: &Strips, report: impl Fn(&State)) -> Option<Vec<usize>> {
    let h = |state: &State| relaxed_plan(strips, state).map_or(DEAD_END, |plan| plan.len() as Cost);
    let path = informed::best_first(&Planning { strips, report }, h)?;
    actions_along(strips, &path)
}

/// The estimate for a state from which the goal cannot be reached. The searches need it below 2^32.
const DEAD_END: Cost = 1_000_000_000;

/// A planning problem as a state space.
struct Planning<'a, R> {
    strips: &'a Strips,
    report: R,
}

impl<R: Fn(&State)> Problem for Planning<'_, R> {
    type State = State;

    fn start(&self) -> State {
        self.strips.start.clone()
    }

    fn move_gen(&self, state: &State) -> Vec<State> {
        (self.report)(state);
        let mut children = Vec::new();
        for action in &self.strips.actions {
            // Two actions may lead to one state, and a search wants it listed once.
            if let Some(child) = apply(action, state)
                && !children.contains(&child)
            {
                children.push(child);
            }
        }
        children
    }

    fn goal_test(&self, state: &State) -> bool {
        holds(&self.strips.goal, state)
    }
}

/// An action for each step of `path`.
fn actions_along(strips: &Strips, path: &[State]) -> Option<Vec<usize>> {
    let action_for = |step: &[State]| {
        let leads_there = |action| apply(action, &step[0]).as_ref() == Some(&step[1]);
        strips.actions.iter().position(leads_there)
    };
    path.windows(2).map(action_for).collect()
}

fn holds(facts: &[Fact], state: &State) -> bool {
    facts.iter().all(|fact| state.contains(fact))
}

fn sum(one: Cost, other: Cost) -> Cost {
    one + other
}

/// The cost of all these `facts` together.
fn cost_of(
    facts: &[Fact],
    costs: &[Option<Cost>],
    combine: fn(Cost, Cost) -> Cost,
) -> Option<Cost> {
    let mut total = 0;
    for &fact in facts {
        total = combine(total, costs[fact]?);
    }
    Some(total)
}
