//! The options that `solve` and `replay` take for every puzzle.

use crate::method::{Algorithm, Heuristic, Pruning};
use cli::Context;
use cli::safety::Safety;
use grader::solve::Limits;
use grader::{Error, Result, Submission};
use signpost_solver::protocol::MOST_THREADS;
use std::path::PathBuf;
use std::time::Duration;

/// So that one hopeless method does not hold up the whole of a comparison.
pub(crate) const COMPARISON_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(next_help_heading = "For every puzzle")]
pub(crate) struct Options {
    #[command(flatten)]
    pub(crate) source: Source,
    /// The search to run [default: the fastest optimal one that is written]
    #[arg(long, global = true, ignore_case = true, value_delimiter = ',')]
    pub(crate) algorithm: Vec<Algorithm>,
    /// The estimate for an informed search [default: the best one that is written]
    #[arg(long, global = true, ignore_case = true, value_delimiter = ',')]
    pub(crate) heuristic: Vec<Heuristic>,
    /// What `stack`, `queue` and `priority_queue` drop
    #[arg(long, global = true, ignore_case = true)]
    pub(crate) pruning: Option<Pruning>,
    /// Run the algorithms and heuristics side by side on one instance
    #[arg(long, global = true)]
    pub(crate) compare: bool,
    /// Count the solutions or, where a path is the answer, the states that can be reached
    #[arg(long, global = true, conflicts_with_all = ["algorithm", "heuristic", "pruning", "compare"])]
    pub(crate) count: bool,
    /// Show each instance of a file in full
    #[arg(long, global = true, conflicts_with_all = ["json", "compare"])]
    pub(crate) draw: bool,
    /// Print one JSON object a line and nothing else
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// Stop a search that needs more memory than this
    #[arg(long, global = true, value_name = "MB", default_value_t = 2048,
        value_parser = clap::value_parser!(u32).range(16..=65_536))]
    memory: u32,
    /// Stop a search that takes longer than this [default: none, or 10 with --compare]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// How many instances to solve at once [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MOST_THREADS as i64))]
    jobs: Option<u8>,
}

#[derive(clap::Args)]
pub(crate) struct Source {
    /// Run the code in this folder or zip [default: the references if they are here, else your own]
    #[arg(long, global = true, value_name = "PATH")]
    using: Option<PathBuf>,
    #[command(flatten)]
    safety: Safety,
}

/// The code to run.
pub(crate) struct Code {
    pub(crate) submission: Submission,
    /// Whose it is, in words.
    pub(crate) source: String,
    pub(crate) is_reference: bool,
}

impl Source {
    pub(crate) fn code(&self, context: &Context) -> Result<Code> {
        let code = |submission, source: &str, is_reference| Code {
            submission,
            source: source.into(),
            is_reference,
        };
        if let Some(path) = &self.using {
            let submission = context.submission(Some(path))?;
            self.safety.check(&submission, path, context)?;
            let name = path.file_name().unwrap_or(path.as_os_str()).display();
            return Ok(code(submission, &format!("the code in {name}"), false));
        }
        Ok(match context.references()? {
            Some(references) => code(references, "the reference solutions", true),
            None => code(context.submission(None)?, "your own code", false),
        })
    }
}

impl Options {
    pub(crate) fn limits(&self) -> Limits {
        let cores =
            std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_THREADS));
        Limits {
            memory_mb: self.memory as usize,
            time: self.time_limit.or(self.compare.then_some(COMPARISON_TIME)),
            threads: self.jobs.map_or(cores, usize::from),
        }
    }

    /// The value of a flag that only `--count` can do without. There `start` stands in for it.
    pub(crate) fn goal<'a, T: ?Sized>(&self, goal: Option<&'a T>, start: &'a T) -> Result<&'a T> {
        let missing = || wrong_call("give --goal, or --count to count the states");
        goal.or(self.count.then_some(start)).ok_or_else(missing)
    }
}

pub(crate) fn wrong_call(cause: impl Into<String>) -> Error {
    Error::Input(cause.into())
}

pub(crate) fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let number = text.parse().ok().filter(|&seconds| seconds > 0.0);
    number
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds above 0")
}
