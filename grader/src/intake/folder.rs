//! A submission in a folder.

use super::layout::{Collector, MOST_ENTRIES, is_clutter};
use std::fs::File;
use std::io;
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

pub(super) fn collect(root: &Path, collector: &mut Collector<'_>) -> Result<(), String> {
    let prefix = prefix(root).map_err(|error| error.to_string())?;
    let mut entries = WalkDir::new(root)
        .min_depth(1)
        .sort_by_file_name()
        .into_iter();
    for _ in 0..MOST_ENTRIES {
        let Some(entry) = entries.next() else {
            return Ok(());
        };
        let entry = entry.map_err(|error| error.to_string())?;
        let inside = entry.path().strip_prefix(root).unwrap_or(entry.path());
        let path = format!("{prefix}/{}", inside.to_string_lossy());
        if entry.file_type().is_dir() {
            if is_clutter(&entry.file_name().to_string_lossy()) && !collector.holds_sources(&path) {
                entries.skip_current_dir();
            }
        } else if entry.path_is_symlink() && entry.path().is_dir() && collector.holds_sources(&path)
        {
            return Err(format!("{path} is a link. Put the folder itself there"));
        } else {
            collector.offer(&path, || open(&entry))?;
        }
    }
    Err(format!(
        "it holds more than the limit of {MOST_ENTRIES} files"
    ))
}

/// The folder's own name, which matters when it is itself an exercise, and reads well in messages.
fn prefix(root: &Path) -> io::Result<String> {
    let root = root.canonicalize()?;
    let name = root.file_name().unwrap_or_default().to_string_lossy();
    Ok(if is_clutter(&name) {
        String::new()
    } else {
        name.into_owned()
    })
}

/// A link could lead to the references or to another student's work, and a pipe might never end.
fn open(entry: &DirEntry) -> io::Result<File> {
    if !entry.file_type().is_file() {
        return Err(io::Error::other(
            "it is a link or a special file. Put the file itself there",
        ));
    }
    File::open(entry.path())
}
