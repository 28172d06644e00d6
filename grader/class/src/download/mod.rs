//! From a course site's download, or a plain folder, to students and the attempt of each that counts.

mod names;
mod receipts;
mod store;

pub(crate) use store::Trouble;

use crate::Time;
use grader::course::Course;
use grader::intake::{self, Rejection};
use grader::{Error, Result, Submission};
use names::Claim;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fmt, io, str::FromStr};
use store::{Entry, Part, Place, Store};

const MOST_WRAPPING_FOLDERS: usize = 4;

/// Where a download comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Site {
    /// It flags late work, and gives no time.
    Canvas,
    /// It gives neither.
    Moodle,
    /// It gives every attempt, with its time.
    Blackboard,
    /// The same, under ids that its gradebook does not have.
    Brightspace,
    /// A zip or a folder for each student.
    Plain,
}

/// The loosest pattern is first, because the last wins a tie.
const COURSE_SITES: [Site; 4] = [
    Site::Canvas,
    Site::Moodle,
    Site::Blackboard,
    Site::Brightspace,
];

/// A student, and what the site says of the attempt that counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Student {
    pub(crate) id: String,
    pub(crate) name: String,
    /// How many there are. The last counts.
    pub(crate) attempts: usize,
    pub(crate) time: Option<Time>,
    pub(crate) flagged_late: bool,
    /// The attempt's entries in the download.
    pub(crate) entries: Vec<String>,
}

/// A student, and where their files are.
pub(crate) struct HandIn {
    pub(crate) student: Student,
    /// `None` if the latest attempt cannot be told from the others.
    parts: Option<Vec<Part>>,
}

pub(crate) struct Download {
    pub(crate) site: Site,
    /// In the download's order.
    pub(crate) hand_ins: Vec<HandIn>,
    /// The entries that are nobody's.
    pub(crate) strays: Vec<String>,
    store: Store,
}

impl Download {
    /// Lists the class at `path`, leaving out the folder `results` if that is inside it.
    pub(crate) fn open(
        path: &Path,
        site: Option<Site>,
        course: &Course,
        results: &Path,
    ) -> Result<Download> {
        let unusable = |cause: io::Error| Error::in_file(path, cause);
        let store = Store::open(path).map_err(unusable)?;
        let mut entries = unwrapped(&store, course, results).map_err(unusable)?;
        if let Some(entry) = entries
            .iter()
            .find(|entry| is_part_of_a_submission(entry, course))
        {
            let cause = format!(
                "it holds `{}`, so it is one submission and not a class. Grade it with `score`",
                entry.name
            );
            return Err(Error::in_file(path, cause));
        }
        let site = site.unwrap_or_else(|| recognise(&entries));
        entries.retain(|entry| !(site == Site::Brightspace && entry.name == "index.html"));

        let (mut claims, mut strays) = (Vec::new(), Vec::new());
        for entry in entries {
            match claim(site, &entry) {
                Some(claim) => claims.push((claim, entry)),
                None => strays.push(entry.name),
            }
        }
        if claims.is_empty() {
            let cause = "it holds no submission. Expected a course site's download, or a zip or a folder for each student";
            return Err(Error::in_file(path, cause));
        }
        if site == Site::Blackboard {
            receipts::settle(&mut claims, &store);
        }
        strays.sort();
        Ok(Download {
            site,
            hand_ins: hand_ins(claims),
            strays,
            store,
        })
    }

    /// Unpacks the attempt that counts.
    pub(crate) fn submission(
        &self,
        hand_in: &HandIn,
        course: &Course,
    ) -> std::result::Result<Submission, Trouble> {
        let rejection = match hand_in.parts.as_deref() {
            None => Rejection::Ambiguous(
                "the times of its attempts cannot be read, so the latest is not known".into(),
            ),
            Some([]) => Rejection::Unreadable("the attempt holds no file".into()),
            Some(parts) => {
                let fetched = self.store.fetch(parts)?;
                return intake::read_uploads(&fetched.uploads, course).map_err(Trouble::Upload);
            }
        };
        Err(Trouble::Upload(rejection))
    }
}

impl HandIn {
    /// A hash of the files, if it can be had without unpacking them.
    pub(crate) fn stamp(&self) -> Option<String> {
        store::stamp(self.parts.as_ref()?)
    }

    fn latest(mut claims: Vec<(Claim, Entry)>) -> HandIn {
        let attempts = claims
            .iter()
            .map(|(claim, _)| &claim.attempt)
            .collect::<BTreeSet<_>>()
            .len();
        let is_known = attempts == 1 || claims.iter().all(|(claim, _)| claim.time.is_some());
        let time = claims.iter().filter_map(|(claim, _)| claim.time).max();
        claims.retain(|(claim, _)| claim.time == time || !is_known);
        claims.sort_by(|(_, one), (_, other)| one.name.cmp(&other.name));

        let student = Student {
            id: claims[0].0.id.clone(),
            name: claims[0].0.name.clone(),
            attempts,
            time,
            flagged_late: claims.iter().any(|(claim, _)| claim.flagged_late),
            entries: claims.iter().map(|(_, entry)| entry.name.clone()).collect(),
        };
        let mut parts = Vec::new();
        for (claim, entry) in claims {
            parts.extend(entry.parts.into_iter().map(|part| {
                let path = [claim.file.as_str(), &part.path].join("/");
                Part {
                    path: path.trim_matches('/').to_owned(),
                    ..part
                }
            }));
        }
        parts.sort_by(|one, other| one.path.cmp(&other.path));
        HandIn {
            student,
            parts: is_known.then_some(parts),
        }
    }
}

fn hand_ins(claims: Vec<(Claim, Entry)>) -> Vec<HandIn> {
    let (mut groups, mut positions) = (Vec::new(), BTreeMap::new());
    for (claim, entry) in claims {
        let position = *positions.entry(claim.id.clone()).or_insert_with(|| {
            groups.push(Vec::new());
            groups.len() - 1
        });
        groups[position].push((claim, entry));
    }
    groups.into_iter().map(HandIn::latest).collect()
}

fn claim(site: Site, entry: &Entry) -> Option<Claim> {
    names::claim(site, &entry.name, entry.is_folder)
}

/// The site that explains most entries, if they outnumber those that only a plain folder explains.
fn recognise(entries: &[Entry]) -> Site {
    let explained = |site: Site| {
        let mut names = BTreeMap::new();
        let (mut count, mut plain) = (0, 0);
        for entry in entries {
            let Some(claim) = claim(site, entry) else {
                plain += usize::from(claim(Site::Plain, entry).is_some());
                continue;
            };
            // `ada_2026_10_lab.zip` and `bo_2026_10_lab.zip` are not the work of Canvas's user 2026.
            if *names.entry(claim.id).or_insert(claim.name.clone()) == claim.name {
                count += 1;
            } else {
                plain += 1;
            }
        }
        (count > plain).then_some((site, count))
    };
    let best = COURSE_SITES
        .into_iter()
        .filter_map(explained)
        .max_by_key(|&(_, count)| count);
    best.map_or(Site::Plain, |(site, _)| site)
}

/// The entries, from inside any folder that was put around them all.
fn unwrapped(store: &Store, course: &Course, results: &Path) -> io::Result<Vec<Entry>> {
    let results = results.canonicalize().ok();
    let is_results = |part: &Part| match (&part.place, &results) {
        (Place::Disk(path), Some(results)) => {
            path.canonicalize().is_ok_and(|path| path == *results)
        }
        _ => false,
    };
    let mut within = String::new();
    let mut entries = store.list(&within)?;
    entries.retain(|entry| !(entry.is_folder && entry.parts.iter().any(is_results)));
    for _ in 0..MOST_WRAPPING_FOLDERS {
        let [only] = &entries[..] else { break };
        let is_link = only
            .parts
            .iter()
            .any(|part| matches!(part.place, Place::Link) && part.path.is_empty());
        if !only.is_folder
            || is_link
            || is_part_of_a_submission(only, course)
            || recognise(&entries) != Site::Plain
        {
            break;
        }
        within = format!("{within}{}/", only.name);
        let inside = store.list(&within)?;
        // Zipping a class adds a folder around it. On disk, one folder is one student.
        let is_zipped_class = matches!(store, Store::Zip(..))
            && !inside
                .iter()
                .any(|entry| is_part_of_a_submission(entry, course));
        if !is_zipped_class && recognise(&inside) == Site::Plain {
            break;
        }
        entries = inside;
    }
    Ok(entries)
}

fn is_part_of_a_submission(entry: &Entry, course: &Course) -> bool {
    let mut folders = course.exercises.iter().map(|exercise| exercise.folder());
    entry.is_folder && (entry.name == "exercises" || folders.any(|folder| folder == entry.name))
}

impl FromStr for Site {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Site, &'static str> {
        let mut sites = COURSE_SITES.into_iter().chain([Site::Plain]);
        let site = sites.find(|site| site.to_string().eq_ignore_ascii_case(text));
        site.ok_or("expected canvas, moodle, blackboard, brightspace or plain")
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
