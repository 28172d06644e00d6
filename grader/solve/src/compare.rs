//! `--compare`: the methods side by side on one instance.

use crate::instance::{Finding, Request};
use crate::layout::{grouped, table};
use crate::method::{Algorithm, Method};
use crate::options::{Options, wrong_call};
use crate::report::{InstanceReport, Status};
use crate::second_opinion;
use crate::solver::Solver;
use cli::{Ending, output};
use grader::render::harmless;
use grader::{Error, Result};
use rayon::prelude::*;

pub(super) fn run(request: &Request, solver: &Solver<'_>, options: &Options) -> Result<Ending> {
    let [entry] = &request.entries[..] else {
        let count = request.entries.len();
        return Err(wrong_call(format!(
            "--compare takes one instance, and there are {count}"
        )));
    };
    let methods = request.menu.all(options)?;
    if entry.instance.impossible().is_none() {
        // The builds share the cores. The searches do not, so that their times can be compared.
        solver
            .progress
            .set(format!("building {} solvers", methods.len()));
        let build = |method: &Method| drop(solver.builder.build(&method.recipe));
        methods.par_iter().with_max_len(1).for_each(build);
    }

    let mut reports = Vec::new();
    for method in &methods {
        let ran = solver.solve(request, method, &mut |report| {
            reports.push(report);
            Ok(())
        });
        match ran {
            Err(Error::Input(reason)) => {
                let finding = Finding::of_reason(reason);
                reports.push(InstanceReport::new(entry, method, Status::NotRun, finding));
            }
            ran => ran?,
        }
    }
    if reports.iter().all(|report| report.status == Status::NotRun) {
        let reason = reports
            .first()
            .and_then(|report| report.finding.reason.as_deref());
        return Err(wrong_call(format!(
            "nothing can be compared: {}",
            reason.unwrap_or_default()
        )));
    }
    second_opinion::compare(&mut reports);
    solver.progress.hidden(|| match options.json {
        true => reports.iter().try_for_each(output::json),
        false => output::print(&harmless(&comparison(&reports))),
    })?;
    // That a method reaches a limit is what a comparison is there to show.
    Ok(Ending::met_if(
        !reports.iter().any(InstanceReport::is_fault),
    ))
}

fn comparison(reports: &[InstanceReport]) -> String {
    let has_queue = reports
        .iter()
        .any(|report| report.algorithm == Algorithm::TableRules);
    let work = if has_queue {
        ["operations", "largest"]
    } else {
        ["expanded", "generated"]
    };
    let has_score = reports.iter().any(|report| report.finding.score.is_some());
    let head = [
        "algorithm",
        "heuristic",
        if has_score { "score" } else { "cost" },
        work[0],
        work[1],
        "seconds",
    ];
    let mut rows = vec![head.map(String::from).to_vec()];
    for report in reports {
        let work = match has_queue {
            true => [report.pq_ops, report.max_pq],
            false => [report.expanded, report.generated],
        };
        let cost = report.finding.cost.as_ref().map(ToString::to_string);
        let cells = [
            Some(report.algorithm.to_string()),
            report.heuristic.map(|heuristic| heuristic.to_string()),
            cost.or(report.finding.score.map(|score| score.to_string())),
            work[0].map(grouped),
            work[1].map(grouped),
            report.seconds.map(|seconds| format!("{seconds:.3}")),
            Some(remark(report)),
        ];
        rows.push(cells.map(|cell| cell.unwrap_or("-".into())).to_vec());
    }
    table(&rows, |column| (2..6).contains(&column))
}

fn remark(report: &InstanceReport) -> String {
    let reason = report.finding.reason.as_deref();
    let gist = reason.and_then(|reason| reason.lines().next()?.split(". ").next());
    match (report.status, gist) {
        (Status::Solved, _) => String::new(),
        (status, Some(gist)) => format!("{}: {}", status.words(), gist.trim_end_matches(':')),
        (status, None) => status.words().into(),
    }
}
