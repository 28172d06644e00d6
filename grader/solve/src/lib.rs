//! `solve`: run a submission's solvers on the user's own instances.
//!
//! A puzzle's arguments and files become a `Request`. A `Method` is chosen from its menu and built,
//! and each answer that comes back is checked against its instance before it is shown.

mod advice;
mod benchmark;
mod compare;
mod instance;
mod layout;
mod menu;
mod method;
mod options;
mod planning;
mod play;
mod probe;
mod progress;
mod puzzles;
pub mod read;
mod recipes;
mod replay;
mod replayable;
mod report;
mod second_opinion;
mod solver;

pub use {benchmark::PROBLEMS as COLBURNS_PROBLEMS, layout::grouped};

use cli::{Context, Ending, output};
use grader::Result;
use grader::solve::SolverBuilder;
use instance::Request;
use options::Options;
use puzzles::Puzzle;
use report::{InstanceReport, Status};
use solver::Solver;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run the solvers on a puzzle, or on a file of them
    Solve(Args),
    /// Write a web page that steps through a search's run
    Replay(replay::Args),
    /// Write the first lesson, a web page to play with, or play Connect Four
    Play(play::Args),
}

pub fn run(command: &Command, invocation: &cli::Invocation) -> Result<Ending> {
    match command {
        Command::Solve(args) => solve(args, &invocation.context()?),
        Command::Replay(args) => replay::run(args, &invocation.context()?),
        Command::Play(args) => play::run(args, invocation),
    }
}

#[derive(clap::Args)]
#[command(
    subcommand_value_name = "PUZZLE",
    subcommand_help_heading = "Puzzles",
    after_help = "\
Examples:
  cargo xtask solve jugs --capacities 5,3,2 --start 3,2,0 --goal 4,0,1
  cargo xtask solve tiles --start 283164705 --goal 123804765 --compare
  cargo xtask solve blocks --benchmark --using exercises
  cargo xtask solve grid arena.map --scenarios arena.map.scen

Exit codes: 0 every instance was answered (\"no solution\" is an answer), 1 some were not,
2 a wrong command line, an unusable input or unfinished code, 3 the tool failed. See docs/solve.md."
)]
pub struct Args {
    #[command(subcommand)]
    puzzle: Puzzle,
    #[command(flatten)]
    options: Options,
}

fn solve(args: &Args, context: &Context) -> Result<Ending> {
    let options = &args.options;
    let request = args.puzzle.request(options)?;
    let code = options.source.code(context)?;
    let builder = SolverBuilder::new(&context.course, &code.submission, &context.cache()?)?;
    let solver = Solver::new(&builder, options.limits(), code.is_reference);
    if args.puzzle.is_benchmark() {
        benchmark::run(&request, &solver, options)
    } else if options.compare {
        compare::run(&request, &solver, options)
    } else {
        solve_each(&request, &solver, options)
    }
}

fn solve_each(request: &Request, solver: &Solver<'_>, options: &Options) -> Result<Ending> {
    let method = request.menu.choose(options, solver.builder)?;
    let in_full = options.draw || request.entries.len() == 1;
    let (mut statuses, mut contradicted) = (Vec::new(), 0);
    solver.solve(request, &method, &mut |report: InstanceReport| {
        statuses.push(report.status);
        contradicted += usize::from(report.contradicted().is_some());
        match (options.json, in_full) {
            (true, _) => output::json(&report),
            (false, true) if statuses.len() == 1 => output::print(&report.in_full()),
            (false, true) => output::print(&format!("\n{}", report.in_full())),
            (false, false) => output::print(&report.in_brief()),
        }
    })?;
    if !options.json && statuses.len() > 1 {
        output::print(&report::summary(&statuses, contradicted, &method))?;
    }
    Ok(Ending::met_if(statuses.into_iter().all(Status::is_answer)))
}
