//! One graph, put to a two-way search.

use super::progress::{self, Progress};
use super::{diagnose, mend, picture, shrink};
use crate::Judged;
use judge::flaw::{Finding, Flaw, breach_in};
use judge::picture::Picture;
use judge::symptoms::{
    ANSWER_MISSED, COST_OF_NON_MOVE, GIVES_UP_EARLY, PATH_BROKEN, PATH_TOO_LONG, WORK_REPEATED,
    WRONG_ORDER,
};
use judge::{
    Breach, Case, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Result, Smaller, require,
    words,
};
use kit::graph::{Graph, Measure, UNREACHABLE};
use kit::search::diagnose::basics::START_NOT_TESTED;
use kit::search::{Run, SLACK, path};
use signpost_runner::graph::Trace;
use statespace::Cost;

/// The limit of [`Rules::Savings`]. `graphs::branching` says why every balanced search keeps it.
pub(super) const MOST_EXPANSIONS: usize = 500;

/// `Graph::draw` shows a larger graph only in part.
const MOST_SHOWN: usize = 16;

/// Which promises a check holds the search to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    /// It returns a real path, or a `None` that it has earned.
    AnyPath,
    /// That path has the fewest moves.
    Shortest,
    /// It expands level by level and stops at the right time, whatever it returns.
    Order,
    /// All of the above.
    Everything,
    /// It finds a shortest path within [`MOST_EXPANSIONS`].
    Savings,
}

#[derive(Clone)]
pub(super) struct TwoWay {
    /// It has exactly one goal. The start need not reach every state.
    pub(super) graph: Graph,
    /// The graph and the twins of its states, as the glue describes. A call is an index into this.
    pub(super) space: Graph,
    pub(super) goal: usize,
    /// For each state of `space`, its depth on the side that would make a call on it.
    pub(super) depths: Vec<Cost>,
    pub(super) best: Cost,
    pub(super) budget: usize,
    pub(super) rules: Rules,
}

impl TwoWay {
    pub(super) fn new(graph: Graph, rules: Rules) -> TwoWay {
        let goal = graph.goals().next().expect("every case has a goal");
        let depths = [graph.distances(Measure::Moves), moves_to(&graph, goal)].concat();
        let space = with_twins(&graph);
        TwoWay {
            best: depths[goal],
            budget: SLACK * (space.len() + space.move_count()),
            graph,
            space,
            goal,
            depths,
            rules,
        }
    }

    /// The first promise that `run` breaks, with the symptom that it shows.
    fn inspect(&self, run @ (trace, found): &Run) -> Finding {
        self.inspect_trace(trace)?;
        if self.rules != Rules::Order {
            self.inspect_answer(run)?;
        }
        if matches!(self.rules, Rules::Order | Rules::Everything) {
            progress::judge_order(self, self.search_calls(run)).map_err(showing(WRONG_ORDER))?;
            let symptom = if found.is_some() {
                WRONG_ORDER
            } else {
                GIVES_UP_EARLY
            };
            let progress = Progress::after(self, &trace.calls);
            progress.judge_stop().map_err(showing(symptom))?;
        }
        if self.rules == Rules::Savings {
            self.judge_savings(trace).map_err(showing(None))?;
        }
        Ok(())
    }

    fn inspect_trace(&self, trace: &Trace) -> Finding {
        require(
            trace.calls.len() <= self.budget,
            "The search ends, without doing the same work over and over.",
            || {
                let budget = self.budget;
                format!("This graph allows {budget} calls of move_gen and predecessors together.")
            },
        )
        .map_err(showing(WORK_REPEATED))?;
        let symptom = trace.bad_cost.map(|_| COST_OF_NON_MOVE);
        path::judge_trace(&self.space, trace, self.budget).map_err(showing(symptom))
    }

    fn inspect_answer(&self, (trace, found): &Run) -> Finding {
        let Some(found) = found else {
            self.judge_path(None).map_err(showing(ANSWER_MISSED))?;
            let progress = Progress::after(self, &trace.calls);
            return progress.judge_stop().map_err(showing(GIVES_UP_EARLY));
        };
        self.judge_path(Some(found)).map_err(showing(PATH_BROKEN))?;
        let moves = found.len() as Cost - 1;
        require(
            self.rules == Rules::AnyPath || moves == self.best,
            "The path has the fewest moves.",
            || {
                let better = self.graph.names(&self.a_shortest_path());
                format!("Yours has {moves} moves, and {better} has {}.", self.best)
            },
        )
        .map_err(showing(PATH_TOO_LONG))
    }

    /// The answer alone. Either side may have found a move, so every state counts as expanded here.
    pub(super) fn judge_path(&self, found: Option<&[usize]>) -> Judged {
        let states: Vec<usize> = (0..self.graph.len()).collect();
        path::judge_answer(&self.graph, &self.depths, &states, found)
    }

    fn judge_savings(&self, trace: &Trace) -> Judged {
        let [forwards, backwards] = self.expansions(&trace.calls).map(|side| side.len());
        require(
            forwards + backwards <= MOST_EXPANSIONS,
            "The two sides share the work, and together expand at most 500 states.",
            || format!("You expanded {forwards} forwards and {backwards} backwards."),
        )
    }

    /// The calls without those at the end that are on the path's own states. A search that keeps
    /// depths in place of parents makes such calls to rebuild its path.
    pub(super) fn search_calls<'a>(&self, (trace, found): &'a Run) -> &'a [usize] {
        let path = found.as_deref().unwrap_or_default();
        let mut on_path = vec![false; self.graph.len()];
        for &state in path.iter().filter(|&&state| state < self.graph.len()) {
            on_path[state] = true;
        }
        let is_off_path = |&call: &usize| !on_path[self.state_of(call)];
        let last = trace.calls.iter().rposition(is_off_path);
        &trace.calls[..last.map_or(0, |last| last + 1)]
    }

    /// The states that were expanded forwards, and those that were expanded backwards, each in order.
    pub(super) fn expansions(&self, calls: &[usize]) -> [Vec<usize>; 2] {
        let mut sides = [Vec::new(), Vec::new()];
        for call in path::expansions(&self.space, calls) {
            sides[self.side_of(call)].push(self.state_of(call));
        }
        sides
    }

    /// 0 for a call of `move_gen`, and 1 for a call of `predecessors`.
    pub(super) fn side_of(&self, call: usize) -> usize {
        usize::from(call >= self.graph.len())
    }

    pub(super) fn state_of(&self, call: usize) -> usize {
        call % self.graph.len()
    }

    pub(super) fn has_path(&self) -> bool {
        self.best != UNREACHABLE
    }

    pub(super) fn a_shortest_path(&self) -> Vec<usize> {
        path::a_best_path(&self.graph, Measure::Moves)
    }

    pub(super) fn show_predecessors(&self) -> String {
        let count = self.graph.len();
        let entry = |state: usize| {
            let before = self.space.children(count + state);
            let names = words::list(before.map(|from| self.graph.name(from)));
            format!("{} {names}", self.graph.name(state))
        };
        let entries: Vec<String> = (0..count).map(entry).collect();
        format!("Predecessors: {}", entries.join(", "))
    }
}

fn showing(symptom: impl Into<Option<&'static Diagnosis>>) -> impl FnOnce(Breach) -> Flaw {
    |breach| Flaw::new(breach.promise, breach.detail, symptom)
}

/// From each state, the fewest moves to `goal`.
pub(super) fn moves_to(graph: &Graph, goal: usize) -> Vec<Cost> {
    shrink::without_costs(graph).costs_to(vec![(goal, 0)])
}

/// Predecessors are listed in the order of the states, which is shuffled.
fn with_twins(graph: &Graph) -> Graph {
    let mut space = graph.clone();
    for state in &graph.states {
        let twin = space.add_state();
        space.states[twin].name = format!("back({})", state.name);
    }
    let mut by_rank: Vec<usize> = (0..graph.len()).collect();
    by_rank.sort_by_key(|&state| graph.states[state].rank);
    for from in by_rank {
        for to in graph.children(from) {
            space.states[graph.len() + to].moves.push((from, 1));
        }
    }
    space
}

impl Case for TwoWay {
    type Answer = Run;

    fn input(&self) -> Vec<u8> {
        self.space.input(self.budget)
    }

    fn judge(&self, run: &Run) -> Judged {
        breach_in(self.inspect(run))
    }

    fn show(&self) -> String {
        if self.graph.len() > MOST_SHOWN {
            return self.graph.draw();
        }
        format!("{}\n{}", self.graph.draw(), self.show_predecessors())
    }

    fn show_answer(&self, run @ (trace, _): &Run) -> String {
        if trace.calls.len() <= self.budget {
            return path::show_run(&self.space, run, self.budget);
        }
        let expanded = self.space.names(&trace.calls);
        let budget = self.budget;
        format!("expanded {expanded}\nand was stopped after {budget} calls")
    }

    /// Which of several shortest paths is found is the search's own business.
    fn pinned(&self, (_, found): &Run) -> String {
        found.as_ref().map_or("no path".into(), |path| {
            let moves = words::count(path.len().saturating_sub(1), "move");
            format!("a path of {moves}")
        })
    }

    fn picture(&self, run: Option<&Run>) -> Option<Picture> {
        picture::of_run(self, run)
    }

    fn size(&self) -> usize {
        self.graph.len()
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        // The limit on expansions is fair only on the graphs that were built for it.
        if self.rules == Rules::Savings {
            return Box::new(std::iter::empty());
        }
        let graphs = shrink::smaller(&self.graph, self.goal);
        Box::new(graphs.map(|graph| TwoWay::new(graph, self.rules)))
    }

    fn mend(&self, outcome: &Outcome<Run>) -> Mended<Run> {
        mend::mend(self, outcome)
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        (self.goal == 0).then_some(START_NOT_TESTED)
    }

    /// The start and the goal are given, so a path of those two takes no work.
    fn is_idle(&self, (trace, found): &Run) -> bool {
        trace.calls.len() < 2 && found.as_ref().is_none_or(|path| path.len() <= 2)
    }

    fn symptom(&self, run: &Run) -> Option<&'static Diagnosis> {
        self.inspect(run).err()?.diagnosis
    }

    fn diagnose(&self, outcome: &Outcome<Run>, ctx: &CheckContext<'_>) -> Result<Diagnoses> {
        Ok(Vec::from_iter(diagnose::diagnose(self, outcome, ctx)?))
    }
}
