//! Calls each task on a case. This file is linked with student code, so it uses std alone.

use signpost_runner::graph::{Node, Space, State, Traced};
use signpost_runner::{answer, wire_struct};
use statespace::Problem;
use statespace::landscape::{Landscape, Proposal, Value};
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

/// A whole landscape. States are known by their index, which is also their order.
#[derive(Clone, Default, PartialEq)]
pub struct Terrain {
    /// The value of each state.
    pub values: Vec<Value>,
    /// The neighbours of each state, in the order in which they are listed.
    pub links: Vec<Vec<usize>>,
    /// Whether all states hash and print alike.
    pub masked: bool,
}

wire_struct!(Terrain {
    values,
    links,
    masked
});

/// What chance decides in one step of annealing, whichever state the code is at.
#[derive(Clone, Copy)]
pub struct Chance {
    /// The place of the proposed neighbour in its list, modulo the length of that list.
    pub pick: usize,
    /// As in a [`Proposal`].
    pub draw: f64,
    /// As in a [`Proposal`].
    pub temperature: f64,
}

wire_struct!(Chance {
    pick,
    draw,
    temperature
});

impl Chance {
    /// The one of `neighbours` that is proposed.
    pub fn among(&self, neighbours: &[usize]) -> Option<usize> {
        Some(neighbours[self.pick.checked_rem(neighbours.len())?])
    }
}

/// What the code asked for.
#[derive(Clone, Default)]
pub struct Trace {
    /// The state of each call of `neighbours`.
    pub expanded: Vec<usize>,
    /// The state of each call of `propose`.
    pub walk: Vec<usize>,
    /// How many starts it took from their iterator.
    pub dealt: usize,
}

wire_struct!(Trace {
    expanded,
    walk,
    dealt
});

/// How a state prints.
pub fn name(state: usize) -> String {
    match u8::try_from(state) {
        Ok(letter @ 0..26) => char::from(b'A' + letter).into(),
        _ => format!("n{state}"),
    }
}

/// The landscape, the starts, and how many calls of `neighbours` and `propose` the code may make.
type Setting = (Terrain, Vec<usize>, usize);

/// The landscape that student code is given.
pub struct Recorded {
    terrain: Terrain,
    nodes: Vec<Node>,
    budget: usize,
    trace: RefCell<Trace>,
}

/// Unwinds a search that has passed its budget.
struct Stopped;

impl Recorded {
    fn nodes(&self, states: &[usize]) -> Vec<Node> {
        let node = |&state: &usize| self.nodes[state].clone();
        states.iter().map(node).collect()
    }

    fn stop_if_over_budget(&self) {
        let trace = self.trace.borrow();
        if trace.expanded.len() + trace.walk.len() > self.budget {
            panic::resume_unwind(Box::new(Stopped));
        }
    }

    fn propose(&self, state: &Node, chances: &[Chance]) -> Option<Proposal<Node>> {
        let step = self.trace.borrow().walk.len();
        self.trace.borrow_mut().walk.push(state.index());
        self.stop_if_over_budget();
        let chance = chances.get(step)?;
        let neighbour = chance.among(&self.terrain.links[state.index()])?;
        Some(Proposal {
            neighbour: self.nodes[neighbour].clone(),
            draw: chance.draw,
            temperature: chance.temperature,
        })
    }
}

impl Landscape for Recorded {
    type State = Node;

    fn neighbours(&self, state: &Node) -> Vec<Node> {
        self.trace.borrow_mut().expanded.push(state.index());
        self.stop_if_over_budget();
        self.nodes(&self.terrain.links[state.index()])
    }

    fn value(&self, state: &Node) -> Value {
        self.terrain.values[state.index()]
    }
}

/// An opaque state for each index. Only a [`Traced`] makes those, so they come from a graph whose start
/// leads to every state.
fn opaque_states(terrain: &Terrain) -> Vec<Node> {
    let mut space = Space {
        states: Vec::new(),
        masked: terrain.masked,
        budget: 1,
    };
    for index in 0..terrain.values.len() {
        space.states.push(State {
            name: name(index),
            rank: index as u32,
            ..State::default()
        });
        space.states[0].moves.push((index, 1));
    }
    let (_, nodes) = Traced::run(space, |graph| graph.move_gen(&graph.start()));
    nodes.expect("one call is within the budget")
}

/// Runs `search` from the starts. There is no result if it had to be stopped.
fn run<T>(
    (terrain, starts, budget): Setting,
    search: impl FnOnce(&Rc<Recorded>, Vec<Node>) -> T,
) -> (Trace, Option<T>) {
    let landscape = Rc::new(Recorded {
        nodes: opaque_states(&terrain),
        terrain,
        budget,
        trace: RefCell::default(),
    });
    let starts = landscape.nodes(&starts);
    let result = match panic::catch_unwind(AssertUnwindSafe(|| search(&landscape, starts))) {
        Ok(result) => Some(result),
        Err(payload) if payload.is::<Stopped>() => None,
        Err(payload) => panic::resume_unwind(payload),
    };
    (landscape.trace.take(), result)
}

fn indices(nodes: &[Node]) -> Vec<usize> {
    nodes.iter().map(Node::index).collect()
}

type Starts = Box<dyn Iterator<Item = Node>>;
type Propose = Box<dyn FnMut(&Node) -> Option<Proposal<Node>>>;
type BeamSearch = fn(&Recorded, &[Node], usize) -> Vec<Vec<Node>>;

/// Gives the trace and the path.
pub fn hill_climb(input: &[u8], task: fn(&Recorded, Node, usize) -> Vec<Node>) -> Vec<u8> {
    answer(input, |(setting, sideways)| {
        run(setting, |landscape, starts| {
            indices(&task(landscape, starts[0].clone(), sideways))
        })
    })
}

/// Gives the trace and the best end.
pub fn restarts(
    input: &[u8],
    task: fn(&Recorded, Starts, usize, Value) -> Option<Node>,
) -> Vec<u8> {
    answer(input, |(setting, sideways, target)| {
        run(setting, |landscape, starts| {
            let dealer = Rc::clone(landscape);
            let mut starts = starts.into_iter();
            let deal = std::iter::from_fn(move || {
                let start = starts.next()?;
                dealer.trace.borrow_mut().dealt += 1;
                Some(start)
            });
            task(landscape, Box::new(deal), sideways, target).map(|end| end.index())
        })
    })
}

/// Gives the trace and the beams.
pub fn beam_search(input: &[u8], task: BeamSearch) -> Vec<u8> {
    answer(input, |(setting, width)| {
        run(setting, |landscape, starts| {
            let beams = task(landscape, &starts, width);
            beams.iter().map(|beam| indices(beam)).collect::<Vec<_>>()
        })
    })
}

/// Gives the trace and the best state.
pub fn anneal(input: &[u8], task: fn(&Recorded, Node, Propose) -> Node) -> Vec<u8> {
    answer(input, |(setting, chances): (Setting, Vec<Chance>)| {
        run(setting, |landscape, starts| {
            let proposer = Rc::clone(landscape);
            let propose = move |state: &Node| proposer.propose(state, &chances);
            task(landscape, starts[0].clone(), Box::new(propose)).index()
        })
    })
}
