//! One graph and one strategy, put to `search`.

use super::{diagnose, picture, replay};
use crate::Result;
use crate::checks::graph::Graph;
use crate::judge::{Breach, Case, Diagnoses, Lab, Outcome, Smaller, require};
use crate::picture::Picture;
use signpost_runner::graph::Space;
use signpost_runner::metered::Meter;
use signpost_runner::wire::encode;
use statespace::Cost;
use statespace::strategy::{self, Container, Strategy};

/// What a search returned, with each state as its index.
pub(super) type Returned = strategy::Outcome<usize>;

/// The work that a search did, and what it returned unless it had to be stopped.
pub(super) type Run = (Meter, Option<Returned>);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Priority {
    G,
    H,
    Sum,
}

impl Priority {
    /// The weights of g and of h.
    pub(super) fn weights(self) -> (Cost, Cost) {
        match self {
            Priority::G => (1, 0),
            Priority::H => (0, 1),
            Priority::Sum => (1, 1),
        }
    }
}

/// Room to call `move_gen` four times for each of `removals`, as code may that prints its work.
pub(super) fn budget(removals: usize) -> usize {
    4 * removals + 10
}

pub(super) fn show_strategy(strategy: Strategy) -> String {
    let limit = match strategy.limit {
        usize::MAX => "usize::MAX".into(),
        limit => limit.to_string(),
    };
    format!(
        "container {:?}, pruning {:?}, limit {limit}",
        strategy.container, strategy.pruning
    )
}

#[derive(Clone)]
pub(crate) struct Setup {
    pub(super) graph: Graph,
    pub(super) strategy: Strategy,
    pub(super) priority: Priority,
    /// Whether `operations` and `largest` are judged too.
    is_counted: bool,
}

impl Setup {
    pub(crate) fn new(graph: Graph, strategy: Strategy, priority: Priority) -> Setup {
        Setup {
            graph,
            strategy,
            priority,
            is_counted: false,
        }
    }

    pub(super) fn counted(self) -> Setup {
        Setup {
            is_counted: true,
            ..self
        }
    }

    /// A search with no limit prunes fully, and so removes each state at most once.
    fn budget(&self) -> usize {
        budget(self.strategy.limit.min(10 * self.graph.len() + 400))
    }
}

impl Case for Setup {
    type Answer = Run;

    fn input(&self) -> Vec<u8> {
        let space = Space {
            states: self.graph.states.clone(),
            masked: self.graph.masked,
            budget: self.budget(),
        };
        encode(&(space, None::<u64>, self.strategy, self.priority.weights()))
    }

    fn judge(&self, (_, returned): &Run) -> std::result::Result<(), Breach> {
        let returned = returned.as_ref().ok_or_else(|| Breach {
            promise: "The search stops at a goal, when Open is empty, or at the limit.",
            detail: format!(
                "It was still going after {} calls of move_gen.",
                self.budget()
            ),
        })?;
        let counts = replay::judge(self, returned)?;
        if !self.is_counted {
            return Ok(());
        }
        require(
            returned.operations == counts.insertions + returned.inspected.len(),
            "`operations` is the insertions into Open plus the removals from it.",
            || {
                format!(
                    "This run inserts {} and removes {}.",
                    counts.insertions,
                    returned.inspected.len()
                )
            },
        )?;
        require(
            returned.largest == counts.largest,
            "`largest` is the most entries that Open held at one time.",
            || format!("In this run that is {}.", counts.largest),
        )
    }

    fn show(&self) -> String {
        let priority = match (self.strategy.container, self.priority) {
            (Container::Stack | Container::Queue, _) => "",
            (_, Priority::G) => ", priority g",
            (_, Priority::H) => ", priority h",
            (_, Priority::Sum) => ", priority g + h",
        };
        format!(
            "{}\n{}{priority}",
            self.graph.draw(),
            show_strategy(self.strategy)
        )
    }

    fn show_answer(&self, run: &Run) -> String {
        match &run.1 {
            Some(returned) if self.is_counted => {
                format!(
                    "{}, with operations = {} and largest = {}",
                    self.pinned(run),
                    returned.operations,
                    returned.largest
                )
            }
            _ => self.pinned(run),
        }
    }

    fn pinned(&self, (_, returned): &Run) -> String {
        let Some(returned) = returned else {
            return "had to be stopped".into();
        };
        let path = returned
            .path
            .as_ref()
            .map(|path| format!("the path [{}]", self.graph.names(path)));
        let inspected = self.graph.names(&returned.inspected);
        format!(
            "inspected [{inspected}] and returned {}",
            path.as_deref().unwrap_or("no path")
        )
    }

    fn picture(&self, run: Option<&Run>) -> Option<Picture> {
        picture::of_run(self, run)
    }

    fn size(&self) -> usize {
        self.graph.len()
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        let limit = self.strategy.limit;
        let limits = [limit / 2, limit.saturating_sub(1)]
            .into_iter()
            .filter(move |&lower| lower < limit && limit != usize::MAX);
        let sooner = limits.map(|limit| Setup {
            strategy: Strategy {
                limit,
                ..self.strategy
            },
            ..self.clone()
        });
        Box::new(
            self.graph
                .smaller()
                .map(|graph| Setup { graph, ..*self })
                .chain(sooner),
        )
    }

    fn diagnose(&self, _: &Outcome<Run>, lab: &Lab<'_>) -> Result<Diagnoses> {
        diagnose::diagnose(lab)
    }
}
