//! Keeping student code away from the rest of the machine.

use crate::{Error, Result};

/// What to do on a system that cannot confine student code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    /// Refuse to grade.
    Required,
    /// Grade all the same.
    IfPossible,
}

impl Confinement {
    pub(crate) fn check(self) -> Result<()> {
        if self == Confinement::Required && !cfg!(target_os = "linux") {
            return Err(Error::Input(
                "student code cannot be confined here: that needs Linux".into(),
            ));
        }
        Ok(())
    }
}
