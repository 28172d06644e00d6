//! Beside a build of the first release, which is taken from the checkout's history.

use super::students::{SIX, Students};
use super::{CLASS_SIZE, cargo};
use crate::chores::bench::harness::Harness;
use crate::chores::bench::line::{Line, Pace};
use crate::chores::bench::spread::Spread;
use crate::chores::bench::usage::{self, Usage};
use grader::{Error, Result};
use std::fs;
use std::process::Command;

const COMMIT: &str = "7cd7e9245e86ac7998896320adb6f5c54217cb2d";

/// A call of the release's tool in its own checkout, beginning with the words of `line`.
fn release(harness: &Harness<'_>, line: &str) -> Result<Command> {
    let folder = harness.root.join("target/first-release");
    if !folder.join("Cargo.toml").exists() {
        let mut unpack = Command::new("sh");
        unpack.args([
            "-c",
            "mkdir -p \"$1\" && git archive \"$2\" | tar -x -C \"$1\"",
            "sh",
        ]);
        usage::measure(unpack.arg(&folder).arg(COMMIT).current_dir(harness.root))?;
    }
    usage::measure(&mut cargo(&folder, "build --package xtask"))?;
    let mut command = Command::new(folder.join("target/debug/signpost"));
    command.current_dir(folder).args(line.split_whitespace());
    command.env("SIGNPOST_CACHE", harness.scratch("release-cache"));
    Ok(command)
}

pub(super) fn first_verdict(harness: &Harness<'_>) -> Result<Vec<Line>> {
    const MAKE: &str = "handout --only lab-1 --out";
    let time = |mut make: Command, name: String| -> Result<Usage> {
        let folder = harness.scratch(&name);
        usage::measure(make.arg(&folder))?;
        Ok(usage::measure(&mut cargo(&folder, "xtask score --only jugs"))?.usage)
    };
    let [old, new] = harness.in_turn([
        &mut |run| time(release(harness, MAKE)?, format!("old-{run}")),
        &mut |run| time(harness.signpost(MAKE), format!("new-{run}")),
    ])?;
    let work = "From a handout of lab 1 to its first verdict, on the clock";
    Ok(vec![Line::race(
        work,
        Spread::wall(&old),
        Spread::wall(&new),
        Pace::TimesFaster(2.0),
    )])
}

pub(super) fn mixed_class(harness: &Harness<'_>) -> Result<Vec<Line>> {
    let (students, only) = (Students::new(harness)?, SIX.join(","));
    let invented = harness.scratch("invented");
    let invent = format!("invent-class --students {CLASS_SIZE} --only {only} --seed 1 --out");
    usage::measure(harness.signpost(&invent).arg(&invented))?;
    // So that the release has built its own libraries too.
    usage::measure(&mut release(
        harness,
        &format!("score solutions --only {only}"),
    )?)?;

    let batch = format!("batch --only {only} --seed 1");
    let grade = |mut batch: Command, name: String| -> Result<Usage> {
        batch
            .arg(invented.join("class.zip"))
            .arg("--out")
            .arg(harness.scratch(&name));
        // Some of the invented uploads need attention.
        Ok(usage::measure_allowing(&[0, 1], &mut batch)?.usage)
    };
    let [old, new] = harness.in_turn([
        &mut |run| grade(release(harness, &batch)?, format!("old-results-{run}")),
        &mut |run| grade(students.signpost(&batch), format!("new-results-{run}")),
    ])?;
    let read = |path| fs::read_to_string(path).map_err(Error::cannot("read the grades"));
    let (expected, grades) = (
        read(invented.join("expected.csv"))?,
        read(harness.scratch("new-results-0/grades.csv"))?,
    );
    if let Some(row) = expected.lines().find(|row| !grades.contains(row)) {
        return Err(Error::Grader(format!(
            "no student got the known marks {row}"
        )));
    }
    let work = "A class of 400 with ordinary mistakes";
    let line = Line::race(
        work,
        Spread::cpu(&old),
        Spread::cpu(&new),
        Pace::TimesFaster(2.0),
    );
    Ok(vec![
        line.under(usage::peak_bytes(&new), 500),
        Line::new("The same, on the clock", Spread::wall(&new)),
    ])
}
