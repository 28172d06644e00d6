//! What a teacher would build without Signpost: the six crates, with ordinary insta and proptest tests
//! against the references. Those tests are in `peer/`.

use super::students::Students;
use crate::chores::bench::harness::Harness;
use crate::chores::bench::line::{Line, Pace};
use crate::chores::bench::spread::Spread;
use crate::chores::bench::usage::{self, Usage};
use grader::course::Exercise;
use grader::{Error, Result, write_whole};
use std::fs;
use std::path::PathBuf;

const CARGO_TEST: &str = "test --tests";

pub(super) fn cold(harness: &Harness<'_>) -> Result<Vec<Line>> {
    let peer = Peer::new(harness)?;
    let target = peer.folder.join("target");
    let mut from_cold = |_| {
        if target.exists() {
            fs::remove_dir_all(&target).map_err(Error::cannot("empty the target folder"))?;
        }
        peer.test_another(CARGO_TEST)
    };
    Ok(vec![peer.race(
        "`cargo test` from cold",
        &mut from_cold,
        40.0,
    )?])
}

pub(super) fn warm(harness: &Harness<'_>) -> Result<Vec<Line>> {
    let peer = Peer::new(harness)?;
    peer.test_another(CARGO_TEST)?;
    let race = |work, line| peer.race(work, &mut |_| peer.test_another(line), 5.0);
    Ok(vec![
        race("`cargo test`, warm", CARGO_TEST)?,
        race("`cargo nextest run`, warm", "nextest run")?,
    ])
}

struct Peer<'a> {
    harness: &'a Harness<'a>,
    students: Students<'a>,
    folder: PathBuf,
}

impl<'a> Peer<'a> {
    fn new(harness: &'a Harness<'a>) -> Result<Self> {
        let peer = Peer {
            harness,
            students: Students::new(harness)?,
            folder: harness.scratch("peer"),
        };
        let write = |path: &str, text: &str| write_whole(&peer.folder.join(path), text.as_bytes());
        let members = Vec::from_iter(peer.students.exercises().map(Exercise::folder));
        // Debug information would only slow the peer down.
        write(
            "Cargo.toml",
            &format!(
                "[workspace]\nresolver = \"3\"\nmembers = {members:?}\n[profile.dev]\ndebug = false\n"
            ),
        )?;
        write(
            "Cargo.lock",
            &xtask::PROJECT.text("Cargo.lock").unwrap_or_default(),
        )?;
        for exercise in peer.students.exercises() {
            write(
                &format!("{}/Cargo.toml", exercise.folder()),
                &peer.manifest(exercise),
            )?;
            write(
                &format!("{}/tests/check.rs", exercise.folder()),
                &tests(&exercise.id),
            )?;
        }
        Ok(peer)
    }

    fn manifest(&self, exercise: &Exercise) -> String {
        let (id, root) = (&exercise.id, self.harness.root);
        let given = root.join("exercises/statespace");
        let reference = root.join("solutions").join(exercise.folder());
        let used = self
            .students
            .exercises()
            .filter(|other| exercise.uses.contains(&other.id));
        let used = String::from_iter(
            used.map(|other| format!("{}.path = \"../{}\"\n", other.id, other.folder())),
        );
        format!(
            "package = {{ name = {id:?}, edition = \"2024\" }}\n\
             lib = {{ test = false, doctest = false }}\n\
             [dependencies]\n\
             statespace.path = {given:?}\n\
             {used}\
             [dev-dependencies]\n\
             reference = {{ package = \"{id}-solution\", path = {reference:?} }}\n\
             num-traits = \"0.2\" # proptest needs its feature `std`.\n\
             insta = {{ version = \"1\", default-features = false }}\n\
             proptest = {{ version = \"1\", default-features = false, features = [\"alloc\"] }}\n"
        )
    }

    /// Has cargo, with the words of `line`, build and test a new student's crates.
    fn test_another(&self, line: &str) -> Result<Usage> {
        self.students.write_another(&self.folder)?;
        Ok(usage::measure(&mut super::cargo(&self.folder, line))?.usage)
    }

    /// `score` should be `times` faster than `peer`.
    fn race(
        &self,
        work: &str,
        peer: &mut dyn FnMut(usize) -> Result<Usage>,
        times: f64,
    ) -> Result<Line> {
        let [peer, own] = self
            .harness
            .in_turn([peer, &mut |_| self.students.score_another()])?;
        Ok(Line::race(
            work,
            Spread::cpu(&peer),
            Spread::cpu(&own),
            Pace::TimesFaster(times),
        ))
    }
}

fn tests(id: &str) -> String {
    let h = match id {
        "lists" => return include_str!("peer/lists.rs").into(),
        "blocks" => return include_str!("peer/blocks.rs").into(),
        "astar" => ", |_| 0",
        _ => "",
    };
    let call = |name, owner| {
        format!("fn {name}(graph: &Graph) -> Option<Vec<usize>> {{ {owner}::{id}(graph{h}) }}\n")
    };
    let promise = format!("const IS_SHORTEST: bool = {};\n", id != "dfs");
    [
        include_str!("peer/search.rs"),
        &call("search", id),
        &call("expected", "reference"),
        &promise,
    ]
    .concat()
}
