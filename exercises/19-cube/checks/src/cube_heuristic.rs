//! Checks of `cube_heuristic`.

use crate::TIME_FACTOR;
use crate::solve_cube::PocketCube;
use crate::solve_cube::{DEEPEST, random_journey, scramble};
use judge::{Check, CheckContext, Diagnoses, Result, Rng, Task, diagnoses, first_that_fits};
use kit::solvers::{LOOKUP_DIAGNOSES, Lookups, Puzzle, Row, TABLE_REBUILT};
use pathfinding::prelude::{bfs_reach, dijkstra_all};
use statespace::Cost;
use statespace::cube2::{Cube, Turn};
use std::collections::BTreeMap;
use std::sync::LazyLock;

diagnoses! { DIAGNOSES;
    VIEWS_ADDED "views-added"
    "You add the moves for the slots to the moves for the twists. One turn can mend both, so the sum counts it twice."
    VIEW_IGNORED "view-ignored"
    "Your estimate follows only the slots, or only the twists. Each table sees what the other cannot, so ask both."
    SMALLER_VIEW "smaller-view-taken"
    "You take the smaller of the two tables' values. Both are safe, so the larger is safe too, and better informed."
    TABLE_TURNS_MISSING "table-turns-missing"
    "Some single turns get 1 and others get more. Build the tables with all nine turns, since each counts as one move."
}

/// No cube is farther than this from solved.
const FARTHEST: Cost = 11;

/// Code that scans a table on every call needs about a tenth of the time limit, and code that builds
/// even the smaller one needs several times the limit. Code that remembers each answer pays nothing more.
const PASSES: usize = 300;

type View = [u8; 7];

/// The moves that mend each arrangement of corners, and each of twists.
static VIEWS: LazyLock<[BTreeMap<View, Cost>; 2]> = LazyLock::new(|| {
    let (corners, twists) = (Cube::SOLVED.corners(), Cube::SOLVED.twists());
    [
        distances(Cube::corners, |view| assemble(view, twists)),
        distances(Cube::twists, |view| assemble(corners, view)),
    ]
});

fn assemble(corners: View, twists: View) -> Cube {
    Cube::new(corners, twists).expect("these are views of real cubes")
}

fn distances(view: fn(&Cube) -> View, cube: impl Fn(View) -> Cube) -> BTreeMap<View, Cost> {
    let solved = view(&Cube::SOLVED);
    let next = |&seen: &View| {
        PocketCube::neighbours(&cube(seen))
            .into_iter()
            .map(|next| (view(&next), 1))
    };
    let reached = dijkstra_all(&solved, next).into_iter();
    reached
        .map(|(seen, (_, moves))| (seen, moves))
        .chain([(solved, 0)])
        .collect()
}

fn by_view(cube: &Cube) -> [Cost; 2] {
    [VIEWS[0][&cube.corners()], VIEWS[1][&cube.twists()]]
}

pub(super) fn task() -> Task {
    Task::new(
        "pub fn cube_heuristic(cube: &Cube) -> Cost",
        &[LOOKUP_DIAGNOSES, DIAGNOSES].concat(),
        vec![
            Check::snapshot("example", || vec![one_turn()]).with_time_factor(TIME_FACTOR),
            Check::property("bounds", bounds).with_time_factor(TIME_FACTOR),
        ],
    )
    .with_shortcuts(&[TABLE_REBUILT])
}

/// Cubes, each with a number of moves that is enough to solve it.
fn case(cubes: impl IntoIterator<Item = (Cube, Cost)>) -> Lookups<PocketCube> {
    let row = |(state, most)| {
        let [corners, twists] = by_view(&state);
        Row {
            state,
            least: corners.max(twists),
            most,
        }
    };
    Lookups::bounded(Cube::SOLVED, cubes.into_iter().map(row).collect(), diagnose)
}

/// The cubes nearest to solved, given how many there are at each distance.
fn nearest(rings: &[usize]) -> Lookups<PocketCube> {
    let distances = rings
        .iter()
        .zip(0..)
        .flat_map(|(&size, moves)| vec![moves; size]);
    case(bfs_reach(Cube::SOLVED, PocketCube::neighbours).zip(distances))
}

fn one_turn() -> Lookups<PocketCube> {
    nearest(&RINGS[..2])
}

/// Every twist twice, each with some arrangement of corners.
fn everywhere(rng: &mut Rng) -> impl Iterator<Item = (Cube, Cost)> {
    let corners = rng.shuffled(VIEWS[0].keys());
    let twists = VIEWS[1].keys().chain(VIEWS[1].keys());
    let views = corners.into_iter().zip(twists);
    views.map(|(&corners, &twists)| (assemble(corners, twists), FARTHEST))
}

/// How many cubes there are at each distance, up to the most that a table can give.
const RINGS: [usize; 8] = [1, 9, 54, 321, 1847, 9992, 50_136, 227_536];

type ByValues = BTreeMap<(Cost, [Cost; 2]), Vec<[View; 2]>>;

/// The cubes of [`RINGS`], by their distance and then by the values of their two views. The search
/// is over the views' numbers, since turning a whole cube 500,000 times would keep the student waiting.
static BY_VALUES: LazyLock<ByValues> = LazyLock::new(|| {
    let (corners, twists) = (Cube::SOLVED.corners(), Cube::SOLVED.twists());
    let [slots, twisted] = [
        Numbered::new(&VIEWS[0], Cube::corners, |view| assemble(view, twists)),
        Numbered::new(&VIEWS[1], Cube::twists, |view| assemble(corners, view)),
    ];
    let turned =
        |&(one, other): &(usize, usize)| slots.turns[one].into_iter().zip(twisted.turns[other]);
    let distances = RINGS
        .iter()
        .zip(0..)
        .flat_map(|(&size, moves)| std::iter::repeat_n(moves, size));
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for ((one, other), moves) in bfs_reach((slots.solved, twisted.solved), turned).zip(distances) {
        let (one, other) = (slots.views[one], twisted.views[other]);
        groups
            .entry((moves, [one.1, other.1]))
            .or_default()
            .push([one.0, other.0]);
    }
    groups
});

/// One view's values in order, and the number of the one that each turn leads to.
struct Numbered {
    views: Vec<(View, Cost)>,
    turns: Vec<[usize; 9]>,
    solved: usize,
}

impl Numbered {
    fn new(
        table: &BTreeMap<View, Cost>,
        view: fn(&Cube) -> View,
        cube: impl Fn(View) -> Cube,
    ) -> Numbered {
        let views: Vec<_> = table.iter().map(|(&view, &moves)| (view, moves)).collect();
        let number = |cube: Cube| {
            let seen = view(&cube);
            views.partition_point(|&(other, _)| other < seen)
        };
        let turns_of = |&(seen, _): &(View, Cost)| {
            let cube = cube(seen);
            Turn::ALL.map(|turn| number(cube.turned(turn)))
        };
        Numbered {
            turns: views.iter().map(turns_of).collect(),
            solved: number(Cube::SOLVED),
            views,
        }
    }
}

/// Some cubes for every distance and every pair of table values that goes with it. Any formula of the
/// two values that is ever too high at these distances is too high on one of them.
fn every_combination(rng: &mut Rng) -> Lookups<PocketCube> {
    let mut cubes = Vec::new();
    for (&(moves, _), group) in BY_VALUES.iter() {
        for _ in 0..group.len().min(12) {
            let &[corners, twists] = rng.pick(group);
            cubes.push((assemble(corners, twists), moves));
        }
    }
    case(cubes)
}

fn bounds(rng: &mut Rng) -> Vec<Lookups<PocketCube>> {
    let routes = (0..80).filter_map(|index| random_journey(5 + index / 16, rng).route);
    let routes = routes.chain(scramble(DEEPEST).route);
    let along_routes = case(routes.flat_map(|route| route.into_iter().rev().zip(0..).skip(4)));
    let once = case(everywhere(rng));
    let mut often = once.clone();
    often.passes = PASSES;
    vec![
        nearest(&RINGS[..4]),
        every_combination(rng),
        along_routes,
        once,
        often,
    ]
}

fn diagnose(_: &Lookups<PocketCube>, _: &[Cost], ctx: &CheckContext<'_>) -> Result<Diagnoses> {
    let telling = case(everywhere(&mut Rng::new("cube_heuristic", None)).step_by(12));
    let values = telling.probe(ctx)?;
    let follows = |rule: fn([Cost; 2]) -> Cost| {
        let expected = telling.rows.iter().map(|row| rule(by_view(&row.state)));
        expected.eq(values.iter().copied())
    };
    // The solved cube, then U, U2, U', R, R2, R', F, F2 and F'.
    let near = one_turn().probe(ctx)?;
    let faces_alike = near.len() == 10 && near[1..4] == near[4..7] && near[4..7] == near[7..];
    let uneven =
        faces_alike && near[0] == 0 && near.contains(&1) && near.iter().any(|&value| value > 1);
    Ok(first_that_fits([
        (follows(|[corners, twists]| corners + twists), VIEWS_ADDED),
        (
            follows(|[corners, _]| corners) || follows(|[_, twists]| twists),
            VIEW_IGNORED,
        ),
        (
            follows(|[corners, twists]| corners.min(twists)),
            SMALLER_VIEW,
        ),
        (uneven, TABLE_TURNS_MISSING),
    ]))
}
