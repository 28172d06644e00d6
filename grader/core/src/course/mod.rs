//! `course.toml`: the exercises in order, their points, the limits, and the assignments.

mod policies;

pub use policies::{LatePolicy, TermPolicy};

use crate::project::Checks;
use crate::{Error, Project, Result, files};
use judge::{Limits, Task};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const FORMAT: u32 = 1;
const LARGEST_FILE: u64 = 1 << 20;

/// A course, checked against the tasks and checks that the grader has.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    #[serde(rename = "format")]
    _format: u32,
    /// What the course is called.
    pub name: String,
    /// Raised by the staff whenever a change could move a mark.
    pub version: String,
    pub(crate) limits: Limits,
    #[serde(default)]
    pub(crate) marking: Marking,
    /// In teaching order.
    #[serde(rename = "exercise")]
    pub exercises: Vec<Exercise>,
    /// Named sets of exercise ids.
    #[serde(default)]
    pub assignments: BTreeMap<String, Vec<String>>,
    /// Without one, late work loses nothing.
    pub late: Option<LatePolicy>,
    /// How `term` adds the assignments up.
    #[serde(default)]
    pub term: TermPolicy,
    #[serde(skip)]
    project: Option<&'static Project>,
}

/// What a teacher may set of the rule of proportion.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Marking {
    /// The percent that a task loses when a compile error in it had to be repaired.
    pub(crate) repair_percent: u8,
}

impl Default for Marking {
    fn default() -> Marking {
        Marking { repair_percent: 10 }
    }
}

/// One crate of the course.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    /// Its crate's name.
    pub id: String,
    /// Its folder's number.
    pub number: u32,
    /// Its lesson's title.
    pub title: String,
    /// The earlier exercises whose crates it may use.
    #[serde(default)]
    pub uses: Vec<String>,
    /// Whether it is built as `--release` would build it, because its checks ask for speed.
    #[serde(default)]
    pub(crate) optimised: bool,
    /// By task, then by check. By default they are the built-in course's, or else the checks' own.
    #[serde(default)]
    points: BTreeMap<String, BTreeMap<String, u16>>,
    #[serde(skip)]
    checks: Option<&'static Checks>,
}

impl Course {
    /// Reads the course at `path`.
    ///
    /// # Errors
    ///
    /// If the file is missing or broken.
    pub fn read(path: &Path, project: &'static Project) -> Result<Course> {
        Course::parse(&files::read_text(path, LARGEST_FILE)?, path, project)
    }

    /// Reads a course from `text`. Errors name `path`.
    ///
    /// # Errors
    ///
    /// If it is broken.
    pub fn parse(text: &str, path: &Path, project: &'static Project) -> Result<Course> {
        let mut course: Course =
            versioned_toml(text, FORMAT).map_err(|cause| Error::in_file(path, cause))?;
        course.project = Some(project);
        for exercise in &mut course.exercises {
            exercise.attach(project).map_err(|cause| {
                Error::in_file(path, format_args!("exercise `{}`: {cause}", exercise.id))
            })?;
        }
        course
            .validate()
            .map_err(|cause| Error::in_file(path, cause))?;
        Ok(course)
    }

    /// The project whose checks it was read with.
    pub fn project(&self) -> &'static Project {
        self.project.expect("`parse` sets it")
    }

    /// The exercise with this id.
    pub fn exercise(&self, id: &str) -> Option<&Exercise> {
        self.exercises.iter().find(|exercise| exercise.id == id)
    }

    /// The exercises that `names` ask for, in course order. A name is an exercise's or an
    /// assignment's, and no names at all ask for every exercise.
    ///
    /// # Errors
    ///
    /// If a name is neither. A task's name is refused too, since it would bring the other tasks along.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Exercise>> {
        let mut wanted = BTreeSet::new();
        for name in names {
            wanted.extend(self.ids_named(name.trim())?);
        }
        let is_wanted = |exercise: &&Exercise| names.is_empty() || wanted.contains(&exercise.id);
        Ok(self.exercises.iter().filter(is_wanted).collect())
    }

    /// The tasks that `names` ask for, in course order, each with its exercise. A name is as for
    /// [`Course::select`], or else a task's.
    ///
    /// # Errors
    ///
    /// If a name is none of these.
    pub fn select_tasks(&self, names: &[String]) -> Result<Vec<(&Exercise, &'static str)>> {
        let (mut exercises, mut tasks) = (BTreeSet::new(), BTreeSet::new());
        for name in names.iter().map(|name| name.trim()) {
            match (self.ids_named(name), self.task_named(name)) {
                (Err(_), Some((_, task))) => tasks.extend([task]),
                (ids, _) => exercises.extend(ids?),
            }
        }
        let is_wanted = |&(exercise, task): &(&Exercise, &str)| {
            names.is_empty() || exercises.contains(&exercise.id) || tasks.contains(task)
        };
        Ok(self.tasks().filter(|task| is_wanted(task)).collect())
    }

    /// The task of this name, whatever its letter case, with its exercise.
    pub fn task_named(&self, name: &str) -> Option<(&Exercise, &'static str)> {
        self.tasks().find(|(_, id)| id.eq_ignore_ascii_case(name))
    }

    fn tasks(&self) -> impl Iterator<Item = (&Exercise, &'static str)> {
        let exercises = self.exercises.iter();
        exercises.flat_map(|exercise| exercise.tasks().iter().map(move |task| (exercise, task.id)))
    }

    /// The exercises whose crates `exercise` may use.
    pub(crate) fn used_by<'a>(&'a self, exercise: &Exercise) -> impl Iterator<Item = &'a Exercise> {
        exercise.uses.iter().filter_map(|id| self.exercise(id))
    }

    /// `exercises` and all that they use, directly or not, in course order.
    pub fn with_helpers(&self, exercises: &[&Exercise]) -> Vec<&Exercise> {
        let mut ids: BTreeSet<&String> = exercises.iter().map(|exercise| &exercise.id).collect();
        // An exercise uses only earlier ones, so one pass from the end finds them all.
        for exercise in self.exercises.iter().rev() {
            if ids.contains(&exercise.id) {
                ids.extend(&exercise.uses);
            }
        }
        let is_involved = |exercise: &&Exercise| ids.contains(&exercise.id);
        self.exercises.iter().filter(is_involved).collect()
    }

    /// What student code may have allocated at one time, in MB.
    pub fn memory_mb(&self) -> usize {
        self.limits.memory_mb
    }

    /// All that this file says that can move a mark on `exercise`. It is only good for comparing.
    pub fn terms(&self, exercise: &Exercise) -> String {
        let Exercise {
            id,
            uses,
            optimised,
            points,
            ..
        } = exercise;
        format!(
            "{:?}",
            (self.limits, self.marking, id, uses, optimised, points)
        )
    }

    fn ids_named(&self, name: &str) -> Result<Vec<String>> {
        if let Some(exercise) = self.exercise_in_folder(name) {
            return Ok(vec![exercise.id.clone()]);
        }
        let mut assignments = self.assignments.iter();
        if let Some((_, ids)) = assignments.find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            return Ok(ids.clone());
        }
        if let Some((Exercise { id, .. }, task)) = self.task_named(name) {
            return Err(Error::Input(format!(
                "`{task}` is a task, and only a whole exercise or assignment can be named here. Its exercise is `{id}`"
            )));
        }
        let exercises = self.exercises.iter().map(|exercise| &exercise.id);
        let mut assignments = Vec::from_iter(&self.assignments);
        assignments
            .sort_by_key(|(_, ids)| self.exercises.iter().rposition(|it| ids.contains(&it.id)));
        let assignments = assignments.into_iter().map(|(name, _)| name);
        let known: Vec<_> = exercises.chain(assignments).cloned().collect();
        Err(Error::Input(format!(
            "there is no exercise or assignment `{name}`. Choose from: {}",
            known.join(", ")
        )))
    }

    /// The exercise that a folder of this name holds, whatever its number and letter case.
    pub fn exercise_in_folder(&self, name: &str) -> Option<&Exercise> {
        let unnumbered = name.trim_start_matches(|c: char| c.is_ascii_digit());
        self.exercise(
            &unnumbered
                .trim_start_matches(['-', '_', ' '])
                .to_lowercase(),
        )
    }

    fn validate(&self) -> std::result::Result<(), String> {
        if !(0.1..=600.0).contains(&self.limits.cpu_seconds) {
            return Err("limits.cpu_seconds must be between 0.1 and 600".into());
        }
        if !(16..=65_536).contains(&self.limits.memory_mb) {
            return Err("limits.memory_mb must be between 16 and 65536".into());
        }
        if self.marking.repair_percent > 100 {
            return Err("marking.repair_percent must be between 0 and 100".into());
        }
        if self.exercises.is_empty() {
            return Err("it lists no [[exercise]]".into());
        }
        for (index, exercise) in self.exercises.iter().enumerate() {
            let problem = |cause| format!("exercise `{}`: {cause}", exercise.id);
            exercise
                .validate(&self.exercises[..index])
                .map_err(problem)?;
        }
        if let Some(late) = &self.late {
            late.validate(self)?;
        }
        self.term.validate(self)?;
        self.assignments
            .iter()
            .try_for_each(|(name, ids)| self.validate_assignment(name, ids))
    }

    fn validate_assignment(&self, name: &str, ids: &[String]) -> std::result::Result<(), String> {
        if self.exercise_in_folder(name).is_some() {
            return Err(format!("assignment `{name}` has the name of an exercise"));
        }
        if ids.is_empty() {
            return Err(format!("assignment `{name}` lists no exercise"));
        }
        match ids.iter().find(|id| self.exercise(id).is_none()) {
            Some(id) => Err(format!(
                "assignment `{name}` lists `{id}`, which is not an exercise"
            )),
            None => Ok(()),
        }
    }
}

impl Exercise {
    /// Its folder's name, such as `06-bfs`.
    pub fn folder(&self) -> String {
        format!("{:02}-{}", self.number, self.id)
    }

    /// The ids of its tasks, in the lesson's order.
    pub fn task_ids(&self) -> Vec<&'static str> {
        self.tasks().iter().map(|task| task.id).collect()
    }

    /// The points on offer.
    pub fn max_score(&self) -> u32 {
        let checks = self.points.values().flat_map(BTreeMap::values);
        checks.map(|&points| u32::from(points)).sum()
    }

    /// The points on offer for `task`, if that is one of its tasks.
    pub fn task_score(&self, task: &str) -> Option<u32> {
        let checks = self.points.get(task)?.values();
        Some(checks.map(|&points| u32::from(points)).sum())
    }

    /// Each task's signature, on one line, with the ids of its checks.
    pub fn outline(&self) -> Vec<(&'static str, Vec<&'static str>)> {
        let checks = |task: &Task| task.checks.iter().map(|check| check.id).collect();
        self.tasks()
            .iter()
            .map(|task| (task.signature, checks(task)))
            .collect()
    }

    /// Its checks, snapshots and stub.
    pub fn checks(&self) -> &'static Checks {
        self.checks.expect("`Course::parse` attaches them")
    }

    /// False for a teacher's own exercise.
    pub fn is_built_in(&self) -> bool {
        self.checks().project.is_built_in(&self.id)
    }

    pub(crate) fn tasks(&self) -> &'static [Task] {
        &self.checks().tasks
    }

    fn attach(&mut self, project: &'static Project) -> Result<()> {
        self.checks = Some(project.checks(&self.id)?);
        if self.points.is_empty() {
            let built_in = project
                .built_in(&self.id)
                .and_then(|entry| entry.get("points")?.clone().try_into().ok());
            self.points = built_in.unwrap_or_default();
        }
        if self.points.is_empty() {
            let points = |task: &Task| {
                task.checks
                    .iter()
                    .map(|check| (check.id.to_owned(), check.points))
                    .collect()
            };
            self.points = self
                .tasks()
                .iter()
                .map(|task| (task.id.to_owned(), points(task)))
                .collect();
        }
        Ok(())
    }

    pub(crate) fn points(&self, task: &str, check: &str) -> u32 {
        self.points[task][check].into()
    }

    fn validate(&self, earlier: &[Exercise]) -> std::result::Result<(), String> {
        let is_earlier = |id: &String| earlier.iter().any(|exercise| exercise.id == *id);
        if self.tasks().is_empty() {
            return Err("its checks list no task".into());
        }
        if is_earlier(&self.id) {
            return Err("it is listed twice".into());
        }
        if let Some(id) = self.uses.iter().find(|id| !is_earlier(id)) {
            return Err(format!("it uses `{id}`, which is not an earlier exercise"));
        }
        let mut taken: BTreeSet<&str> = earlier.iter().flat_map(Exercise::task_ids).collect();
        if let Some(task) = self.tasks().iter().find(|task| !taken.insert(task.id)) {
            return Err(format!(
                "another task is called `{}` too. Each needs a name of its own",
                task.id
            ));
        }
        expect_keys(&self.points, &self.task_ids(), "task")?;
        self.tasks().iter().try_for_each(|task| {
            let checks: Vec<_> = task.checks.iter().map(|check| check.id).collect();
            expect_keys(&self.points[task.id], &checks, "check")
                .map_err(|cause| format!("task `{}`: {cause}", task.id))
        })
    }
}

/// A check left out by accident would let wrong answers through, so every one must be given points.
fn expect_keys<T>(
    table: &BTreeMap<String, T>,
    wanted: &[&str],
    kind: &str,
) -> std::result::Result<(), String> {
    if let Some(key) = table.keys().find(|key| !wanted.contains(&key.as_str())) {
        return Err(format!(
            "there is no {kind} `{key}`. The {kind}s are: {}",
            wanted.join(", ")
        ));
    }
    match wanted.iter().find(|key| !table.contains_key(**key)) {
        Some(key) => Err(format!(
            "{kind} `{key}` has no points. Write 0 if it should not count"
        )),
        None => Ok(()),
    }
}

/// Reads TOML that starts with `format = N`. The version is looked at first, so that a newer file
/// is called newer and not broken.
///
/// # Errors
///
/// If it is either.
pub fn versioned_toml<T: serde::de::DeserializeOwned>(
    text: &str,
    newest: u32,
) -> std::result::Result<T, String> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let describe = |error: toml::de::Error| error.to_string().trim_end().to_owned();
    let Versioned { format } = toml::from_str(text).map_err(describe)?;
    if !(1..=newest).contains(&format) {
        return Err(format!(
            "it has format {format}, and this Signpost reads format {newest}. Update Signpost"
        ));
    }
    toml::from_str(text).map_err(describe)
}
