//! All that a mark on one exercise depends on. While none of it changes, the mark is reused.

use crate::digest;
use grader::course::{Course, Exercise};
use grader::{Grader, Submission};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

type Sources = [(&'static str, &'static str)];
const GRADER: &Sources = include!(concat!(env!("OUT_DIR"), "/grader.rs"));
const EXAMINER: &Sources = include!(concat!(env!("OUT_DIR"), "/examiner.rs"));
const SNAPSHOTS: &Sources = include!(concat!(env!("OUT_DIR"), "/snapshots.rs"));
const RUNNER: &Sources = include!(concat!(env!("OUT_DIR"), "/runner.rs"));
const STATESPACE: &Sources = include!(concat!(env!("OUT_DIR"), "/statespace.rs"));

/// What an exercise is marked by: the same for every student. Each part covers the exercises that it
/// uses as well, because follow-through marks depend on those.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standard {
    /// The code and cases of its checks, the engine under them, and the references.
    checks: String,
    /// Its points and limits.
    terms: String,
    compiler: String,
    seed: String,
}

/// A standard, and one student's sources.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Basis {
    pub(crate) work: String,
    pub(crate) standard: Standard,
}

impl Standard {
    /// The standard of each of `exercises`, by id.
    pub(crate) fn of_each(
        exercises: &[&Exercise],
        grader: &Grader,
        seed: u64,
    ) -> BTreeMap<String, Standard> {
        let (course, engine) = (grader.course(), engine());
        let modules = Modules::in_judge(EXAMINER);
        let standard = |exercise: &Exercise| {
            let involved = course.with_helpers(&[exercise]);
            let references = grader
                .references()
                .map(|references| sources(&involved, references));
            let own = involved
                .iter()
                .flat_map(|exercise| [modules.digest(&exercise.id), snapshots(exercise)]);
            Standard {
                checks: digest::of(own.chain(references).chain([engine.clone()])),
                terms: digest::of(involved.iter().map(|exercise| course.terms(exercise))),
                compiler: digest::of([grader.compiler_version()]),
                seed: digest::of([seed.to_string()]),
            }
        };
        exercises
            .iter()
            .map(|exercise| (exercise.id.clone(), standard(exercise)))
            .collect()
    }

    pub(crate) fn differences(&self, other: &Standard) -> Vec<&'static str> {
        let parts = [
            ("the checks", self.checks != other.checks),
            ("the points or limits", self.terms != other.terms),
            ("the compiler", self.compiler != other.compiler),
            ("the seed", self.seed != other.seed),
        ];
        parts
            .into_iter()
            .filter_map(|(name, differs)| differs.then_some(name))
            .collect()
    }
}

impl Basis {
    pub(crate) fn new(
        standard: &Standard,
        exercise: &Exercise,
        submission: &Submission,
        course: &Course,
    ) -> Basis {
        Basis {
            work: sources(&course.with_helpers(&[exercise]), submission),
            standard: standard.clone(),
        }
    }
}

/// A hash of all that decides which sources are found in an upload.
pub(crate) fn intake(course: &Course) -> String {
    let ids = course.exercises.iter().map(|exercise| exercise.id.as_str());
    let code = digest::of(texts(GRADER, |path| path.starts_with("intake")));
    digest::of(ids.chain([code.as_str()]))
}

fn texts(
    sources: &'static Sources,
    is_wanted: impl Fn(&str) -> bool,
) -> impl Iterator<Item = &'static str> {
    sources
        .iter()
        .filter(move |(path, _)| is_wanted(path))
        .map(|&(_, text)| text)
}

/// All of the grader that could move any mark. Intake could too, but its result is compared instead.
fn engine() -> String {
    let is_engine = |path: &str| {
        path == "checks/mod.rs"
            || !["checks/", "intake/", "render/"]
                .iter()
                .any(|folder| path.starts_with(folder))
    };
    let linked = RUNNER.iter().chain(STATESPACE).map(|&(_, text)| text);
    let own = texts(GRADER, is_engine).chain(texts(EXAMINER, is_engine));
    digest::of(own.chain(linked))
}

fn snapshots(exercise: &Exercise) -> String {
    let tasks = exercise.task_ids();
    let cases = format!("public-cases/{}.snap", exercise.id);
    let is_own = |path: &str| {
        path == cases
            || path
                .split_once('.')
                .is_some_and(|(task, _)| tasks.contains(&task))
    };
    digest::of(texts(SNAPSHOTS, is_own))
}

/// Folder names count, because the feedback quotes them.
fn sources(exercises: &[&Exercise], submission: &Submission) -> String {
    let found = exercises
        .iter()
        .filter_map(|exercise| submission.exercises.get(&exercise.id));
    digest::of(found.flat_map(|sources| {
        let files = sources.files.iter().flat_map(|(path, text)| [path, text]);
        files
            .chain([&sources.folder])
            .chain(&sources.added_dependencies)
    }))
}

/// Each module directly under `checks`.
struct Modules(BTreeMap<&'static str, Module>);

#[derive(Default)]
struct Module {
    texts: Vec<&'static str>,
    /// Among these are the names of all the modules that it reaches into.
    path_words: BTreeSet<&'static str>,
}

impl Modules {
    fn in_judge(judge: &Sources) -> Modules {
        let mut modules = BTreeMap::<_, Module>::new();
        for (path, text) in judge {
            let name = path
                .strip_prefix("checks/")
                .and_then(|path| path.split(['/', '.']).next());
            if let Some(name) = name {
                let module = modules.entry(name).or_default();
                module.texts.push(*text);
                module.path_words.extend(path_words(text));
            }
        }
        Modules(modules)
    }

    /// A hash of the exercise's module and of all that it reaches. One that has no module of its own
    /// name could be anywhere, so every module counts.
    fn digest(&self, exercise: &str) -> String {
        let mut pending: Vec<&str> = match self.0.get_key_value(exercise) {
            Some((&name, _)) => vec![name],
            None => self.0.keys().copied().collect(),
        };
        let mut reached = BTreeSet::new();
        while let Some(name) = pending.pop() {
            if let Some(module) = self.0.get(name)
                && reached.insert(name)
            {
                pending.extend(&module.path_words);
            }
        }
        digest::of(reached.iter().flat_map(|name| &self.0[name].texts))
    }
}

/// Code can reach into a module only by a path through it, or by giving it another name.
fn path_words(text: &str) -> impl Iterator<Item = &str> {
    let ends = text.match_indices("::").chain(text.match_indices(" as "));
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    ends.filter_map(move |(end, _)| text[..end].rsplit(is_gap).next())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_to_a_check_moves_just_the_exercises_that_reach_it() {
        let judge = [
            ("checks/bfs.rs", "use super::{search, sat as logic};"),
            ("checks/dfs/mod.rs", "mod cases;"),
            ("checks/dfs/cases.rs", "search::graph()"),
            ("checks/lists.rs", "// It lists them, as bfs does."),
            ("checks/paths.rs", ""),
            ("checks/sat.rs", ""),
            ("checks/search.rs", "use crate::checks::paths::valid;"),
        ];
        let moved = |edited: usize| {
            let mut changed = judge;
            changed[edited].1 = "edited";
            let (before, after) = (Modules::in_judge(&judge), Modules::in_judge(&changed));
            let ids = ["bfs", "dfs", "lists", "elsewhere"].into_iter();
            ids.filter(|id| before.digest(id) != after.digest(id))
                .collect::<Vec<_>>()
        };
        assert_eq!(moved(0), ["bfs", "elsewhere"]);
        assert_eq!(moved(2), ["dfs", "elsewhere"]);
        assert_eq!(moved(3), ["lists", "elsewhere"]);
        assert_eq!(moved(4), ["dfs", "elsewhere"]);
        assert_eq!(moved(5), ["bfs", "elsewhere"]);
    }

    #[test]
    fn the_sources_that_decide_a_mark_are_embedded() {
        assert!(Modules::in_judge(EXAMINER).0.contains_key("lists"));
        assert!(texts(GRADER, |path| path.starts_with("intake")).count() > 0);
        assert!(
            [SNAPSHOTS, RUNNER, STATESPACE]
                .iter()
                .all(|sources| !sources.is_empty())
        );
    }
}
