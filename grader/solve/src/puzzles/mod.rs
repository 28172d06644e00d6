//! Each puzzle's arguments, its menu of methods, and how its answers are checked and drawn.
//!
//! A move is checked by what it changed. Nothing here generates one, since that is an exercise.

mod blocks;
pub(crate) mod connect4;
mod cube;
mod cube3;
mod graph;
mod grid;
mod jugs;
mod knight;
mod maze;
mod plan;
mod queens;
mod river;
mod sat;
mod sudoku;
mod tiles;
mod tsp;

use crate::instance::Request;
use crate::options::{Options, wrong_call};
use grader::Result;

#[derive(clap::Subcommand)]
pub(super) enum Puzzle {
    /// Water jugs, closed or with a tap and a drain
    #[command(after_help = example("jugs --capacities 5,3,2 --start 3,2,0 --goal 4,0,1"))]
    Jugs(jugs::Args),
    /// The man, the lion, the goat and the cabbage
    #[command(after_help = example("river --algorithm bfs"))]
    River(river::Args),
    /// The eight puzzle and the fifteen puzzle
    #[command(after_help = example("tiles --start 283164705 --goal 123804765"))]
    Tiles(tiles::Args),
    /// The blocks world
    #[command(after_help = example("blocks --start -,BA,DC --goal BA,DC,-"))]
    Blocks(blocks::Args),
    /// The 2x2x2 cube
    #[command(alias = "cube2")]
    #[command(after_help = example("cube --start \"R U2 F'\""))]
    Cube(cube::Args),
    /// Which of its 12 parts a 3x3x3 cube is in
    #[command(after_help = example("cube3 --start UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"))]
    Cube3(cube3::Args),
    /// A maze drawn as text
    #[command(after_help = example("maze docs/samples/hedges.maze"))]
    Maze(maze::Args),
    /// A Moving AI map
    #[command(after_help = example("grid docs/samples/yard.map --scenarios docs/samples/yard.map.scen"))]
    Grid(grid::Args),
    /// A weighted edge list, or the map of Romania
    #[command(alias = "route")]
    #[command(after_help = example("graph docs/samples/campus.csv --start Gate --goal Lab"))]
    Graph(graph::Args),
    /// The knight's tour
    #[command(after_help = example("knight 5x6 --start 0,0"))]
    Knight(knight::Args),
    /// N-queens
    #[command(after_help = example("queens 8 --count"))]
    Queens(queens::Args),
    /// Sudoku lines or grids
    #[command(after_help = example("sudoku docs/samples/three.sudoku"))]
    Sudoku(sudoku::Args),
    /// Formulas in DIMACS CNF
    #[command(after_help = example("sat docs/samples/party.cnf --count"))]
    Sat(sat::Args),
    /// The travelling salesman, from a TSPLIB file
    #[command(after_help = example("tsp exercises/22-tours/towns.tsp --algorithm branch_and_bound"))]
    Tsp(tsp::Args),
    /// The exact scores of Connect Four positions
    #[command(after_help = example("connect4 exercises/25-connect4/endings.connect4"))]
    Connect4(connect4::Args),
    /// A planning problem in PDDL
    #[command(after_help = example("plan exercises/26-strips/blocks-domain.pddl exercises/26-strips/sussman.pddl"))]
    Plan(plan::Args),
}

fn example(arguments: &str) -> String {
    format!("Example:\n  cargo xtask solve {arguments}")
}

impl Puzzle {
    pub(super) fn request(&self, options: &Options) -> Result<Request> {
        match self {
            Puzzle::Jugs(args) => args.request(options),
            Puzzle::River(args) => args.request(options),
            Puzzle::Tiles(args) => args.request(options),
            Puzzle::Blocks(args) => args.request(options),
            Puzzle::Cube(args) => args.request(options),
            Puzzle::Cube3(args) => args.request(options),
            Puzzle::Maze(args) => args.request(options),
            Puzzle::Grid(args) => args.request(options),
            Puzzle::Graph(args) => args.request(options),
            Puzzle::Knight(args) => args.request(options),
            Puzzle::Queens(args) => Ok(args.request(options)),
            Puzzle::Sudoku(args) => args.request(options),
            Puzzle::Sat(args) => args.request(options),
            Puzzle::Tsp(_) | Puzzle::Connect4(_) | Puzzle::Plan(_) if options.count => {
                Err(wrong_call("--count does not apply to this puzzle"))
            }
            Puzzle::Tsp(args) => args.request(options),
            Puzzle::Connect4(args) => args.request(),
            Puzzle::Plan(args) => args.request(),
        }
    }

    pub(super) fn is_benchmark(&self) -> bool {
        matches!(self, Puzzle::Blocks(args) if args.benchmark)
    }
}

/// The job of an instance whose two ends are sent as text.
fn ends_as_text(start: &impl ToString, goal: &impl ToString) -> Vec<u8> {
    signpost_runner::wire::encode(&(start.to_string(), goal.to_string()))
}
