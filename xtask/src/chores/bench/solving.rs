//! Timed calls of `solve`, whose answers are read and checked.

use super::harness::Harness;
use super::usage::{self, Usage};
use grader::{Error, Result};
use serde::Deserialize;
use std::process::Command;

/// The fields of `solve --json` that the rows use.
#[derive(Deserialize)]
pub(super) struct Answer {
    pub(super) status: String,
    pub(super) cost: Option<f64>,
    pub(super) listed_cost: Option<f64>,
    pub(super) score: Option<i32>,
    pub(super) listed_score: Option<i32>,
    pub(super) expanded: Option<u64>,
    pub(super) pq_ops: Option<u64>,
}

/// A call of `solve` with the words of `line`.
pub(super) fn command(harness: &Harness<'_>, line: &str) -> Command {
    harness.signpost(&format!("solve {line} --json"))
}

/// Has `solve` compile the method that `line` chooses, so that no timed call does. Only the program
/// is cached: its tables are built afresh in every run.
pub(super) fn compile(harness: &Harness<'_>, line: &str) -> Result<()> {
    usage::measure(&mut command(harness, line)).map(drop)
}

/// Runs `command` once. Each answer must have the cost that its file lists, if it lists one.
pub(super) fn once(command: &mut Command) -> Result<(Usage, Vec<Answer>)> {
    let finished = usage::measure(command)?;
    let answers = answers_in(&finished.stdout)?;
    for answer in &answers {
        if let Some(listed) = answer.listed_cost {
            expect_cost(answer.cost, listed)?;
        }
    }
    Ok((finished.usage, answers))
}

/// Runs `command` once for each run. Answers do not vary, so those of the last run are given.
pub(super) fn repeat(
    harness: &Harness<'_>,
    command: &mut Command,
) -> Result<(Vec<Usage>, Vec<Answer>)> {
    let [runs] = harness.in_turn([&mut |_| once(command)])?;
    let (usages, mut answers): (Vec<_>, Vec<_>) = runs.into_iter().unzip();
    Ok((usages, answers.pop().unwrap_or_default()))
}

pub(super) fn answers_in(stdout: &str) -> Result<Vec<Answer>> {
    let answers = stdout.lines().map(serde_json::from_str);
    (answers.collect::<serde_json::Result<_>>()).map_err(Error::cannot("read what `solve` printed"))
}

/// The time of a wrong answer is no record. The tolerance is that of the Moving AI files.
pub(super) fn expect_cost(found: Option<f64>, known: f64) -> Result<()> {
    match found {
        Some(found) if (found - known).abs() <= 1e-5 * known => Ok(()),
        Some(found) => Err(Error::Grader(format!("a search gave {found}, not {known}"))),
        None => Err(Error::Grader(format!("a search gave nothing, not {known}"))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_known_cost_passes() {
        assert!(expect_cost(Some(1414.21), 1414.2136).is_ok());
        assert!(expect_cost(Some(0.0), 0.0).is_ok());
        assert!(expect_cost(Some(43.0), 41.0).is_err());
        assert!(expect_cost(None, 41.0).is_err());
    }
}
