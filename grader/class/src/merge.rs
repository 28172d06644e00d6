//! Joins the results of a class's shards.

use crate::papers::Register;
use crate::results::{self, Results, Run};
use crate::{Papers, Shard, Summary, publish};
use grader::course::Course;
use grader::{Error, Result};
use std::path::{Path, PathBuf};

/// Writes to `out` what one batch over the whole class would have written.
///
/// # Errors
///
/// Unless `folders` are all the shards of one class, each finished, and all marked alike.
pub fn merge(folders: &[PathBuf], out: &Path, papers: &Papers, course: &Course) -> Result<Summary> {
    let shards: Vec<_> = folders
        .iter()
        .map(|folder| Results::finished(folder))
        .collect::<Result<_>>()?;
    let (_, first) = shards
        .first()
        .ok_or_else(|| Error::Input("name the shards' folders".into()))?;
    for (folder, (_, run)) in folders.iter().zip(&shards) {
        if let Some(difference) = difference(first, run) {
            let (one, other) = (folders[0].display(), folder.display());
            return Err(Error::Input(format!(
                "{one} and {other} differ in {difference}. Grade every shard alike"
            )));
        }
        if out.canonicalize().ok() == folder.canonicalize().ok() {
            return Err(Error::Input("--out must not be one of the shards".into()));
        }
    }
    check_complete(&shards.iter().map(|(_, run)| run.shard).collect::<Vec<_>>())?;

    let merged = Results::claim(out)?;
    let papers = papers
        .or(merged.run()?.map(|run| run.papers))?
        .or(Some(first.papers.clone()))?;
    let mut run = Run {
        finished: false,
        shard: Shard::WHOLE,
        papers,
        ..first.clone()
    };
    let register = Register::read(&run, course)?;
    merged.keep_seed(Some(run.seed))?;
    merged.write_run(&run)?;
    for (results, shard) in &shards {
        for (stem, _) in shard.own_students() {
            let sources = results::sources_name(stem);
            if let Some(bytes) = results.read(&sources)? {
                merged.write(&sources, &bytes)?;
            }
            merged.write_record(stem, &results.record(stem)?)?;
        }
    }
    run.finished = true;
    merged.write_run(&run)?;
    publish::publish(&merged, &run, register)
}

fn difference(one: &Run, other: &Run) -> Option<&'static str> {
    let parts = [
        ("the seed", one.seed != other.seed),
        ("the number of shards", one.shard.count != other.shard.count),
        ("the download", one.students != other.students),
        ("the exercises", one.exercise_ids() != other.exercise_ids()),
    ];
    let standards = one.standards.values().zip(other.standards.values());
    let named = parts
        .into_iter()
        .filter_map(|(name, differs)| differs.then_some(name));
    named
        .chain(standards.flat_map(|(one, other)| one.differences(other)))
        .next()
}

fn check_complete(shards: &[Shard]) -> Result<()> {
    let count = shards[0].count;
    for wanted in (1..=count).map(|number| Shard { number, count }) {
        match shards.iter().filter(|&&shard| shard == wanted).count() {
            0 => {
                return Err(Error::Input(format!(
                    "shard {wanted} is missing. Grade it with `batch --shard {wanted}`, and name its folder too"
                )));
            }
            1 => {}
            _ => return Err(Error::Input(format!("shard {wanted} is given twice"))),
        }
    }
    Ok(())
}
