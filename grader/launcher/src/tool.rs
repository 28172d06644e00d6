//! The crate that joins the engine to a set of exercises, and its build.

use crate::files::{Tree, embedding, write_tree};
use std::cmp::Reverse;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

/// How many built tools stay in the cache. A queued job may still name an earlier one.
const KEPT: usize = 8;

const FIRST_BUILD: &str = "Building the grader. This is done once, and takes a few minutes.";
const LATER_BUILD: &str = "Building the grader again, because its sources have changed.";

/// The tool for `sources`, which is built under `cache` unless it is there already. `None` if cargo
/// fails, in which case it has said why.
///
/// `sources` are laid out as the project is, in a workspace whose only listed member is `tool`. The
/// tool gets each exercise that has its checks there, and the staff's commands if those are there.
///
/// # Errors
///
/// If the cache cannot be written, or cargo cannot be run.
pub fn build(mut sources: Tree, cache: &Path) -> io::Result<Option<PathBuf>> {
    let tool = [
        ("tool/Cargo.toml", manifest(&sources)),
        ("tool/main.rs", main(&sources)),
    ];
    sources.extend(tool.map(|(path, text)| (path.to_owned(), text.into_bytes())));
    let mut hash = DefaultHasher::new();
    sources.hash(&mut hash);

    let folder = std::path::absolute(cache)?.join("tool");
    let programs = folder.join("built");
    let program = programs.join(format!("signpost-{:016x}{EXE_SUFFIX}", hash.finish()));
    if program.is_file() {
        return Ok(Some(program));
    }
    fs::create_dir_all(&programs)?;
    let _lock = lock(&folder)?;
    if !program.is_file() {
        let is_first = fs::read_dir(&programs)?.next().is_none();
        eprintln!("{}", if is_first { FIRST_BUILD } else { LATER_BUILD });
        let Some(built) = run_cargo(&sources, &folder)? else {
            return Ok(None);
        };
        remove_old_programs(&programs)?;
        // cargo may write into its own file again, so that is copied and not moved.
        let draft = folder.join("draft");
        fs::copy(built, &draft)?;
        fs::rename(draft, &program)?;
    }
    Ok(Some(program))
}

/// Keeps every other build out of `folder`, until the file is closed.
fn lock(folder: &Path) -> io::Result<File> {
    let file = File::create(folder.join("lock"))?;
    if file.try_lock().is_err() {
        eprintln!("Waiting for another command, which is building the grader.");
        file.lock()?;
    }
    Ok(file)
}

fn run_cargo(sources: &Tree, folder: &Path) -> io::Result<Option<PathBuf>> {
    let (workspace, target) = (folder.join("sources"), folder.join("target"));
    write_tree(sources, &workspace)?;
    // cargo cuts the project's lock file down to what is here, and keeps each version that it pins.
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--package", "tool", "--target-dir"])
        .arg(&target)
        .current_dir(workspace)
        .stdin(Stdio::null())
        .stdout(io::stderr())
        .status()
        .map_err(|cause| io::Error::other(format!("cargo cannot be run: {cause}")))?;
    Ok(status
        .success()
        .then(|| target.join(format!("debug/tool{EXE_SUFFIX}"))))
}

fn remove_old_programs(folder: &Path) -> io::Result<()> {
    let mut programs = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    programs.sort_by_key(|entry| Reverse(entry.metadata().and_then(|it| it.modified()).ok()));
    for old in programs.iter().skip(KEPT - 1) {
        // Windows keeps one that is running.
        let _ = fs::remove_file(old.path());
    }
    Ok(())
}

/// The folder and the id of each exercise that has checks.
fn exercises(sources: &Tree) -> impl Iterator<Item = (&str, &str)> {
    sources.keys().filter_map(|path| {
        let folder = path
            .strip_prefix("exercises/")?
            .strip_suffix("/checks/Cargo.toml")?;
        Some((folder, folder.split_once('-')?.1))
    })
}

fn is_for_staff(sources: &Tree) -> bool {
    sources.contains_key("grader/staff/Cargo.toml")
}

fn manifest(sources: &Tree) -> String {
    let staff = is_for_staff(sources).then_some("staff");
    let engine = ["book", "cli", "drill", "grader", "solve"]
        .into_iter()
        .chain(staff);
    let engine = engine.map(|name| format!("{name}.workspace = true\n"));
    let checks = exercises(sources)
        .map(|(folder, id)| format!("{id}-checks.path = \"../exercises/{folder}/checks\"\n"));
    format!(
        "[package]\nname = \"tool\"\nedition.workspace = true\nrust-version.workspace = true\n\n\
         [[bin]]\nname = \"tool\"\npath = \"main.rs\"\n\n\
         [dependencies]\n{}",
        engine.chain(checks).collect::<String>()
    )
}

fn main(sources: &Tree) -> String {
    let files = embedding(sources.keys(), "..");
    let listed: String = exercises(sources)
        .map(|(_, id)| format!("({id:?}, {id}_checks::tasks),\n"))
        .collect();
    let app = if is_for_staff(sources) {
        "staff::add_to(app)"
    } else {
        "app"
    };
    format!(
        "static PROJECT: grader::Project = grader::Project::new({files}, &[{listed}]);

fn main() -> std::process::ExitCode {{
    let app = cli::App::new(&PROJECT).with(book::run).with(solve::run).with(drill::run);
    {app}.run()
}}
"
    )
}

/// Runs `program` in place of this process. It returns only if that cannot be done.
pub fn hand_over(program: &Path, arguments: Vec<OsString>) -> io::Error {
    let mut command = Command::new(program);
    command.args(arguments);
    #[cfg(unix)]
    return std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(3)),
        Err(error) => error,
    }
}
