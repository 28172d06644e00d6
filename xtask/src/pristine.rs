//! Each exercise as it was handed out, whatever has been done to the workspace since.

use grader::course::Exercise;

type Table = &'static [(&'static str, &'static str)];

const STUBS: Table = include!(concat!(env!("OUT_DIR"), "/stubs.rs"));
const HINTS: Table = include!(concat!(env!("OUT_DIR"), "/hints.rs"));

/// Its `src/lib.rs`, which is the only source file of a stub. `None` if it is not in this handout.
pub(crate) fn stub(exercise: &Exercise) -> Option<&'static str> {
    let snapshot = find(STUBS, &format!("{}.snap", exercise.id))?;
    // insta's header ends with the second line of dashes, and git may have changed the line ends.
    let rest = snapshot.split_once("\n---")?.1;
    Some(rest.split_once('\n')?.1)
}

/// Its `hints.md`. `None` if it is not in this handout.
pub(crate) fn hints(exercise: &Exercise) -> Option<&'static str> {
    find(HINTS, &exercise.id)
}

fn find(table: Table, key: &str) -> Option<&'static str> {
    let row = table.iter().find(|(name, _)| *name == key)?;
    Some(row.1)
}
