//! The line of a student's repository that a task's feedback is about.

use super::Marks;
use grader::report::{Status, TaskReport};
use std::env;
use std::path::PathBuf;

pub(super) struct Place {
    /// From the top of the repository, with `/` between folders.
    pub(super) file: String,
    pub(super) line: usize,
}

impl Place {
    /// The task's first compile error, or else its function. `None` if that is in no file of the
    /// repository, as when a zip is graded.
    pub(super) fn of(task: &TaskReport, marks: &Marks) -> Option<Place> {
        let sources = marks.submission.exercises.get(&task.exercise)?;
        let folder = format!("{}/src/", sources.folder);
        let in_own_file = |line: &str| {
            let rest = line
                .trim_start()
                .strip_prefix("--> ")?
                .strip_prefix(&folder)?;
            let (file, line) = rest.rsplit_once(':')?.0.rsplit_once(':')?;
            let file = file.replace('\\', "/");
            sources
                .files
                .contains_key(&file)
                .then_some((file, line.parse().ok()?))
        };
        let errors = task
            .message
            .as_ref()
            .filter(|_| task.status == Status::CompileError);
        let error = errors.and_then(|errors| errors.lines().find_map(in_own_file));
        let function = || ("lib.rs".into(), sources.line_of(&task.id).unwrap_or(1));
        let (file, line) = error.unwrap_or_else(function);

        // An exercise's folder is named from the submission's own folder, or from the one above.
        let top = marks.path.canonicalize().ok()?;
        let candidates = top
            .ancestors()
            .take(2)
            .map(|base| base.join(&folder).join(&file));
        let real = candidates
            .filter_map(|path| path.canonicalize().ok())
            .next()?;
        let relative = real.strip_prefix(repository()?).ok()?;
        let names: Option<Vec<_>> = relative.iter().map(|name| name.to_str()).collect();
        Some(Place {
            file: names?.join("/"),
            line,
        })
    }
}

/// The checkout of a GitHub or GitLab job, and elsewhere the current folder.
fn repository() -> Option<PathBuf> {
    let named = ["GITHUB_WORKSPACE", "CI_PROJECT_DIR"]
        .into_iter()
        .find_map(env::var_os);
    PathBuf::from(named.unwrap_or(".".into()))
        .canonicalize()
        .ok()
}
