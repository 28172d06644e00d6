//! This project's own files, as they were when the tool was built. `build.rs` chooses them.

use grader::intake::Tree;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/project.rs"));

/// The files whose path starts with `prefix`, such as `solutions/`.
pub(super) fn under(prefix: &str) -> Tree {
    let files = FILES.iter().filter(|(path, _)| path.starts_with(prefix));
    files
        .map(|&(path, bytes)| (path.to_owned(), bytes.to_vec()))
        .collect()
}
