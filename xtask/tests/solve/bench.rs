//! `bench`: its choice of rows, and the one table that holds only counts.

use crate::call::root;
use assert_cmd::Command;

/// The exit code, and all that was printed.
fn bench(line: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_signpost"));
    command.current_dir(root()).env_remove("SIGNPOST_DATA");
    let output = command.arg("bench").args(line.split(' ')).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

#[test]
fn a_wrong_name_or_missing_data_is_refused_before_anything_is_measured() {
    for (line, cause) in [
        ("blocks/colbrun", "blocks/colburn"),
        ("search", "--data or SIGNPOST_DATA"),
        ("blocks --data docs", "blocks.tsv"),
        ("blocks/colburn --runs 0", "--runs"),
    ] {
        let (code, printed) = bench(line);
        assert_eq!(code, 2, "{printed}");
        assert!(printed.contains(cause), "{printed}");
        assert!(!printed.contains("measuring"), "{printed}");
    }
}

#[test]
fn the_manual_has_the_counts_with_duplicates_detected() {
    let (code, printed) = bench("blocks/duplicates");
    assert_eq!(code, 0, "{printed}");
    let manual = std::fs::read_to_string(root().join("docs/performance.md")).unwrap();
    let lines = printed.lines().filter(|line| line.starts_with("| Problem"));
    let found: Vec<bool> = lines.map(|line| manual.contains(line)).collect();
    assert_eq!(found, [true; 7], "{printed}");
}
