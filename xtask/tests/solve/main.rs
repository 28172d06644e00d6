//! `solve`, as a user calls it.

mod bench;
mod call;
mod figures;
mod files;
#[path = "../fixture/mod.rs"]
mod fixture;
mod limits;
mod second_half;
mod using;
mod verdicts;

use serde_json::Value;
use std::fs;
use tempfile::TempDir;

/// The answer of a call that has one instance.
fn answer(line: &str, more: &[&str]) -> Value {
    let [answer] = call::objects(0, line, more).try_into().unwrap();
    answer
}

/// Asserts that a call is refused, with `cause` in the message.
#[track_caller]
fn assert_refused(line: &str, more: &[&str], cause: &str) {
    let [refusal] = call::objects(2, line, more).try_into().unwrap();
    assert_says(&refusal["error"], cause);
}

#[track_caller]
fn assert_says(text: &Value, part: &str) {
    assert!(
        text.as_str().is_some_and(|text| text.contains(part)),
        "{text} lacks {part:?}"
    );
}

/// A list of strings, with spaces between them.
fn words(list: &Value) -> String {
    let words = list
        .as_array()
        .unwrap()
        .iter()
        .map(|word| word.as_str().unwrap());
    words.collect::<Vec<_>>().join(" ")
}

/// A file that lasts as long as this value.
struct Saved {
    path: String,
    _folder: TempDir,
}

fn saved(contents: impl AsRef<[u8]>) -> Saved {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("input.txt");
    fs::write(&path, contents).unwrap();
    Saved {
        path: path.to_str().unwrap().to_owned(),
        _folder: folder,
    }
}
