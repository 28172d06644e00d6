//! `merge`: join the shards of a class.

use super::options::PaperOptions;
use super::summary;
use crate::{Ending, Setting};
use grader::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  cargo xtask merge part-1 part-2 --out lab-2 --gradebook export.csv"
)]
pub(crate) struct Args {
    /// The results folder of every shard
    #[arg(required = true)]
    shards: Vec<PathBuf>,
    /// The results folder of the whole class
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    papers: PaperOptions,
}

pub(super) fn run(args: &Args, setting: &Setting) -> Result<Ending> {
    let merged = class::merge(
        &args.shards,
        &args.out,
        &args.papers.papers(),
        &setting.course,
    )?;
    summary::show(&merged, &args.out)
}
