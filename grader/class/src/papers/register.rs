//! The class as the download and the teacher's papers describe it together. It is read before any
//! grading, so that a mistake in a paper costs no time.

use super::adjustments::{self, Adjustment};
use super::roster::{self, Keys, Known, OWN_ID, Person, key};
use super::{Deadline, Gradebook};
use crate::download::Student;
use crate::results::Run;
use crate::spreadsheet::Table;
use crate::{Site, Time};
use grader::course::Course;
use grader::{Error, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

const SUBMITTED: [&str; 3] = ["Last modified (submission)", "Submitted", "Submitted at"];

pub(crate) struct Register {
    /// By their id in `grades.csv`.
    pub(crate) members: BTreeMap<String, Member>,
    pub(crate) deadline: Deadline,
    pub(crate) gradebook: Option<Gradebook>,
    /// What needs a person, and concerns no one member.
    pub(crate) concerns: Vec<String>,
}

pub(crate) struct Member {
    pub(crate) name: String,
    pub(crate) presence: Presence,
    /// When the site received their work.
    pub(crate) time: Option<Time>,
    pub(crate) adjustments: Vec<Adjustment>,
    pub(crate) concerns: Vec<String>,
    pub(crate) listing: Listing,
    keys: Keys,
}

/// What the roster says of a member.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Listing {
    /// Nothing against them, or there is no roster.
    Sound,
    Missing,
    /// It has more than one who could be them, or they are not the only one who fits.
    Doubtful,
}

pub(crate) enum Presence {
    /// With the stem of their files' names.
    HandedIn(String),
    Absent,
    /// On the roster, and perhaps the one who handed in these submissions.
    Unclear(Vec<String>),
}

impl Register {
    pub(crate) fn read(run: &Run, course: &Course) -> Result<Register> {
        let papers = &run.papers;
        let member = |(stem, student): (&String, &Student)| {
            (
                student.id.clone(),
                Member::who_handed_in(student, stem, run.site),
            )
        };
        let mut register = Register {
            members: run.students.iter().map(member).collect(),
            deadline: Deadline::new(course, &run.exercise_ids(), papers.due)?,
            gradebook: None,
            concerns: Vec::new(),
        };

        let mut headings = roster::headings();
        headings.extend(papers.column.as_deref());
        let read = |path: &Option<PathBuf>| {
            path.as_ref()
                .map(|path| Table::read(path, &headings))
                .transpose()
        };
        if let Some(table) = read(&papers.roster)? {
            let people = register.identify(&table, run.site)?;
            register.enrol(&people);
        }
        if let Some(table) = read(&papers.gradebook)? {
            if papers.roster.is_none() {
                let people = register.identify(&table, run.site)?;
                register.enrol(&people);
            }
            // After enrolment, so that the absent have their rows too.
            let people = register.identify(&table, run.site)?;
            register.gradebook = Some(Gradebook::new(table, &people, papers, run.site)?);
        }
        if let Some(path) = &papers.adjustments {
            let has_roster = papers.roster.is_some() || papers.gradebook.is_some();
            for adjustment in adjustments::read(path, course, run.max_score())? {
                let line = adjustment.line;
                register
                    .assign(adjustment, has_roster)
                    .map_err(|cause| Error::in_file(path, format_args!("line {line}: {cause}")))?;
            }
        }
        register.note_missing_times(run.site);
        Ok(register)
    }

    /// Finds the members in `table`, and learns their names, other ids and times from it.
    fn identify(&mut self, table: &Table, site: Site) -> Result<Vec<Person>> {
        // The absent are sought too, because they may be given a mark by hand.
        let sought = self.members.iter().filter(|(_, member)| {
            member.listing != Listing::Doubtful && !matches!(member.presence, Presence::Unclear(_))
        });
        let known = |(id, member): (&String, &Member)| {
            // In a plain folder, the name of a student's upload may well be their own.
            let goes_by_id = site == Site::Plain && member.name.is_empty();
            let name = if goes_by_id { id } else { &member.name };
            Known {
                id: id.clone(),
                name: name.clone(),
                keys: member.keys.clone(),
            }
        };
        let people = roster::people(table, &sought.map(known).collect::<Vec<_>>(), site)?;
        let submitted = table
            .column(&SUBMITTED)
            .filter(|_| self.deadline.due.is_some());
        for person in &people {
            let Some(member) = person.student().and_then(|id| self.members.get_mut(id)) else {
                continue;
            };
            member.keys.extend(person.keys.clone());
            if !person.name.is_empty() {
                member.name.clone_from(&person.name);
            }
            let row = &table.rows[person.row];
            let time = row.cell(submitted);
            if member.time.is_none() && !matches!(time, "" | "-") {
                member.time = Some(time.parse().map_err(|cause| table.error(row, cause))?);
            }
        }
        Ok(people)
    }

    /// Adds the people who have no submission, and notes the submissions that have no person.
    fn enrol(&mut self, people: &[Person]) {
        let certain: BTreeSet<&String> = people.iter().filter_map(Person::student).collect();
        let possible: BTreeSet<&String> = people
            .iter()
            .flat_map(|person| &person.candidates)
            .collect();
        for (id, member) in self
            .members
            .iter_mut()
            .filter(|(id, _)| !certain.contains(id))
        {
            let (listing, concern) = if possible.contains(id) {
                (
                    Listing::Doubtful,
                    "more than one student could be this one, so the gradebook is left for you to fill",
                )
            } else {
                (Listing::Missing, "not on the roster")
            };
            member.listing = listing;
            member.concerns.push(concern.into());
        }
        let handed_in: BTreeSet<String> = self.members.keys().cloned().collect();
        for person in people.iter().filter(|person| !person.is_certain) {
            let presence = match &person.candidates[..] {
                [] => Presence::Absent,
                candidates => Presence::Unclear(candidates.to_vec()),
            };
            let id = if handed_in.contains(&person.id) {
                format!("{} (roster)", person.id)
            } else {
                person.id.clone()
            };
            let mut keys = person.keys.clone();
            keys.insert(OWN_ID.to_owned(), key(&id));
            self.members
                .insert(id, Member::new(&person.name, presence, keys));
        }
    }

    /// Gives `adjustment` to the member that it names, or says why it cannot.
    fn assign(
        &mut self,
        adjustment: Adjustment,
        has_roster: bool,
    ) -> std::result::Result<(), String> {
        let (line, student) = (adjustment.line, &adjustment.student);
        let (wanted, is_exact) = (key(student), self.members.contains_key(student));
        let is_meant = |id: &String, member: &Member| {
            if is_exact {
                id == student
            } else {
                key(id) == wanted || member.keys.values().any(|key| *key == wanted)
            }
        };
        let mut meant = self
            .members
            .iter_mut()
            .filter(|(id, member)| is_meant(id, member));
        match (meant.next(), meant.next()) {
            (Some((_, member)), None) => member.adjust(adjustment),
            (Some(_), Some(_)) => Err(format!("more than one student goes by `{student}`")),
            (None, _) if has_roster => Err(format!(
                "`{student}` is neither on the roster nor in the download"
            )),
            // They may simply not have handed in yet.
            (None, _) => {
                self.concerns.push(format!(
                    "line {line} of the adjustments is for `{student}`, who is not in the download"
                ));
                Ok(())
            }
        }
    }

    /// A policy that silently does nothing would pass for a punctual class.
    fn note_missing_times(&mut self, site: Site) {
        if !self.deadline.has_policy() || site == Site::Canvas {
            return;
        }
        if self.deadline.due.is_none() {
            let concern = "no late penalty was applied: course.toml has no due time for these exercises. \
                Give --due";
            self.concerns.push(concern.into());
        } else if self.members.values().all(|member| member.time.is_none()) {
            let concern = "no late penalty was applied: the download has no times. \
                Give a roster with a column `Submitted`";
            self.concerns.push(concern.into());
        } else {
            let untimed = self
                .members
                .values_mut()
                .filter(|member| member.time.is_none());
            for member in untimed.filter(|member| matches!(member.presence, Presence::HandedIn(_)))
            {
                member.concerns.push(
                    "the time of handing in is not known, so no late penalty was applied".into(),
                );
            }
        }
    }
}

impl Member {
    fn new(name: &str, presence: Presence, keys: Keys) -> Member {
        Member {
            name: name.to_owned(),
            presence,
            time: None,
            adjustments: Vec::new(),
            concerns: Vec::new(),
            listing: Listing::Sound,
            keys,
        }
    }

    fn who_handed_in(student: &Student, stem: &str, site: Site) -> Member {
        let mut keys = Keys::new();
        // Brightspace's ids are in no gradebook, so one that matched would be somebody else's.
        if site != Site::Brightspace {
            keys.insert(OWN_ID.to_owned(), key(&student.id));
        }
        Member {
            time: student.time,
            ..Member::new(&student.name, Presence::HandedIn(stem.to_owned()), keys)
        }
    }

    fn adjust(&mut self, adjustment: Adjustment) -> std::result::Result<(), String> {
        let clashes = |earlier: &&Adjustment| earlier.change.clashes_with(&adjustment.change);
        if let Some(earlier) = self.adjustments.iter().find(clashes) {
            return Err(format!(
                "line {} already sets this for `{}`. Keep one",
                earlier.line, adjustment.student
            ));
        }
        self.adjustments.push(adjustment);
        Ok(())
    }
}
