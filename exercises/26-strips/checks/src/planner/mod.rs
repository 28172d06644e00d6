//! Checks of `shortest_plan` and `greedy_plan`.

mod case;
mod diagnose;
mod order;
mod picture;

use crate::instance::Instance;
use crate::relaxation::Combine;
use crate::{NO_PRECONDITIONS_MISHANDLED, cases, domains};
use case::{Rules, Search};
use judge::{Check, Rng, Task};
use order::{Estimate, Order};

/// Time for a search that calls `h` again for each comparison, as lessons 13 and 14 allow.
const TIME_FACTOR: u32 = 10;

/// Problems that each part the right search from a wrong one, as their actions and their goal.
const TRAPS: [(&str, &str); 9] = [
    // Only the second action can be applied.
    ("x>z s>z x>z", "z"),
    // One action deletes and adds `s`.
    ("s>sa-s sa>z", "z"),
    // `d` is a dead end.
    ("s>d-s d>e-d s>a-s a>b-a b>z", "z"),
    // `a` looks best and leads nowhere, so a right search expands a state that is not on its plan.
    ("s>a-s a>b-a ab>z s>c-s c>d-c d>e-d e>f-e f>z", "z"),
    // `a` is better than `p`, but not by `h_add`.
    ("s>a-s a>bcde bcde>z s>p-s p>q-p q>r-q r>z", "z"),
    // `p` is better than `a`, but not by `h_max`.
    ("s>a-s a>b a>c a>d bcd>z s>p-s p>q-p q>r-q r>z", "z"),
    // The estimates stay low along the longer way.
    (
        "s>a-s a>b-a ab>z b>c-b bc>z c>d-c cd>z d>e-d e>z s>p-s p>q-p q>r-q r>z",
        "z",
    ),
    // The longer way makes one fact of the goal true at once.
    ("s>ay-s a>b-a b>c-b c>z s>p-s p>yz", "yz"),
    // A relaxed plan overestimates at `a`, because the cheapest achievers share no action.
    (
        "s>a-s a>w a>x a>y a>z a>b b>wxyz s>p-s p>q-p q>r-q r>wxyz",
        "wxyz",
    ),
];

/// Problems with no plan, with nothing to do, and with an action that has no preconditions.
const BOUNDARIES: [(&str, &str); 6] = [
    ("s>a-s a>s-a as>z", "z"),
    ("s>a-s a>s-a", "z"),
    ("", "z"),
    ("s>a-s", "s"),
    ("s>a", ""),
    (">a a>z", "z"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Planner {
    Shortest,
    Greedy,
}

impl Planner {
    fn order(self) -> Order {
        match self {
            Planner::Shortest => Order::AStar(Estimate::Costs(Combine::Maximum)),
            Planner::Greedy => Order::BestFirst(Estimate::RelaxedPlan),
        }
    }

    /// A case for each instance that is small enough, and at one boundary at most.
    fn searches(self, instances: impl IntoIterator<Item = Instance>, rules: Rules) -> Vec<Search> {
        let searches = instances
            .into_iter()
            .filter_map(|instance| Search::small(instance, self, rules));
        searches
            .filter(|search| search.boundaries().count() <= 1)
            .collect()
    }
}

pub(super) fn shortest_plan() -> Task {
    let signature =
        "pub fn shortest_plan(strips: &Strips, report: impl Fn(&State)) -> Option<Vec<usize>>";
    task(signature, Planner::Shortest)
}

pub(super) fn greedy_plan() -> Task {
    let signature =
        "pub fn greedy_plan(strips: &Strips, report: impl Fn(&State)) -> Option<Vec<usize>>";
    task(signature, Planner::Greedy)
}

fn task(signature: &'static str, planner: Planner) -> Task {
    let small = move |rules| move |rng: &mut Rng| planner.searches(small(rng), rules);
    let checks = vec![
        Check::snapshot("examples", move || {
            planner.searches(examples(), Rules::Everything)
        }),
        Check::property("plans", small(Rules::Plan)).with_time_factor(2),
        Check::property("order", small(Rules::Everything)).with_time_factor(2),
        Check::property("puzzles", move |rng| puzzles(rng, planner))
            .requiring("plans")
            .with_time_factor(TIME_FACTOR),
    ];
    let borrowed = [
        NO_PRECONDITIONS_MISHANDLED,
        diagnose::H_ALONE,
        diagnose::STACK_NOT_QUEUE,
    ];
    Task::new(
        signature,
        &[diagnose::DIAGNOSES, &borrowed].concat(),
        checks,
    )
    .with_shortcuts(diagnose::SHORTCUTS)
    .with_other_algorithms(diagnose::OTHER_ALGORITHMS)
}

fn examples() -> [Instance; 3] {
    let [misleading, hopeless] =
        [TRAPS[3], BOUNDARIES[0]].map(|(actions, goal)| Instance::written(actions, goal));
    [domains::sussman(), misleading, hopeless]
}

fn small(rng: &mut Rng) -> Vec<Instance> {
    let mut instances = cases::variants(rng, &BOUNDARIES, 0);
    instances.extend(cases::variants(rng, &TRAPS, 3));
    instances.extend(cases::small(rng, 100));
    instances
}

fn puzzles(rng: &mut Rng, planner: Planner) -> Vec<Search> {
    let mut instances = Vec::from([3, 4, 4, 4].map(|count| domains::blocks(rng, count)));
    instances.extend([
        domains::delivery(rng, 3, 3),
        domains::gripper(3),
        cases::chain(rng.shuffled(0..70)),
    ]);
    let mut searches = planner.searches(instances, Rules::Everything);
    if planner == Planner::Greedy {
        let large =
            [(4, 6), (5, 10)].map(|(towns, parcels)| domains::delivery(rng, towns, parcels));
        searches.extend(large.map(Search::large));
    }
    searches
}
