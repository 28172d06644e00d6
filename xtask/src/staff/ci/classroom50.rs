//! `classroom50`: write an assignment's autograder for Classroom 50, which publishes it.

use super::{exercise_ids, filled};
use crate::staff::{archive, handout};
use crate::{Ending, Setting, output};
use grader::Result;
use grader::render::harmless;
use std::path::PathBuf;

const AUTOGRADER: &str = include_str!("templates/autograder.py");

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  cargo xtask classroom50 --only lab-2 --out ../classroom50/search/autograders/lab-2")]
pub(crate) struct Args {
    /// The folder for autograder.py and grader.zip: CLASSROOM/autograders/ASSIGNMENT
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Grade only these exercises or assignments
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    only: Vec<String>,
}

pub(in crate::staff) fn run(args: &Args, setting: &Setting) -> Result<Ending> {
    let only = exercise_ids(&setting.course, &args.only)?;
    let workspace = handout::workspace(setting, &args.only)?;
    handout::audit::check(&workspace)?;
    grader::write_whole(
        &args.out.join("grader.zip"),
        &archive::zip(&workspace, &|_| false)?,
    )?;
    grader::write_whole(
        &args.out.join("autograder.py"),
        &filled(AUTOGRADER, &[("ONLY", &only)]),
    )?;
    output::print(&harmless(&format!(
        "Wrote autograder.py and grader.zip in {}, for {only}.\nThey hold no seed and no answer.\n",
        args.out.display()
    )))?;
    Ok(Ending::Met)
}
