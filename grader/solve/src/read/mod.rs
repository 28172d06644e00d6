//! Reading users' files and arguments. An error in a file names its line.

pub(super) mod edges;
pub(super) mod names;
pub mod positions;
#[cfg(test)]
mod properties;
pub mod scenarios;
pub mod states;
pub(super) mod sudokus;
mod table;
pub mod tsplib;

use grader::{Error, Result};
use statespace::grid::Grid;
use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

const LARGEST_FILE: u64 = 16 << 20;
/// Room for the largest map, even in UTF-16.
const LARGEST_MAP: u64 = 136 << 20;
const MOST_INSTANCES: usize = 100_000;

/// Enough of any cause, which may quote a word of any length.
const LONGEST_CAUSE: usize = 400;

const COMMENT_SIGNS: [&str; 3] = ["#", "%", "//"];

/// A value, or what is wrong with the text.
pub type Parsed<T> = std::result::Result<T, String>;

/// What `parse` makes of the file at `path`.
pub fn file<T, E: Display>(
    path: &Path,
    parse: impl FnOnce(&str) -> std::result::Result<T, E>,
) -> Result<T> {
    parse(&text(path, LARGEST_FILE)?).map_err(|cause| refusal(path, cause))
}

/// The map in the file at `path`, and its text.
pub fn map(path: &Path) -> Result<(Grid, String)> {
    let text = text(path, LARGEST_MAP)?;
    let grid = text.parse().map_err(|cause| refusal(path, cause))?;
    Ok((grid, text))
}

fn text(path: &Path, limit: u64) -> Result<String> {
    let text = grader::read_text(path, limit)?;
    if text.contains('\0') {
        let cause = "it is not a text file. If it is a spreadsheet, save it as \"CSV UTF-8\". If it is an archive, unpack it";
        return Err(Error::in_file(path, cause));
    }
    Ok(text)
}

fn refusal(path: &Path, cause: impl Display) -> Error {
    let cause: String = cause.to_string().chars().take(LONGEST_CAUSE).collect();
    Error::in_file(path, cause)
}

/// The value that was given for `flag`.
pub(super) fn argument<T: FromStr<Err: Display>>(flag: &str, text: &str) -> Result<T> {
    let refusal = |cause| Error::Input(format!("{flag} {text}: {cause}"));
    text.parse().map_err(refusal)
}

/// The whole numbers in `text`, between commas, spaces or brackets.
pub fn numbers<T: FromStr>(flag: &str, text: &str) -> Result<Vec<T>> {
    let words = text.split(|c: char| c.is_whitespace() || ",;/()[]".contains(c));
    let number = |word: &str| {
        let cause = format!("{flag} {text}: {word:?} is not a whole number in range");
        word.parse().map_err(|_| Error::Input(cause))
    };
    words.filter(|word| !word.is_empty()).map(number).collect()
}

/// The two numbers of a place. `form` names them, as in `X,Y`.
pub(super) fn pair<T: FromStr + Copy>(flag: &str, text: &str, form: &str) -> Result<(T, T)> {
    match numbers(flag, text)?[..] {
        [first, second] => Ok((first, second)),
        _ => Err(Error::Input(format!("{flag} {text}: expected {form}"))),
    }
}

/// The lines that are neither blank nor comments, each with its number.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.split(['\n', '\r']))
        .filter(|(_, line)| !line.trim().is_empty() && !is_comment(line))
}

/// `line` without a comment at its end.
fn before_comment(line: &str) -> &str {
    let ends = COMMENT_SIGNS.iter().filter_map(|sign| line.find(sign));
    &line[..ends.min().unwrap_or(line.len())]
}

fn is_comment(line: &str) -> bool {
    after_comment_sign(line).is_some()
}

fn after_comment_sign(text: &str) -> Option<&str> {
    let text = text.trim_start();
    COMMENT_SIGNS
        .iter()
        .find_map(|sign| text.strip_prefix(sign))
}

pub fn at(line: usize, cause: impl Display) -> String {
    format!("line {line}: {cause}")
}

/// Collects a file's instances, if there are neither none nor too many.
fn instances<T>(found: impl Iterator<Item = Parsed<T>>, what: &str) -> Parsed<Vec<T>> {
    let found: Vec<T> = found.take(MOST_INSTANCES + 1).collect::<Parsed<_>>()?;
    match found.len() {
        0 => Err(format!("it holds no {what}")),
        1..=MOST_INSTANCES => Ok(found),
        _ => Err(format!(
            "it holds more than the limit of {MOST_INSTANCES} instances. Split it"
        )),
    }
}
