//! Whether a list of expansions is a legal run of a search, under any tie-break.

use crate::instance::Instance;
use crate::packed::{Packed, Set};
use crate::relaxation::Combine;
use judge::Breach;
use statespace::Cost;
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// A heuristic that a planner might use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Estimate {
    Zero,
    FalseGoals,
    Costs(Combine),
    RelaxedPlan,
}

impl Estimate {
    /// The values that it may have. `None` at a dead end, which any planner is free to drop.
    fn of(self, packed: &Packed, state: Set) -> Option<RangeInclusive<Cost>> {
        let if_alive = |value| packed.estimate(state, Combine::Maximum).map(|_| value);
        let value = match self {
            Estimate::Zero => if_alive(0),
            Estimate::FalseGoals => if_alive((packed.goal & !state).count_ones().into()),
            Estimate::Costs(combine) => packed.estimate(state, combine),
            Estimate::RelaxedPlan => return packed.relaxed_lengths(state),
        };
        value.map(|value| value..=value)
    }
}

/// How a search chooses from Open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    AStar(Estimate),
    BestFirst(Estimate),
    NewestFirst,
}

/// When a search may expand a dead end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DeadEnds {
    Last,
    AnyTime,
}

/// A state that has been generated.
struct Node {
    state: Set,
    g: Cost,
    h: Option<RangeInclusive<Cost>>,
    /// The number of expansions before it was generated for the first time, and for the last.
    generated: [Cost; 2],
    is_open: bool,
}

/// Open and Closed, as the reported expansions leave them.
pub(super) struct Replay<'a> {
    instance: &'a Instance,
    order: Order,
    dead_ends: DeadEnds,
    nodes: Vec<Node>,
    indexes: HashMap<Set, usize>,
    expansions: Cost,
}

impl<'a> Replay<'a> {
    pub fn new(instance: &'a Instance, order: Order, dead_ends: DeadEnds) -> Replay<'a> {
        let mut replay = Replay {
            instance,
            order,
            dead_ends,
            nodes: Vec::new(),
            indexes: HashMap::new(),
            expansions: 0,
        };
        replay.generate(instance.packed.start, 0);
        replay
    }

    /// Only a state's first expansion is judged. A goal stays on Open, so nothing worse may follow it.
    pub fn expand(&mut self, state: Set) -> Result<(), Breach> {
        let index = self.choose(state, "You reported")?;
        let packed = &self.instance.packed;
        self.nodes[index].is_open = packed.is_goal(state);
        self.expansions += 1;
        for child in packed.children(state) {
            self.generate(child, self.nodes[index].g + 1);
        }
        Ok(())
    }

    /// The search may end at the `goal` that it could take next, or with none when only dead ends are left.
    pub fn end(&self, goal: Option<Set>) -> Result<(), Breach> {
        if let Some(goal) = goal {
            return self.choose(goal, "Your plan ends at").map(drop);
        }
        self.best_waiting().map_or(Ok(()), |node| {
            Err(Breach {
                promise: "The search gives up only when every state that is left is a dead end.",
                detail: format!("You never reported {}.", self.show(node)),
            })
        })
    }

    /// The index of `state`, if the search may take it now. `taken` says how it was taken.
    fn choose(&self, state: Set, taken: &str) -> Result<usize, Breach> {
        let &index = self.indexes.get(&state).ok_or_else(|| Breach {
            promise: "The search reports each state that it expands, and begins with the start.",
            detail: format!(
                "{taken} {}, but no state that you reported earlier leads there.",
                self.instance.show_set(state)
            ),
        })?;
        let node = &self.nodes[index];
        let is_better = |other: &&Node| match (self.priority(other), self.priority(node)) {
            (Some(other), Some(own)) => other.end() < own.start(),
            _ => self.dead_ends == DeadEnds::Last,
        };
        let rival = node.is_open.then(|| self.best_waiting().filter(is_better));
        let Some(rival) = rival.flatten() else {
            return Ok(index);
        };
        Err(Breach {
            promise: match self.order {
                Order::AStar(_) => {
                    "The search always takes a state with the least g + h, where h is h_max."
                }
                _ => {
                    "The search always takes a state with the least h, where h is the length of its relaxed plan."
                }
            },
            detail: format!(
                "{taken} {} while {} was waiting.",
                self.show(node),
                self.show(rival)
            ),
        })
    }

    /// The state on Open whose priority is surest to be low, unless only dead ends are there.
    fn best_waiting(&self) -> Option<&Node> {
        let open = self.nodes.iter().filter(|node| node.is_open);
        let ranked = open.filter_map(|node| Some((*self.priority(node)?.end(), node)));
        Some(ranked.min_by_key(|&(priority, _)| priority)?.1)
    }

    fn priority(&self, node: &Node) -> Option<RangeInclusive<Cost>> {
        let h = node.h.clone()?;
        let [first, last] = node.generated;
        Some(match self.order {
            Order::AStar(_) => node.g + h.start()..=node.g + h.end(),
            Order::BestFirst(_) => h,
            Order::NewestFirst => self.expansions - last..=self.expansions - first,
        })
    }

    fn generate(&mut self, state: Set, g: Cost) {
        let index = *self.indexes.entry(state).or_insert(self.nodes.len());
        if let Some(node) = self.nodes.get_mut(index) {
            node.g = node.g.min(g);
            node.generated[1] = self.expansions;
            return;
        }
        let estimate = match self.order {
            Order::AStar(estimate) | Order::BestFirst(estimate) => estimate,
            Order::NewestFirst => Estimate::Zero,
        };
        self.nodes.push(Node {
            state,
            g,
            h: estimate.of(&self.instance.packed, state),
            generated: [self.expansions; 2],
            is_open: true,
        });
    }

    /// "{a, b} (g = 1, h = 2)".
    fn show(&self, node: &Node) -> String {
        let values = match (&node.h, self.order) {
            (None, _) => "a dead end".into(),
            (Some(h), Order::AStar(_)) => format!("g = {}, h = {}", node.g, h.start()),
            (Some(h), _) if h.start() == h.end() => format!("h = {}", h.start()),
            (Some(h), _) => format!("h is at least {} and at most {}", h.start(), h.end()),
        };
        format!("{} ({values})", self.instance.show_set(node.state))
    }
}
