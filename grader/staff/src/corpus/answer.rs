//! The known answers in `solutions/NN-name/answers/TASK.toml`. `docs/authoring.md` gives the format.

use super::band::Severity;
use grader::intake::Files;
use grader::{Error, Result, Submission};
use serde::Deserialize;
use std::path::Path;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AnswerFile {
    #[serde(default)]
    right: Vec<Entry>,
    #[serde(default)]
    wrong: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    /// The whole of `lib.rs`.
    code: Option<String>,
    /// Or the name of an earlier answer in the file to start from. By default, the reference.
    base: Option<String>,
    /// Each replaces a text that occurs exactly once.
    #[serde(default)]
    edits: Vec<(String, String)>,
    /// More source files, by their path under `src/`.
    #[serde(default)]
    modules: std::collections::BTreeMap<String, String>,
    #[serde(default)]
    diagnoses: Vec<String>,
    severity: Option<Severity>,
    /// What is wrong with it, in its author's words.
    mistake: Option<String>,
}

/// A submission whose mark for one task is known.
pub struct Answer {
    pub exercise: String,
    pub(super) task: String,
    pub(super) name: String,
    /// `None` for a right answer.
    pub(super) severity: Option<Severity>,
    pub(super) mistake: Option<String>,
    /// The diagnoses that are true of it. Any other would be wrong.
    pub(super) diagnoses: Vec<String>,
    /// The references, with this answer in its exercise's place.
    pub submission: Submission,
}

impl Answer {
    pub fn is_right(&self) -> bool {
        self.severity.is_none()
    }

    pub fn is_misconception(&self) -> bool {
        matches!(self.severity, Some(Severity::Misconception))
    }
}

/// The reference, and the answers to `task` in `text`, which is that of the file at `path`.
pub(super) fn read(
    text: &str,
    path: &Path,
    exercise: &str,
    task: &str,
    references: &Submission,
) -> Result<Vec<Answer>> {
    let file: AnswerFile = toml::from_str(text).map_err(|cause| Error::in_file(path, cause))?;

    let reference = Answer {
        exercise: exercise.to_owned(),
        task: task.to_owned(),
        name: "reference".into(),
        severity: None,
        mistake: None,
        diagnoses: Vec::new(),
        submission: references.clone(),
    };
    let mut answers = vec![reference];
    let right = file.right.into_iter().map(|entry| (entry, true));
    for (entry, is_right) in right.chain(file.wrong.into_iter().map(|entry| (entry, false))) {
        let submission = build(&entry, is_right, &answers)
            .map_err(|cause| Error::in_file(path, format_args!("`{}`: {cause}", entry.name)))?;
        answers.push(Answer {
            exercise: exercise.to_owned(),
            task: task.to_owned(),
            name: entry.name,
            severity: entry.severity,
            mistake: entry.mistake,
            diagnoses: entry.diagnoses,
            submission,
        });
    }
    Ok(answers)
}

fn build(
    entry: &Entry,
    is_right: bool,
    earlier: &[Answer],
) -> std::result::Result<Submission, String> {
    if is_right == entry.severity.is_some() {
        return Err("every wrong answer has a `severity`, and no right one does".into());
    }
    if earlier.iter().any(|answer| answer.name == entry.name) {
        return Err("another answer has this name".into());
    }
    let base = entry.base.as_deref().unwrap_or("reference");
    let base = earlier
        .iter()
        .find(|answer| answer.name == base)
        .ok_or("its base is not an earlier answer")?;
    let mut submission = base.submission.clone();
    let files = &mut submission
        .exercises
        .get_mut(&base.exercise)
        .ok_or("its exercise has no reference")?
        .files;
    files.extend(entry.code.clone().map(|code| ("lib.rs".to_owned(), code)));
    files.extend(entry.modules.clone());
    for (old, new) in &entry.edits {
        edit(files, old, new)?;
    }
    Ok(submission)
}

/// The other files are searched only if `lib.rs` lacks `old`, so a module may be added to a reference.
fn edit(files: &mut Files, old: &str, new: &str) -> std::result::Result<(), String> {
    let is_in_root = files.get("lib.rs").is_some_and(|text| text.contains(old));
    let searched = files
        .iter_mut()
        .filter(|(path, _)| !is_in_root || *path == "lib.rs");
    let mut count = 0;
    for (_, text) in searched {
        count += text.matches(old).count();
        *text = text.replace(old, new);
    }
    match count {
        1 => Ok(()),
        _ => Err(format!(
            "the text {old:?} occurs {count} times, and must occur once"
        )),
    }
}
