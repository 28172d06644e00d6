//! One function to write, and the running of its checks.

use super::lab::Memo;
use super::{Check, Diagnosis, Exhibit, Failure, Lab, Verdict};
use crate::run::{Allowance, Fault};
use crate::{Error, Result};
use serde::Deserialize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::Duration;

pub struct Task {
    /// The function's name.
    pub id: &'static str,
    /// As the stub has it, on one line.
    pub signature: &'static str,
    pub checks: Vec<Check>,
    /// Every diagnosis that its checks can give, apart from the general ones.
    pub(crate) diagnoses: Vec<&'static Diagnosis>,
}

/// The backstops on student code, as `course.toml` has them.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    /// For all the cases of an ordinary check together.
    pub cpu_seconds: f64,
    pub memory_mb: usize,
}

/// The terms on which a task is judged.
#[derive(Clone, Copy)]
pub struct Examination<'a> {
    pub program: &'a Path,
    pub limits: Limits,
    /// Whether anyone will read the evidence for a failure.
    pub explain: bool,
}

/// A verdict for each check of a task, or `None` for one that was not run.
pub type Verdicts = Vec<Option<Verdict>>;

impl Task {
    /// The task's id is the name in `signature`.
    pub(crate) fn new(
        signature: &'static str,
        diagnoses: &[&'static Diagnosis],
        checks: Vec<Check>,
    ) -> Task {
        let id = signature
            .trim_start_matches("pub fn ")
            .split(['<', '('])
            .next()
            .unwrap_or_default();
        Task {
            id,
            signature,
            checks,
            diagnoses: diagnoses.to_vec(),
        }
    }

    /// Makes the public cases ahead of time.
    pub fn prepare(&self) {
        for check in &self.checks {
            check.procedure.prepare(self.id, check.id);
        }
    }

    /// The verdicts on the public cases.
    pub fn examine(&self, terms: Examination<'_>) -> Result<Verdicts> {
        self.run_checks(
            terms,
            None,
            vec![Some(Verdict::default()); self.checks.len()],
        )
    }

    /// Holds each check that passed in `public` to the hidden cases of `seed` too. They come last so that
    /// feedback shows a case whenever it can.
    pub fn examine_hidden(
        &self,
        terms: Examination<'_>,
        seed: u64,
        public: Verdicts,
    ) -> Result<Verdicts> {
        self.run_checks(terms, Some(seed), public)
    }

    fn run_checks(
        &self,
        terms: Examination<'_>,
        seed: Option<u64>,
        mut verdicts: Verdicts,
    ) -> Result<Verdicts> {
        let memo = Memo::default();
        for (index, check) in self.checks.iter().enumerate() {
            if !has_passed(&verdicts[index]) {
                continue;
            }
            let verdict = self.run_check(
                check,
                Lab {
                    seed,
                    ..self.lab(check, terms, &memo)
                },
                &verdicts,
            )?;
            verdicts[index] = match (verdict, verdicts[index].take()) {
                // Remarks and measures come from the public cases, which may be shown.
                (Some(hidden), Some(public)) if seed.is_some() => {
                    let failure = hidden.failure.map(|failure| Failure {
                        hidden: true,
                        ..failure
                    });
                    Some(Verdict { failure, ..public })
                }
                (verdict, _) => verdict,
            };
        }
        Ok(verdicts)
    }

    /// The verdict on one public case of `check`, and the case that it speaks of, if it is about one.
    pub fn rerun(
        &self,
        check: &Check,
        case: usize,
        terms: Examination<'_>,
    ) -> Result<(Verdict, Option<Exhibit>)> {
        let memo = Memo::default();
        let lab = Lab {
            only_case: Some(case),
            ..self.lab(check, terms, &memo)
        };
        Ok((check.run(&lab)?, lab.last_exhibit()))
    }

    /// Runs `check`, unless the verdicts so far rule it out.
    fn run_check(
        &self,
        check: &Check,
        mut lab: Lab<'_>,
        so_far: &[Option<Verdict>],
    ) -> Result<Option<Verdict>> {
        let mut required = self
            .checks
            .iter()
            .zip(so_far)
            .filter(|(other, _)| Some(other.id) == check.requires);
        if required.any(|(_, verdict)| !has_passed(verdict)) {
            return Ok(None);
        }
        let failures: Vec<&Failure> = so_far
            .iter()
            .flatten()
            .filter_map(|verdict| verdict.failure.as_ref())
            .collect();
        let faults = failures.iter().filter_map(|failure| failure.fault.as_ref());
        // Code that has used up one limit gets little time for the next check, and after two, none.
        match faults
            .filter(|fault| matches!(fault, Fault::OutOfTime(_) | Fault::Asleep | Fault::Flood))
            .count()
        {
            0 => {}
            1 => lab.allowance.cpu_time /= 4,
            _ => return Ok(None),
        }
        lab.explain &= failures.is_empty();

        // A bug in a check must cost no one a mark, and must not stop a class from being graded.
        let verdict = catch_unwind(AssertUnwindSafe(|| check.run(&lab)));
        verdict
            .unwrap_or_else(|_| Err(Error::Grader(format!("the check `{}` panicked", check.id))))
            .map(Some)
    }

    fn lab<'a>(&self, check: &Check, terms: Examination<'a>, memo: &'a Memo) -> Lab<'a> {
        let allowance = Allowance {
            cpu_time: Duration::from_secs_f64(terms.limits.cpu_seconds) * check.patience,
            memory_mb: terms.limits.memory_mb,
        };
        Lab {
            program: terms.program,
            task: self.id,
            check: check.id,
            allowance,
            seed: None,
            explain: terms.explain,
            forgives_slowness: check.forgives_slowness,
            only_case: None,
            memo,
        }
    }

    /// The name and text of each snapshot, as the program in `terms` answers them.
    pub fn record(&self, terms: Examination<'_>) -> Vec<(String, String)> {
        let record = |check: &Check| {
            let text = check
                .procedure
                .record(&self.lab(check, terms, &Memo::default()))?;
            Some((format!("{}.{}", self.id, check.id), text))
        };
        self.checks.iter().filter_map(record).collect()
    }

    /// A line for each property check, with a hash of its public cases.
    pub fn digests(&self) -> Vec<String> {
        let digest = |check: &Check| {
            Some(format!(
                "{}/{}: {}",
                self.id,
                check.id,
                check.procedure.digest(self.id, check.id)?
            ))
        };
        self.checks.iter().filter_map(digest).collect()
    }
}

fn has_passed(verdict: &Option<Verdict>) -> bool {
    verdict
        .as_ref()
        .is_some_and(|verdict| verdict.failure.is_none())
}
