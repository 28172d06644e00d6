//! Holds a search's answer against what else is known: a probe's result, or another method's path.

use crate::instance::Instance;
use crate::layout::grouped;
use crate::method::{Heuristic, Method};
use crate::planning::number;
use crate::probe::{Known, Length, Measure, Probe};
use crate::report::{InstanceReport, Status};
use judge::words;

/// Probes the instance of `report`, which is one of so many `instances`.
pub(super) fn probe(report: &mut InstanceReport, instance: &dyn Instance, instances: usize) {
    let measures: &[Measure] = match (report.method.optimal, report.method.promise()) {
        (None, _) => &[],
        // A greedy planner is chosen for its speed, and the probe would take longer than it did.
        (Some(false), _) if report.finding.plan.is_some() => &[],
        // Where moves differ in cost, the fewest of them need not be the cheapest.
        (Some(false), Some(Measure::Moves)) => &[Measure::Moves, Measure::Cost],
        _ => &[Measure::Cost],
    };
    for &measure in measures {
        match instance.best(Probe::new(measure, instances)) {
            Known::Best(length) => weigh(report, length),
            Known::SomePath if report.status == Status::NoSolution => {
                refute(report, "it says that there is no path, but there is one");
            }
            Known::Nothing if report.status == Status::NoSolution => {
                let doubt = "the code found none, and the space is too large to confirm that";
                report.finding.reason = Some(doubt.into());
            }
            _ => {}
        }
    }
}

/// Holds each of several methods' answers to one instance against the others' paths.
pub(super) fn compare(reports: &mut [InstanceReport]) {
    let lengths = reports.iter().filter_map(|report| report.finding.length);
    let mut lengths: Vec<Length> = lengths.collect();
    lengths.sort_by(|one, other| one.cost.total_cmp(&other.cost));
    for report in reports {
        lengths.iter().for_each(|&known| weigh(report, known));
    }
}

/// Takes account of a path that is `known` to exist.
fn weigh(report: &mut InstanceReport, known: Length) {
    match (report.status, report.finding.length) {
        (Status::NoSolution, _) => {
            let path = described(known);
            let cause = format!("it says that there is no path, but there is one {path}");
            refute(report, &cause);
        }
        (Status::Solved, Some(found)) => {
            let best = report.better.unwrap_or(found);
            if known.beats(best, Measure::Cost) {
                report.better = Some(known);
            }
            let promise = report.method.promise();
            if let Some(measure) = promise.filter(|&measure| known.beats(found, measure)) {
                let cause = broken_promise(&report.method, measure, found, known);
                refute(report, &cause);
            }
        }
        _ => {}
    }
}

fn refute(report: &mut InstanceReport, cause: &str) {
    report.status = Status::Fault;
    report.finding.reason = Some(format!("the answer is wrong: {cause}"));
}

fn broken_promise(method: &Method, measure: Measure, found: Length, known: Length) -> String {
    let (promised, ours, best) = match measure {
        Measure::Moves => ("the fewest moves", in_moves(found), in_moves(known)),
        Measure::Cost => ("a cheapest path", described(found), described(known)),
    };
    let advice = match method.heuristic {
        None | Some(Heuristic::Zero) => "",
        Some(_) => ". Check the search, and that its heuristic never overestimates",
    };
    let algorithm = method.algorithm;
    format!(
        "it is a path {ours}, but there is one {best}, and {algorithm} promises {promised}{advice}"
    )
}

fn in_moves(length: Length) -> String {
    format!("of {}", words::count(grouped(length.moves), "move"))
}

/// Reads on from "a path".
pub(super) fn described(length: Length) -> String {
    match number(length.cost) {
        Some(cost) if length.cost != length.moves as f64 => format!("that costs {cost}"),
        _ => in_moves(length),
    }
}
