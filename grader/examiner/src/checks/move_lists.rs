//! What the checks of every puzzle's MoveGen and GoalTest share.

use crate::Result;
use crate::judge::{Breach, Case, Diagnosis, Lab, Outcome, diagnoses};
use crate::run::Fault;

diagnoses! { MOVE_LIST_DIAGNOSES;
    NON_MOVE_LISTED "non-move-listed"
    "You give back the very state that you were given. An action that changes nothing is not a move."
    NEIGHBOUR_REPEATED "neighbour-repeated"
    "Your list holds the same neighbour more than once. Each move should be tried in just one place."
}

diagnoses! { TEST_DIAGNOSES;
    TEST_INVERTED "test-inverted"
    "You answer yes wherever the answer is no, and no wherever it is yes. Read again which of the two `true` stands for."
}

/// How an answer is wrong, and the misconception if the answer alone shows it.
pub(super) struct Flaw {
    pub(super) breach: Breach,
    pub(super) diagnosis: Option<&'static Diagnosis>,
    /// The index of the answer's entry that is at fault, where a picture needs it.
    pub(super) entry: Option<usize>,
}

impl Flaw {
    pub(super) fn new(
        promise: &'static str,
        detail: String,
        diagnosis: impl Into<Option<&'static Diagnosis>>,
    ) -> Flaw {
        Flaw {
            breach: Breach { promise, detail },
            diagnosis: diagnosis.into(),
            entry: None,
        }
    }

    pub(super) fn at(self, entry: usize) -> Flaw {
        Flaw {
            entry: Some(entry),
            ..self
        }
    }
}

/// A judgement that keeps its diagnosis.
pub(super) type Finding<T = ()> = std::result::Result<T, Flaw>;

pub(super) fn breach_in(finding: Finding) -> std::result::Result<(), Breach> {
    finding.map_err(|flaw| flaw.breach)
}

/// The diagnosis that `inspect` draws from the answer, if there is an answer.
pub(super) fn shown_by<A>(
    outcome: &Outcome<A>,
    inspect: impl FnOnce(&A) -> Finding,
) -> Vec<&'static Diagnosis> {
    let flaw = outcome
        .as_ref()
        .ok()
        .and_then(|answer| inspect(answer).err());
    flaw.and_then(|flaw| flaw.diagnosis).into_iter().collect()
}

pub(super) fn non_move() -> Flaw {
    Flaw::new(
        "A move changes the state.",
        "You gave the state itself.".into(),
        NON_MOVE_LISTED,
    )
}

/// Requires that no move is listed twice, and gives those of `wanted` that are not listed.
pub(super) fn missing_moves<M: PartialEq>(listed: &[M], mut wanted: Vec<M>) -> Finding<Vec<M>> {
    if let Some(again) = (0..listed.len()).find(|&index| listed[..index].contains(&listed[index])) {
        let detail = format!("Entry {} of your list repeats an earlier one.", again + 1);
        return Err(Flaw::new(
            "No state is listed twice.",
            detail,
            NEIGHBOUR_REPEATED,
        ));
    }
    wanted.retain(|step| !listed.contains(step));
    Ok(wanted)
}

pub(super) const EVERY_MOVE: &str = "Every state that is one move away is listed.";

pub(super) fn panicked_with<A>(outcome: &Outcome<A>, words: &str) -> bool {
    matches!(outcome, Err(Fault::Panicked(panic)) if panic.message.contains(words))
}

/// The code's answers to many cases. A misconception is named when it predicts every one of them.
pub(super) struct Panel<C: Case>(Vec<(C, Option<C::Answer>)>);

impl<C: Case> Panel<C> {
    pub(super) fn ask(lab: &Lab<'_>, cases: Vec<C>) -> Result<Panel<C>> {
        let mut answers = Vec::new();
        lab.hurried().run_while(&cases, |_, outcome| {
            answers.push(outcome.ok());
            true
        })?;
        answers.resize_with(cases.len(), || None);
        Ok(Panel(cases.into_iter().zip(answers).collect()))
    }

    /// Whether every case was answered, and as `holds` says.
    pub(super) fn all(&self, holds: impl Fn(&C, &C::Answer) -> bool) -> bool {
        self.0
            .iter()
            .all(|(case, answer)| answer.as_ref().is_some_and(|answer| holds(case, answer)))
    }

    pub(super) fn any(&self, holds: impl Fn(&C, &C::Answer) -> bool) -> bool {
        self.0
            .iter()
            .any(|(case, answer)| answer.as_ref().is_some_and(|answer| holds(case, answer)))
    }

    pub(super) fn all_right(&self) -> bool {
        self.all(|case, answer| case.judge(answer).is_ok())
    }

    /// Whether the answers are those of `model`, and some of them are wrong.
    pub(super) fn fits(&self, model: impl Fn(&C) -> C::Answer) -> bool
    where
        C::Answer: PartialEq,
    {
        self.all(|case, answer| *answer == model(case)) && !self.all_right()
    }
}
