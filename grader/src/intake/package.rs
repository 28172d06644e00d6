//! The zip that a student hands in.

use super::Submission;
use crate::course::{Course, versioned_toml};
use crate::{Error, Result};
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

/// The file in a package that gives its format.
pub(super) const LABEL: &str = "signpost-package.toml";
const FORMAT: u32 = 1;

/// The bytes of the zip for `submission`. They depend on the sources and on nothing else.
///
/// # Errors
///
/// If an exercise adds a dependency.
pub fn pack(submission: &Submission, course: &Course) -> Result<Vec<u8>> {
    let mut entries = vec![(LABEL.to_owned(), format!("format = {FORMAT}\n"))];
    for exercise in &course.exercises {
        let Some(sources) = submission.exercises.get(&exercise.id) else {
            continue;
        };
        if let Some(name) = sources.added_dependencies.first() {
            return Err(Error::Input(format!(
                "{}/Cargo.toml adds the dependency `{name}`. The grader builds your sources with no \
                 network, against std and the course's crates alone, so remove it and what uses it",
                sources.folder
            )));
        }
        for (path, text) in &sources.files {
            entries.push((
                format!("exercises/{}/src/{path}", exercise.folder()),
                text.clone(),
            ));
        }
    }
    zip(&entries).map_err(Error::cannot("make the zip"))
}

fn zip(entries: &[(String, String)]) -> zip::result::ZipResult<Vec<u8>> {
    // Stored, because a compressor's output may change with its version.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Stored)
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        writer.start_file(name, options)?;
        writer.write_all(text.as_bytes())?;
    }
    Ok(writer.finish()?.into_inner())
}

/// Refuses a package from a newer Signpost, which this one might misread.
pub(super) fn check_label(text: &str) -> std::result::Result<(), String> {
    versioned_toml::<serde::de::IgnoredAny>(text, FORMAT)
        .map(drop)
        .map_err(|cause| format!("{LABEL}: {cause}"))
}
