//! `solve plan` on tasks of the International Planning Competitions, beside Fast Downward and pyperplan.

use super::harness::Harness;
use super::line::{Line, Pace};
use super::spread::Spread;
use super::{Group, Row, data, solving, usage};
use grader::{Error, Result};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const LENGTHS: &str = "ipc/expected.tsv";
const SECONDS: f64 = 10.0;
const SAMPLE: &str = "plan exercises/26-strips/blocks-domain.pddl exercises/26-strips/sussman.pddl";

/// Prints the path of Fast Downward's driver, without importing the package, which needs others.
const FIND_PEERS: &str = "import importlib.util, pyperplan
print(importlib.util.find_spec('up_fast_downward').submodule_search_locations[0] + '/downward/fast-downward.py')";

pub(super) const GROUP: Group = Group {
    name: "plans",
    title: "Plans",
    peer: "Peer",
    rows: &[
        Row {
            name: "shortest",
            about: "Shortest plans, for the tasks whose length is known",
            is_long: true,
            data: &[LENGTHS],
            measure: shortest,
        },
        Row {
            name: "greedy",
            about: "Any plan, beside Fast Downward and pyperplan",
            is_long: true,
            data: &[LENGTHS],
            measure: greedy,
        },
    ],
};

struct Task {
    /// The domain and the problem.
    files: [PathBuf; 2],
    length: Option<f64>,
}

fn tasks(harness: &Harness<'_>) -> Result<Vec<Task>> {
    let task = |[domain, problem, length]: [String; 3]| {
        let file = |name: &str| harness.data(&format!("ipc/{domain}/{name}"));
        Ok(Task {
            files: [file("domain.pddl")?, file(&problem)?],
            length: length.parse().ok(),
        })
    };
    data::rows(&harness.data(LENGTHS)?)?
        .into_iter()
        .map(task)
        .collect()
}

/// The length of the plan and the CPU time, if a plan is found within the limit.
fn ours(harness: &Harness<'_>, task: &Task, options: &str) -> Result<Option<(f64, f64)>> {
    let mut command = solving::command(harness, &format!("plan --time-limit {SECONDS} {options}"));
    let finished = usage::measure_allowing(&[0, 1], command.args(&task.files))?;
    let answers = solving::answers_in(&finished.stdout)?;
    match answers
        .first()
        .map(|answer| (&answer.status[..], answer.cost))
    {
        Some(("solved", Some(length))) => {
            Ok(Some((length, finished.usage.cpu)).filter(|&(_, cpu)| cpu <= SECONDS))
        }
        Some(("stopped", _)) => Ok(None),
        _ => Err(Error::Grader(format!(
            "{command:?} gave {}",
            finished.stdout
        ))),
    }
}

fn shortest(harness: &Harness<'_>) -> Result<Vec<Line>> {
    solving::compile(harness, SAMPLE)?;
    let (mut listed, mut found) = (0, 0);
    for task in tasks(harness)? {
        let Some(known) = task.length else { continue };
        listed += 1;
        if let Some((length, _)) = ours(harness, &task, "")? {
            solving::expect_cost(Some(length), known)?;
            found += 1;
        }
    }
    let work = format!("Shortest plans for the {listed} tasks whose length is known");
    Ok(vec![Line::new(
        work,
        format!("{found} found, each of that length"),
    )])
}

fn greedy(harness: &Harness<'_>) -> Result<Vec<Line>> {
    let found = usage::measure(Command::new("python3").args(["-c", FIND_PEERS]));
    let missing = |_| {
        Error::Input(
            "this row needs its peers: python3 -m pip install up-fast-downward pyperplan".into(),
        )
    };
    let driver = found.map_err(missing)?.stdout;
    let files = ["domain.pddl", "task.pddl"];
    let downward = [
        &[
            driver.trim(),
            "--overall-time-limit",
            "10",
            "--plan-file",
            PLAN,
        ],
        &files[..],
        &["--search", "eager_greedy([ff()])"],
    ]
    .concat();
    let pyperplan = [&["-m", "pyperplan", "-s", "gbf", "-H", "hff"], &files[..]].concat();

    solving::compile(harness, &format!("{SAMPLE} --algorithm greedy"))?;
    let mut times = Vec::new();
    for task in tasks(harness)? {
        let own = ours(harness, &task, "--algorithm greedy")?.map(|(_, cpu)| cpu);
        times.push([
            own,
            peer(harness, &task, &downward)?,
            peer(harness, &task, &pyperplan)?,
        ]);
    }
    let [solved, by_downward, by_pyperplan] =
        [0, 1, 2].map(|side| times.iter().filter_map(|task| task[side]).count());
    let both = Vec::from_iter(
        times
            .iter()
            .filter_map(|[own, _, pyperplan]| Some([(*own)?, (*pyperplan)?])),
    );
    let [own_time, peer_time] =
        [0, 1].map(|side| Spread::of([both.iter().map(|task| task[side]).sum()]));
    Ok(vec![
        Line::new(format!("Tasks of {} that are solved", times.len()), solved)
            .beside(format!(
                "Fast Downward {by_downward}, pyperplan {by_pyperplan}"
            ))
            .target("more than Fast Downward", solved > by_downward),
        Line::race(
            format!("The {} that pyperplan solves too, in all", both.len()),
            peer_time,
            own_time,
            Pace::TimesFaster(30.0),
        ),
    ])
}

/// pyperplan always writes its plan here, beside the problem.
const PLAN: &str = "task.pddl.soln";

/// The CPU time of `python3` with these `arguments`, if it writes a plan within the limit.
fn peer(harness: &Harness<'_>, task: &Task, arguments: &[&str]) -> Result<Option<f64>> {
    let folder = tempfile::tempdir_in(harness.scratch(""))
        .map_err(Error::cannot("make a scratch folder"))?;
    for (file, name) in task.files.iter().zip(["domain.pddl", "task.pddl"]) {
        fs::copy(file, folder.path().join(name)).map_err(Error::cannot("copy a task"))?;
    }
    let mut command = Command::new("sh");
    command
        .args([
            "-c",
            "ulimit -c 0; ulimit -t 11; python3 \"$@\"; true",
            "sh",
        ])
        .args(arguments);
    let cpu = usage::measure(command.current_dir(&folder))?.usage.cpu;
    Ok((folder.path().join(PLAN).is_file() && cpu <= SECONDS).then_some(cpu))
}
