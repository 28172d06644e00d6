//! Extensions and manual marks, each with its reason.

use crate::Time;
use crate::spreadsheet::{Row, Table};
use crate::time::MINUTES_A_DAY;
use grader::course::Course;
use grader::{Error, Result};
use std::path::Path;

const STUDENT: [&str; 4] = ["student", "student id", "id", "username"];
const LONGEST_EXTENSION_DAYS: f64 = 366.0;

pub(crate) struct Adjustment {
    pub(super) line: usize,
    /// As the teacher wrote it.
    pub(super) student: String,
    pub(crate) change: Change,
    pub(crate) reason: String,
}

pub(crate) enum Change {
    Extension(Extension),
    /// In place of the grader's mark for one exercise.
    Exercise(String, f64),
    /// In place of the final score.
    Total(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extension {
    Minutes(i64),
    Until(Time),
}

impl Change {
    /// Whether the two set the same thing, so that only one of them could count.
    pub(super) fn clashes_with(&self, other: &Change) -> bool {
        match (self, other) {
            (Change::Exercise(one, _), Change::Exercise(other, _)) => one == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

pub(super) fn read(path: &Path, course: &Course, max_score: u32) -> Result<Vec<Adjustment>> {
    let table = Table::read(path, &STUDENT)?;
    let reason = table.column(&["reason"]);
    let reason = reason.ok_or_else(|| Error::in_file(path, "it has no column `reason`"))?;
    let mut adjustments = Vec::new();
    for row in &table.rows {
        let student = row.cell(table.column(&STUDENT));
        if student.is_empty() || row.cell(reason).is_empty() {
            return Err(table.error(row, "every row needs a student and a reason"));
        }
        // `7,5` in a file of commas would be read as 7, with the 5 in the next column.
        let mut surplus = row.cells.iter().skip(table.header.cells.len());
        if surplus.any(|cell| !cell.trim().is_empty()) {
            return Err(table.error(
                row,
                "it has more cells than the header. Put quotes around a cell that holds a comma",
            ));
        }
        let changes = changes(&table, row, course, max_score);
        for change in changes.map_err(|cause| table.error(row, cause))? {
            adjustments.push(Adjustment {
                line: row.line,
                student: student.to_owned(),
                change,
                reason: row.cell(reason).to_owned(),
            });
        }
    }
    Ok(adjustments)
}

fn changes(
    table: &Table,
    row: &Row,
    course: &Course,
    max_score: u32,
) -> std::result::Result<Vec<Change>, String> {
    let cell =
        |headings: &[&str]| Some(row.cell(table.column(headings))).filter(|text| !text.is_empty());
    let (mark, extension) = (cell(&["mark", "score", "points"]), cell(&["extension"]));
    let mut changes = Vec::new();
    match (mark, cell(&["exercise"])) {
        (Some(mark), Some(name)) => {
            let exercise = course
                .exercise(&name.to_lowercase())
                .ok_or(format!("there is no exercise `{name}`"))?;
            let mark = at_most(table.number(mark)?, exercise.max_score())?;
            changes.push(Change::Exercise(exercise.id.clone(), mark));
        }
        (Some(mark), None) => {
            let mark = at_most(table.number(mark)?, max_score)?;
            changes.push(Change::Total(mark));
        }
        (None, _) if extension.is_none() => {
            return Err("it has neither a `mark` nor an `extension`".into());
        }
        (None, Some(_)) => {
            return Err(
                "an extension is for the whole submission, so leave `exercise` empty".into(),
            );
        }
        (None, None) => {}
    }
    if let Some(text) = extension {
        changes.push(Change::Extension(read_extension(table, text)?));
    }
    Ok(changes)
}

/// A number of days, or else a time.
fn read_extension(table: &Table, text: &str) -> std::result::Result<Extension, String> {
    if let Ok(days) = table.number(text)
        && days <= LONGEST_EXTENSION_DAYS
    {
        let minutes = days * MINUTES_A_DAY as f64;
        return Ok(Extension::Minutes(minutes.round() as i64));
    }
    match text.parse() {
        Ok(time) => Ok(Extension::Until(time)),
        Err(cause) => Err(format!("{cause}, or give a number of days")),
    }
}

fn at_most(mark: f64, points: u32) -> std::result::Result<f64, String> {
    if mark > points.into() {
        return Err(format!(
            "the mark {mark} is more than the {points} points on offer"
        ));
    }
    Ok(mark)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn extension_of(cell: &str) -> Result<Extension> {
        let course = include_str!("../../../../exercises/course.toml");
        let course = Course::parse(course, Path::new("course.toml")).unwrap();
        let file = tempfile::NamedTempFile::new().unwrap();
        let text = format!("student;extension;reason\nada;{cell};Ill\n");
        std::fs::write(&file, text).unwrap();
        match read(file.path(), &course, 10)?[0].change {
            Change::Extension(extension) => Ok(extension),
            _ => panic!("`{cell}` was read as a mark"),
        }
    }

    #[test]
    fn a_date_is_never_taken_for_a_number_of_days() {
        assert_eq!(extension_of("1,5").unwrap(), Extension::Minutes(36 * 60));
        let first_of_december = "2026-12-01 23:59".parse().unwrap();
        assert_eq!(
            extension_of("01.12.2026").unwrap(),
            Extension::Until(first_of_december)
        );
        assert!(extension_of("1.12.26").is_err());
    }
}
