//! From a folder or a zip to a [`Submission`], and back to a zip. Only source files are taken.

mod archive;
mod folder;
mod layout;
mod manifest;
mod package;
mod submission;
mod upload;

pub use package::pack;
pub use submission::{Files, Sources, Submission};
pub use upload::{Content, Rejection, Upload};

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
    let upload = Upload {
        name: String::new(),
        content: Content::Path(path.to_owned()),
    };
    read_uploads(&[upload], course).map_err(|cause| Error::in_file(path, cause))
}

/// Reads the files and folders of one attempt as one submission.
///
/// # Errors
///
/// As for [`read`].
pub fn read_uploads(
    uploads: &[Upload],
    course: &Course,
) -> std::result::Result<Submission, Rejection> {
    let mut collector = Collector::new(course);
    for upload in uploads {
        match &upload.content {
            Content::Bytes(bytes) => archive::collect(std::io::Cursor::new(bytes), &mut collector)?,
            Content::Path(path) if path.is_dir() => folder::collect(path, &mut collector)?,
            Content::Path(path) if path.is_file() => {
                let file = std::fs::File::open(path).map_err(|error| error.to_string())?;
                archive::collect(file, &mut collector)?;
            }
            Content::Path(_) => return Err("there is no such file or folder".to_owned().into()),
        }
    }
    collector.finish()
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
    collector
        .finish()
        .map_err(|cause| Error::Input(cause.to_string()))
}
