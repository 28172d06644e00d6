//! `play`: write the first lesson, or play a game.

mod connect4;

use crate::read::numbers;
use cli::file_name::ending_in;
use cli::{Ending, output};
use grader::{Error, Result};
use pages::lesson::Lesson;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(
    args_conflicts_with_subcommands = true,
    subcommand_value_name = "GAME",
    subcommand_help_heading = "Games",
    after_help = "\
Examples:
  cargo xtask play --out lesson.html
  cargo xtask play --capacities 7,4 --goal 5 --second 9,6 --out lesson.html
  cargo xtask play connect4 --using exercises"
)]
pub struct Args {
    #[command(subcommand)]
    game: Option<Game>,
    /// The page to write
    #[arg(long, value_name = "FILE.html", default_value = "lesson.html", value_parser = ending_in("html"))]
    out: PathBuf,
    /// Two or three jugs, in litres
    #[arg(long, value_name = "N,...", default_value = "5,3")]
    capacities: String,
    /// The litres to measure out, in any jug
    #[arg(long, visible_alias = "target", value_name = "N", default_value_t = 4)]
    goal: u32,
    /// The jugs that cannot hold every amount. They must share a divisor
    #[arg(long, value_name = "N,...", default_value = "6,4")]
    second: String,
}

#[derive(clap::Subcommand)]
enum Game {
    /// Play Connect Four against a solver, in the terminal
    #[command(
        after_help = "Example:\n  cargo xtask play connect4 --start 44444433 --using exercises"
    )]
    Connect4(connect4::Args),
}

pub(crate) fn run(args: &Args, invocation: &cli::Invocation) -> Result<Ending> {
    if let Some(Game::Connect4(game)) = &args.game {
        return connect4::run(game, &invocation.context()?);
    }
    let first = numbers("--capacities", &args.capacities)?;
    let second = numbers("--second", &args.second)?;
    let lesson = Lesson::new(&first, args.goal, &second).map_err(Error::Input)?;
    output::page(&args.out, "play", &lesson.html())?;
    Ok(Ending::Met)
}
