//! From a save to its verdict, in a `watch` that is already running.

use super::cargo;
use super::students::Students;
use crate::chores::bench::harness::Harness;
use crate::chores::bench::line::Line;
use crate::chores::bench::spread::Spread;
use crate::chores::bench::usage;
use grader::course::Exercise;
use grader::intake::Files;
use grader::{Error, Result};
use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::time::Instant;

/// Their answers build tables, and so may take longer.
const WITH_TABLES: [&str; 2] = ["patterns", "cube"];

pub(super) fn measure(harness: &Harness<'_>) -> Result<Vec<Line>> {
    let students = Students::new(harness)?;
    let handout = harness.scratch("whole-course");
    usage::measure(students.signpost("handout --out").arg(&handout))?;
    let (course, folder) = (students.course(), handout.join("exercises"));
    for exercise in &course.exercises {
        students.write_exercise(&exercise.id, &folder)?;
    }
    let mut watch = Watch::start(&handout)?;
    watch.read_up_to("ready:")?;

    let mut lines = Vec::new();
    for exercise in &course.exercises {
        let id = &exercise.id[..];
        let mut save = |files: &Files, is_right: bool| {
            let saved = Instant::now();
            students.write_files(id, files, &folder)?;
            let verdict = watch.read_up_to(&format!("verdict: {id} "))?;
            let seconds = saved.elapsed().as_secs_f64();
            if verdict.contains(" passed ") != is_right {
                return Err(Error::Grader(format!("a known answer got `{verdict}`")));
            }
            // Those that use it are graded next, and the next save must not find them running.
            for _ in course
                .exercises
                .iter()
                .filter(|other| other.uses.contains(&exercise.id))
            {
                watch.read_up_to("verdict:")?;
            }
            Ok(seconds)
        };
        let wrong = mistakes(&students, exercise, harness.runs)?;
        let wrong: Vec<f64> = wrong
            .iter()
            .map(|files| save(files, false))
            .collect::<Result<_>>()?;
        let [right] = harness.in_turn([&mut |_| save(students.reference(id), true)])?;
        let (right, wrong) = (Spread::of(right), Spread::of(wrong));
        let limit = if WITH_TABLES.contains(&id) { 2.0 } else { 0.5 };
        let line = Line::new(format!("Save to verdict, `{id}`"), format!("right {right}"))
            .and(format!("wrong {wrong}"));
        lines.push(line.target(
            format!("{limit} s"),
            right.median.max(wrong.median) <= limit,
        ));
    }
    Ok(lines)
}

/// So many of the known misconceptions, evenly spread. Those that have every task are preferred.
fn mistakes(students: &Students<'_>, exercise: &Exercise, count: usize) -> Result<Vec<Files>> {
    let answers = students.known_answers(&exercise.id)?.into_iter();
    let all = answers.filter(|answer| answer.is_misconception());
    let all =
        Vec::from_iter(all.filter_map(|mut answer| {
            Some(answer.submission.exercises.remove(&exercise.id)?.files)
        }));
    let is_whole = |files: &&Files| {
        exercise
            .task_ids()
            .iter()
            .all(|task| files["lib.rs"].contains(&format!("fn {task}")))
    };
    let whole = Vec::from_iter(all.iter().filter(is_whole));
    let pool = if whole.is_empty() {
        all.iter().collect()
    } else {
        whole
    };
    Ok((0..count)
        .map(|nth| pool[nth * pool.len() / count].clone())
        .collect())
}

struct Watch {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Watch {
    /// The handout builds its own tool, which is less optimised than the staff's.
    fn start(handout: &Path) -> Result<Watch> {
        let mut command = cargo(handout, "xtask watch");
        command.stdin(Stdio::null()).stdout(Stdio::piped());
        let mut child = command.spawn().map_err(Error::cannot("start `watch`"))?;
        let output = child.stdout.take().ok_or_else(ended)?;
        Ok(Watch {
            child,
            output: BufReader::new(output).lines(),
        })
    }

    /// The next line that begins with `start`.
    fn read_up_to(&mut self, start: &str) -> Result<String> {
        let mut lines = self.output.by_ref().map_while(std::io::Result::ok);
        lines.find(|line| line.starts_with(start)).ok_or_else(ended)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn ended() -> Error {
    Error::Grader("`watch` ended before its verdict".into())
}
