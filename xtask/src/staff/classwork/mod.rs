//! The staff's commands for a whole class. The work is done in `grader/class`.

mod appeal;
mod batch;
mod invent;
mod merge;
mod options;
mod progress;
mod similarity;
mod slurm;
mod summary;

use crate::{Ending, Setting};
use grader::Result;
use std::path::Path;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Grade a class, from a course site's download or a folder (staff)
    Batch(batch::Args),
    /// Join the results of a class's shards (staff)
    Merge(merge::Args),
    /// Write a Slurm job array that grades a class in shards and merges them (staff)
    Slurm(slurm::Args),
    /// Grade one student of a batch again, for an appeal (staff)
    Appeal(appeal::Args),
    /// Export a batch's code for Dolos or JPlag (staff)
    Similarity(similarity::Args),
    /// Invent a class with known scores, to test `batch` on (staff)
    InventClass(invent::Args),
}

pub(super) fn run(
    command: &Command,
    setting: &Setting,
    course_folder: Option<&Path>,
) -> Result<Ending> {
    match command {
        Command::Batch(args) => batch::run(args, setting),
        Command::Merge(args) => merge::run(args, setting),
        Command::Slurm(args) => slurm::run(args, setting, course_folder),
        Command::Appeal(args) => appeal::run(args, setting),
        Command::Similarity(args) => similarity::run(args, setting),
        Command::InventClass(args) => invent::run(args, setting),
    }
}
