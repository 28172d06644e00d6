//! Finds the exercises among a list of paths, wherever they come from.

use super::{Rejection, Sources, Submission, manifest, package};
use crate::course::{Course, Exercise};
use crate::files;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};

const LARGEST_FILE: u64 = 1 << 20;
const MOST_BYTES: usize = 8 << 20;
const MOST_FILES: usize = 1_000;
/// How many entries a folder or an archive may list, wanted or not.
pub(super) const MOST_ENTRIES: usize = 200_000;

/// What a path is to the grader.
enum Role<'a> {
    Source {
        exercise: &'a Exercise,
        folder: String,
        path: String,
    },
    Manifest {
        exercise: &'a Exercise,
        folder: String,
    },
    PackageLabel,
    /// The `lib.rs` of a folder that is only nearly an exercise's, such as `06-bfs copy`.
    Stray {
        folder: String,
    },
}

/// Gathers the files that matter, within the limits.
pub(super) struct Collector<'a> {
    course: &'a Course,
    /// By exercise id, then by folder.
    copies: BTreeMap<&'a str, BTreeMap<String, Sources>>,
    strays: BTreeSet<String>,
    files: usize,
    bytes: usize,
}

impl<'a> Collector<'a> {
    pub(super) fn new(course: &'a Course) -> Self {
        Collector {
            course,
            copies: BTreeMap::new(),
            strays: BTreeSet::new(),
            files: 0,
            bytes: 0,
        }
    }

    /// Takes the file at `path` if it matters. Only then is `open` called.
    pub(super) fn offer<R: Read>(
        &mut self,
        path: &str,
        open: impl FnOnce() -> io::Result<R>,
    ) -> Result<(), String> {
        match self.role(path) {
            None => {}
            Some(Role::Stray { folder }) => {
                self.strays.insert(folder);
            }
            Some(Role::PackageLabel) => package::check_label(&self.read(path, open)?)?,
            Some(Role::Manifest { exercise, folder }) => {
                let added = manifest::added_dependencies(&self.read(path, open)?, exercise);
                self.copy(exercise, folder).added_dependencies = added;
            }
            Some(Role::Source {
                exercise,
                folder,
                path: file,
            }) => {
                let text = self.read(path, open)?;
                if self
                    .copy(exercise, folder)
                    .files
                    .insert(file, text)
                    .is_some()
                {
                    return Err(format!("it holds {path} twice"));
                }
            }
        }
        Ok(())
    }

    /// Whether `path` is an exercise's folder, or is in its `src`.
    pub(super) fn holds_sources(&self, path: &str) -> bool {
        [format!("{path}/src/lib.rs"), format!("{path}/lib.rs")]
            .iter()
            .any(|inside| matches!(self.role(inside), Some(Role::Source { .. })))
    }

    pub(super) fn finish(self) -> Result<Submission, Rejection> {
        let mut submission = Submission::default();
        for folder in &self.strays {
            submission
                .notices
                .push(format!("{folder} was left out: no exercise has that name."));
        }
        let folders = self.copies.values().flat_map(BTreeMap::keys);
        let workspaces: BTreeSet<String> = folders
            .filter_map(|folder| above(folder, "exercises"))
            .collect();
        for (id, mut copies) in self.copies {
            // A whole checkout holds the references too, and they are not the student's work.
            copies.retain(|folder, _| {
                above(folder, "solutions").is_none_or(|root| !workspaces.contains(&root))
            });
            if let Some(sources) =
                only_copy(id, copies, &mut submission.notices).map_err(Rejection::Ambiguous)?
            {
                submission.exercises.insert(id.to_owned(), sources);
            }
        }
        if submission.exercises.is_empty() {
            let example = self.course.exercises[0].folder();
            return Err(format!(
                "it holds no exercise. Expected files such as {example}/src/lib.rs"
            )
            .into());
        }
        Ok(submission)
    }

    fn role(&self, path: &str) -> Option<Role<'a>> {
        let parts: Vec<&str> = path
            .split(['/', '\\'])
            .filter(|part| !matches!(*part, "" | "."))
            .collect();
        let exercise_at = |index: usize| self.course.exercise_in_folder(parts[index]);
        let (&name, folders) = parts.split_last()?;
        let src = (1..folders.len())
            .find(|&index| is_src(parts[index]) && exercise_at(index - 1).is_some());
        if parts[..src.unwrap_or(folders.len())]
            .iter()
            .any(|part| is_clutter(part))
        {
            return None;
        }
        if let Some(src) = src {
            let inside = &parts[src + 1..];
            let wanted = name.to_lowercase().ends_with(".rs")
                && inside.iter().all(|part| is_plain_name(part));
            let path = inside.join("/");
            let path = if path.eq_ignore_ascii_case("lib.rs") {
                "lib.rs".into()
            } else {
                path
            };
            let (exercise, folder) = (exercise_at(src - 1)?, parts[..src].join("/"));
            return wanted.then_some(Role::Source {
                exercise,
                folder,
                path,
            });
        }
        match (folders, name) {
            (_, package::LABEL) => Some(Role::PackageLabel),
            ([.., _], "Cargo.toml") => Some(Role::Manifest {
                exercise: exercise_at(folders.len() - 1)?,
                folder: folders.join("/"),
            }),
            ([.., folder, "src"], "lib.rs") if self.resembles_an_exercise(folder) => {
                Some(Role::Stray {
                    folder: folders[..folders.len() - 1].join("/"),
                })
            }
            _ => None,
        }
    }

    fn resembles_an_exercise(&self, folder: &str) -> bool {
        let mut words = folder.split(|c: char| !c.is_alphabetic());
        words.any(|word| self.course.exercise_in_folder(word).is_some())
    }

    fn read<R: Read>(
        &mut self,
        path: &str,
        open: impl FnOnce() -> io::Result<R>,
    ) -> Result<String, String> {
        let text = open().and_then(|reader| files::read_at_most(reader, LARGEST_FILE));
        let text = text.map_err(|cause| format!("cannot read {path}: {cause}"))?;
        self.files += 1;
        self.bytes += text.len();
        if self.files > MOST_FILES || self.bytes > MOST_BYTES {
            return Err(format!(
                "its sources pass the limit of {MOST_FILES} files and {} MB",
                MOST_BYTES >> 20
            ));
        }
        Ok(text)
    }

    fn copy(&mut self, exercise: &'a Exercise, folder: String) -> &mut Sources {
        let copies = self.copies.entry(&exercise.id).or_default();
        copies.entry(folder.clone()).or_insert_with(|| Sources {
            folder,
            ..Sources::default()
        })
    }
}

/// The one version of an exercise. Which of two was meant is never guessed.
fn only_copy(
    id: &str,
    copies: BTreeMap<String, Sources>,
    notices: &mut Vec<String>,
) -> Result<Option<Sources>, String> {
    let mut chosen: Option<Sources> = None;
    for copy in copies.into_values() {
        match &chosen {
            _ if !copy.files.contains_key("lib.rs") => notices.push(format!(
                "{} was left out: it has no src/lib.rs.",
                copy.folder
            )),
            None => chosen = Some(copy),
            Some(first) if first.files == copy.files => {}
            Some(first) => {
                return Err(format!(
                    "it holds two different copies of `{id}`: {} and {}. Keep one",
                    first.folder, copy.folder
                ));
            }
        }
    }
    Ok(chosen)
}

/// For `ROOT/parent/NN-name`, `ROOT/`.
fn above(folder: &str, parent: &str) -> Option<String> {
    Some(folder.rsplit_once('/')?.0.strip_suffix(parent)?.to_owned())
}

fn is_src(name: &str) -> bool {
    name.eq_ignore_ascii_case("src")
}

/// A folder that tools make, and that never holds a student's work.
pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || matches!(name, "target" | "__MACOSX" | "node_modules")
}

/// Whether a file of this name can be written, on any system, inside the folder that it is meant for.
fn is_plain_name(name: &str) -> bool {
    let odd = |c: char| c.is_control() || ":*?\"<>|".contains(c);
    !name.starts_with('.') && !name.contains(odd) && name.len() <= 100
}
