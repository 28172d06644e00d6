use proptest::collection::vec;
use proptest::prelude::*;
use statespace::blocks::{Block, Blocks};

fn world() -> impl Strategy<Value = Blocks> {
    (
        Just(Vec::from_iter('A'..='F')).prop_shuffle(),
        vec(0..3_usize, 6),
    )
        .prop_map(|(letters, places)| {
            let mut stacks = vec![Vec::new(); 3];
            for (letter, place) in letters.into_iter().zip(places) {
                stacks[place].extend(Block::new(letter));
            }
            Blocks::from_stacks(stacks)
        })
}

#[test]
fn the_lessons_example() {
    let moved = blocks::do_move(&"-,BA,DC".parse().unwrap(), 1, 0).unwrap();
    insta::assert_snapshot!(moved, @"A,B,DC");
}

proptest! {
    #[test]
    fn do_move(state in world(), from in 0..3_usize, to in 0..3_usize) {
        prop_assert_eq!(blocks::do_move(&state, from, to), reference::do_move(&state, from, to));
    }

    #[test]
    fn out_of_place(state in world(), goal in world()) {
        prop_assert_eq!(blocks::out_of_place(&state, &goal), reference::out_of_place(&state, &goal));
    }

    #[test]
    fn blocks_heuristic(goal in world(), moves in vec((0..3_usize, 0..3_usize), 0..12)) {
        let step = |state: Blocks, &(from, to): &(usize, usize)| reference::do_move(&state, from, to).unwrap_or(state);
        let state = moves.iter().fold(goal.clone(), step);
        let sound = reference::out_of_place(&state, &goal)..=moves.len() as u64;
        prop_assert!(sound.contains(&blocks::blocks_heuristic(&state, &goal)));
    }
}
