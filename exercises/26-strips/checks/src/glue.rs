//! Calls each task on a case. This file is linked with student code, so it uses std alone.

use signpost_runner::answer;
use statespace::Cost;
use statespace::strips::{Action, Fact, State, Strips};
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

/// A problem, and the state that is asked about.
pub type Sent = (Strips, State);

type Plan = Option<Vec<usize>>;
type Heuristic = fn(&Strips, &State) -> Option<Cost>;
type FactCosts = fn(&Strips, &State, fn(Cost, Cost) -> Cost) -> Vec<Option<Cost>>;
type Planner = fn(&Strips, Box<dyn Fn(&State)>) -> Plan;

/// Applies the problem's first action, and gives the facts of the next state.
pub fn apply(input: &[u8], task: fn(&Action, &State) -> Option<State>) -> Vec<u8> {
    answer(input, |(strips, state): Sent| {
        task(&strips.actions[0], &state).map(Vec::from_iter)
    })
}

/// Also takes whether costs are summed, and gives the costs.
pub fn fact_costs(input: &[u8], task: FactCosts) -> Vec<u8> {
    answer(input, |((strips, state), is_sum): (Sent, bool)| {
        let sum: fn(Cost, Cost) -> Cost = |one, other| one + other;
        task(&strips, &state, if is_sum { sum } else { Cost::max })
    })
}

/// Takes the same as [`fact_costs`], and gives a list of one cost.
pub fn h_max(input: &[u8], task: Heuristic) -> Vec<u8> {
    answer(input, |((strips, state), _): (Sent, bool)| {
        vec![task(&strips, &state)]
    })
}

pub use h_max as h_add;

/// Gives the actions.
pub fn relaxed_plan(input: &[u8], task: fn(&Strips, &State) -> Plan) -> Vec<u8> {
    answer(input, |(strips, state): Sent| task(&strips, &state))
}

/// Unwinds a search that has passed its budget.
struct Stopped;

/// Also takes a budget of reports. Gives the reported states and the plan. A search that had to be
/// stopped has one report more than its budget.
pub fn shortest_plan(input: &[u8], task: Planner) -> Vec<u8> {
    answer(input, |((strips, _), budget): (Sent, usize)| {
        let reports = Rc::new(RefCell::new(Vec::<Vec<Fact>>::new()));
        let shared = Rc::clone(&reports);
        let report = Box::new(move |state: &State| {
            let mut reports = shared.borrow_mut();
            reports.push(state.iter().copied().collect());
            if reports.len() > budget {
                panic::resume_unwind(Box::new(Stopped));
            }
        });
        let plan = match panic::catch_unwind(AssertUnwindSafe(|| task(&strips, report))) {
            Ok(plan) => plan,
            Err(payload) if payload.is::<Stopped>() => None,
            Err(payload) => panic::resume_unwind(payload),
        };
        (reports.take(), plan)
    })
}

pub use shortest_plan as greedy_plan;

/// This is never called. It has the searches' collections compiled once, and not for every submission.
#[inline(never)]
pub fn common_collections() {
    signpost_runner::stock::collections_of::<State>();
}
