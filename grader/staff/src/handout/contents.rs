//! Which of the project's files a student gets. Every crate goes in whole, or not at all.

use super::manifests;
use crate::course_folder;
use cli::Context;
use cli::handout::{self, COURSE, MANIFEST, SOURCES, section, set_table, table};
use grader::course::Exercise;
use grader::intake::Tree;
use grader::{Error, Project, Result};

/// The student's own workspace gets the files whose path begins with one of these.
const WORKSPACE: &[&str] = &[
    ".gitattributes",
    "LICENSE-",
    "docs/ci.md",
    "docs/diagnoses.md",
    "docs/drill.md",
    "docs/grading.md",
    "docs/pages.md",
    "docs/reports.md",
    "docs/samples/",
    "docs/score.md",
    "docs/solve.md",
    "docs/student.md",
    "docs/submissions.md",
    "exercises/README.md",
    "exercises/glossary.md",
    "exercises/statespace/",
];

/// The same for the grader's workspace.
const GRADER: &[&str] = &[
    "Cargo.",
    COURSE,
    "exercises/statespace/",
    "grader/book/",
    "grader/cli/",
    "grader/core/",
    "grader/drill/",
    "grader/feedback/",
    "grader/judge/",
    "grader/kit/",
    "grader/launcher/",
    "grader/pages/Cargo.toml",
    "grader/pages/src/",
    "grader/pages/web/",
    "grader/pddl/",
    "grader/print/",
    "grader/runner/",
    "grader/sandbox/",
    "grader/solve/",
    "grader/solver/",
    "grader/table/",
];

const CARGO_CONFIG: &str = "[alias]\nxtask = \"run --quiet --package xtask --\"\n";

const TEST: &str = r#"//! Asks the grader for its verdict on each task, as `cargo xtask score` does.

fn main() -> std::process::ExitCode {
    grader::harness::main(env!("CARGO_MANIFEST_DIR"))
}
"#;

/// A workspace with the stubs of `exercises`, and a grader that has the checks of `graded`.
pub(super) fn workspace(
    context: &Context,
    exercises: &[&Exercise],
    graded: &[&Exercise],
) -> Result<Tree> {
    crate::author::check::require_sound(exercises, context)?;
    let project = context.project();
    let mut files = chosen(project, WORKSPACE);
    files.insert(".cargo/config.toml".into(), CARGO_CONFIG.into());
    files.extend(moved(
        project.tree("grader/launcher/src/"),
        "grader/launcher",
        "xtask",
    ));
    let ids: Vec<&str> = exercises
        .iter()
        .map(|exercise| exercise.id.as_str())
        .collect();
    set_table(
        &mut files,
        COURSE,
        &handout::course::restricted(&context.course_table()?, &ids),
    );
    for exercise in exercises {
        let folder = format!("exercises/{}/", exercise.folder());
        files.extend(moved(files_of(exercise, context)?, "", &folder));
    }
    manifests::add(&mut files, &context.course, exercises)?;
    files.extend(moved(grader(project, graded)?, "", &format!("{SOURCES}/")));
    Ok(files)
}

fn grader(project: &Project, exercises: &[&Exercise]) -> Result<Tree> {
    let mut files = chosen(project, GRADER);
    for exercise in exercises {
        files.extend(project.tree(&format!("{}/checks/", exercise.checks().folder)));
    }
    course_folder::make_tool_workspace(&mut files)?;
    hasten_the_first_build(&mut files)?;
    Ok(files)
}

/// Students never edit the tool, so its first build need not prepare for a second. It is not optimised
/// either, which makes that build shorter and each verdict slower (docs/performance.md).
fn hasten_the_first_build(files: &mut Tree) -> Result<()> {
    let mut manifest = table(files, MANIFEST)?;
    let profile = section(section(&mut manifest, "profile"), "dev");
    profile.insert("incremental".into(), false.into());
    profile.insert("debug-assertions".into(), false.into());
    profile.insert("overflow-checks".into(), true.into());
    // Every command hashes the grader's sources.
    section(profile, "package").retain(|name, _| ["*", "sha2"].contains(&name));
    set_table(files, MANIFEST, &manifest);
    Ok(())
}

/// Its lesson, hints, stub, examples and test, by their paths in its folder.
fn files_of(exercise: &Exercise, context: &Context) -> Result<Tree> {
    let (id, checks) = (&exercise.id, exercise.checks());
    let stub = checks.stub().ok_or_else(|| {
        Error::Input(format!(
            "the stub of `{id}` is not recorded. Run `check {id} --bless`"
        ))
    })?;
    let folder = format!("{}/", checks.folder);
    let mut files = moved(context.project().tree(&folder), &folder, "");
    if let Some(course) = context
        .course_folder
        .as_ref()
        .filter(|_| exercise.is_built_in())
    {
        let replacements = course_folder::lesson_files(course, id)?;
        let changes_the_stub = |(path, bytes): (&String, &Vec<u8>)| {
            path.starts_with("src/") && handout::digest(bytes) != handout::digest(stub.as_bytes())
        };
        if replacements.iter().any(changes_the_stub) {
            return Err(Error::in_file(
                course,
                format_args!(
                    "it can replace the lesson and the hints of `{id}`, but not its stub. Remove that `src` folder"
                ),
            ));
        }
        files.extend(replacements);
    }
    files.retain(|path, _| !path.starts_with("checks/"));
    files.insert("src/lib.rs".into(), stub.into());
    files.insert("tests/grade.rs".into(), TEST.into());
    Ok(files)
}

fn chosen(project: &Project, starts: &[&str]) -> Tree {
    starts
        .iter()
        .flat_map(|start| project.tree(start))
        .collect()
}

/// `files`, whose paths all begin with `from`, with `to` in place of that.
fn moved(files: Tree, from: &str, to: &str) -> Tree {
    files
        .into_iter()
        .map(|(path, bytes)| (format!("{to}{}", &path[from.len()..]), bytes))
        .collect()
}
