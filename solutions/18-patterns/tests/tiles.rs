//! The tile solver against published lengths.

use patterns_solution::{solve_tiles, tile_table};
use statespace::tiles::Tiles;

const KORF_GOAL: &str = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15";

fn board(text: &str) -> Tiles {
    text.parse().unwrap()
}

/// The length of the solver's path, once that is shown to be made of moves.
fn moves(start: Tiles, goal: Tiles) -> Option<usize> {
    let path = solve_tiles(&start, &goal).path?;
    assert_eq!((path.first(), path.last()), (Some(&start), Some(&goal)));
    for pair in path.windows(2) {
        let (from, to, width) = (pair[0].blank(), pair[1].blank(), goal.width());
        let beside =
            from.abs_diff(to) == width || (from.abs_diff(to) == 1 && from / width == to / width);
        assert!(beside && pair[0].swapped(from, to) == pair[1], "{pair:?}");
    }
    Some(path.len() - 1)
}

#[test]
fn two_tiles_that_must_pass_each_other_need_four_moves() {
    let (start, goal) = (board("213546780"), board("123456780"));
    assert_eq!(tile_table(&goal, &[1, 2])(&start), 4);
    assert_eq!(tile_table(&goal, &[4, 5])(&start), 4);
}

#[test]
fn the_deepest_eight_puzzles_take_31_moves() {
    for start in ["647850321", "867254301"] {
        assert_eq!(moves(board(start), board("123456780")), Some(31));
    }
}

#[test]
fn swapping_two_tiles_changes_halves() {
    for goal in ["1 2 3 0", "123804765", KORF_GOAL].map(board) {
        assert_eq!(moves(goal, goal), Some(0));
        assert_eq!(moves(goal.swapped(1, 2), goal), None);
    }
}

#[test]
fn korfs_first_and_third_instances_take_57_and_59_moves() {
    let start = board("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3");
    assert_eq!(moves(start, board(KORF_GOAL)), Some(57));
    // This one is hard enough to call for the large tables.
    let third = board("14 7 8 2 13 11 10 4 9 12 5 0 3 6 1 15");
    assert_eq!(moves(third, board(KORF_GOAL)), Some(59));
}

/// The way back has another goal, with its blank elsewhere, and so other tables.
#[test]
fn the_way_back_is_as_long_wherever_the_blank_is() {
    let start = board("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15");
    let path = solve_tiles(&start, &board(KORF_GOAL)).path.unwrap();
    assert_eq!(path.len() - 1, 45, "Korf's twelfth instance");
    for (distance, &goal) in path.iter().enumerate().take(36) {
        assert_eq!(moves(start, goal), Some(distance));
        assert_eq!(moves(goal, start), Some(distance));
    }
}
