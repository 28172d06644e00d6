//! `feedback/STUDENT.txt`, which is meant to be handed back. It holds no seed and no hidden case.

use super::mark::Mark;
use crate::download::Student;
use crate::results::Record;
use crate::spreadsheet::points;
use grader::render::{self, harmless};

pub(super) fn text(name: &str, record: &Record, mark: &Mark, max_score: u32) -> String {
    let student = &record.student;
    let mut lines = vec![
        ("Student", format!("{} {name}", student.id)),
        ("Attempt", attempt(student)),
        ("Files", student.entries.join(", ")),
        match mark.score {
            Some(score) => ("Score", format!("{}/{max_score}", points(score))),
            None => ("Status", mark.status.word().replace('_', " ")),
        },
    ];
    lines.extend(mark.notes.iter().map(|note| ("Note", note.clone())));
    let mut body = String::new();
    if let Some(report) = record.graded().map(|graded| &graded.report) {
        lines.push(("Sources", report.fingerprint.clone()));
        lines.push((
            "Course",
            format!("version {}, {}", report.course_version, report.compiler),
        ));
        let coloured = render::terminal(report, &|case| format!("cargo xtask rerun {case}"));
        body = format!("\n{}", anstream::adapter::strip_str(&coloured));
    }
    let line = |(label, text): &(&str, String)| {
        format!(
            "{label:8} {}\n",
            harmless(text.trim_end()).replace('\n', " ")
        )
    };
    lines.iter().map(line).collect::<String>() + &body
}

/// Which attempt counted.
pub(super) fn attempt(student: &Student) -> String {
    let time = student
        .time
        .map(|time| format!(" at {time}"))
        .unwrap_or_default();
    format!("{0} of {0}{time}", student.attempts)
}
