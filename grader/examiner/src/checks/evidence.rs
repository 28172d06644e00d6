//! Two ways to gather evidence for a diagnosis, beyond the one case that failed.

use crate::Result;
use crate::judge::{Case, Diagnoses, Diagnosis, Lab, Outcome};

/// Two cases that differ in one respect. Code that gets `control` right, and shows `symptom` on
/// `witness`, stumbles over that difference.
pub(super) struct Contrast<C: Case> {
    pub(super) diagnosis: &'static Diagnosis,
    pub(super) control: C,
    pub(super) witness: C,
    pub(super) symptom: fn(&Outcome<C::Answer>) -> bool,
}

/// The diagnosis of the first contrast that the code shows, if any.
pub(super) fn first_contrast<C: Case>(
    lab: &Lab<'_>,
    contrasts: impl IntoIterator<Item = Contrast<C>>,
) -> Result<Diagnoses> {
    for contrast in contrasts {
        let outcome = lab.probe(&contrast.witness)?;
        let is_right = outcome
            .as_ref()
            .is_ok_and(|answer| contrast.witness.judge(answer).is_ok());
        if !is_right && (contrast.symptom)(&outcome) && lab.passes(&contrast.control)? {
            return Ok(vec![contrast.diagnosis]);
        }
    }
    Ok(Vec::new())
}

/// Cases, each with the code's answer.
type Answers<C> = Vec<(C, <C as Case>::Answer)>;

/// The code's answer to each of `cases`, or `None` if it fails to give one.
pub(super) fn survey<C: Case>(lab: &Lab<'_>, cases: Vec<C>) -> Result<Option<Answers<C>>> {
    let mut answers = Vec::new();
    lab.run_while(&cases, |_, outcome| {
        outcome.map(|answer| answers.push(answer)).is_ok()
    })?;
    Ok((answers.len() == cases.len()).then(|| cases.into_iter().zip(answers).collect()))
}
