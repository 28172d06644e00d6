//! The planning puzzles as problems. Where a puzzle's rules are an exercise, they are passed in.

use crate::Job;
use crate::blocks::Row;
use crate::job::parse;
use signpost_runner::wire::decode;
use statespace::blocks::Blocks;
use statespace::cube2::{Cube, Turn};
use statespace::grid::{Cell, Grid, Walk};
use statespace::jugs::{Goal, Jugs};
use statespace::maze::Maze;
use statespace::river::River;
use statespace::square::Square;
use statespace::tiles::Tiles;
use statespace::{Cost, Problem};
use std::fmt::Debug;
use std::hash::Hash;
use std::sync::OnceLock;

/// A problem made of a start, a MoveGen and a GoalTest, in which every move costs 1.
struct Rules<S, M, G> {
    start: S,
    move_gen: M,
    goal_test: G,
}

impl<S, M, G> Rules<S, M, G> {
    fn new(start: S, move_gen: M, goal_test: G) -> Self {
        Rules {
            start,
            move_gen,
            goal_test,
        }
    }
}

impl<S, M, G> Problem for Rules<S, M, G>
where
    S: Clone + Ord + Hash + Debug,
    M: Fn(&S) -> Vec<S>,
    G: Fn(&S) -> bool,
{
    type State = S;

    fn start(&self) -> S {
        self.start.clone()
    }

    fn move_gen(&self, state: &S) -> Vec<S> {
        (self.move_gen)(state)
    }

    fn goal_test(&self, state: &S) -> bool {
        (self.goal_test)(state)
    }
}

/// The capacities, the start, the goal's amounts, and the one jug that the goal is about, if any.
/// A single amount with no jug may be in any of them.
pub type JugsInstance = (Vec<u64>, Vec<u64>, Vec<u64>, Option<usize>);

/// Water jugs.
pub fn jugs(
    job: &Job,
    moves: impl Fn(&Jugs) -> Vec<Jugs>,
    is_goal: impl Fn(&Jugs, &Goal) -> bool,
) -> impl Problem<State = Jugs> {
    let (capacities, start, amounts, jug): JugsInstance = job.instance();
    let goal = match (&amounts[..], jug) {
        (&[amount], Some(jug)) => Goal::InJug { jug, amount },
        (&[amount], None) => Goal::AnyJug(amount),
        _ => Goal::Exactly(amounts),
    };
    let start = Jugs::new(&capacities, &start).expect("solve has checked the jugs");
    Rules::new(start, moves, move |state: &Jugs| is_goal(state, &goal))
}

/// The river crossing.
pub fn river(
    job: &Job,
    moves: impl Fn(&River) -> Vec<River>,
    is_goal: impl Fn(&River) -> bool,
) -> impl Problem<State = River> {
    Rules::new(job.ends().0, moves, is_goal)
}

/// Sliding tiles.
pub fn tiles(
    job: &Job,
    moves: impl Fn(&Tiles) -> Vec<Tiles>,
    is_goal: impl Fn(&Tiles, &[Option<u8>]) -> bool,
) -> impl Problem<State = Tiles> {
    let (start, goal) = job.ends::<Tiles>();
    let wanted: Vec<Option<u8>> = goal.cells().iter().copied().map(Some).collect();
    Rules::new(start, moves, move |board: &Tiles| is_goal(board, &wanted))
}

/// The blocks world.
pub fn blocks(job: &Job) -> impl Problem<State = Row> {
    let (start, goal) = job.ends::<Blocks>();
    let goal = Row::of(&goal);
    Rules::new(Row::of(&start), Row::neighbours, move |row: &Row| {
        *row == goal
    })
}

/// The 2x2x2 cube.
pub fn cube(job: &Job) -> impl Problem<State = Cube> {
    let moves = |cube: &Cube| Turn::ALL.map(|turn| cube.turned(turn)).to_vec();
    Rules::new(job.ends().0, moves, |cube: &Cube| *cube == Cube::SOLVED)
}

/// The maze that the jobs share.
pub fn shared_maze(job: &Job) -> &'static Maze {
    static MAZE: OnceLock<Maze> = OnceLock::new();
    MAZE.get_or_init(|| parse(&String::from_utf8_lossy(job.shared)))
}

/// A walk through that maze.
pub fn maze(job: &Job) -> impl Problem<State = Square> {
    let maze = shared_maze(job);
    let moves = |square: &Square| {
        let steps = [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter();
        let beside = steps.map(|(down, right)| square.offset(down, right));
        beside.filter(|&next| maze.is_open(next)).collect()
    };
    Rules::new(maze.start(), moves, |square: &Square| {
        *square == maze.goal()
    })
}

/// The start and the goal of a walk on a grid.
pub fn grid_ends(job: &Job) -> (Cell, Cell) {
    let cell = |(x, y)| Cell { x, y };
    let (start, goal) = job.instance();
    (cell(start), cell(goal))
}

/// The map that the jobs share.
pub fn shared_grid(job: &Job) -> &'static Grid {
    static GRID: OnceLock<Grid> = OnceLock::new();
    GRID.get_or_init(|| parse(&String::from_utf8_lossy(job.shared)))
}

/// A walk on that map.
pub fn grid(job: &Job) -> Walk<'static> {
    let (start, goal) = grid_ends(job);
    shared_grid(job).walk(start, goal)
}

/// For each node of a graph, its neighbours in order, with the cost of the edge to each.
pub type Edges = Vec<Vec<(usize, Cost)>>;

/// A route between two nodes of a graph.
pub struct Route {
    edges: &'static Edges,
    /// The same edges in order of neighbour, so that a cost is quick to find even at a hub.
    sorted: &'static Edges,
    start: usize,
    goal: usize,
    /// For each node, an estimate of the cost to the goal. Empty if there are none.
    pub estimates: Vec<Cost>,
}

/// A route on the graph that the jobs share.
pub fn graph(job: &Job) -> Route {
    static GRAPH: OnceLock<(Edges, Edges)> = OnceLock::new();
    let (edges, sorted) = GRAPH.get_or_init(|| {
        let edges: Edges = decode(job.shared).expect("solve sends a graph");
        let mut sorted = edges.clone();
        sorted.iter_mut().for_each(|edges| edges.sort_unstable());
        (edges, sorted)
    });
    let (start, goal, estimates) = job.instance();
    Route {
        edges,
        sorted,
        start,
        goal,
        estimates,
    }
}

impl Problem for Route {
    type State = usize;

    fn start(&self) -> usize {
        self.start
    }

    fn move_gen(&self, node: &usize) -> Vec<usize> {
        self.edges[*node].iter().map(|&(next, _)| next).collect()
    }

    fn goal_test(&self, node: &usize) -> bool {
        *node == self.goal
    }

    fn cost(&self, from: &usize, to: &usize) -> Cost {
        let edges = &self.sorted[*from];
        let found = edges.binary_search_by_key(to, |&(next, _)| next);
        edges[found.expect("the search asked for the cost of something that is not a move")].1
    }
}
