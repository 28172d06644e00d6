//! `check`: say what is wrong with an exercise, and how to mend that.

use super::snapshots;
use crate::corpus;
use cli::{Context, Ending, output};
use grader::course::Exercise;
use grader::intake::{Files, Sources};
use grader::project::STUB;
use grader::render::{harmless, plain_text};
use grader::report::Status;
use grader::{Error, Grader, Result, Selection, Submission};
use judge::Snapshots;
use std::path::{Path, PathBuf};

/// The reference is tried on the hidden cases of these.
const SEEDS: [u64; 3] = [1, 2, 3];

#[derive(clap::Args)]
#[command(after_help = "\
It checks the stub, the reference, the snapshots, the known answers, the lesson and the hints. It exits
with 1 if anything is wrong.

Examples:
  signpost check collatz --course term
  signpost check collatz --course term --bless")]
pub(crate) struct Args {
    /// The exercise, or an assignment for all of its exercises
    exercise: String,
    /// Record the snapshots afresh, from the reference and the stub
    #[arg(long)]
    bless: bool,
}

/// Each thing that is wrong, with what to do about it.
type Problems = Vec<String>;

pub(crate) fn run(args: &Args, context: &Context) -> Result<Ending> {
    let mut is_sound = true;
    for exercise in context
        .course
        .select(std::slice::from_ref(&args.exercise))?
    {
        let id = &exercise.id;
        let problems = problems(id, context, args.bless)?;
        is_sound &= problems.is_empty();
        let verdict = match problems.len() {
            0 => format!(
                "`{id}` is ready to hand out. It is worth {} points.\n",
                exercise.max_score()
            ),
            _ => format!("`{id}` is not ready.\n{}", listed(&problems)),
        };
        output::print(&harmless(&verdict))?;
    }
    Ok(Ending::met_if(is_sound))
}

/// Fails unless each of a teacher's own exercises among `exercises` can give right marks.
pub(crate) fn require_sound(exercises: &[&Exercise], context: &Context) -> Result<()> {
    for exercise in exercises.iter().filter(|exercise| !exercise.is_built_in()) {
        let problems = Draft::open(&exercise.id, context)?.grading_problems()?;
        if !problems.is_empty() {
            let (id, problems) = (&exercise.id, listed(&problems));
            return Err(Error::Input(format!(
                "nothing was written, because `{id}` is not ready.\n{problems}"
            )));
        }
    }
    Ok(())
}

fn listed(problems: &[String]) -> String {
    let item = |problem: &String| format!("\n- {}\n", problem.trim_end().replace('\n', "\n  "));
    problems.iter().map(item).collect()
}

fn problems(id: &str, context: &Context, is_blessing: bool) -> Result<Problems> {
    let draft = Draft::open(id, context)?;
    if is_blessing && let Some(blessed) = draft.bless()? {
        return problems(id, &blessed, false);
    }
    let mut problems = draft.grading_problems()?;
    if problems.is_empty() {
        problems = draft.known_answer_problems()?;
    }
    problems.extend(draft.lesson_problems());
    Ok(problems)
}

/// An exercise as its author has it.
struct Draft<'a> {
    context: &'a Context,
    exercise: &'a Exercise,
    grader: Grader,
    /// The course folder or the checkout that its files are in. `None` if they are only in this program.
    root: Option<PathBuf>,
    stub: Files,
}

impl<'a> Draft<'a> {
    fn open(id: &str, context: &'a Context) -> Result<Draft<'a>> {
        let exercise = context
            .course
            .exercise(id)
            .expect("it was selected from this course");
        let checks = exercise.checks();
        let root = match exercise.is_built_in() {
            true => context
                .workspace
                .as_ref()
                .map(|workspace| workspace.root().to_owned()),
            false => context.course_folder.clone(),
        };
        let root = root.filter(|root| root.join(&checks.folder).join("checks").is_dir());
        let stub = match &root {
            Some(root) => read_sources(&root.join(&checks.folder).join("src"))?,
            None => Files::from_iter(checks.stub().map(|text| ("lib.rs".into(), text.into()))),
        };
        Ok(Draft {
            context,
            exercise,
            grader: context.grader()?.memoised(),
            root,
            stub,
        })
    }

    /// A path in the exercise's public folder, as the author would type it.
    fn path(&self, inside: &str) -> String {
        let root = self
            .context
            .course_folder
            .clone()
            .filter(|_| !self.exercise.is_built_in());
        root.unwrap_or_default()
            .join(&self.exercise.checks().folder)
            .join(inside)
            .display()
            .to_string()
    }

    /// The problems that could give a student a wrong mark. Each step needs the ones before it.
    fn grading_problems(&self) -> Result<Problems> {
        let steps = [
            Self::source_problems,
            Self::snapshot_problems,
            Self::reference_problems,
        ];
        for step in steps {
            let problems = step(self)?;
            if !problems.is_empty() {
                return Ok(problems);
            }
        }
        Ok(Vec::new())
    }

    fn source_problems(&self) -> Result<Problems> {
        let (exercise, stub_path) = (self.exercise, self.path("src/lib.rs"));
        let Some(references) = self
            .grader
            .references()
            .filter(|all| all.exercises.contains_key(&exercise.id))
        else {
            return Ok(vec![format!(
                "It has no reference. Write one in solutions/{}/src/lib.rs.",
                exercise.folder()
            )]);
        };
        if self.stub.keys().ne(["lib.rs"]) {
            return Ok(vec![format!("The stub must be one file, {stub_path}.")]);
        }
        let mut stubs: Submission = references.clone();
        let sources = Sources {
            folder: self.path("").trim_end_matches(['/', '\\']).into(),
            files: self.stub.clone(),
            ..Sources::default()
        };
        stubs.exercises.insert(exercise.id.clone(), sources);

        let mut problems = Vec::new();
        for (what, submission) in [("stub", &stubs), ("reference", references)] {
            let errors = match self.grader.build_errors(exercise, submission) {
                Ok(errors) => errors,
                Err(cause) => {
                    return Ok(vec![format!(
                        "The tasks cannot be called. Check their signatures in {}, and any glue.rs beside it: {cause}",
                        self.path("checks/src/lib.rs")
                    )]);
                }
            };
            let problem = |errors| {
                format!(
                    "The {what} must compile, with each signature as {} has it.\n{errors}",
                    self.path("checks/src/lib.rs")
                )
            };
            problems.extend(errors.into_iter().map(problem));
        }
        let written = exercise
            .task_ids()
            .into_iter()
            .filter(|task| stubs.has_started_task(exercise, task));
        let written = written.map(|task| format!("`{task}` in {stub_path} is more than a stub. Its body should be `let _ = (its parameters);` and then `todo!()`."));
        Ok(if problems.is_empty() {
            written.collect()
        } else {
            problems
        })
    }

    fn fresh_snapshots(&self) -> Result<Snapshots> {
        let mut fresh = self.grader.record(self.exercise)?;
        fresh.insert(STUB.into(), self.stub["lib.rs"].clone());
        Ok(fresh)
    }

    fn snapshot_problems(&self) -> Result<Problems> {
        let fresh = match self.fresh_snapshots() {
            Ok(fresh) => fresh,
            Err(cause) => {
                return Ok(vec![format!(
                    "Mend the reference or the checks, because {cause}"
                )]);
            }
        };
        let outdated = snapshots::outdated(&self.exercise.checks().snapshots, &fresh);
        let problem = format!(
            "These snapshots are out of date: {}. If you meant to change the reference, the cases or the stub, run `check` with --bless, and read what it records in {}.",
            outdated.join(", "),
            self.path("checks/snapshots")
        );
        Ok(Vec::from_iter((!outdated.is_empty()).then_some(problem)))
    }

    /// Records the snapshots, and gives the context that has them. `None` if there was nothing to record.
    fn bless(&self) -> Result<Option<Context>> {
        let root = self.root.as_ref().ok_or_else(|| {
            Error::Input("a built-in exercise can be recorded only in a checkout".into())
        })?;
        // A check without --bless then says what is in the way.
        let fresh = self
            .source_problems()?
            .is_empty()
            .then(|| self.fresh_snapshots().ok());
        let Some(fresh) = fresh.flatten() else {
            return Ok(None);
        };
        let (checks, project) = (self.exercise.checks(), self.context.project());
        let (outdated, mut files) = (
            snapshots::outdated(&checks.snapshots, &fresh),
            project.tree(""),
        );
        if outdated.is_empty() {
            return Ok(None);
        }
        snapshots::write(&outdated, &fresh, root, &checks.folder, &mut files)?;
        output::print(&harmless(&format!(
            "Updated or removed in {}: {}.\n",
            self.path("checks/snapshots"),
            outdated.join(", ")
        )))?;
        self.context
            .with_project(project.with_files(files))
            .map(Some)
    }

    fn reference_problems(&self) -> Result<Problems> {
        let grader = self.grader.for_author();
        let references = grader
            .references()
            .expect("an earlier step found the reference");
        for seed in SEEDS {
            let selection = Selection {
                only: vec![self.exercise.id.clone()],
                seed: Some(seed),
                show_hidden: true,
                task: None,
            };
            let report = grader.grade(references, &selection)?;
            if report
                .tasks
                .iter()
                .any(|task| task.status != Status::Passed)
            {
                let report = plain_text(&report);
                return Ok(vec![format!(
                    "The reference does not pass with seed {seed}. Mend it, or the checks, or the range of their inputs.\n{report}"
                )]);
            }
        }
        Ok(Vec::new())
    }

    fn known_answer_problems(&self) -> Result<Problems> {
        let answers =
            match corpus::answers_to(std::slice::from_ref(&self.exercise.id), None, &self.grader) {
                Ok(answers) => answers,
                Err(cause) => {
                    return Ok(vec![format!("The known answers cannot be read: {cause}")]);
                }
            };
        let advice = format!(
            "Mend the checks, or that answer in solutions/{}/answers.",
            self.exercise.folder()
        );
        let mistakes = corpus::mistakes(&self.grader, &answers, Some(SEEDS[0]))?;
        Ok(mistakes
            .iter()
            .map(|mistake| format!("A known answer is marked wrongly: {mistake}. {advice}"))
            .collect())
    }

    fn lesson_problems(&self) -> Problems {
        let (checks, mut problems) = (self.exercise.checks(), Vec::new());
        let lesson = self
            .context
            .project()
            .text(&format!("{}/README.md", checks.folder))
            .unwrap_or_default();
        let hints = checks.hints().unwrap_or_default();
        for task in &checks.tasks {
            let names = [task.id]
                .into_iter()
                .chain(task.checks.iter().map(|check| check.id));
            for name in names.filter(|name| !lesson.contains(&format!("`{name}"))) {
                problems.push(format!(
                    "{} never names `{name}`. Say what it asks for, with its name in backticks.",
                    self.path("README.md")
                ));
            }
            if cli::parse_hints(&hints, task.id).is_empty() {
                problems.push(format!(
                    "{} has no hints for `{1}`. Add the heading `## {1}`, and a numbered list.",
                    self.path("hints.md"),
                    task.id
                ));
            }
        }
        problems
    }
}

fn read_sources(folder: &Path) -> Result<Files> {
    let tree = launcher::read_tree(folder).map_err(|cause| Error::in_file(folder, cause))?;
    let read = |path: String| {
        Ok((
            path.clone(),
            grader::read_text(&folder.join(path), 1 << 20)?,
        ))
    };
    tree.into_keys().map(read).collect()
}
