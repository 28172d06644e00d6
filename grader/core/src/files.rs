//! Reading and writing users' files.

use crate::{Error, Result};
use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

/// The text of each source file, by its path under `src/`.
pub type Files = BTreeMap<String, String>;

/// Contents by relative path, with `/` between its parts.
pub type Tree = BTreeMap<String, Vec<u8>>;

/// The text in `bytes`, without its BOM and with `\n` line ends.
pub(crate) fn text(bytes: &[u8]) -> String {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    // One letter is much quicker to look for than two, and most files have none.
    match text.contains('\r') {
        true => text.replace("\r\n", "\n"),
        false => text.into_owned(),
    }
}

/// The text from `reader`, or an error as soon as there is more than `limit` bytes of it.
pub(crate) fn read_at_most(reader: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if reader.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!(
            "it is larger than the limit of {} KB",
            limit >> 10
        )));
    }
    Ok(text(&bytes))
}

/// The text of the user's file at `path`.
///
/// # Errors
///
/// If it cannot be read, or has more than `limit` bytes.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    let text = fs::File::open(path).and_then(|file| read_at_most(file, limit));
    text.map_err(|cause| Error::in_file(path, cause))
}

/// Writes `bytes` to `path`, which then holds either all of them or what it held before.
///
/// # Errors
///
/// If the file or its folder cannot be written.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let path = std::path::absolute(path)?;
        let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
        fs::create_dir_all(folder)?;
        // `File::create_new` gives the usual permissions, where a temporary file's are private.
        let mut draft =
            tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
        draft.write_all(bytes)?;
        draft.persist(&path)?;
        Ok(())
    };
    write().map_err(|cause| Error::in_file(path, format_args!("cannot be written: {cause}")))
}
