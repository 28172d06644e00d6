//! Runs the grader that a handout carries as source, in its folder `.grader`.

use crate::{build, hand_over, read_tree};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, io};

/// The folder of a handout that has the grader's sources.
pub const SOURCES: &str = ".grader";
/// In place of a command, this prints the path of the built grader.
const WHERE: &str = "--grader-path";

/// `cargo test -p EXERCISE`.
pub mod harness {
    use std::env;
    use std::process::ExitCode;

    /// The `main` of the exercise's test, which was built in `folder`.
    pub fn main(folder: &str) -> ExitCode {
        let folder = super::crate_folder(folder).into_os_string();
        let command = ["test-exercise".into(), folder, "--".into()];
        super::run(command.into_iter().chain(env::args_os().skip(1)).collect())
    }
}

/// Runs the grader with `arguments`, after building it if its sources are new.
pub fn run(arguments: Vec<OsString>) -> ExitCode {
    let error = match grader() {
        Ok(program) if arguments == [WHERE] => {
            println!("{}", program.display());
            return ExitCode::SUCCESS;
        }
        Ok(program) => hand_over(&program, arguments),
        Err(error) => error,
    };
    eprintln!("error: the grader could not be started: {error}");
    ExitCode::from(3)
}

fn grader() -> io::Result<PathBuf> {
    let root = workspace_root();
    let sources = read_tree(&root.join(SOURCES)).map_err(|cause| {
        io::Error::other(format!(
            "the hidden folder {SOURCES} cannot be read: {cause}. Copy it from the handout again"
        ))
    })?;
    let cache = env::var_os("SIGNPOST_CACHE").map_or(root.join("target/signpost"), PathBuf::from);
    build(sources, &cache)?.ok_or_else(|| {
        io::Error::other("cargo could not build it. The end of README.md lists the usual causes")
    })
}

fn workspace_root() -> PathBuf {
    let folder = crate_folder(env!("CARGO_MANIFEST_DIR"));
    let root = folder.ancestors().find(|root| root.join("xtask").is_dir());
    root.unwrap_or(&folder).to_owned()
}

/// The folder of the crate that cargo is running. A workspace may have been moved or copied since
/// that crate was built in `built_in`.
fn crate_folder(built_in: &str) -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").map_or(built_in.into(), PathBuf::from)
}
