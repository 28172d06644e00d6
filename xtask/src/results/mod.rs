//! The result files that `score` writes for other programs. `docs/ci.md` describes each.

mod classroom50;
mod github;
pub(crate) mod gradescope;
mod html;
mod junit;
mod outcome;
mod place;

pub(crate) use outcome::{Marks, Outcome};

use crate::file_name::ending_in;
use grader::Result;
use std::path::PathBuf;

/// Gives the text of one kind of file.
type Writer = fn(&Outcome) -> Result<String>;

#[derive(clap::Args)]
#[command(next_help_heading = "Result files")]
pub(crate) struct Outputs {
    /// Write the marks and a picture of each failure as one web page
    #[arg(long, value_name = "FILE.html", value_parser = ending_in("html"))]
    html: Option<PathBuf>,
    /// Write JUnit XML, as GitLab and Jenkins read it
    #[arg(long, value_name = "FILE.xml", value_parser = ending_in("xml"))]
    junit: Option<PathBuf>,
    /// Print GitHub Actions annotations, and add a summary to $GITHUB_STEP_SUMMARY
    #[arg(long)]
    github: bool,
    /// Write Gradescope's results.json
    #[arg(long, value_name = "FILE.json", value_parser = ending_in("json"))]
    gradescope: Option<PathBuf>,
    /// Write Classroom 50's result.json
    #[arg(long, value_name = "FILE.json", value_parser = ending_in("json"))]
    classroom50: Option<PathBuf>,
}

impl Outputs {
    fn files(&self) -> Vec<(&Option<PathBuf>, Writer)> {
        vec![
            (&self.html, html::text),
            (&self.junit, junit::text),
            (&self.gradescope, gradescope::text),
            (&self.classroom50, classroom50::text),
        ]
    }

    /// Says in each file that there is no mark yet. So a run that is killed leaves the truth
    /// behind, and never the marks of an earlier run.
    pub(crate) fn begin(&self) -> Result<()> {
        let cause = "grading was stopped before it finished. It may have run out of time or memory";
        self.write_files(&Outcome::NotGraded(cause.into()))
    }

    /// Writes all that was asked for. With `json`, stdout is left to the report.
    pub(crate) fn finish(&self, outcome: &Outcome, json: bool) -> Result<()> {
        let written = self.write_files(outcome);
        if self.github {
            github::publish(outcome, json)?;
        }
        written
    }

    /// One file that cannot be written does not hold up the others.
    fn write_files(&self, outcome: &Outcome) -> Result<()> {
        let mut written = Ok(());
        for (path, writer) in self.files() {
            if let Some(path) = path {
                let text = writer(outcome);
                written =
                    written.and(text.and_then(|text| grader::write_whole(path, text.as_bytes())));
            }
        }
        written
    }
}
