//! The replay of a solver that makes no calls of `move_gen`, but whose answer can be stepped through.

use crate::instance::{Entry, Request};
use crate::method::Method;
use crate::options::wrong_call;
use crate::report::InstanceReport;
use crate::solver::Solver;
use grader::solve::{Batch, Event};
use grader::{Error, Result};
use pages::progress::Progress;
use std::collections::BTreeMap;

/// Runs `methods`, of which there must be one, on `entry`.
pub(super) fn record(
    solver: &Solver<'_>,
    request: &Request,
    entry: &Entry,
    methods: &[Method],
    source: &str,
) -> Result<Progress> {
    let [method] = methods else {
        return Err(wrong_call(
            "the replay of a tour or a plan shows one method. To compare several, use solve with --compare",
        ));
    };
    let mut answer = Vec::new();
    let mut report = entry
        .instance
        .impossible()
        .map(|reason| InstanceReport::impossible(entry, method, reason));
    if report.is_none() {
        let program = solver.build(method)?;
        solver.progress.set(format!("running {method}"));
        let batch = Batch {
            shared: &request.shared,
            jobs: BTreeMap::from([(0, entry.instance.job())]),
        };
        program.run(&batch, solver.limits, &mut |_, counts, event| {
            if let Event::Answered(bytes) = &event {
                answer.clone_from(bytes);
            }
            report = solver.report(entry, 1, method, counts, event);
            Ok(())
        })?;
    }
    let lost = || Error::Grader("the solver ended without a word".into());
    let (report, drawn) = report
        .zip(entry.instance.progress(&answer))
        .ok_or_else(lost)?;
    Ok(Progress {
        source: format!("{method}, from {source}"),
        verdict: report.headline(),
        is_met: report.status.is_answer(),
        drawn,
    })
}
