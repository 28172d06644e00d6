//! Records a search for `replay`, through the problem that it is given. `solve` uses none of this.
//!
//! Each call of `move_gen` is sent at once, so whatever ends the process, the run so far is known.

use crate::Job;
use crate::answer::Sendable;
use signpost_runner::wire::{Wire, encode};
use signpost_runner::wire_struct;
use statespace::{Cost, Problem};
use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};

/// The number of the job that asks for the whole space instead of a search.
pub const SURVEY: usize = 1;

/// Recording stops once this many moves have been listed, however few steps that took.
pub const MOST_MOVES: usize = 1_000_000;

/// A state's encoded form, which crosses as one piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Encoded(pub Vec<u8>);

impl Wire for Encoded {
    fn put(&self, out: &mut Vec<u8>) {
        self.0.len().put(out);
        out.extend(&self.0);
    }
    fn take(bytes: &mut &[u8]) -> Option<Encoded> {
        let length = usize::take(bytes)?;
        Some(Encoded(bytes.split_off(..length)?.to_vec()))
    }
}

/// The note that listed a copy of a state, and its place in that list. The start has none.
pub type Source = Option<(usize, usize)>;

/// One call of `move_gen`. States are numbered from 0, in the order in which they are met.
#[derive(Debug)]
pub struct Note {
    /// The states that no earlier note has met, each with its `h`.
    pub met: Vec<(Encoded, Cost)>,
    /// The state that was expanded.
    pub state: usize,
    /// Where this very copy of it came from.
    pub source: Source,
    /// The states that were listed, each with the cost of the move.
    pub moves: Vec<(usize, Cost)>,
    /// Only a survey asks this.
    pub is_goal: bool,
}

wire_struct!(Note {
    met,
    state,
    source,
    moves,
    is_goal
});

/// A state that remembers which call listed it. To a search it is just the state.
#[derive(Clone)]
pub struct Tagged<S> {
    state: S,
    source: Source,
}

impl<S: Eq> Eq for Tagged<S> {}

impl<S: PartialEq> PartialEq for Tagged<S> {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl<S: Ord> PartialOrd for Tagged<S> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<S: Ord> Ord for Tagged<S> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.state.cmp(&other.state)
    }
}

impl<S: Hash> Hash for Tagged<S> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}

impl<S: fmt::Debug> fmt::Debug for Tagged<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.state.fmt(f)
    }
}

impl<S: Sendable> Sendable for Tagged<S> {
    type Sent = S::Sent;
    fn sent(&self) -> S::Sent {
        self.state.sent()
    }
}

struct Log<S> {
    numbers: HashMap<S, usize>,
    states: Vec<S>,
    notes: usize,
    moves: usize,
}

/// A problem that reports its first expansions.
pub struct Recorder<'a, P: Problem, H> {
    job: &'a Job,
    problem: &'a P,
    h: H,
    most_notes: usize,
    log: RefCell<Log<P::State>>,
}

impl<'a, P: Problem<State: Sendable>, H: Fn(&P::State) -> Cost> Recorder<'a, P, H> {
    /// After `most_notes` expansions, the search goes on unrecorded.
    pub fn new(job: &'a Job, problem: &'a P, h: H, most_notes: usize) -> Self {
        let log = RefCell::new(Log {
            numbers: HashMap::new(),
            states: Vec::new(),
            notes: 0,
            moves: 0,
        });
        Recorder {
            job,
            problem,
            h,
            most_notes,
            log,
        }
    }

    /// The heuristic, for the states that this problem gives out.
    pub fn estimate(&self) -> impl Fn(&Tagged<P::State>) -> Cost {
        |tagged| (self.h)(&tagged.state)
    }

    /// Whether this is the job that [`survey`](Self::survey) answers.
    pub fn is_survey(&self) -> bool {
        self.job.number == SURVEY
    }

    /// Sends a note on every state that is met, and answers whether there were at most `most`.
    pub fn survey(&self, most: usize) -> Vec<u8> {
        let mut next = Some(self.problem.start());
        while let Some(state) = next {
            let children = self.problem.move_gen(&state);
            let sent = self.note(&state, None, &children, self.problem.goal_test(&state));
            let states = &self.log.borrow().states;
            match sent {
                Some(note) if states.len() <= most => next = states.get(note + 1).cloned(),
                _ => return encode(&false),
            }
        }
        encode(&true)
    }

    /// Sends a note and gives its number, unless the log is full.
    fn note(
        &self,
        state: &P::State,
        source: Source,
        children: &[P::State],
        is_goal: bool,
    ) -> Option<usize> {
        let log = &mut *self.log.borrow_mut();
        if log.notes == self.most_notes || log.moves >= MOST_MOVES {
            return None;
        }
        let mut met = Vec::new();
        let mut number = |state: &P::State| {
            *log.numbers.entry(state.clone()).or_insert_with(|| {
                met.push((Encoded(encode(&state.sent())), (self.h)(state)));
                log.states.push(state.clone());
                log.states.len() - 1
            })
        };
        let expanded = number(state);
        let priced = |child| (number(child), self.problem.cost(state, child));
        let moves = children.iter().map(priced).collect();
        let note = Note {
            met,
            state: expanded,
            source,
            moves,
            is_goal,
        };
        crate::serve::send_news(self.job, &encode(&note));
        log.moves += children.len();
        log.notes += 1;
        Some(log.notes - 1)
    }
}

impl<P: Problem<State: Sendable>, H: Fn(&P::State) -> Cost> Problem for Recorder<'_, P, H> {
    type State = Tagged<P::State>;

    fn start(&self) -> Self::State {
        let (state, source) = (self.problem.start(), None);
        Tagged { state, source }
    }

    fn move_gen(&self, tagged: &Self::State) -> Vec<Self::State> {
        let children = self.problem.move_gen(&tagged.state);
        let note = self.note(&tagged.state, tagged.source, &children, false);
        let tag = |(place, state)| Tagged {
            state,
            source: note.map(|note| (note, place)),
        };
        children.into_iter().enumerate().map(tag).collect()
    }

    fn goal_test(&self, tagged: &Self::State) -> bool {
        self.problem.goal_test(&tagged.state)
    }

    fn cost(&self, from: &Self::State, to: &Self::State) -> Cost {
        self.problem.cost(&from.state, &to.state)
    }
}
