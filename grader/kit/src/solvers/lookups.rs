//! A case for a table or a heuristic: states, each with the values that are allowed for it.

use super::Puzzle;
use crate::figures::{Figures, text};
use judge::picture::Picture;
use judge::slips::EMPTY_INPUT;
use judge::{
    Breach, Case, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Result, Smaller, diagnoses,
    first_that_fits, require, symptoms, words,
};
use signpost_runner::wire::encode;
use statespace::Cost;

diagnoses! { LOOKUP_DIAGNOSES;
    OVER_BY_ONE "table-over-by-one"
    "Every value is one too high, even at the goal. A distance counts the moves of a path, not its states."
    GOAL_NOT_ZERO "table-goal-not-zero"
    "Your table is right everywhere but at the goal itself. Put the goal in the table with the distance 0 before the search begins, or the search will find it again later."
    NOT_BREADTH_FIRST "table-not-breadth-first"
    "Your table is right at the goal and next to it, but far too high for some states that are farther away. Check that states are met in order of distance, that each gets its parent's distance plus one, and that no move is left out."
    TABLE_REBUILT "table-rebuilt"
    "One lookup is right, but many take too long. Check that you search only once and keep the distances, and that a lookup goes straight to its entry."
}

/// A state, and the range in which its value must lie.
#[derive(Clone)]
pub struct Row<S> {
    /// The state that is looked up.
    pub state: S,
    /// The lowest value that is right.
    pub least: Cost,
    /// The highest value that is right.
    pub most: Cost,
}

/// Works out what is behind a wrong list of values.
type Diagnose<P> = fn(&Lookups<P>, &[Cost], &CheckContext<'_>) -> Result<Diagnoses>;

impl<S> Row<S> {
    fn allows(&self, value: Cost) -> bool {
        (self.least..=self.most).contains(&value)
    }
}

/// A case that looks states up in a table which the code builds.
#[derive(Clone)]
pub struct Lookups<P: Puzzle> {
    /// The goal that the table is built for.
    pub goal: P::State,
    /// Tiles' numbers or blocks' letters, for a task that takes a group.
    group: Option<Vec<u8>>,
    /// The states to look up.
    pub rows: Vec<Row<P::State>>,
    /// What the values must add up to, at least.
    pub least_total: Cost,
    /// How many times all the lookups are made. Many passes show code that searches on every call.
    pub passes: usize,
    diagnose: Diagnose<P>,
}

impl<P: Puzzle> Lookups<P> {
    /// A case for a heuristic.
    pub fn bounded(goal: P::State, rows: Vec<Row<P::State>>, diagnose: Diagnose<P>) -> Self {
        Lookups {
            goal,
            group: None,
            rows,
            least_total: 0,
            passes: 1,
            diagnose,
        }
    }

    /// A case for the table of `group`.
    pub fn exact(
        goal: P::State,
        group: Vec<u8>,
        values: impl IntoIterator<Item = (P::State, Cost)>,
        diagnose: Diagnose<P>,
    ) -> Self {
        let row = |(state, value)| Row {
            state,
            least: value,
            most: value,
        };
        let rows = values.into_iter().map(row).collect();
        Lookups {
            group: Some(group),
            ..Lookups::bounded(goal, rows, diagnose)
        }
    }

    /// The state of each row.
    pub fn states(&self) -> Vec<P::State> {
        self.rows.iter().map(|row| row.state.clone()).collect()
    }

    /// What the code answers for each row, or nothing if it faults.
    pub fn probe(&self, ctx: &CheckContext<'_>) -> Result<Vec<Cost>> {
        let mut values = ctx.probe(self)?.unwrap_or_default();
        values.truncate(self.rows.len());
        Ok(values)
    }

    /// The row of each question.
    fn asked(&self) -> impl Iterator<Item = &Row<P::State>> {
        self.rows.iter().chain(self.rows.iter().rev())
    }

    /// Whether `values` are right up to one move from the goal, and never too low beyond, but
    /// somewhere more than twice too high.
    pub fn is_roundabout(&self, values: &[Cost]) -> bool {
        let mut pairs = self
            .rows
            .iter()
            .map(|row| row.most)
            .zip(values.iter().copied());
        pairs
            .clone()
            .all(|(right, value)| value == right || (right > 1 && value > right))
            && pairs.any(|(right, value)| value > 2 * right + 2)
    }

    fn with_rows(&self, rows: &[Row<P::State>]) -> Self {
        let (goal, group) = (self.goal.clone(), self.group.clone());
        Lookups {
            goal,
            group,
            rows: rows.to_vec(),
            least_total: 0,
            passes: 1,
            diagnose: self.diagnose,
        }
    }

    /// `state` and the goal, and then what a table for the group sees of the two.
    fn figures(&self, state: &P::State) -> Figures {
        let mut figures = Figures::of("state", P::draw(state)).and("goal", P::draw(&self.goal));
        for (label, state) in [("state", state), ("goal", &self.goal)] {
            let group = self.group.as_ref();
            if let Some(erased) = group.and_then(|group| P::draw_erased(state, group)) {
                figures = figures.and(&format!("{label}, the group alone"), erased);
            }
        }
        figures
    }

    /// What is wrong with a `value` that `row` does not allow.
    fn breach(&self, row: &Row<P::State>, value: Cost) -> Breach {
        let (promise, wanted) = match (&self.group, value > row.most) {
            (Some(_), _) => (
                "The value is the fewest moves that the group needs once all else is erased.",
                format!("its group needs {}", words::count(row.most, "move")),
            ),
            (None, true) => (
                "The estimate is never too high.",
                format!("it can be solved in {}", words::count(row.most, "move")),
            ),
            (None, false) => (
                "The estimate is at least as high as the lesson's tables.",
                format!("they give {}", row.least),
            ),
        };
        let detail = format!("You gave {value} for {}, but {wanted}.", row.state);
        Breach { promise, detail }
    }
}

impl<P: Puzzle> Case for Lookups<P> {
    /// Each row is asked about twice: once in order, and then once backwards.
    type Answer = Vec<Cost>;

    fn input(&self) -> Vec<u8> {
        let mut states: Vec<String> = self.rows.iter().map(|row| row.state.to_string()).collect();
        states.extend(states.clone().into_iter().rev());
        encode(&(
            self.goal.to_string(),
            self.group.clone().unwrap_or_default(),
            states,
            self.passes,
        ))
    }

    fn judge(&self, values: &Vec<Cost>) -> std::result::Result<(), Breach> {
        require(
            values.len() == 2 * self.rows.len(),
            "Every lookup gives a value.",
            || format!("There were {}.", words::count(values.len(), "value")),
        )?;
        let mut total = 0;
        for ((row, &value), &again) in self.rows.iter().zip(values).zip(values.iter().rev()) {
            if !row.allows(value) {
                return Err(self.breach(row, value));
            }
            require(
                value == again,
                "A state's value does not depend on earlier lookups.",
                || format!("You gave {value} for {}, and later {again}.", row.state),
            )?;
            total += value;
        }
        require(
            total >= self.least_total,
            "The estimates are as strong as the lesson asks.",
            || {
                format!(
                    "Yours add up to {total}, and must reach {}.",
                    self.least_total
                )
            },
        )
    }

    fn show(&self) -> String {
        let piece = |&piece: &u8| match piece {
            b'A'.. => char::from(piece).to_string(),
            _ => piece.to_string(),
        };
        let mut lines = vec![format!("goal  = {}", self.goal)];
        if let Some(group) = &self.group {
            lines.push(format!("group = {}", words::list(group.iter().map(piece))));
        }
        let states = self.rows.iter().map(|row| format!("state = {}", row.state));
        lines.push(words::abridged(states, "\n"));
        if self.passes > 1 {
            lines.push(format!("These lookups are repeated {} times.", self.passes));
        }
        lines.join("\n")
    }

    fn show_answer(&self, values: &Vec<Cost>) -> String {
        format!("gave {}", words::list(values.iter().take(self.rows.len())))
    }

    /// Only the values that the contract fixes.
    fn pinned(&self, values: &Vec<Cost>) -> String {
        let pin = |(row, value): (&Row<P::State>, &Cost)| match row.least == row.most {
            true => value.to_string(),
            false => "any".to_owned(),
        };
        format!(
            "gave {}",
            words::list(self.rows.iter().zip(values).map(pin))
        )
    }

    /// Of the one lookup that is at fault. A total that is too low has none.
    fn picture(&self, values: Option<&Vec<Cost>>) -> Option<Picture> {
        let Some(values) = values else {
            return match &self.rows[..] {
                [only] => self.figures(&only.state).picture(),
                _ => None,
            };
        };
        let mut answers = self.rows.iter().zip(values).zip(values.iter().rev());
        let ((row, &value), &again) =
            answers.find(|&((row, &value), &again)| !row.allows(value) || value != again)?;
        if row.allows(value) {
            let both = text(format!("{value}, and later {again}"));
            return self.figures(&row.state).returned(Some(both)).picture();
        }
        let (label, wanted) = match value {
            _ if row.least == row.most => ("The right answer", row.most),
            _ if value > row.most => ("The most that is allowed", row.most),
            _ => ("The least that is allowed", row.least),
        };
        self.figures(&row.state)
            .returned(Some(text(value)))
            .wanted(label, Some(text(wanted)))
            .picture()
    }

    fn size(&self) -> usize {
        self.rows.len()
    }

    /// Building the table is most of the work.
    fn effort(&self) -> usize {
        4000
    }

    /// Each half of the rows. Strength is a promise about all of them, so the halves do not ask it.
    fn smaller(&self) -> Smaller<'_, Self> {
        let halves = self.rows.chunks(self.rows.len().div_ceil(2).max(1));
        let halves = halves.filter(|half| half.len() < self.rows.len());
        Box::new(halves.map(|half| self.with_rows(half)))
    }

    fn mend(&self, outcome: &Outcome<Vec<Cost>>) -> Mended<Vec<Cost>> {
        let values = outcome.as_ref().ok()?;
        let at_goal =
            |(row, &value): (&Row<P::State>, &Cost)| if row.most == 0 { 0 } else { value };
        let lowered: Option<Vec<Cost>> = values.iter().map(|value| value.checked_sub(1)).collect();
        let forms = [
            (lowered, OVER_BY_ONE),
            (
                Some(self.asked().zip(values).map(at_goal).collect()),
                GOAL_NOT_ZERO,
            ),
        ];
        let mut forms = forms
            .into_iter()
            .filter_map(|(form, slip)| Some((form?, slip)));
        forms.find(|(form, _)| self.judge(form).is_ok())
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        self.group.as_ref()?.is_empty().then_some(EMPTY_INPUT)
    }

    fn is_idle(&self, values: &Vec<Cost>) -> bool {
        values.iter().all(|&value| value < 2) || values.iter().all(|&value| value == values[0])
    }

    /// Half of the values are right.
    fn is_near(&self, values: &Vec<Cost>) -> bool {
        let right = self
            .asked()
            .zip(values)
            .filter(|(row, value)| row.allows(**value));
        right.count() >= self.rows.len()
    }

    fn symptom(&self, values: &Vec<Cost>) -> Option<&'static Diagnosis> {
        let (row, &value) = self
            .asked()
            .zip(values)
            .find(|(row, value)| !row.allows(**value))?;
        symptoms::of_value(value, row.most)
    }

    fn diagnose(&self, outcome: &Outcome<Vec<Cost>>, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        match outcome {
            Ok(values) => (self.diagnose)(self, values, ctx),
            Err(fault) => {
                let many_are_slow = fault.is_slow_to_show() && self.rows.len() >= 4;
                let last = &self.rows[self.rows.len() - 1..];
                let rebuilt = many_are_slow && ctx.passes(&self.with_rows(last))?;
                Ok(first_that_fits([(rebuilt, TABLE_REBUILT)]))
            }
        }
    }
}
