//! Students whose code is the same apart from layout and comments.

use crate::{digest, spreadsheet};
use std::collections::BTreeMap;

/// Stands in place of an exercise's id, for all the exercises that were started.
const WHOLE: &str = "(all)";

/// The students who share each hash, by exercise.
#[derive(Default)]
pub(super) struct Identical(BTreeMap<(String, String), Vec<String>>);

impl Identical {
    pub(super) fn add(&mut self, student: &str, likeness: &BTreeMap<String, String>) {
        let whole =
            (!likeness.is_empty()).then(|| (WHOLE.to_owned(), digest::of(likeness.values())));
        for key in likeness.clone().into_iter().chain(whole) {
            self.0.entry(key).or_default().push(student.to_owned());
        }
    }

    /// The groups that match in everything. Short exercises match by chance, so only these need a person.
    pub(super) fn wholly(&self) -> impl Iterator<Item = &[String]> {
        self.groups()
            .into_iter()
            .filter(|(exercise, _)| *exercise == WHOLE)
            .map(|(_, students)| students)
    }

    pub(super) fn table(&self) -> Vec<u8> {
        let mut table = spreadsheet::Writer::new(["group", "exercise", "student"]);
        for (index, (exercise, students)) in self.groups().into_iter().enumerate() {
            for student in students {
                table.row([&(index + 1).to_string(), exercise, student]);
            }
        }
        table.finish()
    }

    fn groups(&self) -> Vec<(&str, &[String])> {
        let shared = self.0.iter().filter(|(_, students)| students.len() > 1);
        let mut groups: Vec<_> = shared
            .map(|((exercise, _), students)| (exercise.as_str(), &students[..]))
            .collect();
        groups.sort();
        groups
    }
}
