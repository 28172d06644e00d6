//! The tuned planners agree with the lesson's on random problems.

use statespace::strips::{Action, Fact, Strips};
use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use strips_solution::{apply, shortest_plan, tuned_greedy_plan, tuned_shortest_plan};

fn random_problem(seed: u64) -> Strips {
    let mut draws = 0;
    let mut below = |limit: usize| {
        draws += 1;
        BuildHasherDefault::<DefaultHasher>::default().hash_one((seed, draws)) as usize % limit
    };
    let mut facts = |most: usize| -> Vec<Fact> {
        let count = below(most + 1);
        // Spread out, so that a state has more than one word of bits.
        Vec::from_iter(BTreeSet::from_iter((0..count).map(|_| below(9) * 9)))
    };
    let mut action = || Action {
        name: String::new(),
        preconditions: facts(3),
        adds: facts(3),
        deletes: facts(3),
    };
    let actions = (0..12).map(|_| action()).collect();
    Strips {
        facts: vec![String::new(); 73],
        actions,
        start: facts(3).into_iter().collect(),
        goal: facts(6),
    }
}

fn is_plan(strips: &Strips, plan: &[usize]) -> bool {
    let end = plan.iter().try_fold(strips.start.clone(), |state, &index| {
        apply(&strips.actions[index], &state)
    });
    end.is_some_and(|state| strips.goal.iter().all(|fact| state.contains(fact)))
}

#[test]
fn both_find_a_plan_when_there_is_one_and_the_optimal_one_a_shortest() {
    let mut lengths = BTreeSet::new();
    for seed in 0..1500 {
        let strips = random_problem(seed);
        let length = shortest_plan(&strips, |_| {}).map(|plan| plan.len());
        let (shortest, greedy) = (
            tuned_shortest_plan(&strips, &|| {}),
            tuned_greedy_plan(&strips, &|| {}),
        );
        assert_eq!(shortest.as_ref().map(Vec::len), length, "{seed}");
        assert_eq!(greedy.is_some(), length.is_some(), "{seed}");
        assert!(
            shortest
                .iter()
                .chain(&greedy)
                .all(|plan| is_plan(&strips, plan)),
            "{seed}"
        );
        lengths.insert(length);
    }
    assert!(lengths.is_superset(&BTreeSet::from([None, Some(0), Some(6)])));
}
