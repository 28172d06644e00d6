//! Systems on which nothing is confined. The judge's own watch on time and output still holds.

use super::{Ceiling, Ceilings, Cell, Role};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

pub(super) fn probe() -> Result<(), String> {
    Err("it takes Linux on x86-64 or ARM64".into())
}

pub(super) fn readable(_: Role) -> Vec<PathBuf> {
    Vec::new()
}

pub(crate) fn apply(_: &mut Command, _: Cell<'_>) {}

pub(crate) fn kill_group(_: u32) {}

pub(crate) fn ceiling_reached(_: ExitStatus) -> Option<Ceiling> {
    None
}

pub(crate) fn grants(_: Ceilings) -> bool {
    false
}
