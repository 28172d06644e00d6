//! `feedback/STUDENT.txt` and `.html`, which are meant to be handed back. They hold no seed and no
//! hidden case.

use super::mark::Mark;
use crate::download::Student;
use crate::results::Record;
use crate::spreadsheet::points;
use feedback::Feedback;
use grader::render::{self, harmless};

pub(super) fn text(name: &str, record: &Record, mark: &Mark, max_score: u32) -> String {
    let student = &record.student;
    let mut lines = vec![("Student", format!("{} {name}", student.id))];
    lines.extend(upload(student));
    lines.push(match mark.score {
        Some(score) => ("Score", format!("{}/{max_score}", points(score))),
        None => ("Status", mark.status.words()),
    });
    lines.extend(mark.notes.iter().map(|note| ("Note", note.clone())));
    let mut body = String::new();
    if let Some(report) = record.graded().map(|graded| &graded.report) {
        lines.extend(feedback::sources(report));
        body = format!("\n{}", render::plain_text(report));
    }
    let line = |(label, text): &(&str, String)| {
        format!(
            "{label:8} {}\n",
            harmless(text.trim_end()).replace('\n', " ")
        )
    };
    lines.iter().map(line).collect::<String>() + &body
}

pub(super) fn page(name: &str, record: &Record, mark: &Mark, max_score: u32) -> String {
    let student = &record.student;
    let report = record.graded().map(|graded| &graded.report);
    let mut facts = vec![("Student", student.id.clone())];
    facts.extend(upload(student));
    facts.extend(report.into_iter().flat_map(feedback::sources));
    let outcome = match mark.score {
        Some(score) => Ok((score, max_score)),
        None => Err(mark.status.words()),
    };
    let page = Feedback {
        title: if name.is_empty() { &student.id } else { name }.to_owned(),
        outcome,
        notes: mark.notes.clone(),
        facts,
        report,
    };
    page.html()
}

fn upload(student: &Student) -> [(&'static str, String); 2] {
    [
        ("Attempt", attempt(student)),
        ("Files", student.entries.join(", ")),
    ]
}

/// Which attempt counted.
pub(super) fn attempt(student: &Student) -> String {
    let time = student
        .time
        .map(|time| format!(" at {time}"))
        .unwrap_or_default();
    format!("{0} of {0}{time}", student.attempts)
}
