//! How many calls of `play` a solver needs for the whole batch.

use crate::cases;
use crate::scored::Scored;
use judge::evidence::all_answers;
use judge::{
    Breach, Case, CheckContext, Diagnosis, Failure, Procedure, Result, Verdict, diagnoses,
    failure_of,
};

diagnoses! { DIAGNOSES;
    TABLE_SAVES_NOTHING "connect4-table-saves-nothing"
    "Your solver calls `play` just as often when the grader never repeats a key, so no table is saving it any work. Use one table for the whole search, and look each position up before you try its moves."
    COULD_PRUNE_MORE "connect4-could-prune-more"
    "Your table saves some work, but your solver needs too many calls for this check. Check that it tries only the moves of `ordered_moves`, in that order, and that it stores bounds as well as exact scores."
    SCORES_NOT_SEARCHED "connect4-scores-not-searched"
    "Your scores are right, but you call `play` too few times to have found them by a search. Search on the board that you are given, and do not look the scores up."
}

/// The most calls that earn each tier. Alpha-beta with the centre first makes 11 million. With a table or
/// with `ordered_moves` it makes 400,000 to 600,000, and with both 70,000 to 100,000.
pub(super) const STRONG: u64 = 2_500_000;
pub(super) const STRONGER: u64 = 200_000;
/// No search proves the scores with fewer calls.
const FEWEST: u64 = 1_000;

/// Passed by a solver that calls `play` no more often than this.
pub(super) struct Tier(pub(super) u64);

/// The calls, counted until they pass [`STRONG`], unless a position shows a fault.
struct Measured(std::result::Result<u64, Failure>);

impl Procedure for Tier {
    fn run(&self, ctx: &CheckContext<'_>) -> Result<Verdict> {
        let plays = match &ctx.shared(|| measure(ctx))?.0 {
            Ok(plays) => *plays,
            Err(failure) => {
                let mut failure = failure.clone();
                failure.diagnoses.retain(|_| ctx.explains());
                return Ok(failure.into());
            }
        };
        let is_within = (FEWEST..=self.0).contains(&plays);
        Ok(Verdict {
            failure: (!is_within).then(|| self.miss(plays, ctx)).transpose()?,
            remark: None,
            // A solver that has not searched would lead the leaderboard.
            measure: (FEWEST..=STRONG)
                .contains(&plays)
                .then_some(("plays", plays)),
        })
    }
}

impl Tier {
    fn miss(&self, plays: u64, ctx: &CheckContext<'_>) -> Result<Failure> {
        let cause = match plays {
            _ if !ctx.explains() => None,
            ..FEWEST => Some(SCORES_NOT_SEARCHED),
            _ => weakness(ctx)?,
        };
        let count = match plays {
            ..=STRONG => plays.to_string(),
            _ => format!("more than {STRONG}"),
        };
        let failure = Failure {
            case: "the batch of 30 positions, each with 18 to 22 empty cells".into(),
            observed: format!("called `play` {count} times"),
            diagnoses: Vec::from_iter(cause),
            ..Failure::default()
        };
        Ok(failure.breaking(Breach {
            promise: "The solver finds the scores of the batch by a short search.",
            detail: format!("This tier allows from {FEWEST} to {} calls.", self.0),
        }))
    }
}

fn measure(ctx: &CheckContext<'_>) -> Result<Measured> {
    let mut batch = cases::batch(&mut ctx.rng("batch"));
    batch.iter_mut().for_each(|case| case.budget = STRONG);
    let (mut plays, mut fault) = (0_u64, None);
    ctx.run_while(&batch, |index, outcome| {
        match outcome {
            Ok(run) if run.score.is_none() => plays = u64::MAX,
            Ok(run) if batch[index].judge(&run).is_ok() => plays = plays.saturating_add(run.plays),
            _ => fault = Some((index, outcome)),
        }
        fault.is_none() && plays <= STRONG
    })?;
    Ok(Measured(match fault {
        Some((index, outcome)) => Err(failure_of(ctx, &batch[index], outcome)?),
        None => Ok(plays),
    }))
}

/// Compares the calls on a few small positions, with true keys and with keys that never repeat.
fn weakness(ctx: &CheckContext<'_>) -> Result<Option<&'static Diagnosis>> {
    let plays = |salt| -> Result<Option<Vec<u64>>> {
        let salted = |case: Scored| case.with_salt(salt);
        let few = cases::traps().into_iter().take(8).map(salted).collect();
        let runs = all_answers(ctx, few)?;
        Ok(runs.map(|runs| runs.iter().map(|(_, run)| run.plays).collect()))
    };
    Ok(match (plays(Some(0))?, plays(None)?) {
        (Some(with), Some(without)) if with == without => Some(TABLE_SAVES_NOTHING),
        (Some(_), Some(_)) => Some(COULD_PRUNE_MORE),
        _ => None,
    })
}
