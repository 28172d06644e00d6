//! From the records to the files that people read. One record is in memory at a time.

mod feedback;
mod identical;
mod ledger;
mod mark;
mod misconceptions;
mod overview;

pub use ledger::Move;

use crate::papers::{Entry, Gradebook, Listing, Member, Presence, Register};
use crate::results::{Record, Results, Run, Status};
use crate::spreadsheet::{self, points};
use crate::{Shard, Site};
use grader::Result;
use identical::Identical;
use mark::Mark;
use overview::Overview;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The page for the next lecture, in the results folder.
pub const CLASS_REPORT: &str = "class.html";

/// What a run came to.
pub struct Summary {
    /// Where the download came from.
    pub site: Site,
    /// How many students have each status of `grades.csv`.
    pub counts: Vec<(&'static str, usize)>,
    /// How many the grader failed on.
    pub not_graded: usize,
    /// What needs a person: whose it is, if anyone's, and what.
    pub concerns: Vec<(String, String)>,
    /// The marks that differ from the last run's.
    pub moves: Vec<Move>,
    /// The gradebook that was filled, if one was.
    pub import: Option<Import>,
}

/// A filled gradebook.
pub struct Import {
    /// The file to upload.
    pub path: PathBuf,
    /// The heading of the column that was filled.
    pub column: String,
    /// What the marks were scaled to, if they were.
    pub out_of: Option<f64>,
}

pub(crate) fn publish(results: &Results, run: &Run, register: Register) -> Result<Summary> {
    let whole_class = |text: String| (String::new(), text);
    let strays = run
        .strays
        .iter()
        .map(|name| format!("`{name}` is nobody's submission, and was left out"));
    let mut concerns: Vec<_> = register
        .concerns
        .into_iter()
        .chain(strays)
        .map(whole_class)
        .collect();
    // Part of a class must not be uploaded for the whole.
    let mut gradebook = register.gradebook.filter(|_| run.shard == Shard::WHOLE);
    let (mut grades, mut marks) = (grades_header(run), BTreeMap::new());
    let (mut identical, mut overview) = (Identical::default(), Overview::new(run));

    for (id, member) in register
        .members
        .iter()
        .filter(|(id, _)| run.shard.holds(id))
    {
        let stem = match &member.presence {
            Presence::HandedIn(stem) => Some(stem),
            _ => None,
        };
        let record = stem.map(|stem| results.record(stem)).transpose()?;
        let (mark, unapplied) = Mark::new(member, record.as_ref(), run, &register.deadline);
        if let Some((stem, record)) = stem.zip(record.as_ref()) {
            let text = feedback::text(&member.name, record, &mark, run.max_score());
            results.write(&format!("feedback/{stem}.txt"), text.as_bytes())?;
            let page = feedback::page(&member.name, record, &mark, run.max_score());
            results.write(&format!("feedback/{stem}.html"), page.as_bytes())?;
        }
        let graded = record.as_ref().and_then(Record::graded);
        overview.add(
            id,
            &member.name,
            stem,
            &mark,
            graded.map(|graded| &graded.report),
        );
        if let Some(graded) = graded {
            identical.add(id, &graded.likeness);
        }
        let unentered = gradebook
            .as_mut()
            .and_then(|gradebook| enter(gradebook, id, member, &mark, run));
        let own = troubles(record.as_ref(), &mark)
            .into_iter()
            .chain(member.concerns.iter().cloned());
        concerns.extend(
            own.chain(unapplied)
                .chain(unentered)
                .map(|text| (id.clone(), text)),
        );
        grades.row(grades_row(id, member, record.as_ref(), &mark, run));
        marks.insert(id.clone(), mark);
    }
    for group in identical.wholly() {
        let text = format!(
            "the same code as {}, apart from layout and comments",
            group[1..].join(", ")
        );
        concerns.push((group[0].clone(), text));
    }

    results.write(CLASS_REPORT, overview.page().as_bytes())?;
    results.write("identical.csv", &identical.table())?;
    results.write("attention.csv", &attention(&concerns))?;
    let import = gradebook
        .map(|gradebook| write_import(results, &gradebook))
        .transpose()?;
    results.write("grades.csv", &grades.finish())?;
    let mut counts = BTreeMap::new();
    marks
        .values()
        .for_each(|mark| *counts.entry(mark.status).or_insert(0) += 1);
    Ok(Summary {
        site: run.site,
        not_graded: counts.get(&Status::NotGraded).copied().unwrap_or(0),
        counts: counts
            .into_iter()
            .map(|(status, count)| (status.word(), count))
            .collect(),
        concerns,
        moves: ledger::update(results, marks, &run.standards)?,
        import,
    })
}

/// What about the upload itself needs a person. A score set by hand shows that one has looked.
fn troubles(record: Option<&Record>, mark: &Mark) -> Vec<String> {
    match (mark.status, record.and_then(Record::graded)) {
        _ if mark.is_by_hand => Vec::new(),
        (Status::Absent, _) => Vec::new(),
        (status, None) => vec![format!(
            "{}: {}",
            status.word(),
            mark.notes.first().map_or("", String::as_str)
        )],
        (_, Some(graded)) => {
            let left_out = graded.report.notices.iter().take(graded.intake_notices);
            let lost_marks = graded.report.score < graded.report.max_score;
            let mut troubles: Vec<String> = left_out
                .filter(|notice| lost_marks && notice.contains("left out"))
                .cloned()
                .collect();
            if graded.likeness.is_empty() {
                troubles.push("no exercise was started. Is it the right upload?".into());
            }
            troubles
        }
    }
}

/// Says why, if a mark could not be entered and nothing else will say so.
fn enter(
    gradebook: &mut Gradebook,
    id: &str,
    member: &Member,
    mark: &Mark,
    run: &Run,
) -> Option<String> {
    match gradebook.enter(id, mark.score?, run.max_score()) {
        Entry::Made => None,
        Entry::Excused => Some("excused in the gradebook, so the mark was not entered".into()),
        Entry::NoRow if member.listing != Listing::Sound => None,
        Entry::NoRow => {
            Some("has no row of their own in the gradebook, so the mark was not entered".into())
        }
    }
}

fn write_import(results: &Results, gradebook: &Gradebook) -> Result<Import> {
    results.write(&gradebook.file_name(), &gradebook.bytes())?;
    Ok(Import {
        path: results.path(&gradebook.file_name()),
        column: gradebook.heading().to_owned(),
        out_of: gradebook.maximum,
    })
}

fn grades_header(run: &Run) -> spreadsheet::Writer {
    let exercises = run.exercises.iter().map(|(id, _)| id.as_str());
    let first = ["student", "status", "score", "max_score"].into_iter();
    spreadsheet::Writer::new(first.chain(exercises).chain([
        "name",
        "attempt",
        "late",
        "late_percent",
        "note",
    ]))
}

fn grades_row(
    id: &str,
    member: &Member,
    record: Option<&Record>,
    mark: &Mark,
    run: &Run,
) -> Vec<String> {
    let figure = |score: Option<f64>| score.map(points).unwrap_or_default();
    let mut row = vec![
        id.to_owned(),
        mark.status.word().into(),
        figure(mark.score),
        run.max_score().to_string(),
    ];
    row.extend(
        run.exercises
            .iter()
            .map(|(id, _)| figure(mark.exercises.get(id).map(|part| part.score))),
    );
    row.extend([
        member.name.clone(),
        record
            .map(|record| feedback::attempt(&record.student))
            .unwrap_or_default(),
        mark.lateness.to_string(),
        figure(Some(mark.late_percent).filter(|&percent| percent > 0.0)),
        mark.notes.join("; "),
    ]);
    row
}

fn attention(concerns: &[(String, String)]) -> Vec<u8> {
    let mut table = spreadsheet::Writer::new(["student", "concern"]);
    concerns
        .iter()
        .for_each(|(student, text)| table.row([student, text]));
    table.finish()
}
