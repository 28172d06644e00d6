//! The terminal report: a short table, then the first failure of each task.
//!
//! The text holds colour codes. Print it through `anstream`, which drops them unless it is writing to
//! a terminal.

use super::harmless;
use crate::report::{CheckReport, CheckStatus, FailureReport, Report, Status, TaskReport};
use anstyle::{AnsiColor, Style};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const LABEL_WIDTH: usize = 11;
const TEXT_WIDTH: usize = 84;

/// Gives the command that reruns a case, from the case's id.
type Rerun<'a> = &'a dyn Fn(&str) -> String;

/// The whole report.
pub fn terminal(report: &Report, rerun: Rerun<'_>) -> String {
    let mut sections = vec![table(report)];
    sections.extend(
        report
            .notices
            .iter()
            .map(|notice| format!("{BOLD}Note:{BOLD:#} {}\n", harmless(notice))),
    );
    for (index, task) in report.tasks.iter().enumerate() {
        // One syntax error stops a whole crate, and is worth reading once.
        let repeats =
            |earlier: &TaskReport| task.message.is_some() && earlier.message == task.message;
        let mut task = task.clone();
        if report.tasks[..index].iter().any(repeats) {
            task.message = None;
        }
        sections.extend(feedback(&task, rerun));
    }
    sections.join("\n")
}

/// The whole report with no colour, for a student who has the work in a handout.
pub fn plain_text(report: &Report) -> String {
    anstream::adapter::strip_str(&terminal(report, &rerun_command)).to_string()
}

/// The command that reruns a case, for a student who has the work in a handout.
pub fn rerun_command(case_id: &str) -> String {
    format!("cargo xtask rerun {case_id}")
}

fn table(report: &Report) -> String {
    let width = |name: fn(&TaskReport) -> &String| {
        report
            .tasks
            .iter()
            .map(|task| name(task).len())
            .fold(8, usize::max)
    };
    let (exercise_width, task_width) = (width(|task| &task.exercise), width(|task| &task.id));
    let row = |exercise: &str, task: &str, score: &str| {
        format!("{exercise:exercise_width$}  {task:task_width$}  {score:>10}")
    };

    let heading = row("Exercise", "Task", "Score");
    let mut table = format!("{BOLD}{heading}  Status{BOLD:#}\n");
    let same_exercise = |one: &TaskReport, other: &TaskReport| one.exercise == other.exercise;
    for tasks in report.tasks.chunk_by(same_exercise) {
        let first = &tasks[0];
        if tasks.len() > 1 && tasks.iter().all(|task| task.status == Status::NotStarted) {
            let max_score: u32 = tasks.iter().map(|task| task.max_score).sum();
            let (count, score) = (format!("({} tasks)", tasks.len()), format!("0/{max_score}"));
            table += &format!(
                "{}  {}\n",
                row(&first.exercise, &count, &score),
                status(first)
            );
            continue;
        }
        for (index, task) in tasks.iter().enumerate() {
            let exercise = if index == 0 { &task.exercise } else { "" };
            let score = format!("{}/{}", task.score, task.max_score);
            table += &format!("{}  {}\n", row(exercise, &task.id, &score), status(task));
        }
    }
    let total = row(
        "Total",
        "",
        &format!("{}/{}", report.score, report.max_score),
    );
    table + &format!("{BOLD}{total}{BOLD:#}\n")
}

fn status(task: &TaskReport) -> String {
    let style = match task.status {
        Status::Passed => AnsiColor::Green.on_default(),
        Status::Partial | Status::Blocked => AnsiColor::Yellow.on_default(),
        Status::Failed | Status::CompileError | Status::NotGraded => AnsiColor::Red.on_default(),
        Status::NotStarted => DIM,
    };
    let repair = task.repaired.then(|| "compile error repaired".to_owned());
    let causes: Vec<String> = repair.into_iter().chain(task.diagnoses.clone()).collect();
    let causes = if causes.is_empty() {
        String::new()
    } else {
        format!(": {}", causes.join(", "))
    };
    format!("{style}{}{style:#}{causes}", task.status.words())
}

/// What there is to say about one task, if anything.
pub fn feedback(task: &TaskReport, rerun: Rerun<'_>) -> Option<String> {
    feedback_within(task, rerun, usize::MAX)
}

/// As [`feedback`], with its prose wrapped for a terminal of so many `columns`.
pub fn feedback_within(task: &TaskReport, rerun: Rerun<'_>, columns: usize) -> Option<String> {
    let width = columns
        .saturating_sub(LABEL_WIDTH + 3)
        .clamp(20, TEXT_WIDTH);
    let wrap = |text: &str| wrap(text, width);
    let mut body = String::new();
    body.extend(task.reason.iter().map(|text| field("Points", &wrap(text))));
    body.extend(helpers(task).map(|text| field("Helpers", &wrap(&text))));
    if let Some(message) = &task.message {
        body.extend(
            harmless(message)
                .lines()
                .map(|line| format!("  {line}").trim_end().to_owned() + "\n"),
        );
    }
    let mut heading = if task.repaired {
        "does not compile"
    } else {
        task.status.words()
    }
    .to_owned();
    if let Some((check, failure)) = task.first_failure() {
        heading = format!("fails the check `{}`", check.id);
        body += &failure_fields(failure, rerun, width);
        body += &other_checks(task, check);
        body += &other_hidden_cases(task, check, rerun, width);
    }
    body.extend(task.notes.iter().map(|note| field("Note", &wrap(note))));
    (!body.is_empty()).then(|| format!("{BOLD}{}: {heading}{BOLD:#}\n{body}", task.id))
}

/// What the faulty tasks that `task` calls did to its marks, if there are any.
pub fn helpers(task: &TaskReport) -> Option<String> {
    let names: Vec<_> = task
        .faulty_helpers
        .iter()
        .map(|id| format!("`{id}`"))
        .collect();
    let (is, does) = match names.len() {
        0 => return None,
        1 => ("is", "does"),
        _ => ("are", "do"),
    };
    let names = names.join(", ");
    Some(if task.follow_through {
        format!(
            "Your {names} {is} missing or {does} not pass, so this task was marked on the reference helpers."
        )
    } else {
        format!("This task is blocked by your {names}, which {does} not pass yet. Start there.")
    })
}

fn failure_fields(failure: &FailureReport, rerun: Rerun<'_>, width: usize) -> String {
    let wrap = |text: &str| wrap(text, width);
    let mut text = String::new();
    let evidence = failure.evidence.as_ref();
    match evidence {
        Some(evidence) => {
            text += &field("Case", &evidence.case);
            text += &field("Your code", &wrap(&evidence.observed));
        }
        None => {
            text += &field("Case", "a hidden case");
            text.extend(
                failure
                    .hidden
                    .iter()
                    .map(|hidden| field("Your code", &wrap(&hidden.observed))),
            );
        }
    }
    text += &field("Promise", &wrap(&failure.promise));
    if let Some(detail) = evidence.and_then(|evidence| evidence.detail.as_ref()) {
        text += &field("But", &wrap(detail));
    }
    for diagnosis in &failure.diagnoses {
        text += &field(
            "Diagnosis",
            &format!("{}\n{}", diagnosis.id, wrap(&diagnosis.advice)),
        );
    }
    if let Some(printed) = evidence.and_then(|evidence| evidence.printed.as_ref()) {
        let quoted: String = printed.lines().map(|line| format!("| {line}\n")).collect();
        text += &field("Printed", &quoted);
    }
    text.extend(match evidence {
        Some(evidence) => Some(field("Rerun", &rerun(&evidence.rerun_arguments()))),
        None => failure
            .hidden
            .as_ref()
            .map(|hidden| field("Try", &wrap(&hidden.advice))),
    });
    text
}

/// For staff who asked to see them, the hidden cases that the other checks fail.
fn other_hidden_cases(
    task: &TaskReport,
    shown: &CheckReport,
    rerun: Rerun<'_>,
    width: usize,
) -> String {
    let others = task.checks.iter().filter(|check| check.id != shown.id);
    let cases = others.filter_map(|check| {
        let failure = check.failure.as_ref()?;
        let heading = format!(
            "{BOLD}{}: fails the check `{}`{BOLD:#}\n",
            task.id, check.id
        );
        (failure.hidden.is_some() && failure.evidence.is_some())
            .then(|| heading + &failure_fields(failure, rerun, width))
    });
    cases.collect()
}

/// Names the other checks that did not pass, so that the score can be worked out.
fn other_checks(task: &TaskReport, shown: &CheckReport) -> String {
    let list = |label: &str, status: CheckStatus| {
        let checks = task
            .checks
            .iter()
            .filter(|check| check.status == status && check.id != shown.id);
        let ids: Vec<&str> = checks.map(|check| check.id.as_str()).collect();
        field(label, &ids.join(", "))
    };
    list("Also fails", CheckStatus::Failed) + &list("Not run", CheckStatus::Skipped)
}

/// `text` beside `label`. Empty if `text` is.
fn field(label: &str, text: &str) -> String {
    let mut lines = String::new();
    for (index, line) in harmless(text).lines().enumerate() {
        let label = if index == 0 { label } else { "" };
        lines += &format!("  {DIM}{label:LABEL_WIDTH$}{DIM:#} {}\n", line.trim_end());
    }
    lines
}

fn wrap(text: &str, width: usize) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(width)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}
