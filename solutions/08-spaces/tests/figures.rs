//! The figures that the lessons give for jugs, the river, tiles and the cube.

use spaces_solution::{cube_part, irreversible_moves, reachable, rings, same_half};
use statespace::Problem;
use statespace::cube3::{Cube3, Face};
use statespace::jugs::{Goal, Jugs};
use statespace::river::River;
use statespace::tiles::Tiles;
use std::collections::BTreeSet;
use std::fmt::Debug;
use std::hash::Hash;

/// A start and a MoveGen.
struct Space<S>(S, fn(&S) -> Vec<S>);

impl<S: Clone + Ord + Hash + Debug> Problem for Space<S> {
    type State = S;
    fn start(&self) -> S {
        self.0.clone()
    }
    fn move_gen(&self, state: &S) -> Vec<S> {
        self.1(state)
    }
    fn goal_test(&self, _: &S) -> bool {
        false
    }
}

fn shortest_paths<P: Problem>(
    space: &P,
    is_goal: impl Fn(&P::State) -> bool,
) -> Vec<Vec<P::State>> {
    let mut paths = vec![vec![space.start()]];
    for ring in &rings(space)[1..] {
        let longer = |path: &Vec<P::State>| {
            let mut moves = space.move_gen(path.last().unwrap());
            moves.retain(|next| ring.contains(next));
            moves
                .into_iter()
                .map(|next| [path.clone(), vec![next]].concat())
                .collect::<Vec<_>>()
        };
        paths = paths.iter().flat_map(longer).collect();
        if ring.iter().any(&is_goal) {
            break;
        }
    }
    paths.retain(|path| is_goal(path.last().unwrap()));
    paths
}

fn state(capacities: &[u64], amounts: &[u64]) -> Jugs {
    Jugs::new(capacities, amounts).unwrap()
}

fn digits(states: &[Jugs]) -> String {
    let words: Vec<String> = states.iter().map(Jugs::to_string).collect();
    words.join(" ").replace(',', "")
}

fn sorted(mut states: Vec<Jugs>) -> String {
    states.sort();
    digits(&states)
}

#[test]
fn closed_jugs_of_8_5_3_have_the_rings_of_the_lesson() {
    let space = Space(state(&[8, 5, 3], &[8, 0, 0]), jugs::closed_moves);
    let found: Vec<String> = rings(&space).into_iter().map(sorted).collect();
    assert_eq!(
        found.join(", "),
        "800, 350 503, 053 323 530, 233 620, 251 602, 152 701, 143 710, 413 440"
    );
    assert_eq!(reachable(&space).len(), 16);
    let one_way: Vec<String> = irreversible_moves(&space)
        .into_iter()
        .map(|(from, to)| digits(&[from, to]))
        .collect();
    assert!(one_way.contains(&"323 503".into()) && !one_way.contains(&"350 053".into()));
}

#[test]
fn a_tap_measures_four_in_six_moves_but_nothing_odd_in_even_jugs() {
    let space = Space(state(&[5, 3], &[0, 0]), jugs::tap_moves);
    let paths = shortest_paths(&space, |state| {
        jugs::jugs_goal(state, &Goal::InJug { jug: 0, amount: 4 })
    });
    assert_eq!(digits(&paths.concat()), "00 50 23 20 02 52 43");
    assert_eq!(reachable(&space).len(), 16);
    assert_eq!(
        sorted(jugs::tap_moves(&state(&[5, 3], &[5, 0]))),
        "00 23 53"
    );

    let even = reachable(&Space(state(&[6, 4], &[0, 0]), jugs::tap_moves));
    assert_eq!(even.len(), 10);
    assert!(
        even.iter()
            .flat_map(Jugs::amounts)
            .all(|amount| amount % 2 == 0)
    );
}

#[test]
fn the_exam_problem_has_one_shortest_path() {
    assert_eq!(
        sorted(jugs::closed_moves(&state(&[5, 3, 2], &[2, 1, 2]))),
        "032 230 302 410"
    );
    let space = Space(state(&[5, 3, 2], &[3, 2, 0]), jugs::closed_moves);
    let path = shortest_paths(&space, |state| state.amounts() == [4, 0, 1]).concat();
    assert_eq!(digits(&path), "320 122 131 401");
    let names: Vec<String> = path
        .windows(2)
        .filter_map(|pair| jugs::move_name(&pair[0], &pair[1]))
        .collect();
    assert_eq!(names, ["aTc", "cTb", "bEa"]);
}

#[test]
fn the_river_has_ten_states_and_two_plans_of_seven_crossings() {
    let space = Space(River::START, river::river_moves);
    assert_eq!(reachable(&space).len(), 10);
    let crossings: Vec<usize> = shortest_paths(&space, river::river_goal)
        .iter()
        .map(|path| path.len() - 1)
        .collect();
    assert_eq!(crossings, [7, 7]);
}

#[test]
fn the_eight_puzzle_has_its_known_rings_and_halves() {
    let goal: Tiles = "123456780".parse().unwrap();
    let rings = rings(&Space(goal, tiles::tiles_moves));
    let sizes: Vec<usize> = rings.iter().map(Vec::len).collect();
    assert_eq!(
        sizes,
        [
            1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638,
            9529, 10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2
        ]
    );
    assert_eq!(sizes.iter().sum::<usize>(), 181_440);
    for deepest in ["647850321", "867254301"] {
        assert!(rings[31].contains(&deepest.parse().unwrap()));
    }
    let other = goal.swapped(0, 1);
    assert!(
        rings
            .iter()
            .flatten()
            .all(|board| same_half(board, &goal) && !same_half(board, &other))
    );
}

#[test]
fn the_cube_has_twelve_parts_that_no_turn_leaves() {
    let mut parts = BTreeSet::new();
    for tampering in 0..12 {
        let (mut corners, mut edges) = (*Cube3::solved().corners(), *Cube3::solved().edges());
        corners[0].turned = tampering % 3;
        edges[0].turned = tampering / 3 % 2;
        edges.swap(1, 1 + usize::from(tampering / 6));
        let mut cube = Cube3::new(corners, edges).unwrap();
        let part = cube_part(&cube);
        for face in Face::ALL.repeat(3) {
            cube = cube.turn(face);
            assert_eq!(cube_part(&cube), part);
        }
        parts.insert(part);
    }
    assert_eq!(parts.len(), 12);
}
