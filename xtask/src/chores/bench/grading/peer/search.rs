// Lines are added at the end, with `search`, `expected` and `IS_SHORTEST`.

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use statespace::Problem;
use std::collections::BTreeSet;

/// The children of each state. The start is 0, and the goal is the last state.
#[derive(Debug)]
struct Graph(Vec<BTreeSet<usize>>);

impl Problem for Graph {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn move_gen(&self, state: &usize) -> Vec<usize> {
        self.0[*state].iter().copied().collect()
    }

    fn goal_test(&self, state: &usize) -> bool {
        state + 1 == self.0.len()
    }
}

#[test]
fn the_lessons_example() {
    let graph = Graph(vec![[1, 2].into(), [0].into(), [3].into(), [].into()]);
    insta::assert_snapshot!(format!("{:?}", search(&graph)), @"Some([0, 2, 3])");
}

proptest! {
    #[test]
    fn a_path_is_legal_and_as_good_as_the_references(
        graph in (1..12_usize).prop_flat_map(|count| vec(btree_set(0..count, 0..=count.min(3)), count)).prop_map(Graph)
    ) {
        let (found, wanted) = (search(&graph), expected(&graph));
        prop_assert_eq!(found.is_some(), wanted.is_some());
        if let Some((path, best)) = found.zip(wanted) {
            prop_assert!(path[0] == 0 && graph.goal_test(&path[path.len() - 1]));
            prop_assert!(path.windows(2).all(|step| graph.0[step[0]].contains(&step[1])));
            prop_assert!(!IS_SHORTEST || path.len() == best.len());
        }
    }
}
