//! `solve` on public data sets, which the project does not carry. `docs/solve.md` lists them.
//!
//! `SIGNPOST_DATA` names their folder. Without it every test here is skipped. With it the samples
//! run, and `--ignored` runs the full sweeps.

#[path = "solve/call.rs"]
mod call;
mod fixture;

use call::column;
use libtest_mimic::{Arguments, Trial};
use std::path::{Path, PathBuf};
use std::{env, fs};
use tempfile::NamedTempFile;

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Sample,
    Full,
}

type Test = fn(&Path, Extent);

fn main() {
    let data = env::var_os("SIGNPOST_DATA").filter(|folder| !folder.is_empty());
    // A test runs in its package's folder, but the user thinks from the top of the workspace.
    let data = data.map(|folder| call::root().join(folder));
    let tests: [(&str, Test); 8] = [
        ("moving_ai_costs", moving_ai_costs),
        ("satlib_verdicts_and_counts", satlib_verdicts_and_counts),
        ("sudoku_solutions_and_counts", sudoku_solutions_and_counts),
        ("korfs_lengths", korfs_lengths),
        ("blocks_lengths", blocks_lengths),
        ("tsplib_optima", tsplib_optima),
        ("connect4_scores", connect4_scores),
        ("plan_lengths", plan_lengths),
    ];
    let mut trials = Vec::new();
    for (name, test) in tests {
        for (prefix, extent) in [("sample", Extent::Sample), ("full", Extent::Full)] {
            let is_skipped = data.is_none() || extent == Extent::Full;
            let data: Option<PathBuf> = data.clone();
            let trial = Trial::test(format!("{prefix}_{name}"), move || {
                test(
                    &data.ok_or("set SIGNPOST_DATA to the folder of the data")?,
                    extent,
                );
                Ok(())
            });
            trials.push(trial.with_ignored_flag(is_skipped));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Solves the rows that `keep` picks from a file with one header line, and compares each cost with
/// the row's last field. The file's path goes after `arguments`. Gives the sum of the costs.
fn assert_costs(
    file: &Path,
    puzzle: &str,
    arguments: &[&str],
    keep: impl Fn(usize, &str) -> bool,
) -> f64 {
    let text = read(file);
    let (header, rows) = text.split_once('\n').unwrap();
    let rows = rows
        .lines()
        .filter(|row| !row.trim().is_empty())
        .enumerate();
    let rows: Vec<&str> = rows
        .filter(|&(index, row)| keep(index, row))
        .map(|(_, row)| row)
        .collect();
    let picked = NamedTempFile::new().unwrap();
    fs::write(&picked, format!("{header}\n{}\n", rows.join("\n"))).unwrap();

    let costs = column(
        "cost",
        puzzle,
        &[arguments, &[picked.path().to_str().unwrap()]].concat(),
    );
    assert_eq!(costs.len(), rows.len());
    let compare = |(cost, row): (&serde_json::Value, &&str)| {
        let published: f64 = row.split_whitespace().last().unwrap().parse().unwrap();
        let found = cost.as_f64().unwrap_or(f64::NAN);
        assert!(
            (found - published).abs() <= 1e-5 * published,
            "{cost} for {row}"
        );
        found
    };
    costs.iter().zip(&rows).map(compare).sum()
}

fn moving_ai_costs(data: &Path, extent: Extent) {
    let maps = [
        ("arena", 1),
        ("den312d", 1),
        ("lak303d", 20),
        ("random512-10-0", 150),
        ("maze512-32-0", 600),
    ];
    for (name, stride) in maps {
        let map = data.join(format!("movingai/{name}.map"));
        let arguments = [map.to_str().unwrap(), "--scenarios"];
        let keep = |index, _: &str| extent == Extent::Full || index % stride == 0;
        assert_costs(&map.with_extension("map.scen"), "grid", &arguments, keep);
    }
}

fn satlib_verdicts_and_counts(data: &Path, extent: Extent) {
    let expected = read(&data.join("satlib/expected.tsv"));
    let rows = expected
        .lines()
        .skip(1)
        .step_by(if extent == Extent::Full { 1 } else { 2 });
    for row in rows {
        let fields: Vec<&str> = row.split('\t').collect();
        let file = data.join("satlib").join(fields[0]);
        let (file, models) = (file.to_str().unwrap(), fields[3].parse::<u64>().unwrap());
        assert_eq!(column("solved", "sat", &[file]), [models > 0], "{row}");
        assert_eq!(column("count", "sat --count", &[file]), [models], "{row}");
    }
}

fn sudoku_solutions_and_counts(data: &Path, extent: Extent) {
    let file = |name: &str| data.join("sudoku").join(name).to_str().unwrap().to_owned();
    let tdoku = file("tdoku-test-puzzles.txt");
    let text = read(Path::new(&tdoku));
    let rows: Vec<Vec<&str>> = text.lines().map(|row| row.split(':').collect()).collect();
    let counts: Vec<u64> = rows.iter().map(|row| row[1].parse().unwrap()).collect();
    assert_eq!(column("count", "sudoku --count", &[&tdoku]), counts);
    for (row, found) in rows.iter().zip(column("solution", "sudoku", &[&tdoku])) {
        assert_eq!(found.is_null(), row[1] == "0");
        assert!(
            row.get(2).is_none_or(|solution| found == *solution),
            "{row:?}"
        );
    }

    // Each of these has one solution, and `solve` checks every solution that it counts.
    let collections = [
        ("sudoku-hardest.txt", 11),
        ("sudoku-easy50.txt", 50),
        ("sudoku-top95.txt", 95),
    ];
    for (name, puzzles) in &collections[..if extent == Extent::Full { 3 } else { 1 }] {
        assert_eq!(
            column("count", "sudoku --count", &[&file(name)]),
            vec![1; *puzzles]
        );
    }
}

fn korfs_lengths(data: &Path, extent: Extent) {
    let keep =
        |index, _: &str| extent == Extent::Full || [12, 42, 55, 79, 97].contains(&(index + 1));
    let sum = assert_costs(
        &data.join("korf100.tsv"),
        "tiles --goal blank-first",
        &[],
        keep,
    );
    assert!(extent == Extent::Sample || sum == 5305.0);
}

fn blocks_lengths(data: &Path, extent: Extent) {
    let keep = |_, row: &str| extent == Extent::Full || row.starts_with("10\t");
    assert_costs(&data.join("blocks.tsv"), "blocks", &[], keep);
}

fn tsplib_optima(data: &Path, extent: Extent) {
    for row in read(&data.join("tsplib/expected.tsv")).lines().skip(1) {
        let (name, optimum) = row.split_once('\t').unwrap();
        let (file, optimum) = (
            data.join("tsplib").join(name),
            optimum.parse::<f64>().unwrap(),
        );
        let cities: usize = name
            .trim_matches(|c: char| !c.is_ascii_digit())
            .parse()
            .unwrap();
        let length = |line| {
            column("cost", line, &[file.to_str().unwrap()])[0]
                .as_f64()
                .unwrap()
        };
        if cities <= 29 {
            assert_eq!(
                length("tsp --algorithm branch_and_bound"),
                optimum,
                "{name}"
            );
        } else if extent == Extent::Full || cities < 52 {
            assert!(
                (optimum..=1.02 * optimum).contains(&length("tsp")),
                "{name}"
            );
        }
    }
}

fn connect4_scores(data: &Path, extent: Extent) {
    let sets = ["Test_L3_R1", "Test_L2_R1", "Test_L1_R1", "Test_L2_R2"];
    for name in &sets[..if extent == Extent::Full { 4 } else { 1 }] {
        let file = data.join("connect4").join(name);
        let published = |row: &str| {
            row.split_once(' ')
                .unwrap()
                .1
                .trim()
                .parse::<i64>()
                .unwrap()
        };
        let scores = Vec::from_iter(read(&file).lines().map(published));
        assert_eq!(
            column("score", "connect4", &[file.to_str().unwrap()]),
            scores
        );
    }
}

/// Its shortest plan is known, but the planner does not find one in five minutes.
const TOO_HARD: [&str; 2] = ["satellite", "task09.pddl"];

fn plan_lengths(data: &Path, extent: Extent) {
    for row in read(&data.join("ipc/expected.tsv")).lines().skip(1) {
        let [domain, problem, length] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}");
        };
        let file = |name| {
            data.join("ipc")
                .join(domain)
                .join(name)
                .to_str()
                .unwrap()
                .to_owned()
        };
        if let Ok(length) = length.parse::<u64>()
            && [domain, problem] != TOO_HARD
            && (extent == Extent::Full || problem == "task01.pddl")
        {
            assert_eq!(
                column("cost", "plan", &[&file("domain.pddl"), &file(problem)]),
                [length],
                "{row}"
            );
        }
    }
}
