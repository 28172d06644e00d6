//! What the judge found.

use super::{Breach, Diagnoses};
use crate::picture::Picture;
use crate::run::Fault;

/// The result of one check.
#[derive(Clone, Debug, Default)]
pub struct Verdict {
    /// `None` if the check passed.
    pub failure: Option<Failure>,
    /// Advice that costs no marks.
    pub remark: Option<String>,
    /// A figure worth reporting, by name.
    pub measure: Option<(&'static str, u64)>,
}

/// A case on which a promise was broken.
#[derive(Clone, Debug, Default)]
pub struct Failure {
    /// Which of the check's cases led to it.
    pub index: usize,
    /// Whether that was a hidden case. If so, only `promise` and `diagnoses` may be shown.
    pub hidden: bool,
    pub promise: &'static str,
    pub detail: Option<String>,
    pub case: String,
    pub case_size: usize,
    /// Reads on from "Your code".
    pub observed: String,
    pub printed: Option<String>,
    pub picture: Option<Picture>,
    pub fault: Option<Fault>,
    pub diagnoses: Diagnoses,
}

impl Failure {
    pub(crate) fn breaking(self, breach: Breach) -> Failure {
        Failure {
            promise: breach.promise,
            detail: Some(breach.detail),
            ..self
        }
    }
}

impl From<Failure> for Verdict {
    fn from(failure: Failure) -> Verdict {
        Verdict {
            failure: Some(failure),
            ..Verdict::default()
        }
    }
}
