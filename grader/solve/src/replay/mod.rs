//! `replay`: run searches as `solve` does, and write a page that steps through them.

mod manner;
mod progress;
mod recording;

use crate::instance::{Entry, Request};
use crate::layout::grouped;
use crate::method::{Algorithm, Method};
use crate::options::{COMPARISON_TIME, Options, wrong_call};
use crate::puzzles::Puzzle;
use crate::solver::Solver;
use cli::file_name::ending_in;
use cli::{Context, Ending, output};
use grader::Result;
use grader::render::harmless;
use grader::solve::SolverBuilder;
use judge::words;
use pages::replay::{self, Replay, Scene};
use recording::Recording;
use std::path::PathBuf;

const MOST_STEPS_OF_A_RUN: usize = 100_000;
const MOST_STEPS_OF_A_PAGE: usize = 300_000;

const WHAT_IS_SHOWN: &str = "a replay shows a search's calls of move_gen";

/// One for each puzzle whose answer is a path, a tour or a plan. The others have nothing to replay.
const EXAMPLES: [&str; 10] = [
    "jugs --capacities 5,3 --tap --goal 4 --algorithm bfs",
    "river --algorithm dfs,bfs",
    "tiles --start 283164705 --goal 123804765 --algorithm astar",
    "blocks --start -,BA,DC --goal BA,DC,- --algorithm astar",
    "cube --start R --algorithm queue",
    "maze docs/samples/hedges.maze --algorithm stack,queue",
    "grid docs/samples/yard.map --scenarios docs/samples/yard.map.scen --instance 1 --algorithm astar",
    "graph docs/samples/campus.csv --start Gate --goal Lab --algorithm uniform_cost",
    "tsp exercises/22-tours/towns.tsp --algorithm two_opt",
    "plan exercises/26-strips/blocks-domain.pddl exercises/26-strips/sussman.pddl",
];

#[derive(clap::Args)]
#[command(
    subcommand_value_name = "PUZZLE",
    subcommand_help_heading = "Puzzles",
    mut_args = replay_help,
    mut_subcommands = puzzle_help,
    after_help = "\
Examples:
  cargo xtask replay jugs --capacities 5,3 --tap --goal 4 --algorithm bfs --out bfs.html
  cargo xtask replay maze docs/samples/hedges.maze --algorithm stack,queue,priority_queue
  cargo xtask replay graph --start Arad --goal Bucharest --algorithm astar --using exercises

Exit codes are those of solve. With 1 the page is still written. See docs/pages.md."
)]
pub struct Args {
    #[command(subcommand)]
    puzzle: Puzzle,
    /// The page to write
    #[arg(
        long,
        global = true,
        value_name = "FILE.html",
        default_value = "replay.html",
        value_parser = ending_in("html")
    )]
    out: PathBuf,
    /// Which instance of a file to show, counting from 1
    #[arg(long, global = true, value_name = "N")]
    instance: Option<usize>,
    #[command(flatten)]
    options: Options,
}

/// Fits the help of one of `solve`'s puzzles to this command.
fn puzzle_help(puzzle: clap::Command) -> clap::Command {
    let is_its_own = |example: &&str| example.split(' ').next() == Some(puzzle.get_name());
    match EXAMPLES.into_iter().find(is_its_own) {
        Some(example) => puzzle
            .after_help(format!("Example:\n  cargo xtask replay {example}"))
            .mut_args(replay_help),
        None => puzzle.hide(true),
    }
}

/// Fits the help of one of `solve`'s options to this command.
fn replay_help(option: clap::Arg) -> clap::Arg {
    match option.get_id().as_str() {
        "count" | "draw" | "json" | "jobs" | "table_rules" | "benchmark" => option.hide(true),
        "algorithm" => option.help("The searches to show, side by side if there are several"),
        "time_limit" => option.help("Stop a search that takes longer than this [default: 10]"),
        _ => option,
    }
}

pub(crate) fn run(args: &Args, context: &Context) -> Result<Ending> {
    let options = &args.options;
    if options.count || options.draw || options.json {
        return Err(wrong_call("--count, --draw and --json are only for solve"));
    }
    // Before the search, which may be long.
    cli::replace::check_sealed(&args.out, "replay")?;
    let mut request = args.puzzle.request(options)?;
    let shows_answer = matches!(args.puzzle, Puzzle::Tsp(_) | Puzzle::Plan(_));
    if !shows_answer {
        leave_only_searches(&mut request, options)?;
    }
    let entry = chosen(&request.entries, args.instance)?;

    let code = options.source.code(context)?;
    let builder = SolverBuilder::new(&context.course, &code.submission, &context.cache()?)?;
    let methods = methods(&request, options, &builder)?;
    let mut limits = options.limits();
    limits.time.get_or_insert(COMPARISON_TIME);
    let solver = Solver::new(&builder, limits, code.is_reference);

    let (html, summary, is_met) = if shows_answer {
        let page = progress::record(&solver, &request, entry, &methods, &code.source)?;
        (
            page.html(),
            format!("{}: {}\n", methods[0], page.verdict),
            page.is_met,
        )
    } else {
        let page = record_searches(&solver, &request, entry, &methods, &code.source)?;
        let (html, shown) = page.html();
        (html, summary(&page.runs, shown), is_met(&page.runs))
    };
    drop(solver);
    output::print(&harmless(&summary))?;
    output::page(&args.out, "replay", &html)?;
    Ok(Ending::met_if(is_met))
}

fn record_searches(
    solver: &Solver<'_>,
    request: &Request,
    entry: &Entry,
    methods: &[Method],
    source: &str,
) -> Result<Replay> {
    let replayable = entry.instance.replayable().ok_or_else(no_path)?;
    let most_steps = MOST_STEPS_OF_A_RUN.min(MOST_STEPS_OF_A_PAGE / methods.len());
    let mut recording = Recording::new(solver, request, entry, replayable, most_steps);
    let runs = recording.runs(methods)?;
    let (title, scene) = replayable.scene();
    if !matches!(scene, Scene::Grid(_)) {
        recording.survey()?;
    }
    solver.progress.set("drawing".into());
    Ok(Replay {
        title,
        source: source.into(),
        notation: replayable.notation(),
        obstacle: entry.instance.impossible(),
        scene,
        states: recording.states,
        survey: recording.whole_space,
        goals: recording.goals,
        runs,
    })
}

/// That one of several searches reaches a limit is what they are there to show.
fn is_met(runs: &[replay::Run]) -> bool {
    runs.iter().all(|run| match run.ending {
        replay::Ending::Stopped => runs.len() > 1,
        other => other != replay::Ending::Fault,
    })
}

fn no_path() -> grader::Error {
    wrong_call(format!(
        "{WHAT_IS_SHOWN}, and this puzzle's solver makes none. \
        Choose from: jugs, river, tiles, blocks, cube, maze, grid, graph, tsp, plan"
    ))
}

/// Takes what is given no `Problem` off the menu, and refuses a call that asks for it.
fn leave_only_searches(request: &mut Request, options: &Options) -> Result<()> {
    let menu = &mut request.menu;
    menu.space.ok_or_else(no_path)?;
    let own = menu.own.take().map(|(algorithm, _)| algorithm);
    // Where a puzzle's own solver is a default, it is the first.
    let others = menu.defaults.strip_prefix(own.as_slice());
    menu.defaults = others.unwrap_or(menu.defaults);
    let asked = own.filter(|own| options.algorithm.contains(own));
    match asked.or(menu.table_rules.then_some(Algorithm::TableRules)) {
        Some(algorithm) => Err(wrong_call(format!(
            "{WHAT_IS_SHOWN}, and {algorithm} makes none. Try --algorithm astar or dfs"
        ))),
        None => Ok(()),
    }
}

fn chosen(entries: &[Entry], number: Option<usize>) -> Result<&Entry> {
    let count = entries.len();
    let number = number.or((count == 1).then_some(1));
    let entry = number.and_then(|number| entries.get(number.checked_sub(1)?));
    entry.ok_or_else(|| {
        wrong_call(format!(
            "a replay shows one instance. Give --instance, from 1 to {count}"
        ))
    })
}

fn methods(
    request: &Request,
    options: &Options,
    builder: &SolverBuilder<'_>,
) -> Result<Vec<Method>> {
    if !options.compare && options.algorithm.len() <= 1 && options.heuristic.len() <= 1 {
        return Ok(vec![request.menu.choose(options, builder)?]);
    }
    let all = request.menu.all(options)?;
    if options.compare || !options.heuristic.is_empty() {
        return Ok(all);
    }
    // A list of algorithms alone asks for one run of each, with the best heuristic that is written.
    let best = |group: &[Method]| {
        let is_written = |method: &&Method| builder.unwritten(&method.recipe).is_none();
        group.iter().rfind(is_written).unwrap_or(&group[0]).clone()
    };
    let groups = all.chunk_by(|one, next| one.algorithm == next.algorithm);
    Ok(groups.map(best).collect())
}

fn summary(runs: &[replay::Run], shown: usize) -> String {
    let line = |run: &replay::Run| {
        let shown = run.expansions.len().min(shown) as u64;
        let steps = match run.ending {
            replay::Ending::NotRun => String::new(),
            _ if run.may_have_gone_on => {
                let (shown, all) = (grouped(shown), grouped(run.expanded));
                format!("; the first {shown} of at least {all} steps")
            }
            _ if shown < run.expanded => {
                format!(
                    "; the first {} of {} steps",
                    grouped(shown),
                    grouped(run.expanded)
                )
            }
            _ => format!("; {}", words::count(grouped(shown), "step")),
        };
        format!("{}: {}{steps}\n", run.name, run.verdict.trim_end())
    };
    runs.iter().map(line).collect()
}
