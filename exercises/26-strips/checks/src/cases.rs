//! Problems that mean nothing: random ones, and small ones that each expose a mistake.

use crate::domains;
use crate::instance::Instance;
use crate::packed::{Rule, Set, members, set_of};
use crate::relaxation::{Combine, Timetable};
use judge::Rng;
use statespace::Cost;
use statespace::strips::{Action, Fact, Strips};

/// Every cost in a case is below this, so code may take any larger number for infinity.
pub(super) const COST_LIMIT: Cost = 10_000;

/// The first cost that is found for `z` is not its least one, when costs are summed.
pub(super) const CHEAPER_LATER: &str = "s>a s>b s>c abc>z s>x x>y y>z";

/// Problems for the relaxation, each as its actions and its goal.
const TRAPS: [(&str, &str); 14] = [
    (CHEAPER_LATER, "z"),
    // The lower cost has to reach the facts that come after it.
    ("s>a s>b s>c abc>w s>x x>y y>w w>v v>z", "z"),
    // A fact that gets a lower cost is still only one precondition.
    ("s>a s>b s>c abc>w s>x x>y y>w y>m m>n n>o o>q wq>z", "z"),
    ("s>a a>b b>z s>z", "z"),
    // The short way has a precondition that cannot be reached.
    ("s>a a>b b>z sx>z", "z"),
    ("s>ab", "ab"),
    ("s>a a>b a>c", "bc"),
    ("s>a-s as>z", "z"),
    ("s>a s>b a>z b>z", "z"),
    // An action cannot achieve its own precondition.
    ("s>a a>za", "z"),
    (">a a>z", "z"),
    ("s>a b>z z>b", "az"),
    ("s>a", "s"),
    ("s>a", ""),
];

/// Each problem as it is written, and then in `copies` other orders.
pub(super) fn variants(rng: &mut Rng, written: &[(&str, &str)], copies: usize) -> Vec<Instance> {
    let mut instances = Vec::new();
    for (actions, goal) in written {
        let instance = Instance::written(actions, goal);
        instances.push(instance.clone());
        instances.extend((0..copies).map(|_| instance.shuffled(rng)));
    }
    instances
}

/// Up to `most` of the facts in `set`, and at least one if there is one.
fn sample(rng: &mut Rng, set: Set, most: usize) -> Vec<Fact> {
    let mut facts = rng.shuffled(members(set));
    facts.truncate(rng.between(1, most));
    facts
}

/// Any subset of so many facts.
pub(super) fn any_set(rng: &mut Rng, facts: usize) -> Set {
    set_of(&Vec::from_iter((0..facts).filter(|_| rng.one_in(2))))
}

/// Most actions are made to fit a state that the earlier ones lead to. Otherwise few goals could be
/// reached, and those in one step.
pub(super) fn random(rng: &mut Rng, facts: usize, actions: usize) -> Instance {
    let all: Set = (1 << facts) - 1;
    let start = set_of(&sample(rng, all, 2));
    let mut strips = Strips {
        facts: vec![String::new(); facts],
        start: members(start).collect(),
        ..Strips::default()
    };
    // Each state that has been reached, with the facts that were added last.
    let mut reached = vec![(start, start)];
    let mut seen = start;
    for _ in 0..actions {
        let (state, newest) = match rng.one_in(2) {
            true => reached[reached.len() - 1],
            false => *rng.pick(&reached),
        };
        let others = if rng.one_in(8) { all } else { state };
        let needs = set_of(&sample(rng, newest, 1)) | set_of(&sample(rng, others, 2));
        let addable = if rng.one_in(2) && seen != all {
            all & !seen
        } else {
            all
        };
        let deletable = *rng.pick(&[0, needs, needs, all]);
        let action = Action {
            name: String::new(),
            preconditions: members(needs).collect(),
            adds: sample(rng, addable, 2),
            deletes: sample(rng, deletable, 2),
        };
        let rule = Rule::from(&action);
        if let Some(next) = rule.after(state) {
            reached.push((next, rule.adds));
            seen |= next;
        }
        strips.actions.push(action);
    }
    if rng.one_in(8) {
        strips.actions[rng.below(actions)].preconditions.clear();
    }
    let wanted = *rng.pick(&[
        all,
        seen & !start,
        seen & !start,
        reached[reached.len() - 1].0,
    ]);
    strips.goal = sample(rng, wanted, 4);
    Instance::from(strips).shuffled(rng)
}

/// Problems of up to 12 facts and 16 actions, smallest first.
pub(super) fn small(rng: &mut Rng, count: usize) -> Vec<Instance> {
    let problem = |nth: usize| {
        let facts = 3 + nth * 10 / count;
        let actions = rng.between(facts / 2, facts + 4);
        random(rng, facts, actions)
    };
    (0..count).map(problem).collect()
}

/// Small problems for the relaxation. Many are asked about a state that is not their start.
pub(super) fn small_relaxations(rng: &mut Rng) -> Vec<Instance> {
    let mut instances = variants(rng, &TRAPS, 3);
    for instance in small(rng, 200) {
        let mut strips = instance.strips;
        if rng.one_in(2) {
            strips.start = members(any_set(rng, strips.facts.len())).collect();
        }
        instances.push(Instance::from(strips).at(instance.state));
    }
    instances.retain(is_fair);
    instances
}

/// Problems for the relaxation of up to 120 facts and 200 actions.
pub(super) fn large_relaxations(rng: &mut Rng) -> Vec<Instance> {
    let mut instances = vec![domains::gripper(4), domains::delivery(rng, 5, 10)];
    instances.extend([4, 6, 9].map(|count| domains::blocks(rng, count)));
    instances.extend([30, 70, 120].map(|facts| random(rng, facts, facts + 80)));
    // One of these needs a pass for each action, whichever way the passes run.
    instances.extend([
        chain(0..119),
        chain((0..119).rev()),
        chain(rng.shuffled(0..119)),
    ]);
    instances.retain(is_fair);
    instances
}

/// Its costs are below [`COST_LIMIT`], and it is at one boundary at most. At two, a failure would not show
/// which slip the code has.
fn is_fair(instance: &Instance) -> bool {
    let table = Timetable::new(&instance.packed.rules, instance.state, Combine::Sum);
    let facts = (0..instance.strips.facts.len()).map(|fact| 1 << fact);
    let mut costs = facts
        .chain([instance.packed.goal])
        .filter_map(|facts| table.of(facts));
    costs.all(|cost| cost < COST_LIMIT)
        && instance.boundaries(instance.has_relaxed_plan()).count() <= 1
}

/// For each of `links`, an action that leads from that fact to the next. The last fact is the goal.
pub(super) fn chain(links: impl IntoIterator<Item = Fact>) -> Instance {
    let action = |fact: Fact| Action {
        preconditions: vec![fact],
        adds: vec![fact + 1],
        deletes: vec![fact],
        ..Action::default()
    };
    let actions = Vec::from_iter(links.into_iter().map(action));
    Instance::unnamed(Strips {
        facts: vec![String::new(); actions.len() + 1],
        start: [0].into(),
        goal: vec![actions.len()],
        actions,
    })
}

/// Two instances with one state and one answer. In the second, the start is not that state.
pub(super) fn start_and_state() -> [Instance; 2] {
    let control = Instance::written("s>a a>z", "z");
    let mut strips = control.strips.clone();
    strips.start = strips.facts_named(&["a"]).into_iter().collect();
    let witness = Instance::from(strips).at(control.state);
    [control, witness]
}

/// Two instances that differ only in a delete, which leaves the second with no real plan.
pub(super) fn with_and_without_delete() -> [Instance; 2] {
    ["s>a as>z", "s>a-s as>z"].map(|actions| Instance::written(actions, "z"))
}

/// The worked example, a later state of it, the problem of "Predict", and a goal that cannot be reached.
pub(super) fn examples() -> Vec<Instance> {
    vec![
        domains::sussman(),
        domains::sussman().after(&["pick-up(B)", "stack(B,C)"]),
        Instance::written(CHEAPER_LATER, "z"),
        Instance::written("s>a b>z", "z"),
    ]
}
