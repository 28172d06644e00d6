//! From a record and the teacher's papers to the mark that counts. This is a pure function.

use crate::basis::Basis;
use crate::papers::{Change, Deadline, Lateness, Member, Presence};
use crate::results::{Graded, Record, Run, Status};
use crate::spreadsheet::points;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One row of `grades.csv`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Mark {
    pub(super) status: Status,
    /// Only a `Graded` student has one.
    pub(super) score: Option<f64>,
    pub(super) exercises: BTreeMap<String, Part>,
    pub(super) lateness: Lateness,
    pub(super) late_percent: f64,
    pub(super) is_by_hand: bool,
    /// Why the mark is not simply the grader's. The student reads these too.
    pub(super) notes: Vec<String>,
}

/// The mark for one exercise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Part {
    pub(super) score: f64,
    /// The hash of the sources that earned it. `None` if it was set by hand.
    pub(super) work: Option<String>,
}

impl Mark {
    /// The mark, and the adjustments that had nothing to apply to.
    pub(super) fn new(
        member: &Member,
        record: Option<&Record>,
        run: &Run,
        deadline: &Deadline,
    ) -> (Mark, Vec<String>) {
        let (status, cause) = match (record, &member.presence) {
            (Some(record), _) => (record.status, record.cause.clone()),
            (None, Presence::Unclear(ids)) => (
                Status::Ambiguous,
                Some(format!("may have handed in {}", ids.join(" or "))),
            ),
            (None, _) => (Status::Absent, None),
        };
        let mut exercises = record
            .and_then(Record::graded)
            .map(parts)
            .unwrap_or_default();
        let (mut extension, mut total) = (None, None);
        let (mut notes, mut unapplied) = (Vec::from_iter(cause), Vec::new());
        for adjustment in &member.adjustments {
            let reason = &adjustment.reason;
            match &adjustment.change {
                Change::Extension(given) => {
                    extension = Some(*given);
                    notes.push(format!("extension: {reason}"));
                }
                Change::Total(score) => {
                    total = Some(*score);
                    notes.push(format!("score set to {} by hand: {reason}", points(*score)));
                }
                Change::Exercise(id, score) if exercises.contains_key(id) => {
                    exercises.insert(id.clone(), Part { score: *score, work: None });
                    notes.push(format!("{id} set to {} by hand: {reason}", points(*score)));
                }
                Change::Exercise(id, _) => unapplied.push(format!("the manual mark for `{id}` was not applied, because that exercise was not graded")),
            }
        }

        let flagged = record.is_some_and(|record| record.student.flagged_late);
        let lateness = deadline.lateness(member.time, flagged, extension);
        let is_penalised = status == Status::Graded && total.is_none();
        let late_percent = if is_penalised {
            deadline.percent(lateness)
        } else {
            0.0
        };
        if late_percent > 0.0 {
            notes.push(format!("late ({lateness}): {}% off", points(late_percent)));
        }
        let earned: f64 = run
            .exercises
            .iter()
            .filter_map(|(id, _)| exercises.get(id))
            .map(|part| part.score)
            .sum();
        // Rounded here, so that the gradebook is scaled from the very figure in `grades.csv`.
        let after_penalty = (earned * (100.0 - late_percent)).round() / 100.0;
        let score = total.or((status == Status::Graded).then_some(after_penalty));
        let status = if score.is_some() {
            Status::Graded
        } else {
            status
        };
        let is_by_hand = total.is_some();
        (
            Mark {
                status,
                score,
                exercises,
                lateness,
                late_percent,
                is_by_hand,
                notes,
            },
            unapplied,
        )
    }

    /// The score, or else the status.
    pub(super) fn outcome(&self) -> String {
        self.score.map_or(self.status.word().to_owned(), points)
    }
}

fn parts(graded: &Graded) -> BTreeMap<String, Part> {
    let part = |(id, basis): (&String, &Basis)| {
        let tasks = graded
            .report
            .tasks
            .iter()
            .filter(|task| task.exercise == *id);
        let score = tasks.map(|task| task.score).sum::<u32>().into();
        (
            id.clone(),
            Part {
                score,
                work: Some(basis.work.clone()),
            },
        )
    };
    graded.bases.iter().map(part).collect()
}
