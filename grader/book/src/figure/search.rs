//! The data of a `search` figure, which `web/book-search.js` draws.

use super::algorithm::Algorithm;
use super::run::{Node, Outcome, Run};
use super::{Fault, notation, words};
use kit::graph::Graph;
use pages::{Edge, Map};
use serde::Serialize;
use statespace::Cost;

/// Nobody would follow more by hand, and a search with rounds can take very many.
const MOST_STEPS: usize = 200;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Search {
    pub(super) title: &'static str,
    has_rounds: bool,
    map: Map,
    goals: Vec<usize>,
    /// The beginning, and then one for each node that is taken.
    pub(super) steps: Vec<Step>,
}

/// How things stand at one moment. States are known by their index.
#[derive(Serialize)]
pub(super) struct Step {
    /// What has just happened.
    pub(super) caption: String,
    current: Option<usize>,
    /// The same, unless that node was a goal or was cut off.
    expanded: Option<usize>,
    /// The next to leave is first. Each has a few words on what decides its turn.
    pub(super) open: Vec<(usize, String)>,
    /// In a search with rounds, this is the current path.
    pub(super) closed: Vec<usize>,
    bound: Option<Cost>,
    /// For each state, what is written under it.
    notes: Vec<String>,
    /// The path that the search returns, once it has.
    pub(super) path: Vec<usize>,
    /// For each state, what a reader who chooses it is told. It is empty when the search is over.
    pub(super) replies: Vec<Reply>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", content = "words", rename_all = "camelCase")]
pub(super) enum Reply {
    Right,
    /// It would be a legal choice, but the figure takes another.
    Tie(String),
    Wrong(String),
}

impl Search {
    pub(super) fn read(name: &str, body: &str) -> Result<Search, Fault> {
        let algorithm = Algorithm::named(name)?;
        let graph = notation::read(body)?;
        Ok(Search {
            title: algorithm.title(),
            has_rounds: algorithm.has_rounds(),
            map: map(&graph, algorithm),
            goals: graph.goals().collect(),
            steps: steps(Run::new(&graph, algorithm))?,
        })
    }
}

fn map(graph: &Graph, algorithm: Algorithm) -> Map {
    let has_costs = algorithm.uses_g() || words::has_costs(graph);
    let names: Vec<String> = graph.states.iter().map(|it| it.name.clone()).collect();
    let mut edges = Vec::new();
    for (from, state) in graph.states.iter().enumerate() {
        edges.extend(state.moves.iter().map(|&(to, cost)| Edge {
            from,
            to,
            label: has_costs.then(|| cost.to_string()),
        }));
    }
    Map::in_rings(&names, &edges, 0)
}

fn steps(mut run: Run) -> Result<Vec<Step>, Fault> {
    let mut steps = vec![Step::new(&run, None, words::beginning(&run))];
    while let Some(node) = run.waiting().first().copied() {
        if steps.len() > MOST_STEPS {
            let cause =
                format!("the search takes more than {MOST_STEPS} steps. Use a smaller graph");
            return Err(Fault::of_block(cause));
        }
        let outcome = run.take(&node);
        let caption = words::step(&run, &node, &outcome);
        let mut step = Step::new(&run, Some(node), caption);
        if let Outcome::Expanded(_) = outcome {
            step.expanded = step.current;
        }
        if let Outcome::Goal = outcome {
            step.path = states(&run.lineage(&node));
            step.replies.clear();
            steps.push(step);
            break;
        }
        if step.open.is_empty() {
            if let Some(next) = run.next_round() {
                run = next;
                step = Step::new(&run, None, step.caption + &words::new_round(&run));
            } else {
                step.caption += words::no_path(&run);
            }
        }
        steps.push(step);
    }
    Ok(steps)
}

impl Step {
    fn new(run: &Run, current: Option<Node>, caption: String) -> Step {
        let (waiting, has_rounds) = (run.waiting(), run.algorithm.has_rounds());
        let closed: Vec<Node> = if has_rounds {
            current.iter().flat_map(|node| run.lineage(node)).collect()
        } else {
            let is_latest = |node: &Node| run.latest(node.state).is_some_and(|it| it.id == node.id);
            run.taken().into_iter().filter(is_latest).collect()
        };
        let note = |state| {
            let node = closed.iter().chain(&waiting).find(|it| it.state == state);
            words::note(run, state, node)
        };
        let reply = |state| Some(words::reply(run, state, waiting.first()?, &closed));
        let entry = |node: &Node| (node.state, words::entry(run, node));
        Step {
            caption,
            current: current.map(|node| node.state),
            expanded: None,
            open: waiting.iter().map(entry).collect(),
            closed: states(&closed),
            bound: has_rounds.then_some(run.bound),
            notes: (0..run.graph.len()).map(note).collect(),
            path: Vec::new(),
            replies: (0..run.graph.len()).map_while(reply).collect(),
        }
    }
}

fn states(nodes: &[Node]) -> Vec<usize> {
    nodes.iter().map(|node| node.state).collect()
}
