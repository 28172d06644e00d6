//! From verdicts to marks. These are pure functions, and the only place where a hidden case could
//! reach a report.

use crate::Submission;
use crate::build::localise;
use crate::course::Exercise;
use crate::report::{
    CheckReport, CheckStatus, DiagnosisReport, Evidence, FailureReport, Status, TaskReport,
};
use examiner::run::Fault;
use examiner::{Check, Failure, Task, Verdict};

/// One task of one submission.
#[derive(Clone, Copy)]
pub(crate) struct Sheet<'a> {
    pub(crate) exercise: &'a Exercise,
    pub(crate) task: &'static Task,
    pub(crate) submission: &'a Submission,
}

impl Sheet<'_> {
    /// The report on a task that was not run.
    pub(crate) fn unmarked(&self, status: Status, message: Option<String>) -> TaskReport {
        let message = message.map(|text| localise(&text, self.submission));
        TaskReport {
            status,
            message,
            ..self.tally(&vec![None; self.task.checks.len()])
        }
    }

    /// The report on a task that was run. `errors` are the compiler's, for the parts that were cut out.
    pub(crate) fn marked(&self, verdicts: &[Option<Verdict>], errors: Option<&str>) -> TaskReport {
        let run = || verdicts.iter().flatten();
        let faults = || run().map(|verdict| verdict.failure.as_ref()?.fault.as_ref());
        if let Some(fault) = faults()
            .flatten()
            .find(|fault| matches!(fault, Fault::NotCompiled(_)))
        {
            let message = format!("Your code {fault}.\n{}", errors.unwrap_or_default());
            return self.unmarked(Status::CompileError, Some(message));
        }
        let mut report = self.tally(verdicts);
        let own_file = format!("@{}", self.exercise.id);
        if faults().all(|fault| matches!(fault, Some(Fault::Unwritten(panic)) if panic.place.starts_with(&own_file))) {
            report.status = Status::NotStarted;
        }
        report
    }

    fn tally(&self, verdicts: &[Option<Verdict>]) -> TaskReport {
        let checks = self.task.checks.iter().zip(verdicts);
        let checks: Vec<_> = checks
            .map(|(check, verdict)| self.check_report(check, verdict.as_ref()))
            .collect();
        let score = checks.iter().map(|check| check.score).sum();
        let status = match score {
            _ if checks
                .iter()
                .all(|check| check.status == CheckStatus::Passed) =>
            {
                Status::Passed
            }
            0 => Status::Failed,
            _ => Status::Partial,
        };
        let run = || verdicts.iter().flatten();
        let failures = checks.iter().filter_map(|check| check.failure.as_ref());
        TaskReport {
            id: self.task.id.to_owned(),
            exercise: self.exercise.id.clone(),
            status,
            score,
            max_score: checks.iter().map(|check| check.max_score).sum(),
            diagnoses: failures
                .flat_map(|failure| &failure.diagnoses)
                .map(|diagnosis| diagnosis.id.clone())
                .collect(),
            message: None,
            notes: run()
                .find_map(|verdict| verdict.remark.clone())
                .into_iter()
                .collect(),
            faulty_helpers: Vec::new(),
            follow_through: false,
            measures: run()
                .filter_map(|verdict| verdict.measure)
                .map(|(name, value)| (name.to_owned(), value))
                .collect(),
            checks,
        }
    }

    pub(crate) fn check_report(&self, check: &Check, verdict: Option<&Verdict>) -> CheckReport {
        let max_score = self.exercise.points(self.task.id, check.id);
        let failure = verdict.and_then(|verdict| verdict.failure.as_ref());
        let (status, score) = match (verdict, failure) {
            (None, _) => (CheckStatus::Skipped, 0),
            (Some(_), Some(_)) => (CheckStatus::Failed, 0),
            (Some(_), None) => (CheckStatus::Passed, max_score),
        };
        let failure = failure.map(|failure| self.failure_report(check, failure));
        CheckReport {
            id: check.id.to_owned(),
            status,
            score,
            max_score,
            failure,
        }
    }

    fn failure_report(&self, check: &Check, failure: &Failure) -> FailureReport {
        let diagnoses = failure.diagnoses.iter().map(|diagnosis| DiagnosisReport {
            id: diagnosis.id.to_owned(),
            advice: diagnosis.advice.to_owned(),
        });
        let evidence = || Evidence {
            case_id: format!("{}/{}/{}", self.task.id, check.id, failure.index + 1),
            case: failure.case.clone(),
            case_size: failure.case_size,
            observed: localise(&failure.observed, self.submission),
            detail: failure.detail.clone(),
            printed: failure.printed.clone(),
            picture: failure.picture.clone(),
        };
        FailureReport {
            promise: failure.promise.to_owned(),
            diagnoses: diagnoses.collect(),
            evidence: (!failure.hidden).then(evidence),
        }
    }
}
