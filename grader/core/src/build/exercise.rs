//! One exercise, compiled as a library.

use super::compiler::{Compiled, Compiler};
use super::diagnostic::{Diagnostic, render};
use super::krate::{Artifact, Crate, Kind, Optimise};
use super::repair::{self, Repair};
use super::rescue::Rescue;
use super::stand_in::Loan;
use crate::Result;
use crate::course::Exercise;
use crate::files::Files;
use crate::outline::{CallGraph, definition};
use std::cell::LazyCell;
use std::collections::BTreeMap;

/// Each round of rescue is one call of `rustc`, which reports errors a phase at a time.
const MOST_ROUNDS: usize = 24;
/// After so many, no more is repaired. One suggestion can undo another for ever.
const MOST_REPAIR_ROUNDS: usize = 12;

/// Goes at the end of a crate's root, where it moves no line of the student's.
const QUIET_PRINTS: &str = "\n#[macro_use] extern crate signpost_print as _;\n";

/// What became of an exercise's sources.
#[derive(Clone, Debug, Default)]
pub(crate) struct Built {
    /// `None` if the crate could not be rescued.
    pub(crate) library: Option<Artifact>,
    /// What the library was compiled from, with any repairs.
    pub(crate) files: Files,
    /// `rustc`'s errors for each task that was cut out.
    pub(crate) broken_tasks: BTreeMap<String, String>,
    /// Its errors anywhere else, or all of them if there is no library.
    pub(crate) other_errors: Option<String>,
    /// For each task that is charged for any repairs, their account.
    pub(crate) repairs: BTreeMap<&'static str, String>,
}

/// An exercise's files, and how they are to be built.
pub(super) struct Sources<'a> {
    /// The crate's name.
    pub(super) name: &'a str,
    pub(super) exercise: &'a Exercise,
    pub(super) files: &'a Files,
    pub(super) optimise: Optimise,
    pub(super) loan: Option<&'a Loan>,
}

/// Compiles `sources` against the given crates and `uses`. It repairs what it can, and rescues the rest.
pub(super) fn build_exercise(
    compiler: &Compiler,
    sources: Sources<'_>,
    uses: &[&Artifact],
) -> Result<Built> {
    let Sources {
        name,
        exercise,
        files,
        optimise,
        mut loan,
    } = sources;
    let given = compiler.given()?;
    let mut dependencies = [&[&given.statespace, &given.print], uses].concat();
    dependencies.extend(loan.map(|loan| &loan.library));
    let compile = |files: &Files| {
        compiler.compile(&Crate {
            name,
            kind: Kind::StudentLibrary,
            files,
            dependencies: &dependencies,
            optimise,
        })
    };

    let mut rescue = Rescue::new(name, exercise, files.clone());
    let (mut repairs, mut first_errors) = (Vec::new(), None);
    for round in 0..MOST_ROUNDS {
        loan.take_if(|loan| loan.apply(&mut rescue.files));
        repairs.extend(publish_tasks(name, exercise, &mut rescue.files));
        let errors = match compile_quiet(&rescue.files, &compile)? {
            // A bad type that nothing used would cost nothing, though cargo refuses the crate.
            Ok(_) if !rescue.other_errors.is_empty() && !rescue.cut_a_function => break,
            Ok(library) => return Ok(rescued(library, exercise, files, &rescue, repairs)),
            Err(errors) => errors,
        };
        let known = repairs.len();
        if round < MOST_REPAIR_ROUNDS {
            repairs.extend(repair::repair(name, &mut rescue.files, &errors));
        }
        let progress = repairs.len() > known || rescue.cut(&errors);
        first_errors.get_or_insert(errors);
        if !progress {
            break;
        }
    }
    Ok(Built {
        other_errors: first_errors.as_deref().map(render),
        ..Built::default()
    })
}

/// Adds `pub` to each task that lacks it, if that function is the one that `lib.rs` has or imports.
fn publish_tasks(name: &str, exercise: &Exercise, files: &mut Files) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for task in exercise.task_ids() {
        let is_meant = may_lack_pub(files, task)
            && definition(files, task).is_some_and(|(path, _, function)| {
                let is_imported = |text: &String| text.contains(&format!("::{task};"));
                path == "lib.rs" && function.top_level
                    || files.get("lib.rs").is_some_and(is_imported)
            });
        if is_meant {
            repairs.extend(repair::publish(name, files, task));
        }
    }
    repairs
}

/// A quick look at the text, so that the usual file need not be outlined.
fn may_lack_pub(files: &Files, task: &str) -> bool {
    files.values().any(|text| {
        let mut before = text.match_indices(task).map(|(at, _)| &text[..at]);
        before.any(|before| before.trim_end().ends_with("fn") && !before.ends_with("pub fn "))
    })
}

/// Compiles with our print macros if that works, and else just as the student wrote it. So our
/// addition never costs a mark, and never shows in an error.
pub(super) fn compile_quiet(
    files: &Files,
    compile: &dyn Fn(&Files) -> Result<Compiled>,
) -> Result<Compiled> {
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

fn rescued(
    library: Artifact,
    exercise: &Exercise,
    files: &Files,
    rescue: &Rescue<'_>,
    repairs: Vec<Repair>,
) -> Built {
    let tasks = exercise.task_ids();
    let graph = LazyCell::new(|| CallGraph::of(files, &tasks));
    let is_charged = |task: &str, repair: &Repair| match repair.function.as_deref() {
        // If a function needed the import, the mistake has cost that function already.
        _ if repair.removes_import && rescue.cut_a_function => false,
        Some(function) if tasks.contains(&function) => function == task,
        Some(helper) => graph.reaches(task, helper, &tasks),
        None => true,
    };
    let account = |wanted: &dyn Fn(&Repair) -> bool| {
        let accounts: Vec<&str> = repairs
            .iter()
            .filter(|repair| wanted(repair))
            .map(|repair| repair.account.as_str())
            .collect();
        (!accounts.is_empty()).then(|| accounts.join("\n\n"))
    };
    let uncharged = account(&|repair| !tasks.iter().any(|task| is_charged(task, repair)));
    let unrepaired = (!rescue.other_errors.is_empty()).then(|| render(&rescue.other_errors));
    let other_errors: Vec<String> = uncharged.into_iter().chain(unrepaired).collect();
    let render_task = |(task, errors): (&String, &Vec<Diagnostic>)| (task.clone(), render(errors));
    Built {
        library: Some(library),
        files: rescue.files.clone(),
        broken_tasks: rescue.broken_tasks.iter().map(render_task).collect(),
        other_errors: (!other_errors.is_empty()).then(|| other_errors.join("\n\n")),
        repairs: tasks
            .iter()
            .filter_map(|&task| Some((task, account(&|repair| is_charged(task, repair))?)))
            .collect(),
    }
}
