//! The files and the checks that a tool was built with. This is how exercises reach the engine.

use crate::files::{Files, Tree};
use crate::{Error, Result, digest, files};
use judge::{Snapshots, Task};
use std::sync::OnceLock;

/// The path of a workspace's course, and of the built-in one among a project's files.
pub const COURSE: &str = "exercises/course.toml";
/// The name of the snapshot that holds an exercise's stub.
pub const STUB: &str = "stub";

/// The crates that could move any mark.
const ENGINE: [&str; 7] = [
    "exercises/statespace/src/",
    "grader/core/src/",
    "grader/judge/src/",
    "grader/kit/src/",
    "grader/print/src/",
    "grader/runner/src/",
    "grader/sandbox/src/",
];
const INTAKE: &str = "grader/core/src/intake/";
const RENDER: &str = "grader/core/src/render/";

/// A file's path, as in a checkout, and its bytes.
pub type File = (&'static str, &'static [u8]);
/// An exercise's id, and the `tasks` function of its checks.
pub type Listed = (&'static str, fn() -> Vec<Task>);

/// What a tool was built with.
pub struct Project {
    files: &'static [File],
    listed: &'static [Listed],
    checks: OnceLock<Vec<Result<Checks>>>,
    built_in: OnceLock<Vec<toml::Value>>,
    engine_hash: OnceLock<String>,
}

/// All that the grader has for one exercise.
pub struct Checks {
    /// The exercise's folder among the project's files, such as `exercises/01-name`.
    pub folder: String,
    /// In the order of the lesson.
    pub tasks: Vec<Task>,
    /// What was recorded from the reference and the stub.
    pub snapshots: Snapshots,
    pub(crate) project: &'static Project,
}

impl Project {
    /// A project with these files, and with checks for these exercises.
    pub const fn new(files: &'static [File], listed: &'static [Listed]) -> Project {
        Project {
            files,
            listed,
            checks: OnceLock::new(),
            built_in: OnceLock::new(),
            engine_hash: OnceLock::new(),
        }
    }

    /// This project with other `files`. It lasts until the program ends.
    pub fn with_files(&self, files: Tree) -> &'static Project {
        let files = files
            .into_iter()
            .map(|(path, bytes)| (&*path.leak(), &*bytes.leak()));
        Box::leak(Box::new(Project::new(
            Vec::from_iter(files).leak(),
            self.listed,
        )))
    }

    /// The files whose path starts with `prefix`.
    pub fn tree(&self, prefix: &str) -> Tree {
        let files = self.under(prefix);
        files
            .map(|(path, bytes)| (path.to_owned(), bytes.to_vec()))
            .collect()
    }

    /// The text of the file at `path`.
    pub fn text(&self, path: &str) -> Option<String> {
        let (_, bytes) = self.files.iter().find(|(known, _)| *known == path)?;
        Some(files::text(bytes))
    }

    /// The Rust files in `folder`, which ends with a slash, by their paths inside it.
    pub fn sources(&self, folder: &str) -> Files {
        let sources = self.under(folder).filter(|(path, _)| path.ends_with(".rs"));
        sources
            .map(|(path, bytes)| (path[folder.len()..].to_owned(), files::text(bytes)))
            .collect()
    }

    /// The ids of the exercises that it has checks for.
    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.listed.iter().map(|&(id, _)| id)
    }

    /// The checks of exercise `id`.
    ///
    /// # Errors
    ///
    /// If there are none, or their `tasks` function panics.
    pub fn checks(&'static self, id: &str) -> Result<&'static Checks> {
        let index = self.ids().position(|known| known == id);
        let index = index.ok_or_else(|| {
            Error::Input("this tool has no checks for an exercise of that name".into())
        })?;
        let all = self.checks.get_or_init(|| {
            self.listed
                .iter()
                .map(|&(id, tasks)| self.load(id, tasks))
                .collect()
        });
        all[index].as_ref().map_err(Error::clone)
    }

    /// Whether the built-in course has an exercise `id`.
    pub fn is_built_in(&self, id: &str) -> bool {
        self.built_in(id).is_some()
    }

    /// The entry for exercise `id` in the built-in course.
    pub(crate) fn built_in(&self, id: &str) -> Option<&toml::Value> {
        let read = || {
            self.text(COURSE)?
                .parse::<toml::Table>()
                .ok()?
                .get("exercise")?
                .as_array()
                .cloned()
        };
        let mut entries = self
            .built_in
            .get_or_init(|| read().unwrap_or_default())
            .iter();
        entries.find(|entry| entry.get("id").and_then(toml::Value::as_str) == Some(id))
    }

    /// The folder of exercise `id` under `top`, which is `exercises` or `solutions`.
    pub fn folder(&self, top: &str, id: &str) -> Option<String> {
        let folders = self
            .files
            .iter()
            .filter_map(|(path, _)| numbered_folder(top, path));
        let (folder, _) = folders.into_iter().find(|&(_, known)| known == id)?;
        Some(format!("{top}/{folder}"))
    }

    /// A hash of all of the engine that could move a mark. Intake could too, but its result is compared instead.
    pub fn engine_hash(&self) -> &str {
        self.engine_hash.get_or_init(|| {
            let files = ENGINE.iter().flat_map(|folder| self.under(folder));
            hash_of(
                files.filter(|(path, _)| !path.starts_with(INTAKE) && !path.starts_with(RENDER)),
            )
        })
    }

    /// A hash of the code that finds the sources in an upload.
    pub fn intake_hash(&self) -> String {
        hash_of(self.under(INTAKE))
    }

    fn under(&self, prefix: &str) -> impl Iterator<Item = File> {
        self.files
            .iter()
            .copied()
            .filter(move |(path, _)| path.starts_with(prefix))
    }

    fn load(&'static self, id: &str, tasks: fn() -> Vec<Task>) -> Result<Checks> {
        let panicked = |_| {
            Error::Input("the `tasks` function of its checks panicked. That is a mistake of the exercise's author".into())
        };
        let folder = self.folder("exercises", id).unwrap_or_default();
        let prefix = format!("{folder}/checks/snapshots/");
        let snapshot = |(path, bytes): File| {
            let name = path[prefix.len()..].strip_suffix(".snap")?;
            // insta's header ends with the second line of dashes.
            let text = files::text(bytes).split_once("\n---\n")?.1.to_owned();
            Some((name.to_owned(), text))
        };
        Ok(Checks {
            tasks: std::panic::catch_unwind(tasks).map_err(panicked)?,
            snapshots: self.under(&prefix).filter_map(snapshot).collect(),
            folder,
            project: self,
        })
    }
}

impl Checks {
    /// A hash of their sources and snapshots.
    pub fn source_hash(&self) -> String {
        let folder = format!("{}/checks/", self.folder);
        let stub = format!("{folder}snapshots/{STUB}.snap");
        hash_of(
            self.project
                .under(&folder)
                .filter(|(path, _)| *path != stub),
        )
    }

    /// The exercise's `src/lib.rs` as it is handed out, whatever has been done to the workspace since.
    pub fn stub(&self) -> Option<&str> {
        self.snapshots.get(STUB).map(String::as_str)
    }

    /// The exercise's `hints.md` as it is handed out.
    pub fn hints(&self) -> Option<String> {
        self.project.text(&format!("{}/hints.md", self.folder))
    }

    /// The sources of the crate that calls the tasks: `glue.rs`, and the glue that the tasks bring.
    pub fn glue(&self) -> Files {
        let written = self
            .project
            .text(&format!("{}/checks/src/glue.rs", self.folder));
        let brought: Vec<&str> = self
            .tasks
            .iter()
            .filter_map(|task| task.glue.as_deref())
            .collect();
        let root = format!(
            "{}\npub use brought::*;\nmod brought {{\n{}\n{}\n}}\n",
            written.unwrap_or_default(),
            self.signature_imports(),
            brought.join("\n")
        );
        Files::from([("lib.rs".into(), root)])
    }

    /// One line that imports every name which a task's signature may have in it. Where two modules of
    /// `statespace` have one name, the stub's own imports say which is meant.
    pub(crate) fn signature_imports(&self) -> String {
        let root = self
            .project
            .text("exercises/statespace/src/lib.rs")
            .unwrap_or_default();
        let modules = root
            .lines()
            .filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
        let names: String = modules.map(|module| format!("{module}::*, ")).collect();
        let imports = self.stub().unwrap_or_default().split("\nuse ").skip(1);
        let imports = imports.filter_map(|rest| Some(rest.split_once(';')?.0));
        let is_given = |path: &&str| {
            (path.starts_with("statespace::") || path.starts_with("std::")) && !path.contains("//")
        };
        let on_one_line = |path: &str| format!(" use ::{};", path.replace('\n', " "));
        let own: String = imports.filter(is_given).map(on_one_line).collect();
        format!("use ::statespace::{{{names}*}};{own}")
    }
}

/// The `NN-id` and the `id` of a path in, or of, the folder `top/NN-id`.
pub fn numbered_folder<'a>(top: &str, path: &'a str) -> Option<(&'a str, &'a str)> {
    let folder = path
        .strip_prefix(top)?
        .strip_prefix('/')?
        .split('/')
        .next()?;
    let (number, id) = folder.split_once('-')?;
    number.parse::<u32>().is_ok().then_some((folder, id))
}

/// It ignores the kind of line end, which git changes on Windows.
fn hash_of(files: impl Iterator<Item = File>) -> String {
    digest::of(files.map(|(_, bytes)| files::text(bytes)))
}
