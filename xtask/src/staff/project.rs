//! This project's own files, as they were when the tool was built. `build.rs` chooses them.

#![allow(dead_code)] // Until `handout` lands.

use std::collections::BTreeMap;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/project.rs"));

/// Contents by path, with `/` between the parts.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// The files whose path starts with `prefix`, such as `solutions/`.
pub(crate) fn under(prefix: &str) -> Files {
    let files = FILES.iter().filter(|(path, _)| path.starts_with(prefix));
    files
        .map(|&(path, bytes)| (path.to_owned(), bytes.to_vec()))
        .collect()
}
