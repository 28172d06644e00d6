//! The generated `main` that joins the student's libraries to the runner.

use super::compiler::{Compiled, Compiler, glue_name};
use super::diagnostic::{Diagnostic, render};
use super::krate::{Artifact, Crate, Kind, Optimise};
use crate::Result;
use crate::course::Exercise;
use crate::files::Files;
use std::collections::BTreeMap;
use std::path::PathBuf;

const HEAD: &str = "\
use signpost_runner::{CountingAllocator, serve};
#[global_allocator] static ALLOCATOR: CountingAllocator = CountingAllocator;
fn main() { prepare(); serve(&[
";

/// A task to link.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<'a> {
    pub(crate) exercise: &'a Exercise,
    pub(crate) task: &'static str,
    pub(crate) library: &'a Artifact,
}

/// What became of a task.
#[derive(Clone, Debug)]
pub(crate) enum Linked {
    /// This runner program serves it.
    Program(PathBuf),
    Missing,
    NotPublic,
    WrongSignature,
    /// Errors that appear only when generic code is given its types, such as endless instantiation.
    Errors(String),
}

/// Links `tasks` into one program if it can, and otherwise finds out which are at fault.
pub(crate) fn link(
    compiler: &Compiler,
    tasks: &[Wanted<'_>],
    optimise: Optimise,
) -> Result<BTreeMap<&'static str, Linked>> {
    if tasks.is_empty() {
        return Ok(BTreeMap::new());
    }
    let errors = match compile(compiler, tasks, optimise)? {
        Ok(program) => {
            return Ok(tasks
                .iter()
                .map(|wanted| (wanted.task, Linked::Program(program.path.clone())))
                .collect());
        }
        Err(errors) => errors,
    };
    let mut linked: BTreeMap<_, _> = errors
        .iter()
        .filter_map(|error| blame(error, tasks))
        .collect();
    if !linked.is_empty() {
        let others: Vec<_> = tasks
            .iter()
            .filter(|wanted| !linked.contains_key(wanted.task))
            .copied()
            .collect();
        linked.extend(link(compiler, &others, optimise)?);
    } else if let [only] = tasks {
        linked.insert(only.task, Linked::Errors(render(&errors)));
    } else {
        for half in tasks.chunks(tasks.len().div_ceil(2)) {
            linked.extend(link(compiler, half, optimise)?);
        }
    }
    Ok(linked)
}

/// A `main` that serves `tasks`. Each has a line, so an error's line names its task.
fn main_text(tasks: &[Wanted<'_>], optimise: Optimise) -> String {
    let mut main = HEAD.to_owned();
    for Wanted { exercise, task, .. } in tasks {
        let (id, glue) = (&exercise.id, glue_name(&exercise.id));
        main += &format!("({task:?}, |input| {glue}::{task}(input, {id}::{task})),\n");
    }
    let preparation = match optimise {
        Optimise::NotAtAll => "signpost_runner::list_callers!();",
        _ => "",
    };
    main + &format!("]) }}\nfn prepare() {{ {preparation} }}\n")
}

fn compile(compiler: &Compiler, tasks: &[Wanted<'_>], optimise: Optimise) -> Result<Compiled> {
    let libraries: BTreeMap<_, _> = tasks
        .iter()
        .map(|wanted| (&wanted.exercise.id, wanted))
        .collect();
    let glue = libraries
        .values()
        .map(|wanted| compiler.glue(wanted.exercise));
    let glue: Vec<Artifact> = glue.collect::<Result<_>>()?;
    let dependencies: Vec<_> = libraries
        .into_values()
        .map(|wanted| wanted.library)
        .chain(&glue)
        .chain([compiler.runner()?])
        .collect();
    let files = Files::from([("main.rs".into(), main_text(tasks, optimise))]);
    compiler.compile(&Crate {
        name: "runner",
        kind: Kind::Program,
        files: &files,
        dependencies: &dependencies,
        optimise,
    })
}

fn blame(error: &Diagnostic, tasks: &[Wanted<'_>]) -> Option<(&'static str, Linked)> {
    let place = error
        .places
        .last()
        .filter(|place| place.file.starts_with("@runner"))?;
    let wanted = tasks.get(place.line.checked_sub(HEAD.lines().count() + 1)?)?;
    let fault = match error.code.as_deref()? {
        "E0425" | "E0423" => Linked::Missing,
        "E0603" => Linked::NotPublic,
        _ => Linked::WrongSignature,
    };
    Some((wanted.task, fault))
}
