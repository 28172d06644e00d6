//! `ledger.json`: the marks as last published, and every time that one has moved. Marks are compared
//! with these and not with the records, so a regrade that is killed and resumed still lists them all.

use super::mark::{Mark, Part};
use crate::Time;
use crate::identity::Identity;
use crate::results::{FORMAT, Results};
use crate::spreadsheet::{self, points};
use grader::Result;
use grader::basis::Standard;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const FILE: &str = "ledger.json";

type Standards = BTreeMap<String, Standard>;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Ledger {
    format: u32,
    standards: Standards,
    pub(crate) marks: BTreeMap<String, Mark>,
    moves: Vec<Move>,
    /// The heading of the gradebook's column that was last filled.
    pub(crate) column: Option<String>,
    /// Each student's marks in all the import files so far, the latest last.
    #[serde(default)]
    pub(crate) entered: BTreeMap<String, Vec<f64>>,
    /// A hash of each comment that a student has had in those files.
    #[serde(default)]
    pub(super) commented: BTreeMap<String, BTreeSet<String>>,
    /// What `term` needs to find each student in other folders.
    #[serde(default)]
    pub(crate) identities: BTreeMap<String, Identity>,
    /// What the gradebook had in place of this folder's mark: an excuse, or a mark from somebody else.
    #[serde(default)]
    pub(crate) on_site: BTreeMap<String, String>,
    /// The class's due time, if it had one.
    pub(crate) due: Option<Time>,
    /// Whether that time could be applied to any work.
    #[serde(default)]
    pub(crate) has_times: bool,
}

/// A change in one student's mark.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Move {
    /// Counts the runs in which any mark moved, from 1.
    round: u32,
    /// As in `grades.csv`.
    pub student: String,
    /// The score, or else the status.
    pub before: String,
    /// Likewise.
    pub after: String,
    /// Which parts moved, and what had changed under them.
    pub why: String,
}

impl Ledger {
    pub(crate) fn read(results: &Results) -> Result<Option<Ledger>> {
        results.read_json(FILE)
    }

    /// The scores that each student has had so far, in order.
    pub(super) fn scores(&self) -> BTreeMap<String, Vec<f64>> {
        let moves = self.moves.iter();
        let earlier = moves.map(|moved| (&moved.student, moved.before.parse().ok()));
        let latest = self.marks.iter().map(|(id, mark)| (id, mark.score));
        let mut scores = BTreeMap::<_, Vec<_>>::new();
        for (id, score) in earlier.chain(latest) {
            scores.entry(id.clone()).or_default().extend(score);
        }
        scores
    }

    /// Takes `marks` in place of the last run's, and gives the moves since then.
    pub(super) fn update(
        &mut self,
        marks: BTreeMap<String, Mark>,
        standards: &Standards,
    ) -> Vec<Move> {
        let now = Ledger {
            standards: standards.clone(),
            marks,
            ..Ledger::default()
        };
        let is_first_run = self.standards.is_empty();
        let new = if is_first_run {
            Vec::new()
        } else {
            now.moves_since(self)
        };
        self.moves.extend_from_slice(&new);
        (self.format, self.standards, self.marks) = (FORMAT, now.standards, now.marks);
        new
    }

    pub(super) fn write(&self, results: &Results) -> Result<()> {
        results.write_json(FILE, self)
    }

    fn moves_since(&self, earlier: &Ledger) -> Vec<Move> {
        let round = earlier.moves.last().map_or(1, |last| last.round + 1);
        let students: BTreeSet<&String> = earlier.marks.keys().chain(self.marks.keys()).collect();
        let moved = |student: &String| {
            let pair = [earlier.marks.get(student), self.marks.get(student)];
            let [before, after] = pair.map(|mark| mark.map(Mark::outcome).unwrap_or_default());
            let reasons = reasons(pair, [&earlier.standards, &self.standards]);
            (!reasons.is_empty()).then(|| Move {
                round,
                student: student.clone(),
                before,
                after,
                why: reasons.join("; "),
            })
        };
        students.into_iter().filter_map(moved).collect()
    }

    /// `changes.csv`.
    pub(super) fn table(&self) -> Vec<u8> {
        let mut table = spreadsheet::Writer::new(["round", "student", "before", "after", "why"]);
        for row in &self.moves {
            let round = row.round.to_string();
            table.row([&round, &row.student, &row.before, &row.after, &row.why]);
        }
        table.finish()
    }
}

/// Empty if nothing moved.
fn reasons(pair: [Option<&Mark>; 2], standards: [&Standards; 2]) -> Vec<String> {
    let (before, after) = match pair {
        [Some(before), Some(after)] => (before, after),
        [None, _] => return vec!["new in the class".into()],
        [_, None] => return vec!["no longer in the download or on the roster".into()],
    };
    if (before.is_by_hand || after.is_by_hand) && before.outcome() != after.outcome() {
        return vec!["the score that was set by hand changed".into()];
    }
    if before.status != after.status {
        return vec![format!(
            "was {}, and is now {}",
            before.status.word(),
            after.status.word()
        )];
    }
    let ids: BTreeSet<&String> = before
        .exercises
        .keys()
        .chain(after.exercises.keys())
        .collect();
    let moved = |id: &String| {
        part_moved(
            id,
            [before, after].map(|mark| mark.exercises.get(id)),
            standards,
        )
    };
    let mut reasons: Vec<String> = ids.into_iter().filter_map(moved).collect();
    if before.late_percent != after.late_percent {
        reasons.push(format!(
            "late penalty {}% to {}%",
            points(before.late_percent),
            points(after.late_percent)
        ));
    }
    if before.change != after.change {
        let (before, after) = (before.change, after.change);
        reasons.push(format!(
            "the points added by hand went from {before} to {after}"
        ));
    }
    reasons
}

fn part_moved(id: &str, parts: [Option<&Part>; 2], standards: [&Standards; 2]) -> Option<String> {
    let (before, after) = match parts {
        [Some(before), Some(after)] if before.score == after.score => return None,
        [Some(before), Some(after)] => (before, after),
        [None, _] => return Some(format!("{id} is now graded")),
        [_, None] => return Some(format!("{id} is no longer graded")),
    };
    let mut changed = Vec::new();
    if before.work.is_none() || after.work.is_none() {
        changed.push("a manual mark");
    } else if let [Some(then), Some(now)] = standards.map(|standards| standards.get(id)) {
        changed.extend((before.change != after.change).then_some("a manual mark"));
        changed.extend((before.work != after.work).then_some("the submission"));
        changed.extend(then.differences(now));
    }
    let changed = if changed.is_empty() {
        "nothing known".into()
    } else {
        changed.join(" and ")
    };
    Some(format!(
        "{id} {} to {}: {changed} changed",
        points(before.score),
        points(after.score)
    ))
}
