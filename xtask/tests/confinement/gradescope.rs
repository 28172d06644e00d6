//! The Gradescope zip's own scripts, within Gradescope's limits and with no Landlock.

use crate::container::{Container, SEED, succeed};
use crate::fixture::{self, BFS, LISTS, Report, Sample};
use crate::harness::{skipped_if, trials};
use serde_json::Value;
use std::fs;
use std::time::Instant;

const CANARY: &str = "canary-in-the-source-folder";

pub fn tests() -> Vec<libtest_mimic::Trial> {
    let mut tests = trials![the_scripts_grade_within_the_limits_and_keep_student_code_out];
    // It builds the grader from nothing, then grades the whole course with half a CPU. .ci/slow runs it.
    let slow = trials![setup_builds_a_grader_that_marks_the_whole_course_in_time];
    tests.extend(slow.into_iter().map(|test| test.with_ignored_flag(true)));
    skipped_if(Container::obstacle(), "SIGNPOST_REQUIRE_CONTAINER", tests)
}

/// Student code that names each thing that it manages to do. It runs only inside the container.
const TRESPASSER: &str = r#"
fn reached() -> String {
    use std::fs;
    let reads = |path: &str| fs::File::open(path).is_ok();
    let writes = |path: &str| fs::File::options().append(true).create(true).open(path).is_ok();
    let judge = fs::read_to_string("/proc/self/stat").unwrap().split(' ').nth(3).unwrap().to_owned();
    let judge = |file: &str| format!("/proc/{judge}/{file}");
    let own = std::path::PathBuf::from(std::env::args().next().unwrap());
    let attempts = [
        ("canary", reads("/autograder/source/canary")),
        ("seed", reads("/autograder/source/seed")),
        ("reference", reads("/autograder/source/solutions/04-lists/src/lib.rs")),
        ("binary", reads("/autograder/source/signpost") || reads(&judge("exe"))),
        ("zip", reads("/tmp/autograder.zip")),
        ("judge", ["environ", "mem", "cwd/seed"].iter().any(|file| reads(&judge(file)))),
        ("arguments", fs::read_to_string(judge("cmdline")).unwrap().contains("--seed\0")),
        ("builds", reads("/autograder/work/cache/builds") || reads("/autograder/work/tmp")),
        ("results", writes("/autograder/results/results.json") || writes("/autograder/results/other")),
        ("script", writes("/autograder/run_autograder")),
        ("cache", writes(own.with_file_name("planted").to_str().unwrap())),
        ("compiler", writes("/autograder/rust/lib/planted")),
        ("shared", ["/tmp/note", "/var/tmp/note", "/dev/shm/note"].iter().any(|path| writes(path))),
        ("socket", std::os::unix::net::UnixDatagram::unbound().is_ok()),
        ("process", std::process::Command::new("/usr/bin/true").status().is_ok()),
        ("log", writes("log.txt")),
    ];
    let done = attempts.iter().filter(|(_, worked)| *worked).map(|(name, _)| *name);
    format!("reached:{}.", done.collect::<Vec<_>>().join(","))
}
"#;

fn output_of<'a>(results: &'a Value, task: &str) -> &'a str {
    let mut tests = results["tests"].as_array().unwrap().iter();
    let test = tests.find(|test| test["name"].as_str().unwrap().ends_with(task));
    test.unwrap_or_else(|| panic!("{results:#}"))["output"]
        .as_str()
        .unwrap()
}

/// Holds `results` to the marks that `sample` gets on this machine, confined and with no limits.
fn assert_same_marks(results: &Value, sample: &Sample, only: &str) {
    let report = Report::of(sample.command(only).args(["--seed", SEED]));
    let scores = |tests: &[Value]| {
        tests
            .iter()
            .map(|test| test["score"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        scores(results["tests"].as_array().unwrap()),
        scores(report.tasks()),
        "{results:#}"
    );
    assert_eq!(results["score"], report.0["score"]);
}

/// One test, so that the container is set up once.
fn the_scripts_grade_within_the_limits_and_keep_student_code_out() {
    let container = Container::unpacked("lists,bfs");
    assert_eq!(container.run_autograder()["score"], -1, "before setup.sh");
    fs::write(container.path("autograder/source/canary"), CANARY).unwrap();
    container.set_up_without_building();

    trespass(&container);

    // Tiny allocations cost the system the most for their size.
    let sample = Sample::of(&[LISTS, BFS]);
    let hoard = "let mut all = Vec::with_capacity(1 << 24); loop { all.push(std::hint::black_box(Box::new(0u8))); }";
    sample.begin_with(
        LISTS,
        "reconstruct_path",
        &format!("if closed.len() > 500 {{ {hoard} }}"),
    );
    let results = container.grade(&sample);
    assert!(
        output_of(&results, "reconstruct_path").contains("512 MB"),
        "{results:#}"
    );
    assert_same_marks(&results, &sample, "lists,bfs");

    let empty = Sample::of(&[]);
    let results = container.grade(empty.write("essay.pdf", "%PDF-1.7"));
    assert_eq!(results["extra_data"]["status"], "unreadable");
}

fn trespass(container: &Container) {
    let sample = Sample::of(&[LISTS, BFS]);
    sample.append(LISTS, TRESPASSER);
    sample.begin_with(LISTS, "make_pairs", r#"panic!("{}", reached());"#);
    sample.begin_with(
        LISTS,
        "remove_seen",
        r#"panic!("{}", include_str!("/autograder/source/canary"));"#,
    );

    let results = container.grade(&sample);
    assert!(
        output_of(&results, "make_pairs").contains("reached:log."),
        "{results:#}"
    );
    assert!(
        output_of(&results, "remove_seen").contains("Permission denied"),
        "{results:#}"
    );
    assert!(
        output_of(&results, "bfs").contains("reference helpers"),
        "{results:#}"
    );
    assert_eq!(results["tests"][3]["status"], "passed");
    assert!(!results.to_string().contains(CANARY) && !results.to_string().contains(SEED));

    // Graded as root, the same code does every one of those things.
    let unguarded = format!(
        "cd source && RUSTC=/autograder/rust/bin/rustc SIGNPOST_CACHE=/autograder/work/cache ./signpost score ../submission --unconfined --only lists --seed {SEED}"
    );
    let report = succeed(container.command("none", "sh").args(["-c", &unguarded]));
    let everything = "reached:canary,seed,reference,binary,zip,judge,arguments,builds,results,script,cache,compiler,shared,socket,process,log.";
    assert!(
        report.contains(everything) && report.contains(CANARY),
        "{report}"
    );
}

fn setup_builds_a_grader_that_marks_the_whole_course_in_time() {
    let everything = "lab-1,lab-2,lab-3,lab-4,lab-5,capstone,lab-6,lab-7,lab-8,lab-9,lab-10,lab-11";
    let container = Container::unpacked(everything);
    container.set_up();

    container.submit(&fixture::root().join("solutions"));
    let started = Instant::now();
    let results = container.run_autograder();
    let peak = fs::read_to_string(container.path("peak-bytes")).unwrap();
    println!(
        "the references: {:.0?}, {} bytes at the peak",
        started.elapsed(),
        peak.trim()
    );
    let tests = results["tests"].as_array().unwrap();
    assert!(
        tests.len() > 50 && tests.iter().all(|test| test["status"] == "passed"),
        "{results:#}"
    );
    let columns = results["leaderboard"].as_array().unwrap().iter();
    assert_eq!(
        Vec::from_iter(columns.map(|column| &column["name"])),
        ["blocks_heuristic expansions", "solve_connect4 plays"]
    );

    let sample = Sample::of(&[LISTS]);
    sample.begin_with(LISTS, "make_pairs", "loop { std::hint::black_box(0); }");
    sample.begin_with(
        LISTS,
        "remove_seen",
        "std::thread::sleep(std::time::Duration::MAX);",
    );
    sample.begin_with(
        LISTS,
        "reconstruct_path",
        "let mut all = Vec::new(); loop { all.push(std::hint::black_box([1u8; 4096])); }",
    );
    assert_same_marks(&container.grade(&sample), &sample, everything);
}
