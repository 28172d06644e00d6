//! Shared by the build scripts of `grader` and `xtask`.

use std::path::Path;
use std::{env, fs, io};

/// Writes `$OUT_DIR/table`: a `&[(&str, &str)]` with the path and text of each source file or
/// snapshot under `folder`. It is empty if there is no such folder.
pub fn folder(folder: &str, table: &str) -> io::Result<()> {
    let root = std::path::absolute(folder)?;
    let mut rows = String::new();
    if root.is_dir() {
        // Naming a missing folder here would rerun the script on every build.
        println!("cargo::rerun-if-changed={folder}");
        for entry in walkdir::WalkDir::new(&root).sort_by_file_name() {
            let path = entry?.into_path();
            if path
                .extension()
                .is_some_and(|ending| ending == "rs" || ending == "snap")
            {
                let name = name_under(&root, &path)?;
                rows += &format!("({name:?}, include_str!({path:?})),\n");
            }
        }
    }
    write_table(table, &rows)
}

/// The path from `root` to `path`, written alike on every system.
pub fn name_under(root: &Path, path: &Path) -> io::Result<String> {
    let relative = path.strip_prefix(root).map_err(io::Error::other)?;
    Ok(relative.to_string_lossy().replace('\\', "/"))
}

/// Writes `$OUT_DIR/table`, a slice of `rows`.
pub fn write_table(table: &str, rows: &str) -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join(table), format!("&[{rows}]"))
}
