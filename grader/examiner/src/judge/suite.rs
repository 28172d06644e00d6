//! The two usual kinds of check: a list of cases, each of which must be right.

use super::erased::{AnyAnswer, AnyCase};
use super::explain::{failure_among, first_failure};
use super::lab::read;
use super::{Dice, Lab, Procedure, Verdict};
use crate::{Error, Result};
use signpost_runner::protocol::frame;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

const SNAPSHOTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/snapshots.rs"));

type Generate = Box<dyn Fn(&mut Dice) -> Vec<AnyCase> + Send + Sync>;

/// A check's cases, and the bytes in which each is sent once it has been.
struct Deck {
    cases: Vec<AnyCase>,
    frames: Vec<OnceLock<Vec<u8>>>,
}

impl Deck {
    fn new(cases: Vec<AnyCase>) -> Arc<Self> {
        let frames = vec![OnceLock::new(); cases.len()];
        Arc::new(Deck { cases, frames })
    }

    fn frame(&self, index: usize) -> &[u8] {
        self.frames[index].get_or_init(|| frame(&self.cases[index].input()))
    }
}

/// Cases are made once, however many submissions are graded.
pub(super) struct Property {
    generate: Generate,
    public: OnceLock<Arc<Deck>>,
    /// Those of the latest seed.
    hidden: Mutex<Option<(u64, Arc<Deck>)>>,
}

impl Property {
    pub(super) fn new(generate: Generate) -> Self {
        Property {
            generate,
            public: OnceLock::new(),
            hidden: Mutex::new(None),
        }
    }

    fn deck(&self, task: &str, check: &str, seed: Option<u64>) -> Arc<Deck> {
        let generate = || {
            Deck::new((self.generate)(&mut Dice::new(
                &format!("{task}/{check}"),
                seed,
            )))
        };
        let Some(seed) = seed else {
            return self.public.get_or_init(generate).clone();
        };
        let mut hidden = self.hidden.lock().unwrap_or_else(PoisonError::into_inner);
        hidden.take_if(|(known, _)| *known != seed);
        hidden.get_or_insert_with(|| (seed, generate())).1.clone()
    }
}

impl Procedure for Property {
    fn run(&self, lab: &Lab<'_>) -> Result<Verdict> {
        run_cases(
            lab,
            &self.deck(lab.task, lab.check, lab.seed),
            &mut |_, _| {},
        )
    }

    fn prepare(&self, task: &str, check: &str) {
        let deck = self.deck(task, check, None);
        for index in 0..deck.cases.len() {
            deck.frame(index);
        }
    }

    fn digest(&self, task: &str, check: &str) -> Option<String> {
        use sha2::{Digest, Sha256};
        let cases = &self.deck(task, check, None).cases;
        let hash = cases
            .iter()
            .fold(Sha256::new(), |hash, case| hash.chain_update(case.input()));
        Some(format!(
            "{} cases, {}",
            cases.len(),
            &format!("{:x}", hash.finalize())[..12]
        ))
    }
}

/// Its cases take no notice of the dice.
pub(super) struct Snapshot(pub(super) Property);

impl Procedure for Snapshot {
    fn run(&self, lab: &Lab<'_>) -> Result<Verdict> {
        let name = format!("{}.{}.snap", lab.task, lab.check);
        let stale = || {
            Error::Grader(format!(
                "the snapshot {name} is missing or out of date: see docs/authoring.md"
            ))
        };
        let deck = self.0.deck(lab.task, lab.check, None);
        let cases = &deck.cases;
        let recorded = recorded_answers(&name)
            .filter(|recorded| recorded.len() == cases.len())
            .ok_or_else(stale)?;

        let mut unrecorded = None;
        let verdict = run_cases(lab, &deck, &mut |index, answer| {
            if cases[index].pinned(answer).trim_end() != recorded[index] {
                unrecorded.get_or_insert(index);
            }
        })?;
        // The promises fix the pinned part. If they pass an answer that the snapshot does not, one of
        // the two is wrong, and no mark can be trusted.
        match unrecorded {
            Some(index) if verdict.failure.is_none() => Err(Error::Grader(format!(
                "case {} keeps every promise but differs from {name}",
                index + 1
            ))),
            _ => Ok(verdict),
        }
    }

    fn record(&self, lab: &Lab<'_>) -> Option<String> {
        let cases = &self.0.deck(lab.task, lab.check, None).cases;
        let mut entries = Vec::new();
        let mut record = |index: usize, outcome: super::Outcome<AnyAnswer>| {
            let (case, answer) = (&cases[index], outcome.unwrap());
            assert_eq!(
                case.judge(&answer),
                Ok(()),
                "the reference fails on\n{}",
                case.show()
            );
            entries.push(format!(
                "{}\n{ANSWER_MARK}{}",
                case.show(),
                case.pinned(&answer).trim_end()
            ));
            true
        };
        lab.run_erased(cases, &mut record).unwrap();
        Some(entries.join("\n\n"))
    }
}

/// Begins the line of each answer in a snapshot.
const ANSWER_MARK: &str = "=> ";

fn recorded_answers(name: &str) -> Option<Vec<&'static str>> {
    let (_, text) = SNAPSHOTS.iter().find(|(path, _)| *path == name)?;
    Some(
        text.lines()
            .filter_map(|line| line.strip_prefix(ANSWER_MARK))
            .collect(),
    )
}

/// Runs the cases until one fails, and shows each right answer to `see`.
fn run_cases(
    lab: &Lab<'_>,
    deck: &Deck,
    see: &mut dyn FnMut(usize, &AnyAnswer),
) -> Result<Verdict> {
    let cases = &deck.cases;
    if let Some(index) = lab.only_case {
        return rerun(lab, cases, index);
    }
    let (mut failed, mut remark) = (None, None);
    let put = |index, frames: &mut Vec<u8>| frames.extend_from_slice(deck.frame(index));
    lab.exchange(cases.len(), &put, &mut |index, reply| {
        match read(&cases[index], reply) {
            Ok(answer) if cases[index].judge(&answer).is_ok() => {
                // A remark on a hidden case is never shown.
                if remark.is_none() && lab.seed.is_none() {
                    remark = cases[index].remark(&answer);
                }
                see(index, &answer);
            }
            outcome => failed = Some((index, outcome)),
        }
        failed.is_none()
    })?;
    let failure = failed
        .map(|(index, outcome)| failure_among(lab, cases, index, outcome))
        .transpose()?;
    Ok(Verdict {
        failure,
        remark,
        measure: None,
    })
}

/// Runs one case alone and, if that is right, again after those that come before it.
fn rerun(lab: &Lab<'_>, cases: &[AnyCase], index: usize) -> Result<Verdict> {
    if index >= cases.len() {
        return Err(Error::Input(format!(
            "the check `{}` has only {} cases",
            lab.check,
            cases.len()
        )));
    }
    lab.exhibit(&cases[index..=index]);
    let failed = match first_failure(lab, &cases[index..=index])? {
        Some((_, outcome)) => Some(outcome),
        None => first_failure(lab, &cases[..=index])?
            .filter(|&(first, _)| first == index)
            .map(|(_, outcome)| outcome),
    };
    let failure = failed
        .map(|outcome| failure_among(lab, cases, index, outcome))
        .transpose()?;
    Ok(Verdict {
        failure,
        ..Verdict::default()
    })
}
