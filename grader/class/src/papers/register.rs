//! The class as the download and the teacher's papers describe it together. It is read before any
//! grading, so that a mistake in a paper costs no time.

use super::adjustments::{self, Adjustment};
use super::roster::{self, Keys, Known, OWN_ID, Person, key};
use super::{Deadline, Gradebook};
use crate::results::Run;
use crate::spreadsheet::Table;
use crate::{Site, Time};
use grader::course::Course;
use grader::{Error, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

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
        let mut register = Register {
            members: BTreeMap::new(),
            deadline: Deadline::new(course, &run.exercise_ids(), papers.due)?,
            gradebook: None,
            concerns: Vec::new(),
        };
        for (stem, student) in &run.students {
            let keys =
                (run.site != Site::Brightspace).then(|| (OWN_ID.to_owned(), key(&student.id)));
            let mut member = Member::new(
                &student.name,
                Presence::HandedIn(stem.clone()),
                keys.into_iter().collect(),
            );
            member.time = student.time;
            register.members.insert(student.id.clone(), member);
        }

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
            let people = register.identify(&table, run.site)?;
            register.gradebook = Some(Gradebook::new(table, &people, papers, run.site)?);
        }
        if let Some(path) = &papers.adjustments {
            for adjustment in adjustments::read(path, course, run.max_score())? {
                register.file(
                    adjustment,
                    path,
                    papers.roster.is_some() || papers.gradebook.is_some(),
                )?;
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
        let known = |(id, member): (&String, &Member)| Known {
            id: id.clone(),
            name: if site == Site::Plain && member.name.is_empty() {
                id
            } else {
                &member.name
            }
            .clone(),
            keys: member.keys.clone(),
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
            if member.time.is_none() && !matches!(row.cell(submitted), "" | "-") {
                member.time = Some(
                    row.cell(submitted)
                        .parse()
                        .map_err(|cause| table.error(row, cause))?,
                );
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

    fn file(&mut self, adjustment: Adjustment, path: &Path, has_roster: bool) -> Result<()> {
        let (line, student) = (adjustment.line, &adjustment.student);
        let unusable = |cause: String| Error::in_file(path, format_args!("line {line}: {cause}"));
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
            (None, _) if has_roster => {
                return Err(unusable(format!(
                    "`{student}` is neither on the roster nor in the download"
                )));
            }
            // They may simply not have handed in yet.
            (None, _) => self.concerns.push(format!(
                "line {line} of the adjustments is for `{student}`, who is not in the download"
            )),
            (Some(_), Some(_)) => {
                return Err(unusable(format!(
                    "more than one student goes by `{student}`"
                )));
            }
            (Some((_, member)), None) => {
                if let Some(earlier) = member
                    .adjustments
                    .iter()
                    .find(|earlier| earlier.change.clashes_with(&adjustment.change))
                {
                    return Err(unusable(format!(
                        "line {} already sets this for `{student}`. Keep one",
                        earlier.line
                    )));
                }
                member.adjustments.push(adjustment);
            }
        }
        Ok(())
    }

    /// A policy that silently does nothing would pass for a punctual class.
    fn note_missing_times(&mut self, site: Site) {
        if !self.deadline.has_policy() || site == Site::Canvas {
            return;
        }
        if self.deadline.due.is_none() {
            self.concerns.push("no late penalty was applied: course.toml has no due time for these exercises. Give --due".into());
        } else if self.members.values().all(|member| member.time.is_none()) {
            self.concerns.push("no late penalty was applied: the download has no times. Give a roster with a column `Submitted`".into());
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
}
