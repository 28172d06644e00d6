//! From the program's arguments to its exit code.

use crate::ending::{Ending, panicked};
use crate::{
    Invocation, StaffHooks, completions, harness, output, package, rerun, score, study, update,
};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use grader::{Error, Project, Result};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;

/// Grades the Signpost course on state-space search.
#[derive(Parser)]
#[command(
    version,
    name = "signpost",
    bin_name = "signpost",
    subcommand_required = true,
    arg_required_else_help = true,
    after_help = "\
Examples:
  cargo xtask watch          start here: each exercise is graded as you save it
  cargo xtask help rerun     one command's options and examples

Exit codes: 0 graded, 1 below --min, 2 a wrong command line or an unusable input, 3 the grader failed."
)]
struct Options {
    /// Use the course in this folder, with its own points, assignments and exercises
    #[arg(long, global = true, value_name = "DIR")]
    course: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Study(study::Command),
    /// Grade a folder or a zip
    Score(score::Args),
    /// Pack a submission into a zip, then grade that zip
    Package(package::Args),
    /// Run one case again, with its prints or in a debugger
    Rerun(rerun::Args),
    /// Take a newer handout, and keep your own work
    Update(update::Args),
    /// Print a script with which your shell completes these commands
    Completions(completions::Args),
    #[command(hide = true)]
    TestExercise(harness::Args),
}

/// Runs a command, or gives `None` if that is not one of its own.
type Handler = Box<dyn Fn(&ArgMatches, &Invocation) -> Option<Result<Ending>>>;

/// The tool: a project, and the commands that work on it.
pub struct App {
    invocation: Invocation,
    handlers: Vec<Handler>,
}

impl App {
    /// The students' commands, for the exercises of `project`.
    pub fn new(project: &'static Project) -> App {
        let invocation = Invocation {
            project,
            course_folder: None,
            staff: None,
            syntax: Options::command(),
        };
        App {
            invocation,
            handlers: Vec::new(),
        }
        .with(run_command)
    }

    /// Adds the commands of `C`, which `run` carries out.
    pub fn with<C: Subcommand + 'static>(
        mut self,
        run: fn(&C, &Invocation) -> Result<Ending>,
    ) -> App {
        let about = self
            .invocation
            .syntax
            .get_about()
            .cloned()
            .unwrap_or_default();
        // clap takes the description of the last enum that it was given.
        self.invocation.syntax = C::augment_subcommands(self.invocation.syntax).about(about);
        self.handlers.push(Box::new(move |matches, invocation| {
            matches
                .subcommand_name()
                .filter(|name| C::has_subcommand(name))?;
            let command = C::from_arg_matches(matches).map_err(|error| wrong_call(&error));
            Some(command.and_then(|command| run(&command, invocation)))
        }));
        self
    }

    /// Gives every command what only the staff's tool can do.
    pub fn with_staff_hooks(mut self, hooks: StaffHooks) -> App {
        self.invocation.staff = Some(hooks);
        self
    }

    /// Carries out the command in the program's arguments.
    pub fn run(mut self) -> ExitCode {
        // Looked for by hand, because even a call that does not parse must be answered in JSON.
        let wants_json = std::env::args_os().any(|argument| argument == "--json");
        let ending = match self.invocation.syntax.clone().try_get_matches() {
            Ok(matches) => catch_unwind(AssertUnwindSafe(|| self.dispatch(&matches)))
                .unwrap_or_else(|_| Err(panicked())),
            Err(error) if wants_json && error.use_stderr() => Err(wrong_call(&error)),
            Err(error) => error.exit(),
        };
        match ending {
            Ok(Ending::Met) => ExitCode::SUCCESS,
            Ok(Ending::FellShort) => ExitCode::from(1),
            Err(error) => {
                output::error(&error, wants_json);
                let is_the_callers = matches!(error, Error::Input(_));
                ExitCode::from(if is_the_callers { 2 } else { 3 })
            }
        }
    }

    fn dispatch(&mut self, matches: &ArgMatches) -> Result<Ending> {
        let options = Options::from_arg_matches(matches).map_err(|error| wrong_call(&error))?;
        self.invocation.course_folder = options.course;
        let mut handlers = self.handlers.iter();
        handlers
            .find_map(|handler| handler(matches, &self.invocation))
            .expect("clap knows no other command")
    }
}

fn wrong_call(error: &clap::Error) -> Error {
    let text = error.render().to_string();
    Error::Input(text.trim_start_matches("error: ").trim_end().to_owned())
}

fn run_command(command: &Command, invocation: &Invocation) -> Result<Ending> {
    match command {
        // It must write its result files even if the course is broken.
        Command::Score(args) => score::run(args, invocation.context()),
        Command::Study(command) => study::run(command, &invocation.context()?),
        Command::Completions(args) => completions::run(args, invocation),
        Command::Package(args) => package::run(args, &invocation.context()?),
        Command::Rerun(args) => rerun::run(args, &invocation.context()?),
        Command::Update(args) => update::run(args),
        Command::TestExercise(args) => harness::run(args, invocation.project),
    }
}
