//! A graph from the judge, offered to a search as a [`Problem`] that records its calls.

use crate::serve::attach_trace;
use crate::wire::encode;
use crate::{memory, wire_struct};
use statespace::{Cost, Problem};
use std::cell::RefCell;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{PoisonError, RwLock};

/// One state of a graph. States are known by their index, and state 0 is the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// How the state prints.
    pub name: String,
    /// Its position in the order that `Ord` gives. No two states share one.
    pub rank: u32,
    /// Whether it passes the goal test.
    pub goal: bool,
    /// The heuristic's value.
    pub h: Cost,
    /// Where each move leads and what it costs, in `move_gen` order.
    pub moves: Vec<(usize, Cost)>,
}

wire_struct!(State {
    name,
    rank,
    goal,
    h,
    moves
});

/// A case for a search.
#[derive(Debug)]
pub struct Space {
    /// The graph.
    pub states: Vec<State>,
    /// Whether all states hash and print alike, so that only `==` and `<` tell them apart.
    pub masked: bool,
    /// How many calls of `move_gen` the search may make.
    pub budget: usize,
}

wire_struct!(Space {
    states,
    masked,
    budget
});

/// What a search asked of the problem.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// The state of each `move_gen` call, in order. One more than the budget, if that ran out.
    pub calls: Vec<usize>,
    /// The pair of states, if the search asked for the cost of something that is not a move.
    pub bad_cost: Option<(usize, usize)>,
}

wire_struct!(Trace { calls, bad_cost });

/// A state as student code sees it. It has the traits that [`Problem`] promises and no others.
#[derive(Clone)]
pub struct Node {
    #[cfg(feature = "debugger")]
    #[expect(dead_code, reason = "a debugger reads it")]
    name: &'static str,
    rank: u32,
    index: u16,
    masked: bool,
}

/// The current case's names. They are kept apart so that a [`Node`] stays small.
static NAMES: RwLock<Vec<String>> = RwLock::new(Vec::new());

impl Node {
    /// The state's index in its [`Space`].
    pub fn index(&self) -> usize {
        usize::from(self.index)
    }
}

impl PartialEq for Node {
    #[inline]
    fn eq(&self, other: &Node) -> bool {
        self.rank == other.rank
    }
}

impl Eq for Node {}

impl PartialOrd for Node {
    #[inline]
    fn partial_cmp(&self, other: &Node) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Node {
    #[inline]
    fn cmp(&self, other: &Node) -> Ordering {
        self.rank.cmp(&other.rank)
    }
}

impl Hash for Node {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(if self.masked { 0 } else { self.rank });
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = NAMES.read().unwrap_or_else(PoisonError::into_inner);
        let name = names.get(self.index()).filter(|_| !self.masked);
        f.write_str(name.map_or("?", String::as_str))
    }
}

/// The problem that a search is given.
pub struct Traced {
    space: Space,
    trace: RefCell<Trace>,
}

/// Unwinds a search that has broken a rule. The trace says which.
struct Stopped;

impl Traced {
    /// Runs `search` on `space`. There is no result if the search had to be stopped.
    pub fn run<T>(mut space: Space, search: impl FnOnce(&Traced) -> T) -> (Trace, Option<T>) {
        let names = space
            .states
            .iter_mut()
            .map(|state| std::mem::take(&mut state.name));
        *NAMES.write().unwrap_or_else(PoisonError::into_inner) = names.collect();
        let problem = Traced {
            space,
            trace: RefCell::default(),
        };
        let ending = panic::catch_unwind(AssertUnwindSafe(|| search(&problem)));
        memory::allow_growth(usize::MAX);
        let result = match ending {
            Ok(result) => Some(result),
            Err(payload) if payload.is::<Stopped>() => None,
            Err(payload) => {
                attach_trace(encode(&*problem.trace.borrow()));
                panic::resume_unwind(payload)
            }
        };
        (problem.trace.into_inner(), result)
    }

    /// The case's heuristic. It is boxed so that a signature with `&dyn Fn` or `fn` does not fit.
    pub fn heuristic(&self) -> Heuristic {
        let values: Vec<Cost> = self.space.states.iter().map(|state| state.h).collect();
        Box::new(move |node| values[node.index()])
    }

    /// How many bytes a list may gain between two calls of `move_gen`. There is room for a table
    /// with a cost for each pair of states.
    fn growth_between_calls(&self) -> usize {
        (4 << 20) + 8 * self.space.states.len().pow(2)
    }

    fn node(&self, index: usize) -> Node {
        Node {
            #[cfg(feature = "debugger")]
            name: NAMES
                .read()
                .map_or("?", |names| names[index].clone().leak()),
            rank: self.space.states[index].rank,
            index: u16::try_from(index).expect("a graph has at most 65,536 states"),
            masked: self.space.masked,
        }
    }
}

/// The `h` that an informed search is given.
pub type Heuristic = Box<dyn Fn(&Node) -> Cost>;

impl Problem for Traced {
    type State = Node;

    fn start(&self) -> Node {
        self.node(0)
    }

    fn move_gen(&self, state: &Node) -> Vec<Node> {
        let calls = &mut self.trace.borrow_mut().calls;
        calls.push(state.index());
        if calls.len() > self.space.budget {
            panic::resume_unwind(Box::new(Stopped));
        }
        memory::allow_growth(self.growth_between_calls());
        let moves = &self.space.states[state.index()].moves;
        moves.iter().map(|&(to, _)| self.node(to)).collect()
    }

    fn goal_test(&self, state: &Node) -> bool {
        self.space.states[state.index()].goal
    }

    fn cost(&self, from: &Node, to: &Node) -> Cost {
        let moves = &self.space.states[from.index()].moves;
        if let Some(&(_, cost)) = moves.iter().find(|&&(next, _)| next == to.index()) {
            return cost;
        }
        self.trace.borrow_mut().bad_cost = Some((from.index(), to.index()));
        panic::resume_unwind(Box::new(Stopped))
    }
}
