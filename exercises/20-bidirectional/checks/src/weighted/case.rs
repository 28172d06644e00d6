//! One graph and one weight, put to weighted A*.

use super::diagnose;
use super::order::{self, Weights};
use crate::Judged;
use judge::picture::Picture;
use judge::{Case, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Result, Smaller, require};
use kit::graph::{Graph, Measure, UNREACHABLE};
use kit::search::diagnose::basics::START_NOT_TESTED;
use kit::search::picture::{Searched, of_search};
use kit::search::{Rules, Run, path};
use pathfinding::directed::astar::astar;
use signpost_runner::wire::Wire;
use statespace::Cost;
use std::cell::Cell;

/// The calls of `move_gen` that are allowed for each state and each move.
const CALLS_EACH: usize = 40;

/// A case is set only if a search that reopens needs no more than one part in so many of its budget.
/// The rest is for other tie-breaks and for repeated calls.
const MARGIN: usize = 8;

#[derive(Clone)]
pub(super) struct Weighted {
    pub(super) graph: Graph,
    weight: Cost,
    /// With [`Rules::BestPath`], the path costs at most `weight` times `best`.
    rules: Rules,
    distances: Vec<Cost>,
    best: Cost,
    budget: usize,
}

/// The bytes of a case that allows `budget` calls of `move_gen`.
pub(super) fn input(graph: &Graph, budget: usize, weight: Cost) -> Vec<u8> {
    let mut bytes = graph.input(budget);
    weight.put(&mut bytes);
    bytes
}

impl Weighted {
    /// `None` if a search that reopens might come near the budget.
    pub(super) fn new(graph: Graph, weight: Cost, rules: Rules) -> Option<Weighted> {
        let distances = graph.distances(Measure::Cost);
        let case = Weighted {
            best: graph.nearest_goal(&distances),
            budget: CALLS_EACH * (graph.len() + graph.move_count()),
            graph,
            weight,
            rules,
            distances,
        };
        case.is_affordable().then_some(case)
    }

    /// Lets a search that reopens run through all the states that a legal run may expand. Each child
    /// counts as a call, because code may expand its outdated entries too.
    fn is_affordable(&self) -> bool {
        let weighted_h = |&state: &usize| self.weight * self.graph.states[state].h;
        let calls = Cell::new(0);
        let moves = |&state: &usize| {
            let is_expanded = !self.graph.states[state].goal
                && self.distances[state] + weighted_h(&state) <= self.most_cost();
            let moves: &[_] = if is_expanded {
                &self.graph.states[state].moves
            } else {
                &[]
            };
            calls.set(calls.get() + 1 + moves.len());
            moves.iter().copied()
        };
        let is_over = |_: &usize| MARGIN * calls.get() > self.budget;
        astar(&0, moves, weighted_h, is_over).is_none()
    }

    fn most_cost(&self) -> Cost {
        self.best.saturating_mul(self.weight)
    }

    fn cost_of(&self, path: &[usize]) -> Cost {
        let cost = self.graph.length_of(path, Measure::Cost);
        cost.unwrap_or(UNREACHABLE)
    }

    fn judge_cost(&self, path: &[usize]) -> Judged {
        let cost = self.cost_of(path);
        require(
            cost <= self.most_cost(),
            "The path costs at most the weight times the cost of a cheapest path.",
            || {
                let better = path::a_best_path(&self.graph, Measure::Cost);
                format!(
                    "Yours costs {cost}. {} costs {}, so the limit is {}.",
                    self.graph.names(&better),
                    self.best,
                    self.most_cost()
                )
            },
        )
    }

    /// `path` is a real path.
    fn judge_ending(&self, expanded: &[usize], path: &[usize]) -> Judged {
        let ending = (path[path.len() - 1], self.cost_of(path));
        order::judge_ending(&self.graph, Weights::on_h(self.weight), expanded, ending)
    }
}

impl Searched for Weighted {
    fn graph(&self) -> &Graph {
        &self.graph
    }

    fn budget(&self) -> usize {
        self.budget
    }

    fn minimised(&self) -> Option<Measure> {
        Some(Measure::Cost)
    }

    fn judge_order(&self, calls: &[usize]) -> Judged {
        let expanded = path::expansions(&self.graph, calls);
        order::judge(&self.graph, Weights::on_h(self.weight), &expanded)
    }
}

impl Case for Weighted {
    type Answer = Run;

    fn input(&self) -> Vec<u8> {
        input(&self.graph, self.budget, self.weight)
    }

    fn judge(&self, (trace, found): &Run) -> Judged {
        path::judge_trace(&self.graph, trace, self.budget)?;
        let expanded = path::expansions(&self.graph, &trace.calls);
        let answer = path::judge_answer(&self.graph, &self.distances, &expanded, found.as_deref());
        let real_path = found.as_deref().filter(|_| answer.is_ok());
        if self.rules != Rules::Order {
            answer?;
        }
        if matches!(self.rules, Rules::BestPath | Rules::Everything) {
            real_path.map_or(Ok(()), |path| self.judge_cost(path))?;
        }
        if matches!(self.rules, Rules::Order | Rules::Everything) {
            self.judge_order(&trace.calls)?;
            path::judge_persistence(&self.graph, &self.distances, &expanded)?;
            real_path.map_or(Ok(()), |path| self.judge_ending(&expanded, path))?;
        }
        Ok(())
    }

    fn show(&self) -> String {
        format!("{}\nweight = {}", self.graph.draw(), self.weight)
    }

    fn show_answer(&self, run: &Run) -> String {
        path::show_run(&self.graph, run, self.budget)
    }

    /// Even the cost depends on ties and on reopening.
    fn pinned(&self, (_, found): &Run) -> String {
        match found {
            Some(_) => format!("a path of cost {} or less", self.most_cost()),
            None => "no path".into(),
        }
    }

    fn picture(&self, run: Option<&Run>) -> Option<Picture> {
        of_search(self, run)
    }

    fn size(&self) -> usize {
        self.graph.len()
    }

    fn effort(&self) -> usize {
        self.graph.len() + self.budget / 200
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        let lower = [1, 2, 3].into_iter().filter(|&lower| lower < self.weight);
        let lighter = lower.map(|weight| (self.graph.clone(), weight));
        let simpler = self.graph.smaller().map(|graph| (graph, self.weight));
        let case = |(graph, weight)| Weighted::new(graph, weight, self.rules);
        Box::new(lighter.chain(simpler).filter_map(case))
    }

    fn mend(&self, outcome: &Outcome<Run>) -> Mended<Run> {
        path::mend(&self.graph, self.best, outcome)
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        self.graph.states[0].goal.then_some(START_NOT_TESTED)
    }

    fn is_idle(&self, run: &Run) -> bool {
        path::is_idle(run)
    }

    fn symptom(&self, run: &Run) -> Option<&'static Diagnosis> {
        let limit = Some((Measure::Cost, self.most_cost()));
        path::symptom(&self.graph, run, self.budget, limit)
    }

    fn diagnose(&self, outcome: &Outcome<Run>, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        diagnose::diagnose(self, outcome, ctx)
    }
}
