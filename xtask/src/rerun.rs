//! `rerun`: one case, without waiting for the others.

use crate::{Ending, Setting, output};
use grader::report::Status;
use grader::{Result, render};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo xtask rerun bfs/examples/2")]
pub(crate) struct Args {
    /// TASK/CHECK/NUMBER, as a report gives it
    case: String,
    /// A folder or a zip [default: this workspace's exercises]
    path: Option<PathBuf>,
}

pub(crate) fn run(args: &Args, setting: &Setting) -> Result<Ending> {
    let submission = setting.submission(args.path.as_deref())?;
    let task = setting.grader()?.rerun(&submission, &args.case)?.report;
    let feedback = render::feedback(&task, &|case| {
        output::rerun_command(case, args.path.as_deref())
    });
    output::print(&match (feedback, task.status) {
        (Some(feedback), _) => feedback,
        (None, Status::Passed) => format!("{} passes.\n", args.case),
        (None, status) => format!("{}: {}\n", task.id, status.words()),
    })?;
    Ok(Ending::Met)
}
