//! Takes a request through one method, and gives each instance's report in order.

use crate::advice;
use crate::instance::{Entry, Finding, Request};
use crate::layout::grouped;
use crate::method::Method;
use crate::progress::Progress;
use crate::report::{InstanceReport, Status};
use crate::second_opinion;
use grader::Result;
use grader::solve::{Batch, Event, Limits, Program, SolverBuilder, Stop};
use signpost_solver::protocol::Counts;
use std::collections::BTreeMap;

pub(super) struct Solver<'a> {
    pub(super) builder: &'a SolverBuilder<'a>,
    pub(super) progress: Progress,
    pub(super) limits: Limits,
    is_reference: bool,
}

impl<'a> Solver<'a> {
    pub(super) fn new(builder: &'a SolverBuilder<'a>, limits: Limits, is_reference: bool) -> Self {
        Solver {
            builder,
            progress: Progress::start(),
            limits,
            is_reference,
        }
    }

    /// Passes each report to `show`, as soon as those before it have been passed.
    pub(super) fn solve(
        &self,
        request: &Request,
        method: &Method,
        show: &mut dyn FnMut(InstanceReport) -> Result<()>,
    ) -> Result<()> {
        let mut ready = BTreeMap::new();
        let mut jobs = BTreeMap::new();
        for (index, entry) in request.entries.iter().enumerate() {
            if let Some(reason) = entry.instance.impossible() {
                ready.insert(index, InstanceReport::impossible(entry, method, reason));
            } else {
                jobs.insert(index, entry.instance.job());
            }
        }
        // Built before anything is shown, so that an error is all that a failed call prints.
        let program = (!jobs.is_empty()).then(|| self.build(method)).transpose()?;

        let mut shown = 0;
        let mut show_ready = |ready: &mut BTreeMap<usize, InstanceReport>| {
            while let Some(report) = ready.remove(&shown) {
                shown += 1;
                self.progress.hidden(|| show(report))?;
            }
            Ok(())
        };
        let Some(program) = program else {
            return show_ready(&mut ready);
        };
        let shared = &request.shared;
        let (mut done, total) = (ready.len(), request.entries.len());
        program.run(
            &Batch { shared, jobs },
            self.limits,
            &mut |job, counts, event| {
                let entry = &request.entries[job];
                if let Some(report) = self.report(entry, total, method, counts, event) {
                    ready.insert(job, report);
                    done += 1;
                    show_ready(&mut ready)?;
                }
                self.progress
                    .set(progress_line(method, done, total, counts));
                Ok(())
            },
        )
    }

    pub(super) fn build(&self, method: &Method) -> Result<Program<'a>> {
        self.progress.set(format!("building {method}"));
        self.builder.build(&method.recipe)
    }

    /// The report on one of so many `instances`. `None` while the job is running.
    pub(super) fn report(
        &self,
        entry: &Entry,
        instances: usize,
        method: &Method,
        counts: Counts,
        event: Event,
    ) -> Option<InstanceReport> {
        let unanswered = |status, reason| (status, Finding::of_reason(reason));
        let (status, finding) = match event {
            Event::Running(_) => return None,
            Event::Answered(answer) => match entry.instance.check(&answer) {
                Ok(finding) if finding.is_cut_short => (Status::Stopped, finding),
                Ok(finding) if finding.solved => (Status::Solved, finding),
                Ok(finding) => (Status::NoSolution, finding),
                Err(cause) => unanswered(Status::Fault, format!("the answer is wrong: {cause}")),
            },
            Event::Stopped(stop) => {
                let reason = advice::on_stop(&stop, method, self.limits, counts);
                match stop {
                    Stop::Fault(_) => unanswered(Status::Fault, reason),
                    Stop::Memory | Stop::Time => unanswered(Status::Stopped, reason),
                }
            }
        };
        let mut report = InstanceReport::new(entry, method, status, finding).with_counts(counts);
        // The references are tested, so what they promise needs no second search.
        let is_certain =
            self.is_reference && (method.optimal == Some(true) || status == Status::NoSolution);
        if status.is_answer() && !is_certain {
            second_opinion::probe(&mut report, &*entry.instance, instances);
        }
        Some(report)
    }
}

fn progress_line(method: &Method, done: usize, total: usize, counts: Counts) -> String {
    match (total, counts.expanded) {
        (1, 0) => format!("running {method}"),
        (1, expanded) => format!("running {method}: {} expanded", grouped(expanded)),
        _ => format!(
            "running {method}: {} of {} done",
            grouped(done),
            grouped(total)
        ),
    }
}
