//! Embeds what the tool needs away from a workspace: the stubs, the hints and, for staff, the references
//! and the project's own files.
//!
//! Cargo must never watch `exercises/NN-name/src`, or saving an exercise would rebuild the tool. So the
//! stubs come from their snapshots in `stubs/`.

#[path = "../grader/embed.rs"]
mod embed;

use std::path::{Path, PathBuf};
use std::{fs, io};

fn main() -> io::Result<()> {
    // An exercise comes and goes with its line here.
    println!("cargo::rerun-if-changed=../Cargo.toml");
    embed::folder("stubs", "stubs.rs")?;
    embed::folder("../solutions", "solutions.rs")?;
    #[cfg(feature = "staff")]
    embed_project()?;
    embed_hints()
}

fn embed_hints() -> io::Result<()> {
    let mut rows = String::new();
    for folder in children(Path::new("../exercises"))? {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let hints = std::path::absolute(folder.join("hints.md"))?;
        if let Some((_, id)) = name.split_once('-')
            && is_exercise(&folder)
            && hints.is_file()
        {
            rows += &format!("({id:?}, include_str!({hints:?})),\n");
        }
    }
    embed::write_table("hints.rs", &rows)
}

/// Whether `folder` is an exercise of the course, and not `statespace` or a student's spare copy.
fn is_exercise(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let id = name.split_once('-').map(|(_, id)| id);
    id.is_some_and(|id| Path::new(&format!("stubs/{id}.snap")).is_file())
}

#[cfg(feature = "staff")]
fn embed_project() -> io::Result<()> {
    let root = std::env::current_dir()?.join("..");
    let mut rows = String::new();
    for part in project_parts(&root)? {
        println!("cargo::rerun-if-changed={}", part.display());
        let walk = walkdir::WalkDir::new(part).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.path())) {
            let path = entry?.into_path();
            if path.is_file() {
                let name = embed::name_under(&root, &path)?;
                rows += &format!("({name:?}, include_bytes!({path:?})),\n");
            }
        }
    }
    embed::write_table("project.rs", &rows)
}

/// The files and folders that handouts and archives are made from.
#[cfg(feature = "staff")]
fn project_parts(root: &Path) -> io::Result<Vec<PathBuf>> {
    let whole = [
        ".cargo/config.toml",
        ".gitattributes",
        "Cargo.lock",
        "Cargo.toml",
        "LICENSE-APACHE",
        "LICENSE-MIT",
        "README.md",
        "docs",
        "exercises/course.toml",
        "exercises/statespace",
        "solutions",
    ];
    let mut parts = whole.map(|part| root.join(part)).to_vec();
    let mut add_all_but = |folder: &Path, left_out: &str| -> io::Result<()> {
        let kept = |child: &PathBuf| !child.ends_with(left_out) && !is_litter(child);
        parts.extend(children(folder)?.into_iter().filter(kept));
        Ok(())
    };
    add_all_but(&root.join("xtask"), "tests")?;
    // The pages are taken part by part, or cargo would watch their `node_modules`.
    add_all_but(&root.join("grader"), "pages")?;
    add_all_but(&root.join("grader/pages"), "browser")?;
    for folder in children(&root.join("exercises"))? {
        if is_exercise(&folder) {
            add_all_but(&folder, "src")?;
        }
    }
    // Naming a missing file to cargo would rerun this script on every build.
    parts.retain(|part| part.exists());
    Ok(parts)
}

/// What editors, file managers and tools leave beside the project's files.
#[cfg(feature = "staff")]
fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let endings = ["~", ".bak", ".new", ".orig", ".rej"];
    name.starts_with(['.', '#'])
        || endings.iter().any(|ending| name.ends_with(ending))
        || ["target", "node_modules", "Thumbs.db", "desktop.ini"].contains(&&*name)
}

fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
