//! A student's day: `watch`, `list`, `hint` and `reset`. What they remember is in `.signpost/`.

mod hint;
mod hints_file;
mod list;
mod look;
mod progress;
mod report;
mod reset;
mod state;
mod store;
mod watch;

pub use hints_file::parse as parse_hints;

use crate::{Context, Ending};
use grader::{Error, Grader, Result};
use state::StudyState;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Grade each exercise as you save it
    Watch(watch::Args),
    /// Show the state and the points of each exercise
    List(list::Args),
    /// Get one more hint for the task that you are on
    Hint(hint::Args),
    /// Start an exercise afresh, and keep your work as a backup
    Reset(reset::Args),
}

pub(crate) fn run(command: &Command, context: &Context) -> Result<Ending> {
    match command {
        Command::Watch(args) => watch::run(args, context),
        Command::List(args) => list::run(args, context),
        Command::Hint(args) => hint::run(args, context),
        Command::Reset(args) => reset::run(args, context),
    }?;
    Ok(Ending::Met)
}

/// The id of the case that fails in the task or exercise called `name`, or else in the current one.
pub(crate) fn failing_case(
    name: Option<&str>,
    context: &Context,
    grader: &Grader,
) -> Result<String> {
    let mut state = StudyState::open(context, grader)?;
    let (index, named) = state.choose(name)?;
    let tasks = state
        .report(index)
        .into_iter()
        .flat_map(|report| &report.tasks);
    let mut tasks = tasks.filter(|task| named.is_none_or(|id| id == task.id));
    let case = tasks.find_map(|task| {
        let evidence = task.first_failure()?.1.evidence.as_ref()?;
        Some(evidence.case_id.clone())
    });
    case.ok_or_else(|| {
        let subject = if state.has_nothing_to_choose(name) {
            "the course".to_owned()
        } else {
            format!("`{}`", named.unwrap_or(&state.exercise(index).id))
        };
        Error::Input(format!(
            "{subject} has no failing case, so it passes, is not started or does not compile. To run any case, name it in full, as in bfs/examples/1"
        ))
    })
}

/// `06-bfs` from `exercises/06-bfs/`, which is what a shell completes an exercise to.
fn last_name(path: &str) -> String {
    let name = std::path::Path::new(path).file_name();
    name.map_or(path.into(), |name| name.to_string_lossy().into_owned())
}
