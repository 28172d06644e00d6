//! Builds a program for each way of solving that is asked for, from just the exercises that it calls.
//!
//! The caller gives a *recipe*: the source of a function's body, in which each of the submission's
//! functions has a sign, as in `@exercise::task`. They are all in `grader/solve/src/recipes.rs`.

use super::Program;
use crate::build::{Artifact, Cache, Compiler, Crate, Kind, Libraries, Optimise, localise, render};
use crate::course::{Course, Exercise};
use crate::files::Files;
use crate::outline::{is_stub, mentions};
use crate::{Confinement, Error, Result, Submission, digest};
use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const SOLVER: (&str, &str) = ("signpost_solver", "grader/solver/src/");

const HEAD: &str = "\
use signpost_solver as solver;
#[global_allocator] static ALLOCATOR: solver::Allocator = solver::Allocator;
fn main() -> std::io::Result<()> { solver::serve(|job| {
";

/// Links a submission's libraries, fully optimised, with the driver.
pub struct SolverBuilder<'a> {
    course: &'a Course,
    submission: &'a Submission,
    folder: PathBuf,
    cache: Cache,
    /// The compiler and the driver, once a program has needed them.
    tools: OnceLock<Result<(Compiler, Artifact)>>,
}

impl<'a> SolverBuilder<'a> {
    /// A builder that keeps its builds under `cache`.
    ///
    /// # Errors
    ///
    /// If the cache cannot be made.
    pub fn new(course: &'a Course, submission: &'a Submission, cache: &Path) -> Result<Self> {
        Ok(SolverBuilder {
            course,
            submission,
            folder: cache.to_owned(),
            cache: Cache::open(cache)?,
            tools: OnceLock::new(),
        })
    }

    /// Says which of the functions that `recipe` calls is not written yet, if any.
    pub fn unwritten(&self, recipe: &str) -> Option<String> {
        calls(recipe).find_map(|(id, task)| match self.submission.exercises.get(id) {
            None => Some(format!("the exercise `{id}`, with `{task}`, is missing")),
            Some(sources) if self.is_extra(id, task) => (!mentions(&sources.files, task))
                .then(|| format!("{}/src/lib.rs has no `{task}`", sources.folder)),
            Some(sources) => is_stub(&sources.files, task)
                .then(|| format!("`{task}` in {}/src/lib.rs is not started", sources.folder)),
        })
    }

    /// Whether `function` is one that exercise `id` may have, but that is no task and has no stub.
    fn is_extra(&self, id: &str, function: &str) -> bool {
        let exercise = self.course.exercise(id);
        exercise.is_some_and(|exercise| !exercise.task_ids().contains(&function))
    }

    /// The program that answers jobs by `recipe`.
    ///
    /// # Errors
    ///
    /// [`Error::Input`] if a function that it calls is not written, or does not compile. Any other
    /// error if there is no compiler.
    pub fn build(&self, recipe: &str) -> Result<Program<'a>> {
        // To find the compiler takes longer than to solve a small instance, so a finished program is
        // kept under a key that needs none.
        let (key, file) = (self.key(recipe), format!("solve{EXE_SUFFIX}"));
        if !self.cache.holds(&key, &file) {
            if let Some(reason) = self.unwritten(recipe) {
                return Err(Error::Input(reason));
            }
            let program = self.linker()?.link(recipe)?;
            self.cache
                .store(&key, &program, &file)
                .map_err(Error::cannot("keep the solver"))?;
        }
        Ok(Program::new(
            self.cache.folder(&key).join(file),
            self.submission,
        ))
    }

    /// A hash of all the source that goes into the program for `recipe`.
    fn key(&self, recipe: &str) -> String {
        let project = self.course.project();
        let mut parts = vec![recipe.to_owned(), project.engine_hash().to_owned()];
        // What was built without Landlock may have included any file.
        parts.push(Confinement::obstacle().is_none().to_string());
        parts.extend(project.sources(SOLVER.1).into_values());
        let mut exercises =
            Vec::from_iter(calls(recipe).filter_map(|(id, _)| self.course.exercise(id)));
        while let Some(exercise) = exercises.pop() {
            let own = self.submission.exercises.get(&exercise.id);
            let files = own
                .iter()
                .flat_map(|sources| &sources.files)
                .flat_map(|(path, text)| [path, text]);
            parts.extend([
                exercise.id.clone(),
                exercise.checks().source_hash(),
                digest::long(files),
            ]);
            exercises.extend(self.course.used_by(exercise));
        }
        digest::long(parts)
    }

    fn linker(&self) -> Result<Linker<'_>> {
        let find = || {
            let compiler = Compiler::new(self.course.project(), &self.folder)?;
            let uses = [&compiler.given()?.statespace, compiler.runner()?];
            let driver = compiler.library(SOLVER, &uses, Optimise::ForSolving)?;
            Ok((compiler, driver))
        };
        let (compiler, driver) = self
            .tools
            .get_or_init(find)
            .as_ref()
            .map_err(Error::clone)?;
        let libraries = Libraries::new(compiler.clone(), self.course, self.submission, |_| {
            Optimise::ForSolving
        });
        Ok(Linker { libraries, driver })
    }
}

struct Linker<'a> {
    libraries: Libraries<'a>,
    driver: &'a Artifact,
}

impl Linker<'_> {
    /// The path of the program for `recipe`.
    fn link(&self, recipe: &str) -> Result<PathBuf> {
        let ids: BTreeSet<&str> = calls(recipe).map(|(id, _)| id).collect();
        let libraries = ids.iter().map(|id| self.library(id, recipe));
        let mut dependencies: Vec<&Artifact> = libraries.collect::<Result<_>>()?;
        dependencies.extend([&self.libraries.compiler.given()?.statespace, self.driver]);

        let main = format!("{HEAD}{}\n}}) }}\n", recipe.replace('@', "::"));
        let compiled = self.libraries.compiler.compile(&Crate {
            name: "solve",
            kind: Kind::Program,
            files: &Files::from([("main.rs".into(), main)]),
            dependencies: &dependencies,
            optimise: Optimise::ForSolving,
        })?;
        match compiled {
            Ok(program) => Ok(program.path),
            Err(errors) => Err(self.refusal(
                "a function is missing, is not public, or has a changed signature. The call of it does not compile",
                &render(&errors),
            )),
        }
    }

    /// The library of exercise `id`, if all that `recipe` calls in it has compiled.
    fn library(&self, id: &str, recipe: &str) -> Result<&Artifact> {
        let unknown = || Error::Input(format!("this course has no exercise `{id}`"));
        let exercise = self.libraries.course.exercise(id).ok_or_else(unknown)?;
        self.check_helpers(exercise)?;
        let built = self.libraries.built(exercise)?;
        for (_, task) in calls(recipe).filter(|&(exercise, _)| exercise == id) {
            if let Some(errors) = built.broken_tasks.get(task) {
                return Err(self.refusal(&format!("`{task}` does not compile"), errors));
            }
        }
        let errors = built.other_errors.as_deref().unwrap_or_default();
        let broken = || self.broken_exercise(id, errors);
        built.library.as_ref().ok_or_else(broken)
    }

    /// Refuses code that calls an exercise which is beyond rescue. Its stand-in would hide the errors.
    fn check_helpers(&self, exercise: &Exercise) -> Result<()> {
        let sources = self.libraries.submission.exercises.get(&exercise.id);
        for helper in self.libraries.course.used_by(exercise) {
            self.check_helpers(helper)?;
            let built = self.libraries.built(helper)?;
            if let (None, Some(errors)) = (&built.library, &built.other_errors)
                && sources.is_some_and(|sources| mentions(&sources.files, &helper.id))
            {
                return Err(self.broken_exercise(&helper.id, errors));
            }
        }
        Ok(())
    }

    fn broken_exercise(&self, id: &str, errors: &str) -> Error {
        self.refusal(&format!("the exercise `{id}` does not compile"), errors)
    }

    fn refusal(&self, cause: &str, errors: &str) -> Error {
        Error::Input(localise(
            &format!("{cause}:\n{errors}"),
            self.libraries.submission,
        ))
    }
}

/// Each exercise and task that `recipe` marks.
fn calls(recipe: &str) -> impl Iterator<Item = (&str, &str)> {
    recipe.split('@').skip(1).filter_map(|call| {
        let (exercise, rest) = call.split_once("::")?;
        let mut words = rest.split(|c: char| !c.is_alphanumeric() && c != '_');
        Some((exercise, words.next()?))
    })
}
