//! Calling `solve` from the top of the workspace.

pub use crate::fixture::root;
use assert_cmd::Command;
use serde_json::Value;

/// `solve`, with the words of `line` and then `more` as they are.
pub fn command(line: &str, more: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_signpost"));
    command.current_dir(root()).arg("solve");
    command.args(line.split_whitespace()).args(more);
    command
}

/// The exit code and stdout of a call.
pub fn text(line: &str, more: &[&str]) -> (i32, String) {
    let output = command(line, more).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

/// The objects that a call prints under `--json`. It must exit with `code`.
pub fn objects(code: i32, line: &str, more: &[&str]) -> Vec<Value> {
    let (exit, printed) = text(line, &[more, &["--json"]].concat());
    assert_eq!(exit, code, "solve {line} {more:?}\n{printed}");
    printed
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// One field of each answer of a call that succeeds.
pub fn column(field: &str, line: &str, more: &[&str]) -> Vec<Value> {
    let answers = objects(0, line, more);
    answers.iter().map(|answer| answer[field].clone()).collect()
}
