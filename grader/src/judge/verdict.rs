//! What the judge found.

use super::{Breach, Diagnoses};
use crate::picture::Picture;
use crate::run::Fault;

/// The result of one check.
#[derive(Clone, Debug, Default)]
pub(crate) struct Verdict {
    /// `None` if the check passed.
    pub(crate) failure: Option<Failure>,
    /// Advice that costs no marks.
    pub(crate) remark: Option<String>,
    /// A figure worth reporting, by name.
    pub(crate) measure: Option<(&'static str, u64)>,
}

/// A case on which a promise was broken.
#[derive(Clone, Debug, Default)]
pub(crate) struct Failure {
    /// Which of the check's cases led to it.
    pub(crate) index: usize,
    /// Whether that was a hidden case. If so, only `promise` and `diagnoses` may be shown.
    pub(crate) hidden: bool,
    pub(crate) promise: &'static str,
    pub(crate) detail: Option<String>,
    pub(crate) case: String,
    pub(crate) case_size: usize,
    /// Reads on from "Your code".
    pub(crate) observed: String,
    pub(crate) printed: Option<String>,
    pub(crate) picture: Option<Picture>,
    pub(crate) fault: Option<Fault>,
    pub(crate) diagnoses: Diagnoses,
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
