//! Searches a finished handout for what must not be in it. It trusts nothing about how that was made.

use crate::handout::{COURSE, list, table};
use crate::staff::project;
use grader::course::Course;
use grader::intake::Tree;
use grader::{Error, Result};
use std::collections::HashMap;
use toml::{Table, Value};

/// This many words and signs in a row, about eight lines of code, are not alike by chance.
const RUN: usize = 64;
/// A task's whole body counts however short it is, down to this.
const SHORTEST_BODY: usize = 12;

const STAFF_FOLDERS: [&str; 4] = [
    "solutions/",
    "grader/corpus/",
    "grader/class/",
    "xtask/src/staff/",
];
/// The files of a batch's results that hold its seed, from which the hidden cases follow.
const SEED_FILES: [&str; 3] = ["seed", "run.json", "ledger.json"];

/// The source of a reference or of an answer in the corpus.
struct Answer {
    origin: String,
    code: String,
}

/// Gives the number of answers that were looked for.
pub(super) fn check(handout: &Tree) -> Result<usize> {
    // The project's own course, since a teacher's may leave tasks out.
    let text = project::under(COURSE).remove(COURSE).unwrap_or_default();
    let course = &Course::parse(&String::from_utf8_lossy(&text), COURSE.as_ref())?;
    let answers = answers()?;
    let findings = findings(handout, course, &answers);
    if findings.is_empty() {
        return Ok(answers.len());
    }
    Err(Error::Input(format!(
        "nothing was written, because the handout would give too much away:\n  {}",
        findings.join("\n  ")
    )))
}

fn findings(handout: &Tree, course: &Course, answers: &[Answer]) -> Vec<String> {
    let passages = Passages::of(answers, course);
    let finding = |(path, bytes): (&String, &Vec<u8>)| {
        let text = String::from_utf8_lossy(bytes);
        let name = path.rsplit('/').next().unwrap_or_default();
        if STAFF_FOLDERS.iter().any(|folder| path.starts_with(folder)) {
            Some(format!("{path} is for staff only"))
        } else if SEED_FILES.contains(&name) || name.ends_with(".json") && text.contains("\"seed\"")
        {
            Some(format!(
                "{path} holds a seed. Keep results out of the project's folders"
            ))
        } else {
            let origin = passages.source_of(&text)?;
            Some(format!("{path} repeats code from {origin}"))
        }
    };
    handout.iter().filter_map(finding).collect()
}

fn answers() -> Result<Vec<Answer>> {
    let mut answers = Vec::new();
    for (origin, bytes) in project::under("solutions/") {
        if origin.contains("/src/") {
            let code = String::from_utf8_lossy(&bytes).into_owned();
            answers.push(Answer { origin, code });
        }
    }
    let corpus = project::under("grader/corpus/");
    for path in corpus.keys().filter(|path| path.ends_with(".toml")) {
        let file = table(&corpus, path)?;
        let entries = ["right", "wrong"].map(|kind| list(&file, kind));
        for entry in entries.into_iter().flatten().filter_map(Value::as_table) {
            let name = entry
                .get("name")
                .and_then(Value::as_str)
                .unwrap_or_default();
            answers.push(Answer {
                origin: format!("`{name}` in {path}"),
                code: code_in(entry),
            });
        }
    }
    Ok(answers)
}

/// All the code that an entry of the corpus spells out.
fn code_in(entry: &Table) -> String {
    let modules = entry.get("modules").and_then(Value::as_table);
    let edits = list(entry, "edits").iter();
    let parts = entry
        .get("code")
        .into_iter()
        .chain(modules.into_iter().flat_map(Table::values))
        .chain(edits.filter_map(|edit| edit.get(1)));
    parts
        .filter_map(Value::as_str)
        .collect::<Vec<_>>()
        .join("\n")
}

/// The stretches of the answers that would give something away, each with its answer's origin.
struct Passages<'a> {
    runs: HashMap<Vec<&'a str>, &'a str>,
    /// Those that are shorter than a run, by their first words.
    bodies: HashMap<Vec<&'a str>, Vec<(Vec<&'a str>, &'a str)>>,
}

impl<'a> Passages<'a> {
    fn of(answers: &'a [Answer], course: &Course) -> Passages<'a> {
        let tasks: Vec<_> = course
            .exercises
            .iter()
            .flat_map(|exercise| exercise.task_ids())
            .collect();

        let (mut runs, mut bodies) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for answer in answers {
            let (words, origin) = (words(answer.code.lines()), answer.origin.as_str());
            for run in words.windows(RUN) {
                runs.entry(run.to_vec()).or_insert(origin);
            }
            for body in tasks.iter().filter_map(|task| body_of(task, &words)) {
                if (SHORTEST_BODY..RUN).contains(&body.len()) {
                    let start = body[..SHORTEST_BODY].to_vec();
                    bodies
                        .entry(start)
                        .or_default()
                        .push((body.to_vec(), origin));
                }
            }
        }
        Passages { runs, bodies }
    }

    /// An answer that `text` repeats, in its code or in its comments, however that is laid out.
    fn source_of(&self, text: &str) -> Option<&'a str> {
        let comments = text.lines().filter_map(|line| {
            let comment = line.trim_start().strip_prefix("//")?;
            Some(comment.strip_prefix(['/', '!']).unwrap_or(comment))
        });
        let views = [words(text.lines()), words(comments)];
        let mut tails = views
            .iter()
            .flat_map(|words| (0..words.len()).map(|start| &words[start..]));
        tails.find_map(|tail| self.source_at_start(tail))
    }

    fn source_at_start(&self, words: &[&str]) -> Option<&'a str> {
        if let Some(origin) = words.get(..RUN).and_then(|run| self.runs.get(run)) {
            return Some(origin);
        }
        let mut bodies = self.bodies.get(words.get(..SHORTEST_BODY)?)?.iter();
        Some(bodies.find(|(body, _)| words.starts_with(body))?.1)
    }
}

/// Names, numbers and signs, without comments. Commas go too, since rustfmt adds and removes them.
fn words<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut words = Vec::new();
    for line in lines {
        let mut rest = line.split("//").next().unwrap_or_default();
        while let Some(first) = rest.chars().next() {
            let name = rest
                .find(|letter| !is_in_name(letter))
                .unwrap_or(rest.len());
            let (word, after) = rest.split_at(name.max(first.len_utf8()));
            if !first.is_whitespace() && first != ',' {
                words.push(word);
            }
            rest = after;
        }
    }
    words
}

/// What stands between the braces of `fn task`.
fn body_of<'w, 'a>(task: &str, words: &'w [&'a str]) -> Option<&'w [&'a str]> {
    let name = words.windows(2).position(|pair| pair == ["fn", task])?;
    let open = name + words[name..].iter().position(|&word| word == "{")?;
    let mut depth = 0;
    let length = words[open..].iter().position(|&word| {
        depth += i32::from(word == "{") - i32::from(word == "}");
        depth == 0
    })?;
    Some(&words[open + 1..open + length])
}
