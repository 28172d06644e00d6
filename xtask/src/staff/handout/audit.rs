//! Searches a finished handout for what must not be in it. It trusts nothing about how that was made.

use crate::handout::{COURSE, exercise_folder, list, table};
use crate::staff::project;
use grader::course::{Course, Exercise};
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
pub(in crate::staff) fn check(handout: &Tree) -> Result<usize> {
    let answers = answers()?;
    let findings = findings(handout, &own_course()?, &answers);
    if findings.is_empty() {
        return Ok(answers.len());
    }
    Err(Error::Input(format!(
        "nothing was written, because the handout would give too much away:\n  {}",
        findings.join("\n  ")
    )))
}

/// The course with every task in it. A teacher's may leave some out.
fn own_course() -> Result<Course> {
    let text = project::under(COURSE).remove(COURSE).unwrap_or_default();
    Course::parse(&String::from_utf8_lossy(&text), COURSE.as_ref())
}

fn findings(handout: &Tree, course: &Course, answers: &[Answer]) -> Vec<String> {
    let passages = Passages::of(answers, course);
    let finding = |(path, bytes): (&String, &Vec<u8>)| {
        let text = String::from_utf8_lossy(bytes);
        if STAFF_FOLDERS.iter().any(|folder| path.starts_with(folder)) {
            Some(format!("{path} is for staff only"))
        } else if holds_a_seed(path, &text) {
            Some(format!(
                "{path} holds a seed. Keep results out of the project's folders"
            ))
        } else if let Some(task) = written_task(path, &text, course) {
            Some(format!("{path} has `{task}` filled in"))
        } else {
            let origin = passages.source_of(&text)?;
            Some(format!("{path} repeats code from {origin}"))
        }
    };
    handout.iter().filter_map(finding).collect()
}

fn holds_a_seed(path: &str, text: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    SEED_FILES.contains(&name) || (name.ends_with(".json") && text.contains("\"seed\""))
}

/// A task in a stub that has no `todo!`, whoever wrote it.
fn written_task(path: &str, text: &str, course: &Course) -> Option<&'static str> {
    if exercise_folder(path).is_none() || !path.ends_with("/src/lib.rs") {
        return None;
    }
    let words = words(text.lines());
    tasks(course).find(|task| body_of(task, &words).is_some_and(|body| !body.contains(&"todo")))
}

fn tasks(course: &Course) -> impl Iterator<Item = &'static str> {
    course.exercises.iter().flat_map(Exercise::task_ids)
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

/// The stretches of the answers that would give something away, by their first words.
struct Passages<'a>(HashMap<String, Vec<Passage<'a>>>);

struct Passage<'a> {
    words: Vec<&'a str>,
    origin: &'a str,
}

impl<'a> Passages<'a> {
    fn of(answers: &'a [Answer], course: &Course) -> Passages<'a> {
        let tasks: Vec<_> = tasks(course).collect();
        let mut passages = HashMap::<_, Vec<_>>::new();
        for Answer { origin, code } in answers {
            let all = words(code.lines());
            let defined = tasks.iter().filter(|task| code.contains(*task));
            let bodies = defined.filter_map(|task| body_of(task, &all));
            for words in all
                .windows(RUN)
                .chain(bodies)
                .filter(|words| words.len() >= SHORTEST_BODY)
            {
                let (start, words) = (words[..SHORTEST_BODY].concat(), words.to_vec());
                passages
                    .entry(start)
                    .or_default()
                    .push(Passage { words, origin });
            }
        }
        Passages(passages)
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
        let mut alike = self.0.get(&words.get(..SHORTEST_BODY)?.concat())?.iter();
        Some(
            alike
                .find(|passage| words.starts_with(&passage.words))?
                .origin,
        )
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

#[cfg(test)]
mod tests {
    use super::*;

    fn file(path: &str) -> String {
        String::from_utf8(project::under(path).remove(path).unwrap()).unwrap()
    }

    fn refusal(files: &[(&str, &str)]) -> String {
        let files = files.iter().map(|&(path, text)| (path.into(), text.into()));
        check(&files.collect()).unwrap_err().to_string()
    }

    #[test]
    fn every_tasks_reference_is_found_by_itself_in_any_layout() {
        let (course, answers) = (own_course().unwrap(), answers().unwrap());
        let passages = Passages::of(&answers, &course);
        for exercise in &course.exercises {
            let reference = file(&format!("solutions/{}/src/lib.rs", exercise.folder()));
            for task in exercise.task_ids() {
                let words = words(reference.lines());
                let body = body_of(task, &words).unwrap();
                for line_start in [" ", "\r\n\t", "\n    /// ", " // why\n"] {
                    let text: String = body
                        .iter()
                        .map(|word| format!("{line_start}{word}"))
                        .collect();
                    let is_found = passages.source_of(&text).is_some();
                    assert!(is_found || body.len() < SHORTEST_BODY, "{task}");
                }
            }
        }
    }

    #[test]
    fn each_kind_of_leak_is_named() {
        let corpus = table(
            &project::under("grader/corpus/bfs/"),
            "grader/corpus/bfs/bfs.toml",
        )
        .unwrap();
        let known = list(&corpus, "right")
            .iter()
            .rev()
            .find_map(|entry| entry.get("code")?.as_str());
        let said = refusal(&[
            (
                "docs/a.md",
                &format!(
                    "Try this:\n```\n{}```",
                    file("solutions/13-astar/src/lib.rs")
                ),
            ),
            ("grader/src/b.rs", known.unwrap()),
            ("grader/corpus/c.toml", ""),
            ("grader/results/seed", "7"),
            ("exercises/01-jugs/src/lib.rs", "pub fn pour() { vec![] }"),
            (
                "docs/innocent.md",
                "Take from one end of Open and add at the other.",
            ),
        ]);
        let lines: Vec<&str> = said.lines().skip(1).map(str::trim).collect();
        assert_eq!(
            lines[0],
            "docs/a.md repeats code from solutions/13-astar/src/lib.rs"
        );
        assert_eq!(
            lines[1],
            "exercises/01-jugs/src/lib.rs has `pour` filled in"
        );
        assert_eq!(lines[2], "grader/corpus/c.toml is for staff only");
        assert!(lines[3].starts_with("grader/results/seed holds a seed"));
        assert!(lines[4].starts_with("grader/src/b.rs repeats code from"));
        assert_eq!(lines.len(), 5);
    }
}
