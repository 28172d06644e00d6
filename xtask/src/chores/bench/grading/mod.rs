//! Grading, on distinct full-marks submissions of the six benchmark exercises.

mod copies;
mod floor;
mod plain_tests;
mod release;
mod students;
mod watch;

use super::harness::Harness;
use super::line::Line;
use super::spread::Spread;
use super::usage;
use super::{Group, Row};
use grader::{Error, Result};
use std::path::Path;
use std::process::Command;
use std::{env, fs};
use students::{SIX, Students};

const CLASS_SIZE: usize = 400;

pub(super) const GROUP: Group = Group {
    name: "grading",
    title: "Grading",
    peer: "Peer",
    rows: &[
        row("cold", "`cargo test` from cold", true, plain_tests::cold),
        row(
            "warm",
            "`cargo test` and nextest with a warm target folder",
            true,
            plain_tests::warm,
        ),
        row(
            "floor",
            "`rustc` alone, and one link",
            false,
            floor::measure,
        ),
        row("watch", "from a save to its verdict", false, watch::measure),
        row(
            "class",
            "a class of 400, hidden cases included",
            true,
            class,
        ),
        row(
            "mixed",
            "a class of 400 with mistakes, beside the first release",
            true,
            release::mixed_class,
        ),
        row(
            "handout",
            "a handout's first verdict, beside the first release",
            true,
            release::first_verdict,
        ),
        row(
            "copies",
            "the comparison of 400 and of 4,000",
            true,
            copies::measure,
        ),
    ],
};

const fn row(
    name: &'static str,
    about: &'static str,
    is_long: bool,
    measure: fn(&Harness<'_>) -> Result<Vec<Line>>,
) -> Row {
    Row {
        name,
        about,
        is_long,
        data: &[],
        measure,
    }
}

/// Cargo in `folder` with the words of `line`, with no network, and with every build under that folder.
fn cargo(folder: &Path, line: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .current_dir(folder)
        .args(line.split(' '))
        .env("CARGO_NET_OFFLINE", "true");
    cargo
        .env_remove("CARGO_TARGET_DIR")
        .env_remove("SIGNPOST_CACHE");
    cargo
}

fn class(harness: &Harness<'_>) -> Result<Vec<Line>> {
    let students = Students::new(harness)?;
    let download = harness.scratch("class");
    for student in 0..CLASS_SIZE {
        students.write_another(&download.join(format!("sample-{student}")))?;
    }
    let [runs] = harness.in_turn([&mut |run| {
        let out = harness.scratch(&format!("results-{run}"));
        let mut batch = students.signpost(&format!("batch --only {}", SIX.join(",")));
        let finished = usage::measure(batch.arg(&download).arg("--out").arg(&out))?;
        expect_full_marks(&out)?;
        Ok(finished.usage)
    }])?;
    let each = Spread::of(runs.iter().map(|run| run.cpu / CLASS_SIZE as f64));
    let line = Line::timed("A class of 400, on the clock", Spread::wall(&runs), 300.0);
    Ok(vec![
        line.under(usage::peak_bytes(&runs), 500),
        Line::new("One student of that class", each),
    ])
}

fn expect_full_marks(results: &Path) -> Result<()> {
    let grades =
        fs::read_to_string(results.join("grades.csv")).map_err(Error::cannot("read the grades"))?;
    let is_full = |row: &&str| matches!(row.split(',').collect::<Vec<_>>()[..], [_, "graded", score, most, ..] if score == most);
    match grades.lines().filter(is_full).count() {
        CLASS_SIZE => Ok(()),
        count => Err(Error::Grader(format!(
            "only {count} of {CLASS_SIZE} right submissions got full marks"
        ))),
    }
}
