//! All the Rust source that `solve` generates, to join a submission's functions to the driver.
//!
//! It is text because it is compiled against the submission, when `solve` is run. A recipe is the
//! body of a function from `job` to the answer's bytes. It knows the crate `grader/solver` as
//! `solver`, and marks each of the submission's functions with a sign, as in `@astar::astar`.
//!
//! A puzzle's own solver has a whole recipe. One for a general search is put together by [`search`],
//! from expressions for the puzzle's `Problem` and its heuristic.

use crate::method::Algorithm::{self, *};
use crate::method::{Method, Pruning};

/// Expressions for a puzzle's `Problem`.
pub(crate) mod space {
    pub(crate) const BLOCKS: &str = "solver::space::blocks(job)";
    pub(crate) const CUBE: &str = "solver::space::cube(job)";
    pub(crate) const GRAPH: &str = "solver::space::graph(job)";
    pub(crate) const GRID: &str = "solver::space::grid(job)";
    pub(crate) const JUGS_CLOSED: &str =
        "solver::space::jugs(job, @jugs::closed_moves, @jugs::jugs_goal)";
    pub(crate) const JUGS_WITH_TAP: &str =
        "solver::space::jugs(job, @jugs::tap_moves, @jugs::jugs_goal)";
    pub(crate) const MAZE: &str = "solver::space::maze(job)";
    pub(crate) const RIVER: &str =
        "solver::space::river(job, @river::river_moves, @river::river_goal)";
    pub(crate) const TILES: &str =
        "solver::space::tiles(job, @tiles::tiles_moves, @tiles::tiles_goal)";
}

/// Expressions for `h`. They may use `problem`.
pub(crate) mod h {
    pub(crate) const ZERO: &str = "|_: &_| 0u64";
    pub(crate) const BLOCKS_HEURISTIC: &str = "{
        let (_, goal) = job.ends();
        move |row: &solver::blocks::Row| @blocks::blocks_heuristic(&row.blocks(), &goal)
    }";
    pub(crate) const BLOCKS_OUT_OF_PLACE: &str = "{
        let (_, goal) = job.ends();
        move |row: &solver::blocks::Row| @blocks::out_of_place(&row.blocks(), &goal)
    }";
    pub(crate) const BLOCKS_PATTERN: &str = "{
        let (_, goal) = job.ends();
        let table = @patterns::pattern_heuristic(&goal);
        move |row: &solver::blocks::Row| table(&row.blocks())
    }";
    pub(crate) const CUBE: &str = "@cube::cube_heuristic";
    pub(crate) const GRAPH_STRAIGHT_LINE: &str = "|town: &usize| problem.estimates[*town]";
    pub(crate) const GRID_OCTILE: &str = "{
        let (_, goal) = solver::space::grid_ends(job);
        move |cell: &_| @estimates::octile(*cell, goal)
    }";
    pub(crate) const MAZE_MANHATTAN: &str = "{
        let goal = solver::space::shared_maze(job).goal();
        move |at: &statespace::square::Square| u64::from(at.row.abs_diff(goal.row) + at.column.abs_diff(goal.column))
    }";
    pub(crate) const TILES_MANHATTAN: &str = "{
        let (_, goal) = job.ends();
        move |board: &_| @estimates::manhattan(board, &goal)
    }";
    pub(crate) const TILES_MISPLACED: &str = "{
        let (_, goal) = job.ends();
        move |board: &_| @estimates::misplaced_tiles(board, &goal)
    }";
}

/// Whole recipes, for the solvers that were written for one puzzle.
pub(crate) mod own {
    pub(crate) const BLOCKS: &str = "let (start, goal) = job.ends();
        solver::answer::solution(job, @patterns::solve_blocks(&start, &goal))";
    pub(crate) const CUBE: &str = "solver::answer::solution(job, @cube::solve_cube(&job.ends().0))";
    pub(crate) const CUBE3: &str = "solver::board::part(job, @spaces::cube_part)";
    /// The solver is made once, and serves every job.
    pub(crate) const GRID: &str = "use statespace::{grid::Cell, solver::Solution};
        type Walker = Box<dyn Fn(Cell, Cell) -> Solution<Cell> + Send + Sync>;
        static WALKER: std::sync::OnceLock<Walker> = std::sync::OnceLock::new();
        let walker = WALKER.get_or_init(|| Box::new(@patterns::grid_solver(solver::space::shared_grid(job))));
        let (start, goal) = solver::space::grid_ends(job);
        solver::answer::solution(job, walker(start, goal))";
    pub(crate) const KNIGHT: &str = "solver::board::tour(job, @backtracking::knights_tour)";
    pub(crate) const KNIGHT_COUNT: &str = "solver::board::tours(job, @backtracking::count_tours)";
    pub(crate) const MAZE: &str = "let maze = solver::space::shared_maze(job);
        solver::answer::path(@backtracking::solve_maze(&|at| maze.is_open(at), maze.start(), maze.goal()))";
    pub(crate) const QUEENS: &str = "solver::board::placement(job, @backtracking::place_queens)";
    pub(crate) const QUEENS_COUNT: &str =
        "solver::board::placements(job, @backtracking::count_queens)";
    pub(crate) const SAT: &str = "solver::board::model(job, @sat::solve_sat)";
    pub(crate) const SAT_COUNT: &str = "solver::board::models(job, @sat::count_models)";
    pub(crate) const SUDOKU: &str = "solver::board::sudokus(job, @sudoku::sudoku_solutions)";
    pub(crate) const TILES: &str = "let (start, goal) = job.ends();
        solver::answer::solution(job, @patterns::solve_tiles(&start, &goal))";

    pub(crate) const NEAREST_NEIGHBOUR: &str =
        "solver::tour::improved(job, |cities, _| @tours::nearest_neighbour(cities, 0))";
    pub(crate) const TWO_OPT: &str = "solver::tour::improved(job, |cities, report| {
            let first = @tours::nearest_neighbour(cities, 0);
            report(&first);
            @tours::two_opt(cities, first, report)
        })";
    pub(crate) const TUNED_TOUR: &str =
        "solver::tour::improved(job, |cities, report| @tours::tuned_tour(cities, report))";
    pub(crate) const BRANCH_AND_BOUND: &str =
        "solver::tour::proved(job, |cities, extend| @tours::branch_and_bound(cities, extend))";

    pub(crate) const NEGAMAX: &str = "solver::connect4::score(job, @connect4::negamax)";
    pub(crate) const CONNECT4: &str = "solver::connect4::score(job, @connect4::solve_connect4)";

    pub(crate) const SHORTEST_PLAN: &str =
        "solver::plan::plan(job, |problem, count| @strips::shortest_plan(problem, |_| count()))";
    pub(crate) const GREEDY_PLAN: &str =
        "solver::plan::plan(job, |problem, count| @strips::greedy_plan(problem, |_| count()))";
    pub(crate) const TUNED_SHORTEST_PLAN: &str =
        "solver::plan::plan(job, @strips::tuned_shortest_plan)";
    pub(crate) const TUNED_GREEDY_PLAN: &str =
        "solver::plan::plan(job, @strips::tuned_greedy_plan)";
}

/// The recipe that runs `algorithm` on `problem`, with the heuristic `h` if it takes one.
pub(crate) fn search(
    algorithm: Algorithm,
    pruning: Option<Pruning>,
    problem: &str,
    h: Option<&str>,
) -> String {
    let h = h.or(algorithm.is_one_loop().then_some(h::ZERO));
    let let_h = h.map_or(String::new(), |h| format!("let h = {h};"));
    let call = call(algorithm, pruning);
    format!("let problem = {problem};\nlet space = &job.counted(&problem);\n{let_h}\n{call}")
}

/// The recipe of `method`, with the recorder put between the problem and the search. `None` unless
/// [`search`] made it.
pub(crate) fn recorded(method: &Method, most_steps: usize, most_surveyed: usize) -> Option<String> {
    let call = call(method.algorithm, method.pruning);
    let setup = method.recipe.strip_suffix(&call)?;
    let has_h = method.heuristic.is_some() || method.algorithm.is_one_loop();
    let h = if has_h { "h" } else { h::ZERO };
    Some(format!(
        "{setup}
        let space = &solver::record::Recorder::new(job, space, {h}, {most_steps});
        if space.is_survey() {{ return space.survey({most_surveyed}); }}
        let h = space.estimate();
        {call}"
    ))
}

/// The end of a recipe, where `space` and `h` are known.
fn call(algorithm: Algorithm, pruning: Option<Pruning>) -> String {
    let path = |call: &str| format!("solver::answer::path({call})");
    let one_loop = |pruning: Pruning| {
        format!(
            "use statespace::strategy::*;
            let (container, pruning) = (Container::{algorithm:?}, Pruning::{pruning:?});
            let strategy = Strategy {{ container, pruning, limit: usize::MAX }};
            let outcome = @containers::search(space, strategy, |state, g| g + h(state));
            solver::answer::outcome(job, outcome)"
        )
    };
    match algorithm {
        Dfs | Bfs | Dfid => path(&format!("@{algorithm}::{algorithm}(space)")),
        Astar | Idastar => path(&format!("@{algorithm}::{algorithm}(space, h)")),
        UniformCost => path("@informed::uniform_cost(space)"),
        BestFirst => path("@informed::best_first(space, h)"),
        Stack | Queue | PriorityQueue => one_loop(pruning.expect("the menu gives it a pruning")),
        TableRules => path("solver::table_rules::search(job, h)"),
        Rings => "solver::answer::rings(&@spaces::rings(space))".into(),
        _ => unreachable!("a puzzle gives the whole recipe for its own solver"),
    }
}
