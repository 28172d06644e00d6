//! Why a solver gives a wrong score, or none.

use crate::cases;
use crate::glue::Run;
use crate::scored::{ENDING, Scored};
use judge::evidence::{Panel, panicked_with};
use judge::{Case, CheckContext, Diagnosis, Outcome, Result, Rng, diagnoses, first_fitting};
use statespace::connect4::COLUMNS;

diagnoses! { OF_SCORES;
    SCORE_FOR_OPPONENT "connect4-score-for-opponent"
    "Your score has the right size and the wrong sign. It is always the score of the mover, whether that is X or O, so it is positive when the mover wins."
    WIN_AT_ONCE_MISSED "connect4-win-at-once-missed"
    "Your code goes wrong when the mover of the given position can win at once. Test all seven columns with `wins` before you search any of them, and return the score of that win."
    WINNING_MOVE_PLAYED "connect4-winning-move-played"
    "You call `play` with a move that wins, but no position follows such a move. Test for a win with `wins` first, in every position that your search can reach."
    FULL_COLUMN_PLAYED "connect4-full-column-played"
    "You try a move in a column that is full. Test each column with `can_play` or `is_safe` first."
    WIN_MISCOUNTED "connect4-win-miscounted"
    "You see a win, but give it the wrong score. A win scores 22 minus the stones of the winner alone, and those include the stone that wins."
    FULL_BOARD_MISJUDGED "connect4-full-board-misjudged"
    "Your code goes wrong when the board fills up and nobody has won. That is a draw, so the score is 0, and not the value with which your search for the best move begins."
    COLUMN_LEFT_OUT "connect4-column-left-out"
    "With one empty cell, your score is right for a position and wrong for its mirror image. Check that each loop tries all seven columns, which are `0..7`."
    LAST_STONE_IGNORED "connect4-last-stone-ignored"
    "You call a game a draw although a player wins it with their last stone. Such a win scores 1, so check that you do not return 0 while a stone can still win."
    CHILD_NOT_NEGATED "connect4-child-not-negated"
    "You give a positive score to positions that the mover loses. The score of a child is that of the opponent, so negate it before you compare it."
    LOSSES_ARE_DRAWS "connect4-losses-are-draws"
    "You give 0 wherever the mover loses after a few moves. Check that your best score begins below every real score, and that your search goes on to the end of the game."
    NO_SAFE_MOVE_MISJUDGED "connect4-no-safe-move-misjudged"
    "Your score is wrong when every move lets the opponent win at once. The mover then loses to the stone after their own, and the score is minus the score of that win."
    MINIMUM_NEGATED "connect4-minimum-negated"
    "You negate the smallest value of a type, and the result does not fit in that type. Every score lies between -21 and 21, so -42 and 42 can stand for infinity."
    BOUND_TAKEN_FOR_SCORE "connect4-bound-taken-for-score"
    "Your score is right when the grader never repeats a key, so the fault comes from your table. A result of alpha or less is only an upper bound and one of beta or more is only a lower bound, so check how you store and use each."
    KEYS_CONFUSED "connect4-keys-confused"
    "Your score changes when the grader gives the positions other keys, so your table probably takes one position for another. If it is an array, keep the whole key in each entry, and compare it before you use the entry."
    TOO_LITTLE_PRUNING "connect4-too-little-pruning"
    "Your scores are right on endings, but your search tries far more moves than alpha-beta does. Raise alpha after each move, pass the window on to the next child, and stop as soon as a score reaches beta."
}

/// With more empty cells than this, a wrong score may come from pruning or from a table.
const TOO_SMALL_TO_PRUNE: usize = 2;

pub(super) fn cause(
    case: &Scored,
    outcome: &Outcome<Run>,
    ctx: &CheckContext<'_>,
) -> Result<Option<&'static Diagnosis>> {
    let endings = ask_endings(ctx, Some(0))?;
    let Ok(run) = outcome else {
        return Ok(of_panic(outcome, &endings));
    };
    let Some(score) = run.score else {
        let is_too_slow = case.size() > ENDING && is_right_on(&endings, is_ordinary);
        return Ok(is_too_slow.then_some(TOO_LITTLE_PRUNING));
    };
    if leaves_out_a_column(ctx)? {
        return Ok(Some(COLUMN_LEFT_OUT));
    }
    match of_scores(&endings) {
        None => of_table(case, score, ctx),
        found => Ok(found),
    }
}

/// With one empty cell, the order of the columns cannot matter, so only a missing one tells mirror images apart.
fn leaves_out_a_column(ctx: &CheckContext<'_>) -> Result<bool> {
    let endings = cases::endings(&mut Rng::new("connect4/panel", None));
    for case in endings.into_iter().filter(is_last_move_of_draw) {
        let mirrored = Scored {
            game: case.game.mirrored(),
            ..case.clone()
        };
        if ctx.passes(&case)? != ctx.passes(&mirrored)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn ask_endings(ctx: &CheckContext<'_>, salt: Option<u64>) -> Result<Panel<Scored>> {
    let unmended = |case: Scored| Scored {
        mends_sign: false,
        ..case.with_salt(salt)
    };
    let endings = cases::endings(&mut Rng::new("connect4/panel", None));
    Panel::ask(ctx, endings.into_iter().map(unmended).collect())
}

/// Whether no answer to a case of this `kind` is wrong, and there is such an answer.
fn is_right_on(endings: &Panel<Scored>, kind: impl Fn(&Scored) -> bool) -> bool {
    holds_on(endings, kind, |case, score| score == case.score)
}

/// Whether the scores that were given to the cases of this `kind` all pass `test`, and there is one.
fn holds_on(
    endings: &Panel<Scored>,
    kind: impl Fn(&Scored) -> bool,
    test: impl Fn(&Scored, i32) -> bool,
) -> bool {
    let passes = |case: &Scored, run: &Run| run.score.is_some_and(|score| test(case, score));
    endings.any(|case, _| kind(case)) && !endings.any(|case, run| kind(case) && !passes(case, run))
}

fn is_wrong_on(endings: &Panel<Scored>, kind: impl Fn(&Scored) -> bool) -> bool {
    endings.any(|case, run| kind(case) && run.score != Some(case.score))
}

fn is_ordinary(case: &Scored) -> bool {
    case.boundary().is_none()
}

/// A win at once, but not by a last stone, which has mistakes of its own.
fn is_plain_win(case: &Scored) -> bool {
    case.game.has_win_at_once() && case.score > 1
}

fn is_last_move_of_draw(case: &Scored) -> bool {
    case.size() == 1 && case.score == 0
}

/// Each cause needs some right answers too, since code that does no work can panic in the same way.
fn of_panic(outcome: &Outcome<Run>, endings: &Panel<Scored>) -> Option<&'static Diagnosis> {
    let says = |words| panicked_with(outcome, words);
    let sees_wins = is_right_on(endings, is_plain_win);
    let searches = endings.any(|case, run| run.plays > 1 && run.score == Some(case.score));
    let fails_on_full_board = is_wrong_on(endings, |case| case.size() == 0);
    let overflows = says("negate with overflow");
    first_fitting([
        (says("that move wins") && searches, WINNING_MOVE_PLAYED),
        (says("column is full") && sees_wins, FULL_COLUMN_PLAYED),
        (overflows && fails_on_full_board, FULL_BOARD_MISJUDGED),
        (overflows, MINIMUM_NEGATED),
    ])
}

/// The mistakes that show on endings, the most basic first.
fn of_scores(endings: &Panel<Scored>) -> Option<&'static Diagnosis> {
    let recurses = endings.any(|_, run| run.plays > COLUMNS as u64);
    if !(recurses && holds_on(endings, is_plain_win, |_, score| score > 0)) {
        return None;
    }
    let is_lost = |case: &Scored| case.score < 0;
    let is_lost_later = |case: &Scored| is_lost(case) && case.game.has_safe_move();
    // A formula that rounds the wrong way is wrong for only one of the players.
    let misjudges_loss = |parity| {
        let kind = |case: &Scored| case.game.is_lost_at_once() && case.size() % 2 == parity;
        holds_on(endings, kind, |case, score| score != case.score)
    };
    let draws_narrow_wins = endings.all(|case, run| {
        run.score == Some(case.score) || (case.score.abs() == 1 && run.score == Some(0))
    });
    first_fitting([
        (is_wrong_on(endings, is_plain_win), WIN_MISCOUNTED),
        (
            is_wrong_on(endings, is_last_move_of_draw),
            FULL_BOARD_MISJUDGED,
        ),
        (
            holds_on(endings, is_lost, |_, score| score > 0),
            CHILD_NOT_NEGATED,
        ),
        (
            holds_on(endings, is_lost_later, |_, score| score == 0),
            LOSSES_ARE_DRAWS,
        ),
        (
            draws_narrow_wins && is_wrong_on(endings, |case| case.size() <= TOO_SMALL_TO_PRUNE),
            LAST_STONE_IGNORED,
        ),
        (
            misjudges_loss(0) || misjudges_loss(1),
            NO_SAFE_MOVE_MISJUDGED,
        ),
    ])
}

/// Tries `case`, on which the code gave a wrong `score`, with other keys.
fn of_table(
    case: &Scored,
    score: i32,
    ctx: &CheckContext<'_>,
) -> Result<Option<&'static Diagnosis>> {
    let salted = |salt| case.clone().with_salt(salt);
    for salt in 1..=4 {
        let run = ctx.probe(&salted(Some(salt)))?;
        if run.is_ok_and(|run| run.score.is_some_and(|other| other != score)) {
            return Ok(Some(KEYS_CONFUSED));
        }
    }
    let is_right_without_table =
        ctx.passes(&salted(None))? && is_right_on(&ask_endings(ctx, None)?, is_ordinary);
    Ok(is_right_without_table.then_some(BOUND_TAKEN_FOR_SCORE))
}
