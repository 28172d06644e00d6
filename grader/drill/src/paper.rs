//! From a seed to the questions of each paper.

use crate::ac3::Ac3;
use crate::alpha_beta::AlphaBeta;
use crate::costs::{Costs, Form};
use crate::heuristic::{Estimate, RULES};
use crate::movegen::MoveGen;
use crate::order::{Algorithm, Level, METHODS, Order};
use crate::path::ShortestPath;
use crate::question::{Question, Text};
use crate::rounds::Rounds;
use crate::rules::Rng;
use grader::{Error, Result};
use std::collections::BTreeSet;

/// How often a question or a paper is drawn again because it has been set already.
const TRIES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Kind {
    /// MoveGen of a state of the jugs
    Movegen,
    /// A shortest path between two states of the jugs, and its moves
    Path,
    /// The order in which DFS or BFS inspects a graph
    Order,
    /// A heuristic's value on a state of the blocks world
    Heuristic,
    /// The rounds of DFID on a graph, and its path
    Dfid,
    /// The order of uniform-cost search on a graph, and its path
    #[value(name = "uniform_cost", alias = "uniform-cost")]
    UniformCost,
    /// The order of A* on a graph, and its path
    Astar,
    /// The leaves that alpha-beta reads in a game tree, and the root's value
    #[value(name = "alpha_beta", alias = "alpha-beta")]
    AlphaBeta,
    /// The domains that AC-3 leaves
    #[value(alias = "ac-3")]
    Ac3,
}

/// Printed keys depend on this list, so no kind may join it.
pub(super) const DEFAULT_KINDS: [Kind; 4] =
    [Kind::Movegen, Kind::Path, Kind::Order, Kind::Heuristic];

/// What all the papers of one sitting share.
pub(super) struct Plan {
    pub(super) seed: u64,
    /// They take turns.
    pub(super) kinds: Vec<Kind>,
    pub(super) questions: usize,
    pub(super) algorithm: Option<Algorithm>,
    pub(super) pruning: Option<Level>,
}

pub(super) struct Paper {
    /// With the plan, it decides the questions.
    pub(super) code: String,
    pub(super) questions: Vec<Box<dyn Question>>,
}

impl Paper {
    fn texts(&self) -> Vec<Text> {
        self.questions
            .iter()
            .map(|question| question.text())
            .collect()
    }
}

impl Plan {
    pub(super) fn paper(&self, code: &str) -> Paper {
        let mut paper = Paper {
            code: code.to_owned(),
            questions: Vec::new(),
        };
        let mut asked = BTreeSet::new();
        for (index, &kind) in self.kinds.iter().cycle().take(self.questions).enumerate() {
            let earlier = self.kinds.iter().cycle().take(index);
            let nth = earlier.filter(|&&other| other == kind).count();
            let mut rng = Rng::new(&format!("drill {index} of {code}"), Some(self.seed));
            let mut drawn = (0..TRIES).map(|_| self.question(kind, nth, &mut rng));
            let fresh = drawn.find(|question| asked.insert(question.text()));
            paper
                .questions
                .push(fresh.unwrap_or_else(|| self.question(kind, nth, &mut rng)));
        }
        paper
    }

    /// A paper for each of `ids`, no two alike. A paper's code is its id, with a `+` for each clash.
    pub(super) fn papers<'a>(&self, ids: impl Iterator<Item = &'a str>) -> Result<Vec<Paper>> {
        let mut set = BTreeSet::new();
        let fresh = |id: &str| {
            let mut drawn =
                (0..TRIES).map(|tries| self.paper(&(id.to_owned() + &"+".repeat(tries))));
            drawn.find(|paper| set.insert(paper.texts())).ok_or_else(|| {
                Error::Input("there are too few questions to make every paper different. Raise --questions".into())
            })
        };
        ids.map(fresh).collect()
    }

    /// The `nth` question of its kind.
    fn question(&self, kind: Kind, nth: usize, rng: &mut Rng) -> Box<dyn Question> {
        match kind {
            Kind::Movegen => Box::new(MoveGen::random(rng, nth % 3 == 2)),
            Kind::Path => Box::new(ShortestPath::random(rng, 3 + nth % 2)),
            Kind::Order => {
                let methods = METHODS.into_iter().filter(|&(algorithm, level)| {
                    self.algorithm.is_none_or(|chosen| chosen == algorithm)
                        && self.pruning.is_none_or(|chosen| chosen == level)
                });
                Box::new(Order::random(rng, self.in_turn(methods, nth)))
            }
            Kind::Heuristic => Box::new(Estimate::random(rng, self.in_turn(RULES, nth))),
            Kind::Dfid => Box::new(Rounds::random(rng)),
            Kind::UniformCost => Box::new(Costs::random(rng, Form::UniformCost)),
            Kind::Astar => Box::new(Costs::random(
                rng,
                [Form::Consistent, Form::Reopening][nth % 2],
            )),
            Kind::AlphaBeta => Box::new(AlphaBeta::random(rng, self.in_turn([false, true], nth))),
            Kind::Ac3 => Box::new(Ac3::random(rng, 3 + nth % 2)),
        }
    }

    /// The forms of a question take turns in an order that the seed alone decides, so that every paper
    /// of a sitting asks the same things.
    fn in_turn<T: Copy>(&self, forms: impl IntoIterator<Item = T>, nth: usize) -> T {
        let forms = Rng::new("drill forms", Some(self.seed)).shuffled(forms);
        forms[nth % forms.len()]
    }
}
