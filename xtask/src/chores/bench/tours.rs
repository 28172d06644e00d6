//! `solve tsp` on TSPLIB's files, whose optima are published.

use super::harness::Harness;
use super::line::Line;
use super::spread::Spread;
use super::{Group, Row, data, solving};
use grader::{Error, Result};
use sha2::{Digest, Sha256};
use solve::read::{self, tsplib};
use statespace::tour::Cities;
use std::fs;
use std::path::{Path, PathBuf};

const OPTIMA: &str = "tsplib/expected.tsv";
const SECONDS: f64 = 10.0;
const MOST_CITIES_TO_PROVE: usize = 29;

pub(super) const GROUP: Group = Group {
    name: "tours",
    title: "Tours",
    peer: "Peer",
    rows: &[
        Row {
            name: "short",
            about: "Short tours of TSPLIB's files, with the cities in a new order in each run",
            is_long: false,
            data: &[OPTIMA],
            measure: short,
        },
        Row {
            name: "proofs",
            about: "Proofs for those of up to 29 cities",
            is_long: false,
            data: &[OPTIMA],
            measure: proofs,
        },
    ],
};

/// One run on one file.
struct Run {
    file: String,
    seconds: f64,
    percent_over: f64,
}

fn short(harness: &Harness<'_>) -> Result<Vec<Line>> {
    let runs = runs(harness, "", usize::MAX)?;
    let worst = most(&runs, |run| run.percent_over)?;
    let excess = format!(
        "{:.2}% over the optimum, on {}",
        worst.percent_over, worst.file
    );
    let work = format!("The longest tour of {} runs", runs.len());
    let quality = Line::new(work, excess).target("2%", worst.percent_over <= 2.0);
    Ok(vec![quality, slowest("run", &runs)?])
}

fn proofs(harness: &Harness<'_>) -> Result<Vec<Line>> {
    let runs = runs(
        harness,
        "--algorithm branch_and_bound",
        MOST_CITIES_TO_PROVE,
    )?;
    for run in &runs {
        solving::expect_cost(Some(run.percent_over), 0.0)?;
    }
    Ok(vec![slowest("proof", &runs)?])
}

fn slowest(what: &str, runs: &[Run]) -> Result<Line> {
    let run = most(runs, |run| run.seconds)?;
    let work = format!("The slowest {what} of {}, on {}", runs.len(), run.file);
    Ok(Line::timed(work, Spread::of([run.seconds]), SECONDS))
}

fn most(runs: &[Run], figure: fn(&Run) -> f64) -> Result<&Run> {
    let most = runs
        .iter()
        .max_by(|one, other| figure(one).total_cmp(&figure(other)));
    most.ok_or_else(|| Error::Input(format!("{OPTIMA} lists no suitable file")))
}

fn runs(harness: &Harness<'_>, options: &str, most_cities: usize) -> Result<Vec<Run>> {
    solving::compile(
        harness,
        &format!("tsp exercises/22-tours/towns.tsp {options}"),
    )?;
    let mut runs = Vec::new();
    for [file, optimum] in data::rows(&harness.data(OPTIMA)?)? {
        let path = harness.data(&format!("tsplib/{file}"))?;
        let map = read::file(&path, tsplib::parse)?;
        let optimum: f64 = optimum.parse().map_err(Error::cannot("read an optimum"))?;
        for run in (0..harness.runs).filter(|_| map.numbers.len() <= most_cities) {
            let path = if run == 0 {
                path.clone()
            } else {
                shuffled(harness, &path, &map, run)?
            };
            let (usage, answers) =
                solving::once(solving::command(harness, &format!("tsp {options}")).arg(path))?;
            let length = answers
                .first()
                .and_then(|answer| answer.cost)
                .filter(|&length| length >= optimum);
            let length = length
                .ok_or_else(|| Error::Grader(format!("the tour of {file} is below its optimum")))?;
            let percent_over = 100.0 * (length / optimum - 1.0);
            runs.push(Run {
                file: file.clone(),
                seconds: usage.cpu,
                percent_over,
            });
        }
    }
    Ok(runs)
}

/// A copy of the file at `path`, with its cities in an order that depends on `seed`.
fn shuffled(harness: &Harness<'_>, path: &Path, map: &tsplib::Map, seed: usize) -> Result<PathBuf> {
    let original = fs::read_to_string(path).map_err(Error::cannot("read a TSPLIB file"))?;
    let mut order = Vec::from_iter(0..map.numbers.len());
    order.sort_by_cached_key(|city| Sha256::digest(format!("{seed} {city}")));
    let text = if original.contains("EXPLICIT") {
        let row = |&from: &usize| {
            order
                .iter()
                .map(move |&to| format!("{} ", map.metric.distance(from, to)))
        };
        let head = format!(
            "DIMENSION: {}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX",
            order.len()
        );
        format!(
            "{head}\nEDGE_WEIGHT_SECTION\n{}",
            String::from_iter(order.iter().flat_map(row))
        )
    } else {
        let is_city = |line: &&str| line.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let cities = Vec::from_iter(original.lines().filter(is_city));
        let head = original.lines().take_while(|line| !is_city(line));
        Vec::from_iter(head.chain(order.iter().map(|&city| cities[city]))).join("\n")
    };
    let copy = harness.scratch("shuffled.tsp");
    fs::write(&copy, text).map_err(Error::cannot("write a scratch file"))?;
    Ok(copy)
}
