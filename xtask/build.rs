//! Embeds the project's own files. The tool reads its libraries, snapshots and references from them,
//! and makes handouts of them.

use launcher::{embedding, is_litter, read_tree};
use std::path::Path;
use std::{env, fs, io};

/// The files and folders that are taken whole.
const WHOLE: [&str; 13] = [
    ".gitattributes",
    "CHANGELOG.md",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "docs",
    "exercises/README.md",
    "exercises/course.toml",
    "exercises/glossary.md",
    "exercises/statespace",
    "solutions",
];

fn main() -> io::Result<()> {
    let root = env::current_dir()?.with_file_name("");
    let mut paths = Vec::new();
    for part in parts(&root)? {
        let path = root.join(&part);
        println!("cargo::rerun-if-changed={}", path.display());
        if path.is_dir() {
            paths.extend(
                read_tree(&path)?
                    .keys()
                    .map(|inside| format!("{part}/{inside}")),
            );
        } else {
            paths.push(part);
        }
    }
    paths.sort();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(
        Path::new(&out).join("files.rs"),
        embedding(&paths, &root.to_string_lossy()),
    )
}

fn parts(root: &Path) -> io::Result<Vec<String>> {
    let mut parts = WHOLE.map(String::from).to_vec();
    parts.extend(children(root, "grader", "pages")?);
    // The pages are taken part by part, or cargo would watch their `node_modules`.
    parts.extend(children(root, "grader/pages", "browser")?);
    for folder in children(root, "exercises", "statespace")? {
        // A student's spare copy, such as "06-bfs copy", is no exercise.
        if root.join(&folder).join("checks").is_dir() && !folder.contains(' ') {
            // Saving an exercise must not rebuild the tool, so its stub comes from a snapshot.
            parts.extend(children(root, &folder, "src")?);
        }
    }
    // Naming a missing file to cargo would rerun this script on every build.
    parts.retain(|part| root.join(part).exists());
    Ok(parts)
}

/// The path of each file and folder in `folder`, apart from the one that is `left_out`.
fn children(root: &Path, folder: &str, left_out: &str) -> io::Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(root.join(folder))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name != left_out && !is_litter(&name) {
            paths.push(format!("{folder}/{name}"));
        }
    }
    Ok(paths)
}
