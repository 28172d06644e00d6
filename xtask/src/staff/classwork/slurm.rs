//! `slurm`: write a job array for a class.

use super::options::{ClassOptions, PaperOptions};
use crate::{Ending, Setting, output};
use class::Papers;
use class::slurm::JobArray;
use grader::{Error, Result};
use std::env;
use std::num::{NonZeroU16, NonZeroUsize};
use std::path::{self, Path};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  cargo xtask slurm submissions.zip --out lab-2 --shards 8 --gradebook export.csv
  sh lab-2/slurm/submit.sh --partition=short")]
pub(crate) struct Args {
    #[command(flatten)]
    class: ClassOptions,
    /// The size of the array
    #[arg(long, value_name = "N")]
    shards: NonZeroU16,
    /// The processors that each shard asks for
    #[arg(long, value_name = "N", default_value = "2")]
    jobs: NonZeroUsize,
    #[command(flatten)]
    papers: PaperOptions,
}

pub(super) fn run(args: &Args, setting: &Setting, course_folder: Option<&Path>) -> Result<Ending> {
    let class = &args.class;
    setting.course.select(&class.only)?;
    let mut shared = paper_words(&args.papers.papers())?;
    if let Some(folder) = course_folder {
        shared.push(format!("--course={}", existing(folder)?));
    }
    // The shards get the papers too, so that a mistake in one shows before any grading.
    let mut batch = [vec![existing(&class.input)?], shared.clone()].concat();
    batch.extend(class.only.iter().map(|name| format!("--only={name}")));
    batch.extend(class.site.map(|site| format!("--site={site}")));
    batch.extend(class.safety.unconfined.then(|| "--unconfined".into()));

    let array = JobArray {
        folder: absolute(Path::new("."))?,
        program: absolute(&env::current_exe().map_err(Error::cannot("find this program"))?)?,
        batch,
        merge: [vec![format!("--out={}", absolute(&class.out)?)], shared].concat(),
        shards: args.shards,
        jobs: args.jobs,
    };
    let script = array.write(&class.out, class.seed)?;
    output::print(&format!(
        "Submit the jobs with:\n  sh {}\n",
        output::quoted(&script)
    ))?;
    Ok(Ending::Met)
}

fn paper_words(papers: &Papers) -> Result<Vec<String>> {
    let file = |path: Option<&Path>| path.map(existing).transpose();
    let options = [
        ("roster", file(papers.roster.as_deref())?),
        ("gradebook", file(papers.gradebook.as_deref())?),
        ("column", papers.column.clone()),
        ("out-of", papers.out_of.map(|points| points.to_string())),
        ("adjustments", file(papers.adjustments.as_deref())?),
        ("due", papers.due.map(|time| time.to_string())),
        ("anonymous", papers.anonymous.map(|is| is.to_string())),
    ];
    Ok(options
        .into_iter()
        .filter_map(|(name, value)| Some(format!("--{name}={}", value?)))
        .collect())
}

fn existing(path: &Path) -> Result<String> {
    path.metadata()
        .map_err(|cause| Error::in_file(path, cause))?;
    absolute(path)
}

fn absolute(path: &Path) -> Result<String> {
    let whole = path::absolute(path).map_err(|cause| Error::in_file(path, cause))?;
    whole
        .into_os_string()
        .into_string()
        .map_err(|_| Error::in_file(path, "its name is not UTF-8"))
}
