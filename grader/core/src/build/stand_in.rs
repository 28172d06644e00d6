//! What takes the place of a student's function: an empty one, or the reference's.

use super::compiler::Compiler;
use super::diagnostic::render;
use super::krate::{Artifact, Crate, Kind, Optimise};
use crate::course::Exercise;
use crate::files::Files;
use crate::outline::{definition, outline, replace_in_place};
use crate::{Error, Result};
use judge::Task;

/// An unstarted copy of `exercise`, to build against when the student's is missing or beyond rescue.
pub(super) fn stand_in(exercise: &Exercise) -> Files {
    let functions = exercise
        .tasks()
        .iter()
        .map(|task| with_body(exercise, task, "{ todo!() }"));
    Files::from([("lib.rs".into(), functions.collect())])
}

/// One line that defines `task` with its proper signature, whatever the file around it imports.
pub(super) fn with_body(exercise: &Exercise, task: &Task, body: &str) -> String {
    let import = exercise.checks().signature_imports();
    let Task { id, signature, .. } = task;
    format!(
        "pub use self::signpost_{id}::{id}; mod signpost_{id} {{ {import} {signature} {body} }}"
    )
}

/// Some of a reference's functions, lent to a student's exercise in place of its own.
#[derive(Clone)]
pub(super) struct Loan {
    /// It shows those functions and no others, so no task can pass by calling its own reference.
    pub(super) library: Artifact,
    tasks: Vec<&'static str>,
}

impl Loan {
    pub(super) fn new(
        compiler: &Compiler,
        reference: &Artifact,
        tasks: Vec<&'static str>,
        optimise: Optimise,
    ) -> Result<Loan> {
        let text = format!("pub use {}::{{{}}};", reference.name, tasks.join(", "));
        let compiled = compiler.compile(&Crate {
            name: "signpost_loan",
            kind: Kind::OurLibrary,
            files: &Files::from([("lib.rs".into(), text)]),
            dependencies: &[reference],
            optimise,
        })?;
        let library = compiled.map_err(|errors| Error::Grader(render(&errors)))?;
        Ok(Loan { library, tasks })
    }

    /// Puts the lent functions in place of the student's. False if `files` cannot be read yet.
    pub(super) fn apply(&self, files: &mut Files) -> bool {
        if files
            .get("lib.rs")
            .is_none_or(|text| outline(text).is_none())
        {
            return false;
        }
        for task in &self.tasks {
            let import = format!("pub use ::signpost_loan::{task};");
            match definition(files, task) {
                Some((path, range, _)) => {
                    replace_in_place(files.entry(path).or_default(), range, &import)
                }
                None => *files.entry("lib.rs".into()).or_default() += &format!("\n{import}"),
            }
        }
        true
    }
}
