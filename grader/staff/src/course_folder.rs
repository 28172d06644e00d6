//! A teacher's course folder: `course.toml`, and beside it their own exercises, lessons and files.

use cli::handout::{MANIFEST, section, set_table, table};
use grader::intake::Tree;
use grader::project::numbered_folder;
use grader::{Error, Project, Result};
use std::env;
use std::path::Path;

/// The top folders that hold the two halves of each exercise.
const HALVES: [&str; 2] = ["exercises", "solutions"];
/// Its files go into every handout.
const EXTRAS: &str = "handout";
const CHECKS_MANIFEST: &str = "/checks/Cargo.toml";

/// Runs this command in a tool that has the exercises of `folder` as they are now, unless this one has.
pub(crate) fn enter(project: &'static Project, folder: &Path, cache: &Path) -> Result<()> {
    let own = own_exercises(project, folder)?;
    if own.is_empty() {
        return Ok(());
    }
    let is_own = |path: &String| exercise_of(path).is_some_and(|id| !project.is_built_in(id));
    let (embedded, mut sources): (Tree, Tree) = project
        .tree("")
        .into_iter()
        .partition(|(path, _)| is_own(path));
    if embedded == own {
        return Ok(());
    }
    sources.extend(own);
    make_tool_workspace(&mut sources)?;
    let built =
        launcher::build(sources, cache).map_err(Error::cannot("build a tool for this course"))?;
    let program = built.ok_or_else(|| {
        Error::in_file(folder, "cargo could not build a tool for this course, so nothing was graded. \
            An error above that is under `exercises/` is a mistake in that exercise's checks, for its author to mend")
    })?;
    let error = launcher::hand_over(&program, env::args_os().skip(1).collect());
    Err(Error::cannot("run the tool for this course")(error))
}

/// Makes the project's top manifest among `sources` that of the workspace which the launcher builds.
pub(crate) fn make_tool_workspace(sources: &mut Tree) -> Result<()> {
    let mut manifest = table(sources, MANIFEST)?;
    section(&mut manifest, "workspace").insert("members".into(), vec!["tool"].into());
    // cargo warns of settings for a crate that is not there.
    let packages = section(section(section(&mut manifest, "profile"), "dev"), "package");
    packages.retain(|name, _| !name.ends_with("-solution"));
    set_table(sources, MANIFEST, &manifest);
    Ok(())
}

/// The files that `folder` has for exercise `id`, by their paths inside the exercise's folder.
pub(crate) fn lesson_files(folder: &Path, id: &str) -> Result<Tree> {
    let inside = |(path, bytes): (String, _)| {
        let (name, found) = numbered_folder("exercises", &path)?;
        let inside = path.strip_prefix(&format!("exercises/{name}/"))?;
        (found == id).then(|| (inside.to_owned(), bytes))
    };
    Ok(read(folder, "exercises")?
        .into_iter()
        .filter_map(inside)
        .collect())
}

/// The files that `folder` adds to every handout.
pub(crate) fn extras(folder: &Path) -> Result<Tree> {
    let extras = folder.join(EXTRAS);
    if !extras.is_dir() {
        return Ok(Tree::new());
    }
    grader::intake::read_tree(&extras, &cli::handout::BYSTANDERS)
}

/// Both halves of each exercise in `folder` that has checks.
fn own_exercises(project: &Project, folder: &Path) -> Result<Tree> {
    let mut files = read(folder, "exercises")?;
    let mut ids: Vec<String> = Vec::new();
    for path in files
        .keys()
        .filter_map(|path| path.strip_suffix(CHECKS_MANIFEST))
    {
        let refusal = |cause: &str| Error::in_file(&folder.join(path), cause);
        let id = exercise_of(path).filter(|id| crate::author::is_crate_name(id));
        let id = id.ok_or_else(|| {
            refusal(
                "its name must be a number, a hyphen and a name of small letters, as in 27-collatz",
            )
        })?;
        if project.is_built_in(id) {
            return Err(refusal(
                "a built-in exercise has that name. Give yours another, or remove its `checks` to replace only the lesson",
            ));
        }
        if ids.iter().any(|known| known == id) {
            return Err(refusal("another folder has an exercise of that name"));
        }
        ids.push(id.to_owned());
    }
    let is_own = |id: &str| ids.iter().any(|own| own == id);
    let mut folders = files
        .keys()
        .filter_map(|path| numbered_folder("exercises", path));
    if let Some((name, _)) = folders.find(|(_, id)| !is_own(id) && !project.is_built_in(id)) {
        let cause = "it has no checks/Cargo.toml, and no built-in exercise has that name";
        return Err(Error::in_file(&folder.join("exercises").join(name), cause));
    }
    files.extend(read(folder, "solutions")?);
    files.retain(|path, _| exercise_of(path).is_some_and(is_own));
    Ok(files)
}

/// The files under `top` in `folder`, by their paths from `folder`.
fn read(folder: &Path, top: &str) -> Result<Tree> {
    let root = folder.join(top);
    if !root.is_dir() {
        return Ok(Tree::new());
    }
    let files = launcher::read_tree(&root).map_err(|cause| Error::in_file(&root, cause))?;
    Ok(files
        .into_iter()
        .map(|(path, bytes)| (format!("{top}/{path}"), bytes))
        .collect())
}

fn exercise_of(path: &str) -> Option<&str> {
    HALVES
        .iter()
        .find_map(|top| numbered_folder(top, path))
        .map(|(_, id)| id)
}
