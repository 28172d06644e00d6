//! What became of one instance, as JSON and as text.

use crate::instance::{Entry, Finding};
use crate::layout::{grouped, wrapped};
use crate::method::{Algorithm, Heuristic, Method};
use crate::planning::number;
use crate::probe::Length;
use crate::second_opinion::described;
use grader::render::harmless;
use judge::words;
use serde::{Serialize, Serializer};
use serde_json::Number;
use signpost_solver::protocol::Counts;

const FORMAT: u32 = 1;

/// Many scenario files give their costs to six figures, so a large one has fewer decimals.
const TOLERANCE: f64 = 1e-5;

/// The rest of a longer list is left to the JSON.
const MOST_MOVES_SHOWN: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Status {
    Solved,
    NoSolution,
    /// It reached a limit.
    Stopped,
    /// The code crashed, or its answer is wrong.
    Fault,
    /// In a comparison, its code is unwritten or does not compile.
    NotRun,
}

impl Status {
    pub(super) fn is_answer(self) -> bool {
        matches!(self, Status::Solved | Status::NoSolution)
    }

    pub(super) fn words(self) -> &'static str {
        match self {
            Status::Solved => "solved",
            Status::NoSolution => "no solution",
            Status::Stopped => "stopped",
            Status::Fault => "failed",
            Status::NotRun => "not run",
        }
    }
}

#[derive(Serialize)]
pub(super) struct InstanceReport {
    format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    instance: Option<String>,
    pub(super) status: Status,
    #[serde(flatten)]
    pub(super) finding: Finding,
    #[serde(skip_serializing_if = "Option::is_none")]
    listed_cost: Option<Number>,
    #[serde(skip)]
    rounding: f64,
    /// A cheaper path than the one that was found, if any is known.
    #[serde(rename = "better_cost", serialize_with = "cost_of")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) better: Option<Length>,
    pub(super) algorithm: Algorithm,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) heuristic: Option<Heuristic>,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) expanded: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) generated: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pq_ops: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) max_pq: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) seconds: Option<f64>,
    #[serde(skip)]
    pub(super) method: Method,
}

fn cost_of<S: Serializer>(path: &Option<Length>, serializer: S) -> Result<S::Ok, S::Error> {
    path.and_then(|path| number(path.cost))
        .serialize(serializer)
}

impl InstanceReport {
    pub(super) fn new(
        entry: &Entry,
        method: &Method,
        status: Status,
        finding: Finding,
    ) -> InstanceReport {
        InstanceReport {
            format: FORMAT,
            instance: entry.name.clone(),
            status,
            finding,
            listed_cost: entry.listed_cost.and_then(number),
            rounding: entry.rounding,
            better: None,
            algorithm: method.algorithm,
            heuristic: method.heuristic,
            optimal: method.optimal,
            expanded: None,
            generated: None,
            pq_ops: None,
            max_pq: None,
            seconds: None,
            method: method.clone(),
        }
    }

    pub(super) fn impossible(entry: &Entry, method: &Method, reason: String) -> InstanceReport {
        let finding = Finding {
            count: method.is_count.then_some(0),
            ..Finding::of_reason(reason)
        };
        InstanceReport {
            expanded: method.algorithm.counts_expansions().then_some(0),
            ..InstanceReport::new(entry, method, Status::NoSolution, finding)
        }
    }

    pub(super) fn with_counts(self, counts: Counts) -> InstanceReport {
        let if_counted = |count| Some(count).filter(|&count| count > 0);
        // A solver that counts for itself tells nothing until it has finished.
        let is_known = counts.expanded > 0 || self.status.is_answer();
        InstanceReport {
            expanded: (self.algorithm.counts_expansions() && is_known).then_some(counts.expanded),
            generated: if_counted(counts.generated),
            pq_ops: if_counted(counts.operations),
            max_pq: if_counted(counts.largest),
            seconds: Some(counts.microseconds as f64 / 1e6),
            ..self
        }
    }

    pub(super) fn is_fault(&self) -> bool {
        self.status == Status::Fault
    }

    /// One line.
    pub(super) fn in_brief(&self) -> String {
        let mut parts = vec![self.headline()];
        parts.extend(self.finding.solution.clone());
        let expanded = self.expanded.filter(|_| self.seconds.is_some());
        parts.extend(expanded.map(|count| format!("{} expanded", grouped(count))));
        harmless(&(parts.join("; ") + "\n"))
    }

    /// The verdict, the moves, the states and the counts.
    pub(super) fn in_full(&self) -> String {
        let finding = &self.finding;
        let mut parts = vec![self.headline()];
        if let Some(moves) = finding.moves.as_ref().filter(|moves| !moves.is_empty()) {
            parts.push(wrapped("moves:", &abridged(moves)));
        }
        parts.extend(
            finding
                .tour
                .as_ref()
                .map(|tour| wrapped("tour:", &abridged(tour))),
        );
        parts.extend(finding.plan.iter().flat_map(|plan| abridged(plan)));
        if let Some(rings) = &finding.rings {
            let sizes: Vec<String> = rings.iter().map(usize::to_string).collect();
            parts.push(wrapped(
                &format!("at distances 0 to {}:", rings.len() - 1),
                &sizes,
            ));
        }
        match (&finding.picture, &finding.solution) {
            (Some(picture), _) => parts.push(format!("\n{}\n", picture().trim_end())),
            (None, Some(solution)) => {
                parts.push(wrapped("solution:", &Vec::from_iter(solution.split(' '))))
            }
            (None, None) => {}
        }
        if !finding.inspected.is_empty() {
            parts.push(wrapped("inspected:", &finding.inspected));
        }
        parts.extend(self.work());
        harmless(&(parts.join("\n") + "\n"))
    }

    pub(super) fn headline(&self) -> String {
        let finding = &self.finding;
        let mut line = self
            .instance
            .as_ref()
            .map_or(String::new(), |name| format!("{name}: "));
        line += &match (finding.count, &finding.moves, &finding.cost) {
            (Some(count), ..) if finding.rings.is_some() => {
                words::count(grouped(count), "reachable state")
            }
            (Some(count @ 1..), ..) => words::count(grouped(count), "solution"),
            (_, Some(moves), Some(cost)) if !self.is_fault() => {
                let length = words::count(grouped(moves.len()), "move");
                match cost.as_u64() == Some(moves.len() as u64) {
                    true => format!("solved in {length}"),
                    false => format!("solved in {length} at a cost of {cost}"),
                }
            }
            _ if self.status == Status::Solved && finding.summary.is_some() => {
                finding.summary.clone().unwrap_or_default()
            }
            _ if finding.solved && self.algorithm == Algorithm::Invariants => "solvable".into(),
            _ => self.status.words().to_owned(),
        };
        if let Some(reason) = &finding.reason {
            line += &format!(": {reason}");
        }
        if let Some(better) = self.better.filter(|_| !self.is_fault()) {
            line += &format!(", but there is a path {}", described(better));
        }
        if let Some(listed) = self.contradicted() {
            line += &format!(" (but the file gives {listed})");
        }
        line
    }

    /// Whether there is reason to think that a cheaper path exists.
    pub(super) fn is_in_doubt(&self) -> bool {
        self.better.is_some() || self.contradicted_cost().is_some()
    }

    /// The file's cost or score, if the answer differs from it.
    pub(super) fn contradicted(&self) -> Option<Number> {
        let score = self
            .finding
            .listed_score
            .filter(|&listed| Some(listed) != self.finding.score);
        self.contradicted_cost()
            .cloned()
            .or(score.map(Number::from))
    }

    /// The file's cost, if an optimal method found otherwise.
    fn contradicted_cost(&self) -> Option<&Number> {
        let listed = self.listed_cost.as_ref()?;
        let wanted = listed.as_f64()?;
        let found = self.finding.cost.as_ref().and_then(Number::as_f64);
        let margin = self.rounding + TOLERANCE * wanted;
        let agrees = found.is_some_and(|cost| (cost - wanted).abs() <= margin);
        (self.optimal == Some(true) && self.status.is_answer() && !agrees).then_some(listed)
    }

    /// The counts, if anything ran.
    fn work(&self) -> Option<String> {
        let counts = [
            (self.expanded, "expanded"),
            (self.generated, "generated"),
            (self.pq_ops, "queue operations"),
            (self.max_pq, "queued at most"),
        ];
        let known = counts
            .iter()
            .filter_map(|(count, what)| Some(format!("{} {what}", grouped((*count)?))));
        let parts: Vec<String> = known.chain([format!("{:.3} s", self.seconds?)]).collect();
        let caveat = match self.optimal {
            Some(false) => " (need not be optimal)",
            _ => "",
        };
        Some(format!("{}{caveat}: {}", self.method, parts.join(", ")))
    }
}

fn abridged(items: &[impl ToString]) -> Vec<String> {
    let shown = items.iter().take(MOST_MOVES_SHOWN).map(ToString::to_string);
    let rest = (items.len() > MOST_MOVES_SHOWN).then(|| "... (--json lists them all)".into());
    shown.chain(rest).collect()
}

/// The last line under a file's reports. So many of them have `contradicted` the file.
pub(super) fn summary(statuses: &[Status], contradicted: usize, method: &Method) -> String {
    let kinds = [
        Status::Solved,
        Status::NoSolution,
        Status::Stopped,
        Status::Fault,
    ];
    let tally = |kind: &Status| {
        let count = statuses.iter().filter(|&status| status == kind).count();
        let joiner = if *kind == Status::NoSolution {
            " with"
        } else {
            ""
        };
        (count > 0).then(|| format!("{}{joiner} {}", grouped(count), kind.words()))
    };
    let mut tallies: Vec<String> = kinds.iter().filter_map(tally).collect();
    if contradicted > 0 {
        tallies.push(format!(
            "but the file disagrees on {}",
            grouped(contradicted)
        ));
    }
    let total = words::count(grouped(statuses.len()), "instance");
    format!("\n{total} by {method}: {}\n", tallies.join(", "))
}
