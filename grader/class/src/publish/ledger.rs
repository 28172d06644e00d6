//! `ledger.json`: the marks as last published, and every time that one has moved. Marks are compared
//! with these and not with the records, so a regrade that is killed and resumed still lists them all.

use super::mark::{Mark, Part};
use crate::basis::Standard;
use crate::results::{FORMAT, Results};
use crate::spreadsheet::{self, points};
use grader::Result;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const FILE: &str = "ledger.json";

type Standards = BTreeMap<String, Standard>;

#[derive(Serialize, Deserialize)]
struct Ledger {
    format: u32,
    standards: Standards,
    marks: BTreeMap<String, Mark>,
    moves: Vec<Move>,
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

/// Records `marks`, writes `changes.csv`, and gives the moves since the last run.
pub(super) fn update(
    results: &Results,
    marks: BTreeMap<String, Mark>,
    standards: &Standards,
) -> Result<Vec<Move>> {
    let mut ledger = Ledger {
        format: FORMAT,
        standards: standards.clone(),
        marks,
        moves: Vec::new(),
    };
    let mut new = Vec::new();
    if let Some(earlier) = results.read_json::<Ledger>(FILE)? {
        new = ledger.moves_since(&earlier);
        ledger.moves = earlier.moves;
        ledger.moves.extend_from_slice(&new);
    }
    results.write("changes.csv", &ledger.table())?;
    results.write_json(FILE, &ledger)?;
    Ok(new)
}

impl Ledger {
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

    fn table(&self) -> Vec<u8> {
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
