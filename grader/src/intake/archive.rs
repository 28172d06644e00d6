//! A submission in a zip. Nothing is unpacked to disk, and unwanted entries are never inflated.

use super::layout::{Collector, MOST_ENTRIES};
use std::io::{self, BufReader};
use zip::ZipArchive;

pub(super) fn collect(
    file: impl io::Read + io::Seek,
    collector: &mut Collector<'_>,
) -> Result<(), String> {
    let mut archive = ZipArchive::new(BufReader::new(file))
        .map_err(|error| format!("it is not a zip file, or it was cut off ({error})"))?;
    if archive.len() > MOST_ENTRIES {
        return Err(format!(
            "it holds more than the limit of {MOST_ENTRIES} files"
        ));
    }
    let names: Result<Vec<String>, _> = archive
        .file_names()
        .map(|name| name.map(String::from))
        .collect();
    for (index, name) in names.map_err(|error| error.to_string())?.iter().enumerate() {
        if name.ends_with(['/', '\\']) {
            continue;
        }
        let archive = &mut archive;
        collector.offer(name, move || {
            let entry = archive.by_index(index)?;
            if entry.is_symlink() {
                return Err(io::Error::other("it is a link. Put the file itself there"));
            }
            Ok(entry)
        })?;
    }
    Ok(())
}
