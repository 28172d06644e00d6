//! Planning: actions as data, heuristics that ignore deletes, and the searches of earlier lessons.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only strips`.

use statespace::Cost;
use statespace::strips::{Action, State, Strips};

/// The state after `action`, or `None` if one of its preconditions is false in `state`.
///
/// The deletes are removed first, and then the adds are inserted. Every other fact stays as it is.
pub fn apply(action: &Action, state: &State) -> Option<State> {
    let _ = (action, state); // Delete this line when you begin.
    todo!("test the preconditions, remove the deletes, and insert the adds")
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
    let _ = (strips, state, combine); // Delete this line when you begin.
    todo!("lower the costs, until a whole pass over the actions changes nothing")
}

/// The cost of the goal from `state`, when deletes are ignored and several facts together cost as much
/// as the most costly of them. `None` if even then the goal cannot be reached.
pub fn h_max(strips: &Strips, state: &State) -> Option<Cost> {
    let _ = (strips, state); // Delete this line when you begin.
    todo!("take the maximum, for the preconditions and for the goal")
}

/// The cost of the goal from `state`, when deletes are ignored and several facts together cost the sum
/// of their costs. `None` if even then the goal cannot be reached.
pub fn h_add(strips: &Strips, state: &State) -> Option<Cost> {
    let _ = (strips, state); // Delete this line when you begin.
    todo!("take the sum, for the preconditions and for the goal")
}

/// The actions of a relaxed plan from `state`, by their index, each once and in any order. `None` if
/// there is no relaxed plan.
///
/// It has one cheapest achiever for each fact of the goal that is false in `state`, and likewise for each
/// precondition of an action that it has. The costs are all by the sum, or all by the maximum.
pub fn relaxed_plan(strips: &Strips, state: &State) -> Option<Vec<usize>> {
    let _ = (strips, state); // Delete this line when you begin.
    todo!("work back from the goal, and choose a cheapest achiever for each fact")
}

/// A shortest plan, as the indexes of its actions in order, or `None` if there is no plan.
///
/// It is found by A* with `h_max`. Call `report` with each state that the search expands. A state with
/// no estimate is a dead end: drop it, or expand it only when no other state is waiting.
pub fn shortest_plan(strips: &Strips, report: impl Fn(&State)) -> Option<Vec<usize>> {
    let _ = (strips, report); // Delete this line when you begin.
    todo!("make a Problem, search it with your A*, and name the action of each step")
}

/// Some plan, as the indexes of its actions in order, or `None` if there is no plan.
///
/// It is found by best-first search, and `h` is the number of actions that `relaxed_plan` returns. Call
/// `report` with each state that the search expands. A state with no relaxed plan is a dead end: drop it,
/// or expand it only when no other state is waiting.
pub fn greedy_plan(strips: &Strips, report: impl Fn(&State)) -> Option<Vec<usize>> {
    let _ = (strips, report); // Delete this line when you begin.
    todo!("search the same Problem with your best-first search")
}
