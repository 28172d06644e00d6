//! One position, put to a solver.

use crate::game::Game;
use crate::glue::{Keys, Run};
use crate::{diagnose, retrograde};
use judge::picture::Picture;
use judge::slips::ALREADY_DONE;
use judge::symptoms::{VALUE_WRONG, WORK_REPEATED};
use judge::{
    Breach, Case, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Result, Rng, Smaller,
    first_fitting, require,
};
use kit::figures::{Figures, text};
use signpost_runner::wire::encode;

/// The calls of `play` that one position may take, outside the tiers.
pub(super) const BUDGET: u64 = 1_000_000;
/// An ending has at most so many empty cells. No order of moves then comes near the budget.
pub(super) const ENDING: usize = 10;

#[derive(Clone)]
pub(super) struct Scored {
    pub(super) game: Game,
    pub(super) score: i32,
    /// The cases of one process share their salt, so that a table may be kept between calls.
    pub(super) keys: Keys,
    pub(super) budget: u64,
    /// Whether a wrong sign is put right. A diagnosis needs to see it.
    pub(super) mends_sign: bool,
}

impl Scored {
    pub(super) fn new(game: Game, score: i32) -> Scored {
        Scored {
            game,
            score,
            keys: Keys::salted(Some(0)),
            budget: BUDGET,
            mends_sign: true,
        }
    }

    /// For a game that is small enough for [`retrograde::label`].
    pub(super) fn of(game: Game) -> Scored {
        let score = retrograde::label(&game).score;
        Scored::new(game, score)
    }

    pub(super) fn with_salt(self, salt: Option<u64>) -> Scored {
        Scored {
            keys: Keys::salted(salt),
            ..self
        }
    }

    fn explain_score(&self) -> String {
        let mut detail = format!("The score is {}.", self.score);
        if (1..=ENDING).contains(&self.game.empty_cells()) {
            let describe = |(column, score)| format!("{score} by column {}", column + 1);
            let scores = Vec::from_iter(retrograde::column_scores(&self.game).map(describe));
            detail += &format!(" The mover gets {}.", scores.join(", "));
        }
        detail
    }
}

impl Case for Scored {
    type Answer = Run;

    fn input(&self) -> Vec<u8> {
        encode(&(self.game.columns.clone(), self.keys, self.budget))
    }

    fn judge(&self, run: &Run) -> std::result::Result<(), Breach> {
        require(
            run.score.is_some(),
            "The search stays within its budget of calls of `play`.",
            || format!("The budget is {} calls.", self.budget),
        )?;
        require(
            run.score == Some(self.score),
            "The answer is the exact score for the mover.",
            || self.explain_score(),
        )
    }

    fn show(&self) -> String {
        format!("{}\n{}", self.game.caption(), self.game.position)
    }

    fn show_answer(&self, run: &Run) -> String {
        match run.score {
            Some(score) => format!("returned {score}"),
            None => "called `play` too often, and was stopped".into(),
        }
    }

    fn picture(&self, run: Option<&Run>) -> Option<Picture> {
        let given = run.and_then(|run| run.score);
        Figures::of(&self.game.caption(), self.game.drawing(1))
            .returned(given.map(text))
            .wanted("The score", given.map(|_| text(self.score)))
            .picture()
    }

    fn size(&self) -> usize {
        self.game.empty_cells()
    }

    fn effort(&self) -> usize {
        1 << self.size().min(ENDING)
    }

    /// Endings that the game can lead to.
    fn smaller(&self) -> Smaller<'_, Self> {
        let mut rng = Rng::new(&self.game.columns, None);
        let sizes = (0..self.size().min(ENDING + 1)).flat_map(|empty| [empty; 4]);
        let games = sizes.filter_map(move |empty| self.game.continued(&mut rng, empty));
        Box::new(games.map(|game| Scored::of(game).with_salt(self.keys.salt)))
    }

    fn mend(&self, outcome: &Outcome<Run>) -> Mended<Run> {
        let run = outcome.as_ref().ok()?;
        let is_negated = self.score != 0 && run.score == Some(-self.score);
        let mended = Run {
            score: Some(self.score),
            ..*run
        };
        (is_negated && self.mends_sign).then_some((mended, diagnose::SCORE_FOR_OPPONENT))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        first_fitting([
            (self.game.has_win_at_once(), diagnose::WIN_AT_ONCE_MISSED),
            (self.game.empty_cells() == 0, ALREADY_DONE),
        ])
    }

    fn is_idle(&self, run: &Run) -> bool {
        run.plays == 0
    }

    fn symptom(&self, run: &Run) -> Option<&'static Diagnosis> {
        Some(run.score.map_or(WORK_REPEATED, |_| VALUE_WRONG))
    }

    fn diagnose(&self, outcome: &Outcome<Run>, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        Ok(Vec::from_iter(diagnose::cause(self, outcome, ctx)?))
    }
}
