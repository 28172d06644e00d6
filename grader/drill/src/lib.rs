//! `drill`: exam questions, marked in the terminal or printed for a class.

mod ac3;
mod alpha_beta;
mod costs;
mod game;
mod graph;
mod heuristic;
mod jugs;
mod movegen;
mod network;
mod order;
mod paper;
mod path;
mod print;
mod question;
mod quiz;
mod rounds;
mod rules;
#[cfg(test)]
mod tests;
mod trace;
mod typed;

use clap::ValueEnum;
use clap::builder::RangedU64ValueParser;
use cli::{Ending, Invocation, output};
use grader::{Error, Result};
use order::{Algorithm, Level};
use paper::{DEFAULT_KINDS, Kind, Plan};
use print::Candidate;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

const MOST_QUESTIONS: u64 = 60;
const MOST_PAPERS: usize = 2000;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("class").requires("out"), after_help = "\
Examples:
  cargo xtask drill                                     four questions, of the first four kinds
  cargo xtask drill --kinds order --questions 6         DFS and BFS, at each level of pruning
  cargo xtask drill --kinds dfid,uniform_cost,astar     one question on each of these searches
  cargo xtask drill --kinds alpha_beta,ac3              a game tree, and a network of constraints
  cargo xtask drill --seed 7 < answers.txt              mark a file, one answer on each line
  cargo xtask drill --papers 30 --out quiz-1            papers to print, and their key")]
pub struct Args {
    /// The kinds of question, which take turns [default: movegen,path,order,heuristic]
    #[arg(
        long,
        value_name = "KIND,...",
        value_delimiter = ',',
        ignore_case = true
    )]
    kinds: Vec<Kind>,
    /// How many questions a paper has [default: one of each kind]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=MOST_QUESTIONS))]
    questions: Option<usize>,
    /// Set the questions of this seed [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// In questions of the kind `order`, ask about this search only
    #[arg(long, ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// In questions of the kind `order`, ask about this level of pruning only
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    pruning: Option<Level>,
    /// Set the printed paper that has this code
    #[arg(long, value_name = "CODE", requires = "seed", conflicts_with = "out")]
    paper: Option<String>,
    /// Show each question with its solution, and ask nothing
    #[arg(long, conflicts_with = "out")]
    key: bool,
    /// Write papers.html and key.html to this folder
    #[arg(
        long,
        value_name = "DIR",
        requires = "class",
        help_heading = "Printing"
    )]
    out: Option<PathBuf>,
    /// How many papers, each with a line for a name
    #[arg(long, value_name = "N", group = "class", help_heading = "Printing",
        value_parser = RangedU64ValueParser::<usize>::from(1..=MOST_PAPERS as u64))]
    papers: Option<usize>,
    /// A paper for each student of this class list or gradebook (staff)
    #[arg(long, value_name = "CSV", group = "class", help_heading = "Printing")]
    roster: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Practise exam questions, or print papers for a class
    Drill(Args),
}

pub fn run(Command::Drill(args): &Command, invocation: &Invocation) -> Result<Ending> {
    let kinds = match &args.kinds[..] {
        [] => &DEFAULT_KINDS,
        chosen => chosen,
    };
    let plan = Plan {
        // The system draws the keys of a `RandomState`. Twelve digits are too many to guess.
        seed: args
            .seed
            .unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000_000),
        kinds: kinds.to_vec(),
        questions: args.questions.unwrap_or(kinds.len()),
        algorithm: args.algorithm,
        pruning: args.pruning,
    };
    let command = args.command(plan.seed);
    if let Some(out) = &args.out {
        print::write(&plan, &args.candidates(invocation)?, &command, out)?;
    } else if args.key {
        quiz::key(&plan.paper(args.code()))?;
    } else {
        quiz::sit(&plan.paper(args.code()), &command)?;
    }
    Ok(Ending::Met)
}

impl Args {
    fn code(&self) -> &str {
        self.paper.as_deref().unwrap_or("1")
    }

    fn candidates(&self, invocation: &Invocation) -> Result<Vec<Candidate>> {
        let numbered =
            (1..=self.papers.unwrap_or(0)).map(|number| (number.to_string(), String::new()));
        let people: Vec<_> = numbered.chain(self.roster(invocation)?).collect();
        if people.len() > MOST_PAPERS {
            return Err(Error::Input(format!(
                "the roster has {} students, and the limit is {MOST_PAPERS} papers",
                people.len()
            )));
        }
        Ok(people
            .into_iter()
            .map(|(id, name)| Candidate { id, name })
            .collect())
    }

    /// Each student's id and name.
    fn roster(&self, invocation: &Invocation) -> Result<Vec<(String, String)>> {
        match (&self.roster, invocation.staff) {
            (None, _) => Ok(Vec::new()),
            (Some(path), Some(hooks)) => (hooks.read_class_list)(path),
            (Some(_), None) => Err(Error::Input(
                "only the staff's tool reads a roster. Use --papers".into(),
            )),
        }
    }

    /// The command that sets the same questions again.
    fn command(&self, seed: u64) -> String {
        fn word(value: impl ValueEnum) -> String {
            let value = value.to_possible_value();
            value
                .map(|value| value.get_name().to_owned())
                .unwrap_or_default()
        }
        let kinds: Vec<String> = self.kinds.iter().copied().map(word).collect();
        let options = [
            ("seed", Some(seed.to_string())),
            ("kinds", (!kinds.is_empty()).then(|| kinds.join(","))),
            ("questions", self.questions.map(|count| count.to_string())),
            ("algorithm", self.algorithm.map(word)),
            ("pruning", self.pruning.map(word)),
        ];
        let mut command = format!("{} drill", output::program());
        for (name, value) in options {
            command.extend(value.map(|value| format!(" --{name} {value}")));
        }
        if let Some(code) = &self.paper {
            // On its own, a code that begins with a dash would be taken for an option.
            let joiner = if code.starts_with('-') { '=' } else { ' ' };
            command += &format!(" --paper{joiner}{}", output::shell_word(code));
        }
        command
    }
}
