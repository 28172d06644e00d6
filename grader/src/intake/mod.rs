//! From a folder or a zip to a [`Submission`], and back to a zip. Only source files are taken.

mod archive;
mod folder;
mod layout;
mod manifest;
mod package;
mod submission;

pub use package::pack;
pub use submission::{Files, Sources, Submission};

use crate::course::Course;
use crate::{Error, Result};
use layout::Collector;
use std::path::Path;

/// Reads the submission in the folder or zip at `path`.
///
/// # Errors
///
/// If it cannot be read, is past a limit, holds no exercise, or holds two different copies of one.
pub fn read(path: &Path, course: &Course) -> Result<Submission> {
    let mut collector = Collector::new(course);
    let collected = match path.metadata() {
        Ok(found) if found.is_dir() => folder::collect(path, &mut collector),
        Ok(found) if found.is_file() => archive::collect(path, &mut collector),
        Ok(_) => Err("it is neither a folder nor a zip".into()),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            Err("there is no such file or folder".into())
        }
        Err(error) => Err(error.to_string()),
    };
    collected
        .and_then(|()| collector.finish())
        .map_err(|cause| Error::in_file(path, cause))
}

/// The submission made of these `(path, text)` files.
///
/// # Errors
///
/// As for [`read`].
pub fn from_files(files: &[(&str, &str)], course: &Course) -> Result<Submission> {
    let mut collector = Collector::new(course);
    for (path, text) in files {
        collector
            .offer(path, || Ok(text.as_bytes()))
            .map_err(Error::Input)?;
    }
    collector.finish().map_err(Error::Input)
}
