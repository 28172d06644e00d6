//! `play connect4`: a game in the terminal against a submission's solver.

use crate::instance::{Entry, Request};
use crate::method::Method;
use crate::options::Source;
use crate::puzzles::connect4::{menu, outcome};
use crate::read::{self, positions::Listed};
use crate::report::Status;
use crate::solver::Solver;
use cli::{Context, Ending, output};
use grader::render::harmless;
use grader::solve::{Limits, SolverBuilder};
use grader::{Error, Result};
use statespace::connect4::{Board, CELLS, COLUMNS, Position, ROWS};
use std::io::BufRead;
use std::time::Duration;

const MEMORY_MB: usize = 2048;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The columns that have been played already, from 1 to 7
    #[arg(
        long,
        value_name = "COLUMNS",
        default_value = "",
        hide_default_value = true
    )]
    start: String,
    /// Let the solver make the next move
    #[arg(long)]
    solver_first: bool,
    /// How long the solver may take to score one move
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = crate::options::seconds)]
    time_limit: Duration,
    #[command(flatten)]
    source: Source,
}

struct Game<'a> {
    solver: Solver<'a>,
    method: Method,
    columns: String,
    position: Position,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Ending> {
    let position: Position = read::argument("--start", &args.start)?;
    let code = args.source.code(context)?;
    let builder = SolverBuilder::new(&context.course, &code.submission, &context.cache()?)?;
    let menu = menu();
    let method = menu.first_written(&menu.listed, &builder);
    let limits = Limits {
        memory_mb: MEMORY_MB,
        time: Some(args.time_limit),
        threads: 1,
    };
    let solver = Solver::new(&builder, limits, code.is_reference);
    solver.build(&method)?;
    let mut game = Game {
        solver,
        method,
        columns: args.start.clone(),
        position,
    };
    let yours = match (game.mover(), args.solver_first) {
        ('X', false) | ('O', true) => 'X',
        _ => 'O',
    };
    game.say(&format!(
        "You are {yours}, and you play against {}. Type a column from 1 to 7, or quit.\n",
        code.source
    ))?;
    game.play(yours)
}

impl Game<'_> {
    fn say(&self, text: &str) -> Result<()> {
        self.solver.progress.set(String::new());
        self.solver
            .progress
            .hidden(|| output::print(&harmless(text)))
    }

    fn mover(&self) -> char {
        if self.position.stones() % 2 == 0 {
            'X'
        } else {
            'O'
        }
    }

    fn play(&mut self, yours: char) -> Result<Ending> {
        while self.position.stones() < CELLS {
            let is_yours = self.mover() == yours;
            let chosen = if is_yours { self.ask()? } else { self.think()? };
            let Some(column) = chosen else {
                self.say(&format!(
                    "To go on with this game, give --start \"{}\".\n",
                    self.columns
                ))?;
                return Ok(Ending::met_if(is_yours));
            };
            if self.position.wins(column) {
                let winner = if is_yours {
                    "You win"
                } else {
                    "The solver wins"
                };
                self.say(&format!("\n{}\n{winner}.\n", self.with_last_stone(column)))?;
                return Ok(Ending::Met);
            }
            self.columns += &(column + 1).to_string();
            self.position = self.position.play(column);
        }
        self.say(&format!("\n{}\nThe game is a draw.\n", self.position))?;
        Ok(Ending::Met)
    }

    /// The board after a winning move, which no `Position` can hold.
    fn with_last_stone(&self, column: usize) -> String {
        let above = (0..ROWS)
            .filter(|&row| self.position.stone(column, row) == '.')
            .count()
            - 1;
        let mut board = self.position.to_string();
        let at = 2 * (above * COLUMNS + column);
        board.replace_range(at..=at, &self.mover().to_string());
        board
    }

    /// The user's column, or `None` if they stop.
    fn ask(&self) -> Result<Option<usize>> {
        self.say(&format!("\n{}\nYour column: ", self.position))?;
        for line in std::io::stdin().lock().lines() {
            let line = line
                .map_err(Error::cannot("read your move"))?
                .trim()
                .to_lowercase();
            match line.parse::<usize>() {
                Ok(number @ 1..=COLUMNS) if self.position.can_play(number - 1) => {
                    return Ok(Some(number - 1));
                }
                Ok(1..=COLUMNS) => self.say("That column is full. Choose another: ")?,
                _ if ["q", "quit", "exit"].contains(&&line[..]) => break,
                _ => self.say("Type a column from 1 to 7, or quit: ")?,
            }
        }
        Ok(None)
    }

    /// The solver's column, or `None` if its code has a fault.
    fn think(&self) -> Result<Option<usize>> {
        let position = self.position;
        let mut columns = Vec::from_iter((0..COLUMNS).filter(|&column| position.can_play(column)));
        columns.sort_by_key(|&column| {
            (
                !position.wins(column),
                !position.is_safe(column),
                column.abs_diff(COLUMNS / 2),
            )
        });
        if position.wins(columns[0]) {
            self.say(&format!("The solver plays {}.\n", columns[0] + 1))?;
            return Ok(Some(columns[0]));
        }
        let mut scored = Vec::new();
        for &column in &columns {
            match self.score_after(column)? {
                Ok(score) => scored.push((score, column)),
                Err((Status::Stopped, _)) => {
                    let number = columns[0] + 1;
                    self.say(&format!("The solver cannot see the end of the game in time. A simple rule plays {number} for it.\n"))?;
                    return Ok(Some(columns[0]));
                }
                Err((_, headline)) => return self.say(&format!("{headline}\n")).map(|()| None),
            }
        }
        // The score is now the opponent's, so the least is the best.
        let (score, column) = scored
            .into_iter()
            .min_by_key(|&(score, _)| score)
            .unwrap_or_default();
        let outcome = outcome(position.play(column), score);
        self.say(&format!(
            "The solver plays {}. It finds that with perfect play, {outcome}.\n",
            column + 1
        ))?;
        Ok(Some(column))
    }

    /// The solver's score for the position after `column`, or else what became of it.
    fn score_after(&self, column: usize) -> Result<std::result::Result<i32, (Status, String)>> {
        let columns = format!("{}{}", self.columns, column + 1);
        let name = format!("On the position {columns}, the solver");
        let listed = Listed {
            line: 1,
            columns,
            position: self.position.play(column),
            score: None,
        };
        let request = Request::new(vec![Entry::new(listed).named(name, None)], menu());
        let mut result = Err((Status::Fault, String::new()));
        self.solver.solve(&request, &self.method, &mut |report| {
            result = report
                .finding
                .score
                .ok_or_else(|| (report.status, report.headline()));
            Ok(())
        })?;
        Ok(result)
    }
}
