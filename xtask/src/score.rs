//! `score`: grade one submission.

use crate::{Ending, Setting, output};
use grader::{Error, Report, Result, Selection, render};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo xtask score                     your own work
  cargo xtask score --only lists,bfs    two exercises of it
  cargo xtask score solutions           the references
  cargo xtask score hand-in.zip --seed 7 --json")]
pub(crate) struct Args {
    /// A folder, a zip, a .tar.gz or one source file [default: this workspace's exercises]
    path: Option<PathBuf>,
    /// Grade only these exercises or assignments
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    only: Vec<String>,
    /// Add the hidden cases of this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object and nothing else
    #[arg(long)]
    json: bool,
    /// Exit with 1 if the score is below this share of the points
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    min: Option<f64>,
}

pub(crate) fn run(args: &Args, setting: &Setting) -> Result<Ending> {
    let submission = setting.submission(args.path.as_deref())?;
    if let Some(path) = &args.path {
        setting.warn_if_unconfined(path);
    }
    let selection = Selection {
        only: args.only.clone(),
        seed: args.seed,
        task: None,
    };
    let report = setting.grader()?.grade(&submission, &selection)?;
    show(&report, args.path.as_deref(), args.json)?;

    let needed = args.min.unwrap_or(0.0) * f64::from(report.max_score);
    Ok(if 100.0 * f64::from(report.score) < needed {
        Ending::FellShort
    } else {
        Ending::Met
    })
}

/// Prints `report`. One with a task that was not graded is an error, so that no script records its total.
pub(crate) fn show(report: &Report, path: Option<&Path>, as_json: bool) -> Result<()> {
    if !as_json {
        output::print(&render::terminal(report, &|case| {
            output::rerun_command(case, path)
        }))?;
    }
    match report.grader_fault() {
        Some(fault) => Err(Error::Grader(fault)),
        None if as_json => output::json(report),
        None => Ok(()),
    }
}

fn percent(text: &str) -> std::result::Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number
        .filter(|number| (0.0..=100.0).contains(number))
        .ok_or("expected a number from 0 to 100")
}
