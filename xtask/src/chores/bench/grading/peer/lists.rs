use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use statespace::NodePair;

fn pairs() -> impl Strategy<Value = Vec<NodePair<u8>>> {
    let pair =
        (0..20_u8, option::of(0..20_u8)).prop_map(|(node, parent)| NodePair { node, parent });
    vec(pair, 0..20)
}

#[test]
fn the_lessons_example() {
    let closed = [NodePair {
        node: 'S',
        parent: None,
    }];
    let open = lists::make_pairs(&['A', 'B'], &'S');
    let unseen = lists::remove_seen(&['S', 'B', 'C'], &open, &closed);
    let path = lists::reconstruct_path(&open[1], &closed);
    insta::assert_snapshot!(format!("{unseen:?} {path:?}"), @"['C'] ['S', 'B']");
}

proptest! {
    #[test]
    fn make_pairs(nodes in vec(0..20_u8, 0..20), parent in 0..20_u8) {
        prop_assert_eq!(lists::make_pairs(&nodes, &parent), reference::make_pairs(&nodes, &parent));
    }

    #[test]
    fn remove_seen(nodes in vec(0..20_u8, 0..20), open in pairs(), closed in pairs()) {
        prop_assert_eq!(lists::remove_seen(&nodes, &open, &closed), reference::remove_seen(&nodes, &open, &closed));
    }

    #[test]
    fn reconstruct_path(draws in vec(0..100_usize, 1..30)) {
        let pair = |(node, draw): (usize, &usize)| NodePair { node, parent: draw.checked_rem(node) };
        let closed = Vec::from_iter(draws.iter().enumerate().map(pair));
        let goal = &closed[closed.len() - 1];
        prop_assert_eq!(lists::reconstruct_path(goal, &closed), reference::reconstruct_path(goal, &closed));
    }
}
