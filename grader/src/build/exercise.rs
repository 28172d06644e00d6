//! One exercise, compiled as a library.

use super::compiler::{Compiled, Compiler};
use super::diagnostic::{Diagnostic, render};
use super::krate::{Artifact, Crate, Kind, Optimise};
use super::link::QUIET_PRINTS;
use super::rescue::Rescue;
use crate::Result;
use crate::course::Exercise;
use crate::intake::Files;
use std::collections::BTreeMap;

/// Each round of rescue is one call of `rustc`, which reports errors a phase at a time.
const MOST_ROUNDS: usize = 12;

/// What became of an exercise's sources.
#[derive(Clone, Debug, Default)]
pub(crate) struct Built {
    /// `None` if the crate could not be rescued.
    pub(crate) library: Option<Artifact>,
    /// `rustc`'s errors for each task that was cut out.
    pub(crate) broken_tasks: BTreeMap<String, String>,
    /// Its errors anywhere else, or all of them if there is no library.
    pub(crate) other_errors: Option<String>,
}

/// Compiles `files` against the given crates and `uses`, rescuing what it can.
pub(crate) fn build_exercise(
    compiler: &Compiler,
    exercise: &Exercise,
    files: &Files,
    uses: &[&Artifact],
    optimise: Optimise,
) -> Result<Built> {
    let given = compiler.given()?;
    let dependencies = [&[&given.statespace, &given.print], uses].concat();
    let compile = |files: &Files| {
        compiler.compile(&Crate {
            name: &exercise.id,
            kind: Kind::StudentLibrary,
            files,
            dependencies: &dependencies,
            optimise,
        })
    };

    let tasks = exercise.task_ids();
    let mut rescue = Rescue::new(&exercise.id, &tasks, files.clone());
    let mut first_errors = None;
    for _ in 0..MOST_ROUNDS {
        match compile_quiet(&rescue.files, &compile)? {
            // A bad import that nothing used would cost nothing, though cargo refuses the crate.
            Ok(_) if first_errors.is_some() && !rescue.cut_a_function => break,
            Ok(library) => return Ok(rescued(library, &rescue)),
            Err(errors) => {
                let progress = rescue.cut(&errors);
                first_errors.get_or_insert(errors);
                if !progress {
                    break;
                }
            }
        }
    }
    Ok(Built {
        other_errors: first_errors.as_deref().map(render),
        ..Built::default()
    })
}

/// Compiles with our print macros if that works, and else just as the student wrote it. So our
/// addition never costs a mark, and never shows in an error.
fn compile_quiet(files: &Files, compile: &dyn Fn(&Files) -> Result<Compiled>) -> Result<Compiled> {
    let mut quiet = files.clone();
    quiet
        .entry("lib.rs".into())
        .or_default()
        .push_str(QUIET_PRINTS);
    match compile(&quiet)? {
        Err(errors) if errors.iter().any(|error| may_be_our_doing(error, files)) => compile(files),
        compiled => Ok(compiled),
    }
}

fn may_be_our_doing(error: &Diagnostic, files: &Files) -> bool {
    // An error with no place is the time limit, which is not worth waiting for twice.
    if error.places.is_empty() {
        return false;
    }
    let names_our_macros = |text: &String| text.contains("print") || text.contains("dbg");
    // One with no code is of syntax, and may run on into our line.
    error.code.is_none()
        || files
            .values()
            .chain([&error.rendered])
            .any(names_our_macros)
}

fn rescued(library: Artifact, rescue: &Rescue<'_>) -> Built {
    let render_task = |(task, errors): (&String, &Vec<Diagnostic>)| (task.clone(), render(errors));
    Built {
        library: Some(library),
        broken_tasks: rescue.broken_tasks.iter().map(render_task).collect(),
        other_errors: (!rescue.other_errors.is_empty()).then(|| render(&rescue.other_errors)),
    }
}

/// An unstarted copy of `exercise`, to build against when the student's is missing or beyond rescue.
pub(crate) fn stand_in(exercise: &Exercise) -> Files {
    let mut text = String::from("use statespace::*;\n");
    for task in exercise.tasks() {
        text += &format!("{} {{ todo!() }}\n", task.signature);
    }
    Files::from([("lib.rs".into(), text)])
}
