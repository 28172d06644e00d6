//! Checks of `ordered_moves`. Its messages number the columns from 0, as its answer does.

use crate::game::Game;
use judge::evidence::Panel;
use judge::flaw::{Finding, Flaw, breach_in};
use judge::picture::Picture;
use judge::slips::{LIST_REVERSED, NO_ANSWER};
use judge::symptoms::{ITEM_EXTRA, ITEM_MISSING, VALUE_WRONG};
use judge::{
    Breach, Case, Check, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Result, Rng, Smaller,
    Task, Viva, diagnoses, first_that_fits, words,
};
use kit::figures::{Figures, list};
use signpost_runner::wire::encode;
use statespace::connect4::{Board, CELLS, COLUMNS};

diagnoses! { DIAGNOSES;
    COLUMNS_FROM_ONE "connect4-columns-from-one"
    "Each of your columns is one too high. In code, the columns are numbered from 0 to 6."
    UNSAFE_COLUMN_LISTED "connect4-unsafe-column-listed"
    "You list a column after which the opponent wins at once. `can_play` says only that a column has room, so ask `is_safe`."
    FEWEST_THREATS_FIRST "connect4-fewest-threats-first"
    "You put the columns with the fewest threats first. A sort puts the smallest key first, so reverse the key."
    THREATS_NOT_FIRST "connect4-threats-not-first"
    "Your columns come in a fixed order, whatever their threats are. Sort by `threats_after`, and use the distance from the centre only to break ties."
    TIES_NOT_CENTRE_FIRST "connect4-ties-not-centre-first"
    "Your columns are sorted by their threats, but ties are broken in the wrong way. Of two columns with equally many threats, the one nearer to column 3 comes first."
}

pub(super) fn task() -> Task {
    let examples = ["", "12121", "44553", "41642221"];
    let notes = "The columns are numbered from 0, as in code. No column wins at once. A dash marks a full column.";
    Task::new(
        "pub fn ordered_moves<B: Board>(board: &B) -> Vec<usize>",
        DIAGNOSES,
        vec![
            Check::snapshot("examples", move || {
                examples.map(Game::written).map(Choice).into()
            }),
            Check::property("any_position", positions),
        ],
    )
    .with_viva(Viva::of(notes, for_viva))
}

/// Positions with every number of stones, and some with no safe column.
fn positions(rng: &mut Rng) -> Vec<Choice> {
    let mut games = Vec::new();
    for empty in (0..CELLS as usize).rev() {
        games.extend((0..6).map(|_| Game::random(rng, empty, |game| !game.has_win_at_once())));
        if empty % 10 == 2 {
            games.push(Game::random(rng, empty, Game::is_lost_at_once));
        }
    }
    games.into_iter().map(Choice).collect()
}

fn for_viva(rng: &mut Rng) -> Vec<Choice> {
    let mut cases = positions(rng);
    cases.retain(|case| (3..=5).contains(&case.safe_columns().count()));
    cases
}

fn off_centre(column: usize) -> usize {
    column.abs_diff(COLUMNS / 2)
}

/// A position in which the mover cannot win at once.
#[derive(Clone)]
struct Choice(Game);

impl Choice {
    fn safe_columns(&self) -> impl Iterator<Item = usize> {
        (0..COLUMNS).filter(|&column| self.0.position.is_safe(column))
    }

    /// `None` unless it is a column with room.
    fn threats(&self, column: usize) -> Option<u32> {
        let position = self.0.position;
        (column < COLUMNS && position.can_play(column)).then(|| position.threats_after(column))
    }

    fn inspect_members(&self, columns: &[usize]) -> Finding {
        let flaw = |detail, diagnosis| {
            let promise = "The list has each safe column once, and no other.";
            Err(Flaw::new(promise, detail, diagnosis))
        };
        for (index, &column) in columns.iter().enumerate() {
            if self.threats(column).is_none() {
                return flaw(format!("No stone fits in column {column}."), ITEM_EXTRA);
            } else if !self.0.position.is_safe(column) {
                let detail = format!("After a move in column {column}, the opponent wins at once.");
                return flaw(detail, UNSAFE_COLUMN_LISTED);
            } else if columns[..index].contains(&column) {
                return flaw(format!("Column {column} comes twice."), ITEM_EXTRA);
            }
        }
        match self.safe_columns().find(|column| !columns.contains(column)) {
            Some(column) => flaw(format!("Column {column} is missing."), ITEM_MISSING),
            None => Ok(()),
        }
    }

    fn inspect(&self, columns: &[usize]) -> Finding {
        self.inspect_members(columns)?;
        for (&earlier, &later) in columns.iter().zip(columns.iter().skip(1)) {
            let is_tie = self.threats(later) == self.threats(earlier);
            let reason = if self.threats(later) > self.threats(earlier) {
                "leaves more threats"
            } else if is_tie && off_centre(later) < off_centre(earlier) {
                "leaves equally many threats, and is nearer to the centre"
            } else {
                continue;
            };
            return Err(Flaw::new(
                "More threats come first, and a tie goes to the column nearer to the centre.",
                format!("Column {later} comes after column {earlier}, but it {reason}."),
                VALUE_WRONG,
            ));
        }
        Ok(())
    }

    /// The rule by which the code orders the columns of many positions.
    fn diagnose_order(ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        let mut cases = positions(&mut Rng::new("connect4/panel", None));
        cases.retain(|case| case.boundary().is_none());
        let panel = Panel::ask(ctx, cases)?;
        // The panel reverses a list if that makes it right, so a right list is no evidence.
        let sorts_by = |key: &dyn Fn(&Choice, usize) -> i64| {
            panel.all(|case, columns| {
                case.inspect(columns).is_ok() || columns.is_sorted_by_key(|&it| key(case, it))
            })
        };
        let threats = |case: &Choice, column| case.threats(column).map_or(0, i64::from);
        let is_fixed = sorts_by(&|_, it| off_centre(it) as i64) || sorts_by(&|_, it| it as i64);
        Ok(first_that_fits([
            (
                sorts_by(&|case, it| -threats(case, it)),
                TIES_NOT_CENTRE_FIRST,
            ),
            (sorts_by(&threats), FEWEST_THREATS_FIRST),
            (is_fixed, THREATS_NOT_FIRST),
        ]))
    }
}

impl Case for Choice {
    type Answer = Vec<usize>;

    fn input(&self) -> Vec<u8> {
        encode(&self.0.columns)
    }

    fn judge(&self, columns: &Vec<usize>) -> std::result::Result<(), Breach> {
        breach_in(self.inspect(columns))
    }

    fn show(&self) -> String {
        let line = |label: &str, cell: &dyn Fn(usize) -> String| {
            let cells = (0..COLUMNS).map(|column| format!("{:>4}", cell(column)));
            format!("{label:13}{}", cells.collect::<String>())
        };
        let is_safe = |column| {
            if self.0.position.is_safe(column) {
                "yes"
            } else {
                "no"
            }
        };
        let threats = |column| self.threats(column).map_or("-".into(), |it| it.to_string());
        let mut lines = vec![self.0.caption()];
        lines.extend(
            self.0
                .rows()
                .iter()
                .map(|row| line("", &|it| row[it].clone())),
        );
        lines.push(line("column", &|column| column.to_string()));
        lines.push(line("is_safe", &|column| is_safe(column).into()));
        lines.push(line("threats_after", &threats));
        lines.join("\n")
    }

    fn show_answer(&self, columns: &Vec<usize>) -> String {
        format!("returned {}", words::list(columns))
    }

    /// Either of two columns that tie in both respects may come first.
    fn pinned(&self, columns: &Vec<usize>) -> String {
        let distances = words::list(columns.iter().map(|&column| off_centre(column)));
        format!("columns whose distances from the centre are {distances}")
    }

    fn picture(&self, columns: Option<&Vec<usize>>) -> Option<Picture> {
        Figures::of(&self.0.caption(), self.0.drawing(0))
            .returned(columns.map(|columns| list(columns.iter())))
            .picture()
    }

    fn size(&self) -> usize {
        self.0.columns.len()
    }

    /// The earlier positions of the game.
    fn smaller(&self) -> Smaller<'_, Self> {
        let earlier = (0..self.size()).map(|end| Game::written(&self.0.columns[..end]));
        Box::new(earlier.filter(|game| !game.has_win_at_once()).map(Choice))
    }

    fn mend(&self, outcome: &Outcome<Vec<usize>>) -> Mended<Vec<usize>> {
        let columns = outcome.as_ref().ok()?.iter();
        let reversed: Vec<usize> = columns.clone().rev().copied().collect();
        let lowered = columns.map(|column| column.wrapping_sub(1)).collect();
        let mended = [(reversed, LIST_REVERSED), (lowered, COLUMNS_FROM_ONE)];
        mended.into_iter().find(|(it, _)| self.inspect(it).is_ok())
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        (!self.0.has_safe_move()).then_some(NO_ANSWER)
    }

    fn symptom(&self, columns: &Vec<usize>) -> Option<&'static Diagnosis> {
        self.inspect(columns).err()?.diagnosis
    }

    fn diagnose(&self, outcome: &Outcome<Vec<usize>>, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        match outcome {
            Ok(columns) if self.inspect_members(columns).is_ok() => Choice::diagnose_order(ctx),
            _ => Ok(Vec::new()),
        }
    }
}
