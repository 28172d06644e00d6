//! The searches beside the `pathfinding` crate's, and Korf's fifteen puzzles.
//!
//! The generic searches race in one program, `solutions/17-idastar/examples/race.rs`, which is built
//! only when a row needs it.

use super::harness::Harness;
use super::line::{Line, Pace};
use super::spread::Spread;
use super::usage::{self, Usage, peak_bytes};
use super::{Group, Row, data, solving};
use grader::{Error, Result};
use solve::grouped;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const KORF: &str = "korf100.tsv";
const KORFS_EASIEST: [usize; 5] = [12, 42, 55, 79, 97];
const MAZE: [&str; 2] = [
    "movingai/maze512-32-0.map",
    "movingai/maze512-32-0.map.scen",
];
const CLUTTER: [&str; 2] = [
    "movingai/random512-10-0.map",
    "movingai/random512-10-0.map.scen",
];

/// The eight puzzle is searched in a blink, so a run searches it this many times.
const SWEEPS: usize = 10;

pub(super) const GROUP: Group = Group {
    name: "search",
    title: "Search",
    peer: "`pathfinding`",
    rows: &[
        Row {
            name: "bfs",
            about: "The tuned `bfs`, on the whole eight puzzle",
            is_long: false,
            data: &[],
            measure: breadth_first,
        },
        Row {
            name: "maze",
            about: "A* and `solve grid`, on every 80th scenario of maze512-32-0",
            is_long: false,
            data: &MAZE,
            measure: |harness| walks(harness, MAZE, 80),
        },
        Row {
            name: "clutter",
            about: "A* and `solve grid`, on every scenario of random512-10-0",
            is_long: false,
            data: &CLUTTER,
            measure: |harness| walks(harness, CLUTTER, 1),
        },
        Row {
            name: "idastar",
            about: "The tuned IDA* with Manhattan distance, on five of Korf's instances",
            is_long: false,
            data: &[KORF],
            measure: deepening,
        },
        Row {
            name: "korf",
            about: "All of Korf's 100, by `solve tiles`",
            is_long: false,
            data: &[KORF],
            measure: all_of_korf,
        },
    ],
};

/// The arguments of the racing program after the side, and the numbers that it must print.
struct Race {
    program: PathBuf,
    arguments: Vec<OsString>,
    expected: Vec<f64>,
}

impl Race {
    /// Each of `instances` is an argument and its answer.
    fn new(
        harness: &Harness<'_>,
        head: &[OsString],
        instances: impl IntoIterator<Item = (String, f64)>,
    ) -> Result<Race> {
        let (texts, expected): (Vec<String>, Vec<f64>) = instances.into_iter().unzip();
        let texts = texts.into_iter().map(OsString::from);
        Ok(Race {
            program: build(harness)?,
            arguments: head.iter().cloned().chain(texts).collect(),
            expected,
        })
    }

    fn run(&self, side: &str) -> Result<Usage> {
        let finished = usage::measure(Command::new(&self.program).arg(side).args(&self.arguments))?;
        let mut printed = finished.stdout.lines().map(|line| line.parse().ok());
        for &expected in &self.expected {
            solving::expect_cost(printed.next().flatten(), expected)?;
        }
        Ok(finished.usage)
    }

    fn line(&self, harness: &Harness<'_>, work: String, pace: Pace) -> Result<Vec<Line>> {
        let [peer, ours] = harness.in_turn([&mut |_| self.run("pathfinding"), &mut |_| {
            self.run("signpost")
        }])?;
        let (peer, ours) = (Spread::cpu(&peer), Spread::cpu(&ours));
        Ok(vec![Line::race(work, peer, ours, pace)])
    }
}

/// Builds the racing program with every optimisation, and gives its path.
fn build(harness: &Harness<'_>) -> Result<PathBuf> {
    let target = harness.root.join("target/race");
    let mut cargo = Command::new("cargo");
    cargo.current_dir(harness.root);
    cargo.args("build --locked --release --package idastar-solution --example race".split(' '));
    cargo.args(["--config", "profile.release.lto=true"]);
    cargo.args(["--config", "profile.release.codegen-units=1"]);
    usage::measure(cargo.arg("--target-dir").arg(&target))?;
    Ok(target.join("release/examples/race"))
}

fn breadth_first(harness: &Harness<'_>) -> Result<Vec<Line>> {
    let sweeps = vec![("123456780".to_owned(), 181_440.0); SWEEPS];
    let work = format!("Tuned BFS, the whole eight puzzle, {SWEEPS} times");
    Race::new(harness, &["bfs".into()], sweeps)?.line(harness, work, Pace::NoSlower)
}

/// The files list their scenarios from short to long, so one in every `stride` is an even sample.
fn walks(harness: &Harness<'_>, [map, scenarios]: [&str; 2], stride: usize) -> Result<Vec<Line>> {
    let (map, scenarios) = (harness.data(map)?, harness.data(scenarios)?);
    let (grid, all) = data::walks(&map, &scenarios)?;
    let sample: Vec<_> = all.iter().skip(stride / 2).step_by(stride).collect();
    let mut text = String::new();
    let mut instances = Vec::new();
    for &&(start, goal, cost) in &sample {
        let ends = format!("{},{},{},{}", start.x, start.y, goal.x, goal.y);
        text += &format!("0,map,{},{},{ends},{cost}\n", grid.width(), grid.height());
        instances.push((ends, cost));
    }
    let sampled = harness.scratch("sample.scen");
    fs::write(&sampled, text).map_err(Error::cannot("write the sample of scenarios"))?;

    let race = |search: &str| {
        Race::new(
            harness,
            &[search.into(), map.clone().into()],
            instances.clone(),
        )
    };
    let (plain, tuned) = (race("astar")?, race("tuned")?);
    let mut solve = solving::command(harness, "grid");
    solve.arg(&map).arg("--scenarios").arg(&sampled);
    // The first call compiles the solver.
    solving::once(&mut solve)?;
    let runs = harness.in_turn([
        &mut |_| plain.run("pathfinding"),
        &mut |_| tuned.run("signpost"),
        &mut |_| plain.run("signpost"),
        &mut |_| Ok(solving::once(&mut solve)?.0),
    ])?;
    let [peer, tuned, plain, default] = runs.map(|runs| Spread::cpu(&runs));
    let name = map.file_stem().unwrap_or_default().display();
    let (some, all) = (grouped(sample.len()), grouped(all.len()));
    let work = format!("`tuned_astar`, {name}, {some} of {all} scenarios");
    Ok(vec![
        Line::race(work, peer, tuned, Pace::NoSlower),
        Line::new("The same by the lesson's `astar`", plain).beside(peer),
        Line::race(
            "The same by `solve grid`",
            peer,
            default,
            Pace::TimesFaster(3.0),
        ),
    ])
}

fn deepening(harness: &Harness<'_>) -> Result<Vec<Line>> {
    let file = harness.data(KORF)?;
    let boards = data::boards(&file)?;
    let instance = |number: &usize| {
        let missing = || Error::in_file(&file, format!("there is no instance {number}"));
        let (board, moves) = boards.get(number - 1).ok_or_else(missing)?;
        Ok((board.to_string(), *moves))
    };
    let instances: Vec<_> = KORFS_EASIEST.iter().map(instance).collect::<Result<_>>()?;
    let numbers = KORFS_EASIEST.map(|number| number.to_string()).join(", ");
    let work = format!("Tuned IDA* with Manhattan distance, Korf's {numbers}");
    Race::new(harness, &["idastar".into()], instances)?.line(harness, work, Pace::TimesFaster(2.0))
}

fn all_of_korf(harness: &Harness<'_>) -> Result<Vec<Line>> {
    solving::compile(harness, "tiles --start 1230")?;
    let mut solve = solving::command(harness, "tiles --goal blank-first --jobs 2");
    let (runs, answers) = solving::repeat(harness, solve.arg(harness.data(KORF)?))?;
    let work = format!("Korf's {} by `solve tiles`, on the clock", answers.len());
    let line = Line::timed(work, Spread::wall(&runs), 60.0);
    Ok(vec![line.under(peak_bytes(&runs), 1000)])
}
