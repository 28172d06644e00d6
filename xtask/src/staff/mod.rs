//! The commands that only staff need. A handout leaves out this folder, and every item elsewhere that
//! is marked `#[cfg(feature = "staff")]`.

mod archive;
mod bench;
mod ci;
mod classwork;
mod corpus;
mod dist;
mod handout;
mod mutants;
mod project;

use crate::{Ending, Setting};
use grader::Result;
use std::path::Path;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Write the students' workspace, with no answer in it (staff)
    Handout(handout::Args),
    #[command(flatten)]
    Class(Box<classwork::Command>),
    /// Build the zip that Gradescope makes an autograder from (staff)
    Gradescope(ci::gradescope::Args),
    /// Write an assignment's autograder for Classroom 50 (staff)
    Classroom50(ci::classroom50::Args),
    /// Measure the grader's accuracy on known right and wrong answers (staff)
    Corpus(corpus::Args),
    /// Grade mutated copies of the references, to find gaps in the checks (staff)
    Mutants(mutants::Args),
    /// Pack the tool into an archive that needs no checkout (staff)
    Dist(dist::Args),
    /// Measure speed and memory beside the peers and the targets (staff)
    Bench(bench::Args),
}

pub(crate) fn run(
    command: &Command,
    setting: &Setting,
    course_folder: Option<&Path>,
) -> Result<Ending> {
    match command {
        Command::Handout(args) => handout::run(args, setting),
        Command::Dist(args) => dist::run(args, setting),
        Command::Class(command) => classwork::run(command, setting, course_folder),
        Command::Gradescope(args) => ci::gradescope::run(args, setting),
        Command::Classroom50(args) => ci::classroom50::run(args, setting),
        Command::Bench(args) => bench::run(args, setting),
        Command::Corpus(args) => corpus::run(args, setting),
        Command::Mutants(args) => mutants::run(args, setting),
    }
}
