//! The tree that Dolos and JPlag read.

use crate::results::{self, Results};
use crate::spreadsheet;
use grader::course::Course;
use grader::{Error, Result, Submission, intake, write_whole};
use std::path::Path;

/// Dolos compares files, so each student's code is joined into one.
const FILE: &str = "submission.rs";

/// Writes the started exercises of every graded student in the results `folder` to `out`, with the
/// `starter` code to ignore. Gives the number of students.
///
/// # Errors
///
/// If there are no results, or `out` is not empty or cannot be written.
pub fn export(
    folder: &Path,
    out: &Path,
    only: &[String],
    starter: &Submission,
    course: &Course,
) -> Result<usize> {
    let (results, run) = Results::finished(folder)?;
    if out
        .read_dir()
        .is_ok_and(|mut entries| entries.next().is_some())
    {
        return Err(Error::in_file(
            out,
            "it is not empty, and what is there would be compared too. Choose a new folder",
        ));
    }
    let mut wanted: Vec<String> = course
        .select(only)?
        .iter()
        .map(|exercise| exercise.id.clone())
        .collect();
    wanted.retain(|id| run.standards.contains_key(id));

    let mut info = spreadsheet::Writer::new(["filename", "label", "created_at", "full_name"]);
    let mut count = 0;
    for (stem, student) in run.own_students() {
        let record = results.record(stem)?;
        let is_started = |id: &&String| {
            record
                .graded()
                .is_some_and(|graded| graded.likeness.contains_key(*id))
        };
        let started: Vec<String> = wanted.iter().filter(is_started).cloned().collect();
        if started.is_empty() {
            continue;
        }
        let submission = intake::read(&results.path(&results::sources_name(stem)), course)?;
        let file = format!("students/{stem}/{FILE}");
        write_whole(&out.join(&file), joined(&submission, &started).as_bytes())?;
        let time = student
            .time
            .map(|time| time.to_string())
            .unwrap_or_default();
        let name = if student.name.is_empty() {
            &student.id
        } else {
            &student.name
        };
        info.row([file.as_str(), "student", &time, name]);
        count += 1;
    }
    let starter = joined(starter, &wanted);
    write_whole(&out.join("starter").join(FILE), starter.as_bytes())?;
    write_whole(&out.join("info.csv"), &info.finish())?;
    Ok(count)
}

fn joined(submission: &Submission, exercises: &[String]) -> String {
    let mut joined = String::new();
    for id in exercises {
        for (path, text) in submission
            .exercises
            .get(id)
            .iter()
            .flat_map(|sources| &sources.files)
        {
            joined += &format!("// {id}/src/{path}\n{text}\n");
        }
    }
    joined
}
