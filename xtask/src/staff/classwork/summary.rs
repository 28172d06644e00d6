//! What `batch` and `merge` say at the end.

use crate::{Ending, output};
use class::{Site, Summary};
use grader::render::harmless;
use grader::{Error, Result};
use std::path::Path;

/// The files have the rest.
const MOST_LINES: usize = 10;

/// Prints `summary`. A student who was not graded makes it an error, so that no script takes the
/// gradebook for complete.
pub(super) fn show(summary: &Summary, out: &Path) -> Result<Ending> {
    let path = |name: &str| out.join(name).display().to_string();
    let counts: Vec<String> = summary
        .counts
        .iter()
        .map(|(status, count)| format!("{count} {status}"))
        .collect();
    let counts = if counts.is_empty() {
        "no students".into()
    } else {
        counts.join(", ")
    };
    let mut lines = vec![match summary.site {
        Site::Plain => format!("Folder of submissions: {counts}."),
        site => format!("{site} download: {counts}."),
    }];

    let concerns = summary
        .concerns
        .iter()
        .map(|(student, text)| match student.as_str() {
            "" => text.clone(),
            student => format!("{student}: {text}"),
        });
    lines.extend(section(
        "Needs a person",
        &path("attention.csv"),
        concerns.collect(),
    ));
    let moves = summary.moves.iter().map(|moved| {
        let [before, after] = [&moved.before, &moved.after]
            .map(|mark| if mark.is_empty() { "nothing" } else { mark });
        format!("{}: {before} to {after} ({})", moved.student, moved.why)
    });
    lines.extend(section(
        "Marks that moved",
        &path("changes.csv"),
        moves.collect(),
    ));

    lines.extend([
        String::new(),
        format!("Grades     {}", path("grades.csv")),
        format!("Feedback   {}", path("feedback")),
        format!("Report     {}", path(class::CLASS_REPORT)),
    ]);
    if let Some(import) = &summary.import {
        let scale = import
            .out_of
            .map_or("not scaled: see --out-of".into(), |most| {
                format!("out of {most}")
            });
        lines.push(format!(
            "To upload  {} (`{}`, {scale})",
            import.path.display(),
            import.column
        ));
    }
    output::print(
        &lines
            .iter()
            .map(|line| harmless(line).replace('\n', " ") + "\n")
            .collect::<String>(),
    )?;
    match summary.not_graded {
        0 => Ok(Ending::Met),
        count => Err(Error::Grader(format!(
            "the grader failed on {count} of the submissions. Put the cause right and run the batch again"
        ))),
    }
}

fn section(title: &str, file: &str, items: Vec<String>) -> Vec<String> {
    if items.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![String::new(), format!("{title} ({file}):")];
    lines.extend(
        items
            .iter()
            .take(MOST_LINES)
            .map(|item| format!("  {item}")),
    );
    if items.len() > MOST_LINES {
        lines.push(format!("  and {} more", items.len() - MOST_LINES));
    }
    lines
}
