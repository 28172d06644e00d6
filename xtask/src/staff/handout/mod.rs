//! `handout`: write the students' workspace. It is made from the files inside this program, so an
//! installed tool makes the same one as a checkout.

pub(super) mod audit;
mod contents;
mod manifests;
mod readme;
mod strip;

use super::archive;
use crate::file_name::has_ending;
use crate::handout::{BYSTANDERS, LABEL, Label};
use crate::{Ending, Setting, output};
use grader::course::{Course, Exercise};
use grader::intake::{self, Tree};
use grader::render::harmless;
use grader::{Error, Result};
use std::fs;
use std::path::{Path, PathBuf};

const IGNORED: &str = "/target\n/.signpost\n/*.zip\n";

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cargo xtask handout --out ../signpost-course             the whole course
  cargo xtask handout --out ../lab-2.zip --only lab-2      one assignment, zipped
  cargo xtask handout --out ../course --current lab-3      all of it, with CI for lab-3")]
pub(crate) struct Args {
    /// A new or empty folder, a handout that nobody has changed, or a file that ends in .zip
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Hand out only these exercises or assignments, and the exercises that they use
    #[arg(
        long,
        visible_alias = "assignment",
        value_name = "ID,...",
        value_delimiter = ','
    )]
    only: Vec<String>,
    /// What the students are to work on now [default: the last of --only, or the first assignment]
    #[arg(long, value_name = "ID")]
    current: Option<String>,
}

pub(super) fn run(args: &Args, setting: &Setting) -> Result<Ending> {
    let course = &setting.course;
    let exercises = with_what_they_use(course, &args.only)?;
    let current = current(args, course, &exercises)?;

    let mut files = workspace(setting, &args.only)?;
    files.insert(".gitignore".into(), IGNORED.into());
    files.insert(
        "README.md".into(),
        readme::text(course, &exercises, &current).into_bytes(),
    );
    files.extend(super::ci::workflows::files(course, &current)?);
    readme::drop_dead_links(&mut files);
    let folders = exercises
        .iter()
        .map(|exercise| (exercise.id.clone(), exercise.folder()));
    let label = Label::new(&files, folders.collect(), setting.course_table()?);
    files.insert(LABEL.into(), label.to_bytes()?);

    let answers = audit::check(&files)?;
    write(&files, &args.out)?;
    let ids: Vec<&str> = exercises
        .iter()
        .map(|exercise| exercise.id.as_str())
        .collect();
    output::print(&harmless(&format!(
        "Wrote {}, with {}.\nIts {} files hold no seed, and no code from the {answers} references and known answers.\n",
        args.out.display(),
        ids.join(", "),
        files.len()
    )))?;
    Ok(Ending::Met)
}

/// A workspace that builds the students' tool with `--locked`, and has the stubs that `only` names.
pub(super) fn workspace(setting: &Setting, only: &[String]) -> Result<Tree> {
    let exercises = with_what_they_use(&setting.course, only)?;
    contents::workspace(&setting.course, &setting.course_table()?, &exercises)
}

fn with_what_they_use<'a>(course: &'a Course, only: &[String]) -> Result<Vec<&'a Exercise>> {
    Ok(course.with_helpers(&course.select(only)?))
}

/// The assignment or exercise to work on, as `course.toml` spells it.
fn current(args: &Args, course: &Course, exercises: &[&Exercise]) -> Result<String> {
    let mut assignments = course.assignments.iter();
    let Some(asked) = args.current.as_ref().or(args.only.last()) else {
        let first = &exercises[0].id;
        let assignment = assignments.find(|(_, ids)| ids.contains(first));
        return Ok(assignment.map_or(first, |(name, _)| name).clone());
    };
    let work = course.select(std::slice::from_ref(asked))?;
    if let Some(missing) = work
        .iter()
        .find(|wanted| exercises.iter().all(|exercise| exercise.id != wanted.id))
    {
        return Err(Error::Input(format!(
            "--current {asked} needs `{}`, which --only leaves out",
            missing.id
        )));
    }
    let assignment = assignments.find(|(name, _)| name.eq_ignore_ascii_case(asked.trim()));
    Ok(assignment.map_or(&work[0].id, |(name, _)| name).clone())
}

fn write(files: &Tree, out: &Path) -> Result<()> {
    if has_ending(out, "zip") {
        let top = out.file_stem().unwrap_or_default().to_string_lossy();
        let zip = archive::zip(&archive::inside(&top, files), &|_| false)?;
        return grader::write_whole(out, &zip);
    }
    let earlier = earlier_handout(out)?;
    for path in earlier.keys().filter(|path| !files.contains_key(*path)) {
        let file = out.join(path);
        fs::remove_file(&file).map_err(|cause| Error::in_file(&file, cause))?;
        crate::handout::remove_empty_folders(out, path);
    }
    files
        .iter()
        .try_for_each(|(path, bytes)| grader::write_whole(&out.join(path), bytes))
}

/// The files in `out`, provided that all of them are as an earlier run wrote them.
fn earlier_handout(out: &Path) -> Result<Tree> {
    if !out.exists() {
        return Ok(Tree::new());
    }
    let refusal = |cause: &str| {
        Error::in_file(
            out,
            format_args!("{cause}. Give --out a new or empty folder"),
        )
    };
    let mut children = fs::read_dir(out)
        .map_err(|_| refusal("it is not a folder"))?
        .flatten();
    if children.all(|child| BYSTANDERS.iter().any(|&name| child.file_name() == name)) {
        return Ok(Tree::new());
    }
    let label = fs::read(out.join(LABEL)).map_err(|_| refusal("it holds other files"))?;
    let (label, files) = (
        Label::parse(&label, out)?,
        intake::read_tree(out, &BYSTANDERS)?,
    );
    match files
        .iter()
        .find(|(path, bytes)| *path != LABEL && !label.vouches_for(path, bytes))
    {
        Some((path, _)) => Err(refusal(&format!("its {path} is not as it was handed out"))),
        None => Ok(files),
    }
}
