//! The mistakes behind a wrong run of a planner.

use super::case::{Rules, Run, Search};
use super::order::{DeadEnds, Estimate, Order};
use super::{Planner, TRAPS};
use crate::domains;
use crate::instance::Instance;
use crate::relaxation::Combine;
use judge::evidence::{Contrast, Panel, first_contrast};
use judge::slips::has_panicked;
use judge::{CheckContext, Diagnoses, Diagnosis, Outcome, Result, diagnoses};
pub(super) use kit::search::diagnose::priority::{H_ALONE, STACK_NOT_QUEUE};

diagnoses! { DIAGNOSES;
    GOAL_AS_WHOLE_STATE "goal-as-whole-state"
    "You accept a state only if it has the facts of the goal and no others. A state is a goal when it has all of them, whatever else is true."
    WRONG_ACTION_NAMED "wrong-action-named"
    "Your plan names an action that cannot be applied, where another action makes that step. Test the preconditions when you look for the action of a step, and give its index in `strips.actions`."
    PLANNER_PANICS_AT_DEAD_END "planner-panics-at-dead-end"
    "Your code panics when a state has no estimate. Do not unwrap it, and do not replace it by `Cost::MAX`, to which a search cannot add: drop the state, or give it a large estimate below 2^32."
    PLANNER_PREFERS_DEAD_ENDS "planner-prefers-dead-ends"
    "You expand a state that has no estimate while other states are waiting. No plan goes through it, so drop it, or give it an estimate above all the others."
    PLANNER_REPORTS_TOO_LITTLE "planner-reports-too-little"
    "You find plans, but you report no states, or only states on the plan. Call `report` with every state that the search expands, for example at the top of `move_gen`."
    PLANNER_IS_BLIND "planner-is-blind"
    "Your planner expands states in order of their depth, as breadth-first search does. Give the search the heuristic that the task names, and work it out for each state and not only for the start."
    PLANNER_COUNTS_GOALS "planner-counts-goals"
    "Your planner is guided by the number of goal facts that are false. That number says little about the actions that are left, so use the heuristic that the task names."
    PLANNER_OVERESTIMATES "planner-overestimates"
    "Your A* is guided by `h_add` or by the length of a relaxed plan. Both can overestimate, so only `h_max` makes sure that the plan is a shortest one."
    RELAXED_PLAN_UNUSED "relaxed-plan-unused"
    "Your best-first search is guided by `h_max` or `h_add`. This task asks for the number of actions in a relaxed plan."
    PLANNER_NOT_GREEDY "planner-not-greedy"
    "The number of actions so far counts in your order, as it does in A*. This task asks for best-first search, which goes by the estimate alone."
}

pub(super) const SHORTCUTS: &[&Diagnosis] = &[
    PLANNER_REPORTS_TOO_LITTLE,
    PLANNER_IS_BLIND,
    PLANNER_COUNTS_GOALS,
    RELAXED_PLAN_UNUSED,
];
pub(super) const OTHER_ALGORITHMS: &[&Diagnosis] = &[H_ALONE, STACK_NOT_QUEUE, PLANNER_NOT_GREEDY];

pub(super) fn diagnose(planner: Planner, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
    let found = first_contrast(ctx, contrasts(planner))?;
    if !found.is_empty() {
        return Ok(found);
    }
    let traps = TRAPS.map(|(actions, goal)| Instance::written(actions, goal));
    let instances = traps
        .into_iter()
        .chain([domains::sussman(), domains::gripper(2)]);
    let panel = Panel::ask(ctx, planner.searches(instances, Rules::Everything))?;
    Ok(Vec::from_iter(fault_of_order(planner, &panel)))
}

fn contrasts(planner: Planner) -> [Contrast<Search>; 3] {
    let contrast = |diagnosis, problems: [&str; 2], symptom: fn(&Outcome<Run>) -> bool| {
        let [control, witness] = problems.map(|actions| {
            let search = Search::small(Instance::written(actions, "z"), planner, Rules::Plan);
            search.expect("the problem is small")
        });
        Contrast {
            diagnosis,
            control,
            witness,
            symptom,
        }
    };
    [
        contrast(GOAL_AS_WHOLE_STATE, ["s>z-s", "s>z"], |run| {
            matches!(run, Ok((_, None)))
        }),
        contrast(
            WRONG_ACTION_NAMED,
            ["s>z", "x>z s>z x>z"],
            |run| matches!(run, Ok((_, Some(plan))) if plan.len() == 1),
        ),
        contrast(
            PLANNER_PANICS_AT_DEAD_END,
            ["s>d s>a-s a>z", "s>d-s s>a-s a>z"],
            has_panicked,
        ),
    ]
}

/// The diagnosis on which all the orders agree that explain every run.
fn fault_of_order(planner: Planner, panel: &Panel<Search>) -> Option<&'static Diagnosis> {
    if panel.all(reports_only_its_plan) {
        return Some(PLANNER_REPORTS_TOO_LITTLE);
    }
    let follows = |order, dead_ends| {
        panel.all(|search, (reports, _)| search.replay(reports, order, dead_ends).is_ok())
    };
    if follows(planner.order(), DeadEnds::AnyTime) {
        return (!follows(planner.order(), DeadEnds::Last)).then_some(PLANNER_PREFERS_DEAD_ENDS);
    }
    let fitting = wrong_orders(planner)
        .into_iter()
        .filter(|&(order, _)| follows(order, DeadEnds::AnyTime));
    let mut diagnoses = fitting.map(|(_, diagnosis)| diagnosis);
    let first = diagnoses.next()?;
    diagnoses.all(|other| other == first).then_some(first)
}

fn reports_only_its_plan(search: &Search, (reports, plan): &Run) -> bool {
    let packed = &search.instance.packed;
    let Some(plan) = plan.as_ref().filter(|plan| packed.is_plan(plan)) else {
        return false;
    };
    let path = packed.path_of(plan);
    reports.iter().all(|facts| {
        search
            .state_of(facts)
            .is_some_and(|state| path.contains(&state))
    })
}

/// What it means when a planner follows each order that is not its own.
fn wrong_orders(planner: Planner) -> Vec<(Order, &'static Diagnosis)> {
    let [h_max, h_add] = Combine::BOTH.map(Estimate::Costs);
    let heuristics = [h_max, h_add, Estimate::RelaxedPlan];
    let (as_astar, as_best_first) = match planner {
        Planner::Shortest => (PLANNER_OVERESTIMATES, H_ALONE),
        Planner::Greedy => (PLANNER_NOT_GREEDY, RELAXED_PLAN_UNUSED),
    };
    let mut orders = vec![
        (Order::NewestFirst, STACK_NOT_QUEUE),
        (Order::AStar(Estimate::Zero), PLANNER_IS_BLIND),
        (Order::AStar(Estimate::FalseGoals), PLANNER_COUNTS_GOALS),
        (Order::BestFirst(Estimate::FalseGoals), PLANNER_COUNTS_GOALS),
    ];
    orders.extend(heuristics.map(|h| (Order::AStar(h), as_astar)));
    orders.extend(heuristics.map(|h| (Order::BestFirst(h), as_best_first)));
    orders.retain(|&(order, _)| order != planner.order());
    orders
}
