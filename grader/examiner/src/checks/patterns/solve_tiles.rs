//! Checks of `solve_tiles`.

use crate::Result;
use crate::checks::solvers::{Journey, Puzzle, solver_diagnoses};
use crate::checks::tiles::{random_board, steps};
use crate::judge::{Check, Diagnoses, Dice, Lab, Task, diagnoses, first_that_fits};
use pathfinding::prelude::astar;
use statespace::tiles::Tiles;

diagnoses! { DIAGNOSES;
    ROW_WRAPS "tile-leaves-row"
    "A tile slides off the end of one row and on to the next. Cells whose numbers differ by 1 are neighbours only if they are in the same row."
    HALVES_MISJUDGED "halves-misjudged"
    "You say that there is no path between boards that are at most one move apart, so your test of the halves is wrong. It must hold for any goal and any width, and where the blank is matters."
}

/// A case is fair if A* with Manhattan distance solves it in this many expansions.
const FAIR_EXPANSIONS: usize = 12_000;

pub(super) fn task() -> Task {
    Task::new(
        "pub fn solve_tiles(start: &Tiles, goal: &Tiles) -> Solution<Tiles>",
        &solver_diagnoses(DIAGNOSES),
        vec![
            Check::snapshot("example", example).with_patience(2),
            Check::property("shortest", shortest).with_patience(8),
            Check::property("fifteen", fifteen).with_patience(15),
            Check::property("halves", halves).with_patience(6),
        ],
    )
}

/// A start that a walk of `moves` has taken from `goal`.
fn random_journey(goal: Tiles, moves: usize, dice: &mut Dice) -> Journey<Tiles> {
    loop {
        if let Some(journey) = Journey::between(&goal.walk(moves, dice), &goal) {
            return journey;
        }
    }
}

fn example() -> Vec<Journey<Tiles>> {
    let cases = [
        Tiles::plain(),
        ["283164705", "123804765"],
        ["213546780", "123456780"],
    ];
    cases.map(Journey::written).into()
}

fn shortest(dice: &mut Dice) -> Vec<Journey<Tiles>> {
    let walks = (0..7)
        .map(|moves| (2, moves))
        .chain((0..40).map(|moves| (3, moves)));
    let draw = |(width, moves)| random_journey(random_board(width, dice), moves, dice);
    let mut cases: Vec<_> = walks.map(draw).collect();
    cases.push(Journey::written(["867254301", "123456780"]));
    cases
}

fn fifteen(dice: &mut Dice) -> Vec<Journey<Tiles>> {
    // Few goals, so that a solver that keeps its tables gains by it.
    let goals = [random_board(4, dice), random_board(4, dice)];
    let draw = |moves: usize| random_journey(goals[moves % 2], moves, dice);
    let mut cases = Vec::from([5, 18, 29, 32, 37, 40].map(draw));
    cases.push(blank_misleads(dice));
    cases
}

/// An estimate that also counts the blank's steps still solves nearly every case. Here it rates some
/// longer path below every shortest one, so no tie-break can save it. The tiles get fresh numbers.
fn blank_misleads(dice: &mut Dice) -> Journey<Tiles> {
    let numbers = [vec![0], dice.shuffled(1..16)].concat();
    let start = [4, 1, 6, 3, 2, 0, 5, 11, 8, 9, 7, 15, 12, 13, 10, 14].map(|home| numbers[home]);
    let [start, goal] = [&start[..], &numbers].map(|cells| Tiles::new(cells).expect("a board"));
    Journey::between(&start, &goal).expect("it is 14 moves deep")
}

/// Shallow journeys in turn with impossible ones, whose blanks lie at many distances.
fn halves(dice: &mut Dice) -> Vec<Journey<Tiles>> {
    let mut cases = Vec::new();
    for (width, count) in [(2, 6), (3, 6), (4, 4)] {
        let goal = random_board(width, dice);
        for moves in 1..=count {
            let journey = random_journey(goal, moves, dice);
            let start = journey.start.walk(3 * (moves - 1), dice);
            let tiles = dice.shuffled((0..width * width).filter(|&cell| cell != start.blank()));
            cases.push(journey);
            cases.push(Journey::impossible(start.swapped(tiles[0], tiles[1]), goal));
        }
    }
    cases
}

/// A board as the cell of each tile, four bits each, with the blank's lowest.
fn pack(board: &Tiles) -> u64 {
    let placed = board.cells().iter().zip(0u64..);
    placed.map(|(tile, cell)| cell << (4 * tile)).sum()
}

fn cell_of(tile: usize, board: u64) -> usize {
    (board >> (4 * tile) & 15) as usize
}

fn unpack(board: u64, width: usize) -> Tiles {
    let mut cells = vec![0; width * width];
    for tile in 0..cells.len() {
        cells[cell_of(tile, board)] = tile as u8;
    }
    Tiles::new(&cells).expect("each tile is there once")
}

/// The steps between any two cells of one width of board.
struct Geometry {
    cells: usize,
    steps: [[usize; 16]; 16],
}

impl Geometry {
    fn new(width: usize) -> Geometry {
        let from = |from| std::array::from_fn(|to| steps(width, from, to));
        Geometry {
            cells: width * width,
            steps: std::array::from_fn(from),
        }
    }

    fn slides(&self, board: u64) -> impl Iterator<Item = u64> {
        let blank = cell_of(0, board);
        (1..self.cells).filter_map(move |tile| {
            let cell = cell_of(tile, board);
            let change = (cell ^ blank) as u64;
            (self.steps[blank][cell] == 1).then(|| board ^ change ^ change << (4 * tile))
        })
    }
}

impl Puzzle for Tiles {
    fn neighbours(&self) -> Vec<Tiles> {
        let geometry = Geometry::new(self.width());
        geometry
            .slides(pack(self))
            .map(|next| unpack(next, self.width()))
            .collect()
    }

    fn route(&self, goal: &Tiles) -> Option<Vec<Tiles>> {
        let (geometry, goal) = (Geometry::new(self.width()), pack(goal));
        // No eight puzzle is too hard.
        let mut allowed = if self.width() < 4 {
            usize::MAX
        } else {
            FAIR_EXPANSIONS
        };
        let next = |&board: &u64| {
            allowed = allowed.saturating_sub(1);
            geometry
                .slides(board)
                .take(allowed.min(1) * 4)
                .map(|next| (next, 1))
        };
        let apart = |&board: &u64| {
            let of = |tile| geometry.steps[cell_of(tile, board)][cell_of(tile, goal)];
            (1..geometry.cells).map(of).sum::<usize>()
        };
        let (route, _) = astar(&pack(self), next, apart, |&board| board == goal)?;
        (allowed > 0).then(|| {
            route
                .iter()
                .map(|&board| unpack(board, self.width()))
                .collect()
        })
    }

    fn plain() -> [&'static str; 2] {
        ["123046758", "123456780"]
    }

    fn diagnose(case: &Journey<Tiles>, path: Option<&[Tiles]>, lab: &Lab<'_>) -> Result<Diagnoses> {
        let Some(path) = path else {
            // A search that overlooks a solved start would refuse the usual goal too.
            let near = case.fewest().is_some_and(|moves| moves <= 1);
            let solved = ["123456780"; 2];
            let misjudged = near && lab.passes(&Journey::<Tiles>::written(solved))?;
            return Ok(first_that_fits([(misjudged, HALVES_MISJUDGED)]));
        };
        let wraps = path.windows(2).any(|step| {
            let (from, to) = (step[0].blank(), step[1].blank());
            from.abs_diff(to) == 1 && steps(case.goal.width(), from, to) > 1
        });
        Ok(first_that_fits([(wraps, ROW_WRAPS)]))
    }
}
