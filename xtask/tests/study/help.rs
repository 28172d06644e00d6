//! `--help` and completions.

use crate::fixture::{signpost, stdout};
use crate::student::assert_has;

/// The commands under `path`, at any depth, whose help has no example.
fn without_examples(path: &[&str]) -> Vec<String> {
    let help = stdout(signpost().args(path).arg("--help"), 0);
    let lines = help
        .lines()
        .skip_while(|line| !["Commands:", "Puzzles:"].contains(line));
    let rows = lines.skip(1).take_while(|line| !line.is_empty());
    let names = rows.filter_map(|row| row.strip_prefix("  ")?.split(' ').next());
    let mut missing: Vec<String> = names
        .filter(|name| !["", "help"].contains(name))
        .flat_map(|name| without_examples(&[path, &[name]].concat()))
        .collect();
    let examples = help
        .split_once("Example")
        .map_or("", |(_, examples)| examples);
    if !examples.contains(&format!(" {}", path.join(" "))) {
        missing.push(path.join(" "));
    }
    missing
}

#[test]
fn every_command_has_an_example() {
    assert_eq!(without_examples(&[]), [""; 0]);
}

#[test]
fn each_shell_gets_a_script() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = stdout(signpost().args(["completions", shell]), 0);
        assert_has(&script, &["signpost", "watch", "poll"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_commands_options_and_the_names_in_the_course() {
    let folder = tempfile::TempDir::new().unwrap();
    let script = folder.path().join("signpost.bash");
    std::fs::write(&script, stdout(signpost().args(["completions", "bash"]), 0)).unwrap();
    let tab = r#"source "$0"; COMP_WORDS=(signpost "$@"); COMP_CWORD=$#
        _signpost signpost "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}""#;
    for (typed, offered) in [
        ("wa", "watch"),
        ("watch --p", "--poll"),
        ("reset df", "dfid dfs"),
        ("hint remo", "remove_seen"),
        ("score --only cap", "capstone"),
    ] {
        let mut bash = assert_cmd::Command::new("bash");
        bash.args(["-c", tab]).arg(&script).args(typed.split(' '));
        assert_eq!(stdout(&mut bash, 0).trim(), offered, "after `{typed}`");
    }
}
