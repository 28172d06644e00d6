//! The manifests and the lock file of the student's workspace, which has no third-party crate.

use cli::handout::{LOCK, MANIFEST, refresh_lock_file, section, set_exercises, set_table, table};
use grader::course::{Course, Exercise};
use grader::intake::Tree;
use grader::{Error, Result};
use std::fs;
use toml::toml;

const INHERITED: &str = "\
version.workspace = true
edition.workspace = true
rust-version.workspace = true
license.workspace = true
publish.workspace = true";

/// Adds them to `files`, which has the sources of `exercises` and of the launcher.
pub(super) fn add(files: &mut Tree, course: &Course, exercises: &[&Exercise]) -> Result<()> {
    let mut root = toml! {
        [workspace]
        resolver = "3"
        members = ["xtask", "exercises/statespace"]

        [workspace.dependencies]
        statespace = { path = "exercises/statespace" }
        grader = { package = "xtask", path = "xtask" }

        // It reads and hashes all of the grader's sources for each command.
        [profile.dev.package.xtask]
        opt-level = 1
        incremental = false
        debug = false
    };
    let mut project = table(&course.project().tree(MANIFEST), MANIFEST)?;
    let package = section(section(&mut project, "workspace"), "package").clone();
    section(&mut root, "workspace").insert("package".into(), package.into());
    set_exercises(
        &mut root,
        &Vec::from_iter(exercises.iter().map(|exercise| exercise.folder())),
    );
    set_table(files, MANIFEST, &root);

    files.insert(format!("xtask/{MANIFEST}"), launcher().into());
    for exercise in exercises {
        files.insert(
            format!("exercises/{}/{MANIFEST}", exercise.folder()),
            of_exercise(exercise, course).into(),
        );
    }
    files.insert(LOCK.into(), lock_file(files)?);
    Ok(())
}

fn launcher() -> String {
    format!(
        r#"# Builds the grader in .grader when that is first needed, and runs it.
[package]
name = "xtask"
{INHERITED}

[lib]
name = "launcher"
test = false
doctest = false

[[bin]]
name = "signpost"
path = "src/main.rs"
test = false
"#
    )
}

fn of_exercise(exercise: &Exercise, course: &Course) -> String {
    let used = exercise.uses.iter().filter_map(|id| course.exercise(id));
    let used: String = used
        .map(|used| format!("{} = {{ path = \"../{}\" }}\n", used.id, used.folder()))
        .collect();
    format!(
        r#"[package]
name = "{}"
{INHERITED}

[dependencies]
statespace.workspace = true
{used}
[dev-dependencies]
grader.workspace = true

[[test]]
name = "grade"
harness = false
"#,
        exercise.id
    )
}

/// cargo writes it, and needs no network for that.
fn lock_file(files: &Tree) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir().map_err(Error::cannot("make a temporary folder"))?;
    for (path, bytes) in files.iter().filter(|(path, _)| !path.starts_with('.')) {
        grader::write_whole(&folder.path().join(path), bytes)?;
    }
    refresh_lock_file(folder.path())?;
    fs::read(folder.path().join(LOCK)).map_err(Error::cannot("read the handout's lock file"))
}
