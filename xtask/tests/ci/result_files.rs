//! The four outputs of `score`, on good, bad and hostile submissions.

use crate::fixture::{self, BFS, BLOCKS, LISTS, Sample, json, line_with};
use crate::job::Job;
use serde_json::{Value, json};
use std::fs;

const SEED: &str = "8675309112358";

#[test]
fn every_file_has_the_marks_and_points_at_the_function() {
    let sample = Sample::of(&[LISTS, BFS]);
    sample.edit(BFS, "pop_front", "pop_back");
    fs::write(sample.top().join("summary.md"), "An earlier step's line.").unwrap();
    let report = sample.score("lists,dfs,bfs").0;
    let job = Job::run(
        &sample,
        &["exercises", "--only", "lists,dfs,bfs", "--min", "100"],
        1,
    );

    let line = line_with(&sample.source(BFS), "pub fn bfs");
    let place = format!("::error file=exercises/06-bfs/src/lib.rs,line={line},title=bfs%3A ");
    let [bfs, dfs] = job.commands()[..] else {
        panic!("{}", job.log)
    };
    assert!(bfs.starts_with(&place), "{bfs}");
    assert!(dfs.starts_with("::error title=dfs%3A not started"), "{dfs}");

    let heading = format!(
        "line.\n## {} of {} points",
        report["score"], report["max_score"]
    );
    assert!(job.summary.contains(&heading), "{}", job.summary);
    assert!(
        job.summary
            .contains("| lists | `make_pairs` | 4/4 | passed |")
    );

    assert_eq!(job.junit_texts("testcase").len(), 5);
    assert_eq!(job.junit_texts("failure").len(), 2);
    assert!(
        job.junit
            .contains(r#"name="signpost" tests="5" failures="2" errors="0""#)
    );
    assert!(job.junit.contains(&format!(
        r#"file="exercises/06-bfs/src/lib.rs" line="{line}""#
    )));

    assert_eq!(job.gradescope["score"], report["score"]);
    let score = report["score"].as_f64().unwrap();
    assert!(score.fract() > 0.0, "the sample must earn a fraction");
    assert_eq!(job.classroom["score"], score.floor() as u64);
    assert_eq!(job.classroom["max-score"], report["max_score"]);
    for (index, task) in report["tasks"].as_array().unwrap().iter().enumerate() {
        let test = &job.gradescope["tests"][index];
        assert_eq!(
            [&test["score"], &test["max_score"]],
            [&task["score"], &task["max_score"]]
        );
        assert_eq!(
            job.classroom["tests"][index]["score"],
            task["score"].as_f64().unwrap().floor() as u64
        );
        assert_eq!(test["status"] == "passed", task["status"] == "passed");
        assert_eq!(
            [&test["output_format"], &test["visibility"]],
            ["text", "visible"]
        );
        assert_eq!(
            job.classroom["tests"][index]["passed"],
            task["status"] == "passed"
        );
    }
    assert_eq!(job.gradescope["tests"][4]["number"], "3.1");
    for text in job.everything() {
        assert!(text.contains("cargo xtask rerun bfs/"), "{text}");
    }
}

#[test]
fn a_compile_error_is_marked_on_its_own_line_from_any_folder() {
    let sample = Sample::of(&[LISTS]);
    sample.append(LISTS, "mod more;\n");
    sample.begin_with(LISTS, "make_pairs", "more::f();");
    sample.write("04-lists/src/more.rs", "\n\npub fn f() { let = ; }\n");
    sample.write("course.toml", fixture::course_file());
    for (folder, path) in [
        ("", None),
        ("", Some(".")),
        ("exercises/04-lists", None),
        ("exercises", Some("04-lists")),
    ] {
        let mut command = fixture::signpost();
        command
            .current_dir(sample.top().join(folder))
            .env("GITHUB_WORKSPACE", sample.top());
        command.env_remove("GITHUB_STEP_SUMMARY");
        command
            .args(["score", "--only", "lists", "--github"])
            .args(path);
        let log = fixture::stdout(&mut command, 0);
        assert_eq!(log.matches("::error").count(), 1, "{log}");
        assert!(
            log.contains("::error file=exercises/04-lists/src/more.rs,line=3,"),
            "{log}"
        );
    }
}

#[test]
fn what_a_student_writes_stays_text() {
    let hostile = r#""\n::error::forged\n  ::stop-commands::x\r::add-mask::0\n##[error]forged\n````\n<img src=x>]]>&amp;%0A\u{1b}[31m\0\u{ffff}""#;
    let sample = Sample::of(&[LISTS]);
    let fail = format!(
        "let text = {hostile}; println!(\"{{text}}\"); assert!(text.is_empty(), \"{{text}}\");"
    );
    sample.begin_with(LISTS, "make_pairs", &fail);
    sample.begin_with(LISTS, "remove_seen", &format!("compile_error!({hostile});"));
    sample.write("04-lists/src/x\n::error::forged ##[error].txt", "");

    for flags in [&[][..], &["--json"]] {
        let job = Job::run(
            &sample,
            &[&["exercises", "--only", "lists"], flags].concat(),
            0,
        );
        let commands = job.commands();
        assert_eq!(commands.len(), 2, "{}", job.log);
        for command in commands {
            assert!(command.starts_with("::error file=exercises/04-lists/src/lib.rs,line="));
            assert!(command.contains("&amp;%250A"), "{command}");
        }
        for text in job.junit_texts("failure") {
            assert!(text.contains("<img src=x>]]>&amp;"), "{text}");
        }
        let prose = outside_code_blocks(&job.summary);
        assert!(
            job.summary.contains("<img") && !prose.contains("<img") && !prose.contains("forged")
        );
        if !flags.is_empty() {
            let report: Value = serde_json::from_str(job.log.lines().next().unwrap()).unwrap();
            assert!(report.to_string().contains("##[error]forged"));
        }
    }
}

/// By CommonMark's rule for fences.
fn outside_code_blocks(markdown: &str) -> String {
    let (mut prose, mut open) = (String::new(), 0);
    for line in markdown.lines() {
        let ticks = line
            .trim_start()
            .chars()
            .take_while(|&letter| letter == '`')
            .count();
        match open {
            0 if ticks >= 3 => open = ticks,
            0 => prose += line,
            _ if ticks >= open => open = 0,
            _ => {}
        }
    }
    prose
}

#[test]
fn an_unusable_submission_is_told_why() {
    let sample = Sample::of(&[]);
    fs::write(sample.top().join("work.zip"), "%PDF-1.7").unwrap();
    let job = Job::run(&sample, &["work.zip", "--only", "lists"], 2);
    for text in job.everything() {
        assert!(
            text.contains("cannot be used") && text.contains("PDF"),
            "{text}"
        );
    }
    assert_eq!(job.junit_texts("failure").len(), 1);
    assert_eq!(job.gradescope["score"], 0);
    assert_eq!(job.classroom["max-score"], 16);
}

#[test]
fn a_fault_of_the_grader_or_the_staff_is_no_zero() {
    let sample = Sample::of(&[LISTS]);
    fs::write(sample.top().join("course.toml"), "format = ").unwrap();
    fs::write(sample.top().join("seed"), format!("seed = {SEED}")).unwrap();
    let command = |arguments: &[&str]| Job::command(&sample, arguments);
    let mut no_compiler = command(&["exercises"]);
    no_compiler.env("RUSTC", "no-such-rustc");
    let mut no_user = command(&["exercises", "--only", "lists"]);
    no_user.env("SIGNPOST_FIRST_UID", "nobody");
    let faults = [
        (no_compiler, 3),
        (no_user, 3),
        (command(&["exercises", "--only", "lab-99"]), 2),
        (command(&["exercises", "--course", "."]), 2),
        (command(&["exercises", "--seed-file", "seed"]), 2),
        (command(&["elsewhere"]), 2),
    ];
    for (mut command, code) in faults {
        let _ = fs::remove_dir_all(sample.top().join("out"));
        let _ = fs::remove_file(sample.top().join("summary.md"));
        let job = Job::of(&sample, &mut command, code);
        for text in job.everything() {
            assert!(
                text.contains("NOT GRADED") && !text.contains(SEED),
                "{text}"
            );
            assert!(!text.contains("before it finished"), "{text}");
        }
        assert_eq!(job.junit_texts("error").len(), 1);
        assert_eq!(job.gradescope["score"], -1);
        assert_eq!(job.classroom["max-score"], 0);
        assert_eq!(job.classroom["tests"][0]["passed"], false);
    }
}

#[cfg(unix)]
#[test]
fn a_killed_run_does_not_leave_the_last_marks() {
    let sample = Sample::of(&[LISTS]);
    let arguments = ["exercises", "--only", "lists"];
    assert_eq!(Job::run(&sample, &arguments, 0).gradescope["score"], 16);

    let rustc = sample.top().join("rustc");
    crate::fixture::stand_in(&rustc, "kill -9 $PPID");
    Job::command(&sample, &arguments)
        .env("RUSTC", rustc)
        .assert()
        .interrupted();
    assert_eq!(json(&sample.top().join("out/results.json"))["score"], -1);
}

#[test]
fn a_hidden_case_and_its_seed_are_in_no_output() {
    let sample = Sample::hard_coded();
    fs::write(sample.top().join("seed"), format!("\u{feff}{SEED}\r\n")).unwrap();
    let arguments = ["exercises", "--only", "lists", "--seed-file", "seed"];
    let job = Job::run(&sample, &arguments, 0);
    // With --show-hidden, the terminal alone shows them.
    let shown = Job::run(&sample, &[&arguments[..], &["--show-hidden"]].concat(), 0);
    let [log, files @ ..] = shown.everything();
    assert!(log.contains("secret"), "{log}");
    for text in job.everything().into_iter().chain(files) {
        assert!(text.contains("a hidden case"), "{text}");
        assert!(!text.contains("secret") && !text.contains(SEED), "{text}");
    }
}

#[test]
fn only_an_admissible_heuristic_is_on_the_leaderboard() {
    let sample = Sample::of(&[BLOCKS]);
    let report = sample.score("blocks");
    let expansions = &report.task("blocks_heuristic")["measures"]["expansions"];
    let leaderboard = || {
        Job::run(&sample, &["exercises", "--only", "blocks"], 0).gradescope["leaderboard"].take()
    };
    assert!(expansions.is_u64());
    assert_eq!(
        leaderboard(),
        json!([{ "name": "blocks_heuristic expansions", "value": expansions, "order": "asc" }])
    );
    sample.edit(BLOCKS, "{ 2 } else { 1 }", "{ 3 } else { 1 }");
    assert_eq!(leaderboard(), json!([]));
}

#[test]
fn a_forgotten_file_name_overwrites_nothing() {
    let sample = Sample::of(&[LISTS]);
    let (source, before) = (
        sample.path().join("04-lists/src/lib.rs"),
        sample.source(LISTS),
    );
    let error = fixture::stderr(
        fixture::signpost().args(["score", "--junit"]).arg(source),
        2,
    );
    assert!(error.contains("must end in .xml"), "{error}");
    assert_eq!(sample.source(LISTS), before);
}
