//! The order in which DFS or BFS inspects a small graph.

use crate::graph::{self, GOAL, name, names};
use crate::question::{Mistake, Question, Solution, Text, row, spaced};
use crate::rules::{Inspection, Rng, inspections};
use crate::typed;
use grader::picture::Picture;
use statespace::strategy::{Container, Pruning, Strategy};

/// A run that reaches the goal takes this many inspections.
const LENGTHS: std::ops::RangeInclusive<usize> = 5..=13;
/// How much of an endless run is asked for, and how much of it can be marked.
const ASKED: usize = 8;
const LIMIT: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Algorithm {
    Dfs,
    Bfs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Level {
    // The aliases are the spellings of `solve`.
    #[value(alias = "nothing")]
    None,
    Closed,
    #[value(alias = "open_and_closed")]
    OpenAndClosed,
}

pub(super) type Method = (Algorithm, Level);

/// The one method that may never reach the goal.
const UNPRUNED_DFS: Method = (Algorithm::Dfs, Level::None);

pub(super) const METHODS: [Method; 6] = [
    UNPRUNED_DFS,
    (Algorithm::Dfs, Level::Closed),
    (Algorithm::Dfs, Level::OpenAndClosed),
    (Algorithm::Bfs, Level::None),
    (Algorithm::Bfs, Level::Closed),
    (Algorithm::Bfs, Level::OpenAndClosed),
];

fn title((algorithm, level): Method) -> String {
    let algorithm = match algorithm {
        Algorithm::Dfs => "DFS",
        Algorithm::Bfs => "BFS",
    };
    match level {
        Level::None => format!("{algorithm} with no pruning"),
        Level::Closed => format!("{algorithm} pruned by Closed"),
        Level::OpenAndClosed => format!("{algorithm} pruned by Open and Closed"),
    }
}

pub(super) struct Order {
    pub(super) neighbours: Vec<Vec<usize>>,
    pub(super) method: Method,
}

impl Order {
    /// A graph on which no other method gives the same order.
    pub(super) fn random(rng: &mut Rng, method: Method) -> Order {
        loop {
            let neighbours = graph::random(rng);
            let question = Order { neighbours, method };
            let order = question.order(method);
            let is_endless = method == UNPRUNED_DFS && order.len() == LIMIT;
            if (LENGTHS.contains(&order.len()) || is_endless)
                && !question.neighbours[0].contains(&GOAL)
                && question.other_method(&order).is_none()
            {
                return question;
            }
        }
    }

    fn run(&self, (algorithm, level): Method) -> Vec<Inspection> {
        let strategy = Strategy {
            container: match algorithm {
                Algorithm::Dfs => Container::Stack,
                Algorithm::Bfs => Container::Queue,
            },
            pruning: match level {
                Level::None => Pruning::Nothing,
                Level::Closed => Pruning::Closed,
                Level::OpenAndClosed => Pruning::OpenAndClosed,
            },
            limit: LIMIT,
        };
        inspections(&self.neighbours, GOAL, strategy)
    }

    fn order(&self, method: Method) -> Vec<usize> {
        self.run(method).iter().map(|turn| turn.state).collect()
    }

    fn other_method(&self, order: &[usize]) -> Option<Method> {
        let mut others = METHODS.into_iter().filter(|&other| other != self.method);
        others.find(|&other| self.order(other) == order)
    }

    /// The states, and whether the answer says that they go on for ever.
    fn read(&self, answer: &str) -> Result<(Vec<usize>, bool), Mistake> {
        let lower = answer.to_lowercase();
        let goes_on = ["..", "…", "ever", "etc"]
            .iter()
            .any(|sign| lower.contains(sign));
        let mut words = typed::words(answer);
        words.retain(|word| word != "forever" && word != "etc");
        Ok((graph::read(&words, self.neighbours.len())?, goes_on))
    }

    fn first_fault(&self, listed: &[usize], goes_on: bool) -> Option<String> {
        let run = self.run(self.method);
        let is_endless = run.len() == LIMIT;
        let pairs = listed.iter().zip(&run);
        let right = pairs
            .take_while(|(state, turn)| **state == turn.state)
            .count();
        let Some(next) = run.get(right) else {
            let extra = listed.get(right).filter(|_| !is_endless)?;
            return Some(format!(
                "The search stops when it inspects G, and you go on to {}.",
                name(*extra)
            ));
        };
        // An endless run goes round from the first state that comes twice.
        let has_repeat = (1..right).any(|index| listed[..index].contains(&listed[index]));
        let is_enough = is_endless && (right >= ASKED || goes_on && has_repeat);
        let yours = match listed.get(right) {
            Some(&state) => format!(
                "Inspection {} is {}, not {}.",
                right + 1,
                name(next.state),
                name(state)
            ),
            None if is_enough => return None,
            None => format!(
                "You stop too soon: inspection {} is {}.",
                right + 1,
                name(next.state)
            ),
        };
        Some(match right.checked_sub(1).map(|last| &run[last]) {
            Some(last) => format!(
                "{yours} After {}, Open is [{}].",
                name(last.state),
                names(&last.open)
            ),
            None => format!("{yours} Open begins with the start alone."),
        })
    }
}

impl Question for Order {
    fn text(&self) -> Text {
        let end = match self.method.0 {
            Algorithm::Dfs => "front",
            Algorithm::Bfs => "back",
        };
        let added = match self.method.1 {
            Level::None => "all its neighbours",
            Level::Closed => "those of its neighbours that are not on Closed",
            Level::OpenAndClosed => "those of its neighbours that are on neither Open nor Closed",
        };
        let ending = if self.method == UNPRUNED_DFS {
            format!(" If it never reaches G, give the first {ASKED}.")
        } else {
            String::new()
        };
        Text {
            title: title(self.method),
            rules: format!(
                "Open begins with S. Each turn takes the first state off Open and inspects it, even if it has \
                 been inspected before. If it is G, the search stops. If not, it goes on Closed, and {added} \
                 go to the {end} of Open, keeping the order in which they are listed here."
            ),
            given: graph::lines(&self.neighbours),
            task: format!(
                "Give the states in the order in which they are inspected, from S to G.{ending}"
            ),
            form: "the letters, as in S A B G",
        }
    }

    fn picture(&self) -> Picture {
        graph::picture(&self.neighbours, |_, _| 1)
    }

    fn mark(&self, answer: &str) -> Result<(), Mistake> {
        let (listed, goes_on) = self.read(answer)?;
        let Some(fault) = self.first_fault(&listed, goes_on) else {
            return Ok(());
        };
        Err(Mistake::Wrong(match self.other_method(&listed) {
            Some(other) => format!("{fault} Yours is the order of {}.", title(other)),
            None => fault,
        }))
    }

    fn solution(&self) -> Solution {
        let mut run = self.run(self.method);
        let is_endless = run.len() == LIMIT;
        if is_endless {
            run.truncate(ASKED);
        }
        let mut table = vec![row(["Turn", "Inspect", "Open afterwards"])];
        for (index, turn) in run.iter().enumerate() {
            let open = match turn.state {
                GOAL => "stop: it is the goal".into(),
                _ => names(&turn.open),
            };
            table.push(vec![(index + 1).to_string(), name(turn.state).into(), open]);
        }
        let order = spaced(run.iter().map(|turn| name(turn.state)));
        Solution {
            answers: vec![order + if is_endless { " ... for ever" } else { "" }],
            method:
                "Write Open down after every turn. Its first state is the next to be inspected."
                    .into(),
            table,
        }
    }
}
