//! Misconceptions, each with an id that never changes.

#[derive(Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub id: &'static str,
    /// Two sentences that point the way without giving the code.
    pub advice: &'static str,
}

pub(crate) type Diagnoses = Vec<&'static Diagnosis>;

/// Declares a constant for each diagnosis, and one that lists them all:
/// `diagnoses! { ALL; PATH_REVERSED "path-reversed" "What is wrong. Where to look." }`.
macro_rules! diagnoses {
    ($all:ident; $($name:ident $id:literal $advice:literal)*) => {
        $(pub(crate) const $name: &$crate::judge::Diagnosis =
            &$crate::judge::Diagnosis { id: $id, advice: $advice };)*
        pub(crate) const $all: &[&$crate::judge::Diagnosis] = &[$($name),*];
    };
}
pub(crate) use diagnoses;

diagnoses! { GENERAL_DIAGNOSES;
    KEEPS_STATE "keeps-state"
    "Something survives from one call to the next, so the answer depends on what was asked before. Look for a `static` or a `thread_local!` that holds what belongs to a single call."
    SUM_OVERFLOWS "sum-overflows"
    "An addition went past the largest value of its type. Keep sums in `Cost`, and if you use the maximum as infinity, never add to it."
}

/// The first diagnosis whose evidence holds, if any.
pub(crate) fn first_that_fits(
    candidates: impl IntoIterator<Item = (bool, &'static Diagnosis)>,
) -> Diagnoses {
    let fitting = candidates.into_iter().filter(|&(fits, _)| fits);
    fitting.map(|(_, diagnosis)| diagnosis).take(1).collect()
}
