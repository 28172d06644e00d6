//! The figures that the lesson quotes, and the reference against a search of the whole cube.

use cube_solution::{cube_heuristic, solve_cube};
use statespace::cube2::{Cube, Turn};
use std::collections::HashMap;

/// For one view: a cube to stand for each value, and the value that each turn leads to.
fn turns_of(view: fn(&Cube) -> [u8; 7]) -> (Vec<Cube>, Vec<[usize; 9]>) {
    let mut cubes = vec![Cube::SOLVED];
    let mut numbers = HashMap::from([(view(&Cube::SOLVED), 0)]);
    let mut after = Vec::new();
    while after.len() < cubes.len() {
        let children = Turn::ALL.map(|turn| cubes[after.len()].turned(turn));
        for child in children {
            if *numbers.entry(view(&child)).or_insert(cubes.len()) == cubes.len() {
                cubes.push(child);
            }
        }
        after.push(children.map(|child| numbers[&view(&child)]));
    }
    (cubes, after)
}

#[test]
fn the_rings_have_their_known_sizes_and_a_sample_of_each_is_solved_in_so_many_moves() {
    let (by_corners, corners_after) = turns_of(Cube::corners);
    let (by_twists, twists_after) = turns_of(Cube::twists);
    assert_eq!((by_corners.len(), by_twists.len()), (5040, 729));

    let mut seen = vec![[false; 729]; 5040];
    seen[0][0] = true;
    let mut ring = vec![(0, 0)];
    let mut sizes = Vec::new();
    while !ring.is_empty() {
        for &(corners, twists) in ring.iter().step_by(ring.len().div_ceil(10)) {
            let cube = Cube::new(by_corners[corners].corners(), by_twists[twists].twists());
            assert_solved_in(cube.unwrap(), sizes.len());
        }
        sizes.push(ring.len());
        for (corners, twists) in std::mem::take(&mut ring) {
            for child in corners_after[corners].into_iter().zip(twists_after[twists]) {
                if !std::mem::replace(&mut seen[child.0][child.1], true) {
                    ring.push(child);
                }
            }
        }
    }
    let known = [
        1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644,
    ];
    assert_eq!(sizes, known);
    assert_eq!(sizes.iter().sum::<usize>(), 3_674_160);
}

fn assert_solved_in(cube: Cube, moves: usize) {
    let path = solve_cube(&cube).path.unwrap();
    assert_eq!((path[0], &path[moves..]), (cube, &[Cube::SOLVED][..]));
    for pair in path.windows(2) {
        assert!(
            Turn::ALL
                .iter()
                .any(|&turn| pair[0].turned(turn) == pair[1])
        );
    }
    assert!(cube_heuristic(&cube) <= moves as u64);
}

#[test]
fn the_lessons_cube_is_one_move_from_solved() {
    let cube: Cube = "R".parse().unwrap();
    assert_eq!(cube.corners(), [4, 1, 2, 0, 6, 5, 3]);
    assert_eq!(cube.twists(), [2, 0, 0, 1, 1, 0, 2]);
    assert_eq!(cube_heuristic(&cube), 1);
}

#[test]
fn one_twisted_corner_is_refused_without_a_search() {
    let twisted = Cube::new(Cube::SOLVED.corners(), [1, 0, 0, 0, 0, 0, 0]).unwrap();
    let solution = solve_cube(&twisted);
    assert_eq!((solution.path, solution.expanded), (None, 0));
}
