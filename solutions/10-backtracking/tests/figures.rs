//! The figures that the lesson gives for the knight and the queens.

use backtracking_solution::{count_queens, count_tours, knights_tour, place_queens};
use statespace::square::Square;
use std::collections::BTreeSet;

#[test]
fn queens_have_their_known_counts() {
    let counts: Vec<u64> = (1..=12).map(|size| count_queens(size, &[])).collect();
    assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]);
}

#[test]
fn the_five_by_five_board_has_1728_tours() {
    let from = |index| count_tours(5, 5, &[Square::new(index / 5, index % 5)]);
    let counts: Vec<u64> = (0..25).map(from).collect();
    assert_eq!((counts[0], counts[12]), (304, 64));
    assert_eq!(counts.iter().sum::<u64>(), 1728);
    // A closed tour could start anywhere, so one square without a tour shows that none is closed.
    assert_eq!(counts[1], 0);
}

#[test]
fn a_chessboard_has_a_tour_from_every_square() {
    for index in 0..64 {
        let tour = knights_tour(8, 8, &[Square::new(index / 8, index % 8)]).unwrap();
        assert_eq!(BTreeSet::from_iter(&tour).len(), 64);
        assert!(tour.is_sorted_by(|one, next| {
            ((one.row - next.row) * (one.column - next.column)).abs() == 2
        }));
    }
}

#[test]
fn thirty_queens_share_no_line() {
    let queens = place_queens(30, &[]).unwrap();
    for (down, right) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        let lines = queens
            .iter()
            .map(|queen| down * queen.row + right * queen.column);
        assert_eq!(BTreeSet::from_iter(lines).len(), 30);
    }
}
