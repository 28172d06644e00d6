//! `appeal`: grade one student of a batch again.

use super::options::Safety;
use crate::{Ending, Setting, output, score};
use grader::Result;
use grader::render::harmless;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "\
It exits with 1 if a mark is not the recorded one.

Example:
  cargo xtask appeal lab-2 48213")]
pub(crate) struct Args {
    /// The results folder
    results: PathBuf,
    /// As in the first column of grades.csv
    student: String,
    #[command(flatten)]
    safety: Safety,
}

pub(super) fn run(args: &Args, setting: &Setting) -> Result<Ending> {
    let appeal = class::appeal(&args.results, &args.student, &args.safety.grader(setting)?)?;
    score::show(&appeal.fresh, Some(&appeal.sources), false)?;
    let then = &appeal.recorded;
    let verdict = if appeal.agrees() {
        "The marks are the same"
    } else {
        "The marks differ"
    };
    let mut text = format!(
        "\nRecorded: {}/{} for sources {}, with course version {} and {}.\n{verdict}.\n",
        then.score, then.max_score, then.fingerprint, then.course_version, then.compiler
    );
    if !appeal.differences.is_empty() {
        text += &format!("Changed since then: {}.\n", appeal.differences.join(", "));
    }
    output::print(&harmless(&text))?;
    Ok(Ending::met_if(appeal.agrees()))
}
