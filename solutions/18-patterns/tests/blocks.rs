//! The blocks tables and solver against true distances.

use patterns_solution::{blocks_table, pattern_heuristic, solve_blocks};
use statespace::Cost;
use statespace::blocks::{Block, Blocks};
use std::collections::HashSet;

fn world(text: &str) -> Blocks {
    text.parse().unwrap()
}

fn move_gen(state: &Blocks) -> impl Iterator<Item = Blocks> {
    (0..9).filter_map(|pair| blocks::do_move(state, pair / 3, pair % 3))
}

fn moves(start: &Blocks, goal: &Blocks) -> usize {
    let path = solve_blocks(start, goal).path.unwrap();
    assert_eq!((path.first(), path.last()), (Some(start), Some(goal)));
    for pair in path.windows(2) {
        assert!(move_gen(&pair[0]).any(|next| next == pair[1]), "{pair:?}");
    }
    path.len() - 1
}

/// Calls `visit` on every state, with its distance from `goal`, and says how many there are.
fn for_each_state(goal: &Blocks, mut visit: impl FnMut(&Blocks, Cost)) -> usize {
    let mut seen = HashSet::from([goal.clone()]);
    let mut ring = vec![goal.clone()];
    for distance in 0.. {
        ring.iter().for_each(|state| visit(state, distance));
        let children = ring.iter().flat_map(move_gen);
        ring = children
            .filter(|child| seen.insert(child.clone()))
            .collect();
        if ring.is_empty() {
            break;
        }
    }
    seen.len()
}

#[test]
fn the_lessons_groups_need_3_1_5_and_0_moves() {
    let values = ["AC", "BD", "ABC", "D"].map(|letters| {
        let group: Vec<Block> = letters.chars().filter_map(Block::new).collect();
        blocks_table(&world("-,CBA,D"), &group)(&world("CBA,-,D"))
    });
    assert_eq!(values, [3, 1, 5, 0]);
}

#[test]
fn a_table_of_all_the_blocks_is_exact() {
    for goal in ["-,-,-", "-,Z,-", "EA,-,CDB", "FDB,EC,A"].map(world) {
        let table = blocks_table(&goal, &goal.to_stacks().concat());
        for_each_state(&goal, |state, distance| assert_eq!(table(state), distance));
    }
}

/// Checks the heuristic on every state against its true distance, and says how many there are.
fn assert_admissible(goal: &Blocks) -> usize {
    let h = pattern_heuristic(goal);
    for_each_state(goal, |state, distance| {
        assert!(h(state) <= distance, "{state} to {goal}");
    })
}

/// A goal for each three heights. Any other is one of these with its blocks renamed.
fn goals_of(blocks: usize) -> impl Iterator<Item = Blocks> {
    let cuts = (0..=blocks).flat_map(move |p| (p..=blocks).map(move |q| (p, q)));
    cuts.map(move |(p, q)| {
        let stacks = [0..p, p..q, q..blocks].map(|stack| &"ABCDEFG"[stack]);
        world(&stacks.join(","))
    })
}

#[test]
fn the_heuristic_is_admissible_on_every_state_of_up_to_seven_blocks() {
    for (blocks, states) in (1..).zip([3, 12, 60, 360, 2520]) {
        assert!(goals_of(blocks).all(|goal| assert_admissible(&goal) == states));
    }
    assert_eq!(assert_admissible(&world("AD,BE,CF")), 20_160);
    assert_eq!(assert_admissible(&world("GD,FCA,EB")), 181_440);
}

#[test]
#[ignore = "visits 7 million states"]
fn the_heuristic_is_admissible_for_every_goal_of_six_and_seven_blocks() {
    for (blocks, states) in [(6, 20_160), (7, 181_440)] {
        assert!(goals_of(blocks).all(|goal| assert_admissible(&goal) == states));
    }
}

#[test]
fn colburns_problems_take_their_known_moves() {
    for (start, goal, known) in [
        ("BA,-,-", "-,BA,-", 3),
        ("CBA,-,-", "-,CBA,-", 5),
        ("-,BA,DC", "BA,DC,-", 6),
        ("DCBA,-,-", "-,DACB,-", 8),
        ("DA,EB,FC", "AD,BE,CF", 12),
        ("GDA,HEB,IFC", "HEB,CFI,ADG", 17),
        ("CBA,FED,IHG", "FBA,IED,CHG", 21),
    ] {
        assert_eq!(moves(&world(start), &world(goal)), known);
    }
}

#[test]
fn a_world_that_needs_larger_tables_is_as_far_in_both_directions() {
    let one = world("IHOBJ,LDPECKF,QMNGAR");
    let other = world("FLARP,KBCMD,NIQJHGOE");
    assert_eq!((moves(&one, &other), moves(&other, &one)), (43, 43));
}

#[test]
fn the_smallest_and_largest_worlds_are_solved() {
    assert_eq!(moves(&world("-,-,-"), &world("-,-,-")), 0);
    let start = world("ABCDEFGHIJKLMNOPQRSTUVWXYZ,-,-");
    assert_eq!(moves(&start, &world("-,-,ZYXWVUTSRQPONMLKJIHGFEDCBA")), 26);
}
