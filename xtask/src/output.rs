//! Writing to the user: text, JSON, errors, and commands to copy.

use grader::render::harmless;
use grader::{Error, Result, report};
use serde::Serialize;
use std::io::{ErrorKind, Write};
use std::path::Path;

/// Prints `text`, with its colours only on a terminal.
pub(crate) fn print(text: &str) -> Result<()> {
    match anstream::stdout().lock().write_all(text.as_bytes()) {
        // The reader has seen enough, as `head` does.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(Error::cannot("write the output")),
    }
}

/// Prints `value` on one line.
pub(crate) fn json(value: &impl Serialize) -> Result<()> {
    let line = serde_json::to_string(value).map_err(Error::cannot("write the JSON"))?;
    // JSON may hold a raw DEL, which the filter for colour codes would drop.
    let line = line.replace('\u{7f}', "\\u007f");
    // In the log of a GitHub job, `##[` would begin a command.
    print(&(line.replace("##[", "##\\u005b") + "\n"))
}

pub(crate) fn warn(text: &str) {
    let _ = writeln!(std::io::stderr(), "warning: {}", harmless(text));
}

pub(crate) fn error(error: &Error, as_json: bool) {
    // If even this cannot be written, the exit code still tells.
    if as_json {
        let _ = json(&serde_json::json!({ "format": report::FORMAT, "error": error.to_string() }));
    } else {
        let _ = writeln!(std::io::stderr(), "error: {}", harmless(&error.to_string()));
    }
}

/// The command that reruns a case of the submission at `path`.
pub(crate) fn rerun_command(case_id: &str, path: Option<&Path>) -> String {
    let under_cargo =
        std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"));
    let program = if under_cargo {
        "cargo xtask"
    } else {
        "signpost"
    };
    match path {
        Some(path) => format!("{program} rerun {case_id} {}", quoted(path)),
        None => format!("{program} rerun {case_id}"),
    }
}

/// `path` as one word of a shell command. A student may have chosen the name.
pub(crate) fn quoted(path: &Path) -> String {
    let path = path.to_string_lossy();
    let path = if path.starts_with('-') {
        format!("./{path}")
    } else {
        path.into_owned()
    };
    let is_plain = |letter: char| {
        letter.is_alphanumeric() || "/._-:".contains(letter) || (cfg!(windows) && letter == '\\')
    };
    if path.chars().all(is_plain) {
        return path;
    }
    // PowerShell doubles a quote. Other shells leave the quotes to write one.
    let quote = if cfg!(windows) { "''" } else { r"'\''" };
    format!("'{}'", path.replace('\'', quote))
}
