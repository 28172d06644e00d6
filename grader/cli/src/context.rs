//! Where a command is run: in a workspace, or anywhere else with the course that is built in.

use crate::output;
use grader::course::Course;
use grader::project::COURSE;
use grader::{Error, Grader, Project, Result, Submission, Workspace, intake};
use std::env;
use std::path::{Path, PathBuf};

const LARGEST_COURSE: u64 = 1 << 20;

/// Each student's id and name.
type ClassList = Vec<(String, String)>;

/// What the staff's tool adds to commands that students have too.
#[derive(Clone, Copy)]
pub struct StaffHooks {
    /// Is given a course folder and the cache. If the folder has exercises that the project lacks, it
    /// runs the command in a tool that has them, and never returns.
    pub enter_course: fn(&'static Project, &Path, &Path) -> Result<()>,
    /// Reads a class list or a gradebook.
    pub read_class_list: fn(&Path) -> Result<ClassList>,
}

/// How the tool was called.
pub struct Invocation {
    pub project: &'static Project,
    /// As given to `--course`.
    pub course_folder: Option<PathBuf>,
    /// `None` in a handout.
    pub staff: Option<StaffHooks>,
    pub(crate) syntax: clap::Command,
}

/// The course and the workspace that a command works on.
pub struct Context {
    pub workspace: Option<Workspace>,
    pub course: Course,
    /// The folder of the `course.toml` that `--course` named.
    pub course_folder: Option<PathBuf>,
    /// As given to `--course`.
    given_course: Option<PathBuf>,
    /// What `course` was read from.
    course_text: String,
}

impl Invocation {
    pub fn context(&self) -> Result<Context> {
        self.context_with(self.course_folder.as_deref())
    }

    /// The context that `--course given` would make.
    pub fn context_with(&self, given: Option<&Path>) -> Result<Context> {
        let here = env::current_dir().map_err(Error::cannot("tell which folder this is"))?;
        let workspace = Workspace::around(&here);
        let given_course = given.map(Path::to_owned);
        let given = given.map(course_file);
        let course_folder = given.as_ref().map(|file| file.with_file_name(""));
        let file = given.or_else(|| Some(workspace.as_ref()?.root().join(COURSE)));
        let course_text = match &file {
            Some(file) => grader::read_text(file, LARGEST_COURSE)?,
            None => self.project.text(COURSE).unwrap_or_default(),
        };
        if let Some((hooks, folder)) = self.staff.zip(course_folder.as_ref()) {
            (hooks.enter_course)(self.project, folder, &cache(workspace.as_ref())?)?;
        }
        if self.staff.is_none() && workspace.is_some() && course_folder.is_none() {
            crate::handout::require_checks(&course_text, self.project)?;
        }
        let name = file.unwrap_or_else(|| "the built-in course.toml".into());
        Ok(Context {
            course: Course::parse(&course_text, &name, self.project)?,
            workspace,
            course_folder,
            given_course,
            course_text,
        })
    }
}

impl Context {
    pub fn project(&self) -> &'static Project {
        self.course.project()
    }

    /// The same course, read with the checks of another `project`.
    pub fn with_project(&self, project: &'static Project) -> Result<Context> {
        Ok(Context {
            course: Course::parse(&self.course_text, "course.toml".as_ref(), project)?,
            workspace: self.workspace.clone(),
            course_folder: self.course_folder.clone(),
            given_course: self.given_course.clone(),
            course_text: self.course_text.clone(),
        })
    }

    /// The course as plain TOML, to be cut down or written out again.
    pub fn course_table(&self) -> Result<toml::Table> {
        self.course_text
            .parse()
            .map_err(Error::cannot("read course.toml again"))
    }

    /// The submission at `path`, or by default this workspace's exercises.
    pub fn submission(&self, path: Option<&Path>) -> Result<Submission> {
        match (path, &self.workspace) {
            (Some(path), _) => intake::read(path, &self.course),
            (None, Some(workspace)) => intake::read(&workspace.exercises(), &self.course),
            (None, None) => Err(Error::Input(
                "this folder is not in a Signpost workspace, so name a folder or a zip".into(),
            )),
        }
    }

    /// The workspace, for a command that is about the student's own files.
    pub fn own_workspace(&self) -> Result<&Workspace> {
        self.workspace.as_ref().ok_or_else(|| {
            Error::Input("this folder is not in a Signpost workspace. Go to the folder that has `exercises` in it".into())
        })
    }

    pub fn grader(&self) -> Result<Grader> {
        Grader::new(self.course.clone(), self.references()?, &self.cache()?)
    }

    /// The top folder and the references, for a command that needs the whole repository.
    pub fn staff_checkout<'a>(&'a self, grader: &'a Grader) -> Result<(&'a Path, &'a Submission)> {
        let found = self
            .workspace
            .as_ref()
            .map(Workspace::root)
            .zip(grader.references());
        found.ok_or_else(|| Error::Input("this command works only in the staff's checkout".into()))
    }

    /// The reference solutions, where this copy has them.
    pub fn references(&self) -> Result<Option<Submission>> {
        let sources = self.project().sources("solutions/");
        // Only the tool that was built for a teacher's own exercises has their references.
        let has_own_exercises = self
            .course
            .exercises
            .iter()
            .any(|exercise| !exercise.is_built_in());
        match &self.workspace {
            Some(workspace) if sources.is_empty() || !has_own_exercises => {
                workspace.references(&self.course)
            }
            _ if sources.is_empty() => Ok(None),
            _ => self.references_in(&sources).map(Some),
        }
    }

    /// They keep the folders that they have in a checkout, or `batch` would take them for changed.
    fn references_in(&self, sources: &intake::Files) -> Result<Submission> {
        let mut references = Submission::default();
        for exercise in &self.course.exercises {
            let Some(folder) = self.project().folder("solutions", &exercise.id) else {
                continue;
            };
            let prefix = format!("{}/src/", folder.trim_start_matches("solutions/"));
            let inside = |(path, text): (&String, &String)| {
                Some((path.strip_prefix(&prefix)?.to_owned(), text.clone()))
            };
            let files = sources.iter().filter_map(inside).collect();
            references.exercises.insert(
                exercise.id.clone(),
                intake::Sources {
                    folder,
                    files,
                    ..Default::default()
                },
            );
        }
        Ok(references)
    }

    /// From a case's id to the command that reruns it on the submission at `path`, in this course.
    pub fn rerun_command(&self, path: Option<&Path>) -> impl Fn(&str) -> String + use<> {
        let path = path.map(Path::to_owned);
        let course = self.given_course.as_deref().map(output::quoted);
        move |case_id| {
            let command = output::rerun_command(case_id, path.as_deref());
            match &course {
                Some(course) => format!("{command} --course {course}"),
                None => command,
            }
        }
    }

    pub fn cache(&self) -> Result<PathBuf> {
        cache(self.workspace.as_ref())
    }
}

fn cache(workspace: Option<&Workspace>) -> Result<PathBuf> {
    let chosen = env::var_os("SIGNPOST_CACHE").map(PathBuf::from);
    // Never a shared folder such as /tmp, where another user could plant a build.
    let own = || Some(env::home_dir()?.join(".cache").join("signpost"));
    let cache = chosen
        .or_else(|| workspace.map(Workspace::cache))
        .or_else(own);
    cache.ok_or_else(|| {
        Error::Grader("there is no home folder to keep builds in. Set SIGNPOST_CACHE".into())
    })
}

/// People name the file itself as often as its folder, or the top of a checkout.
pub fn course_file(given: &Path) -> PathBuf {
    let file = given.join("course.toml");
    let guesses = [file.clone(), given.to_owned(), given.join(COURSE)];
    guesses
        .into_iter()
        .find(|guess| guess.is_file())
        .unwrap_or(file)
}
