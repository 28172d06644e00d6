//! Calls each task on a case. This file is linked with student code, so it uses std alone.
//!
//! A case is a list of states, a budget of calls, and a number that shuffles the order of the states.

use signpost_runner::wire::Wire;
use signpost_runner::{answer, wire_struct};
use statespace::game::{Game, Score, Turn};
use std::cell::{Cell, RefCell};
use std::fmt;
use std::panic::{self, AssertUnwindSafe};

type Choose = fn(&Recorded, &State) -> (Score, Option<State>);

/// Gives the [`Run`].
pub fn minimax(input: &[u8], task: Choose) -> Vec<u8> {
    record(input, &|game, root| {
        let (value, best) = task(game, root);
        (value.into(), best.map(|state| state.index()))
    })
}

pub use minimax as alpha_beta;

/// Gives the [`Run`], with no move in it.
pub fn expectimax(input: &[u8], task: fn(&Recorded, &State) -> f64) -> Vec<u8> {
    record(input, &|game, root| (task(game, root), None))
}

/// One state of a game. States are known by their index, and state 0 is the root.
#[derive(Clone)]
pub struct Position {
    /// Who moves.
    pub turn: Turn,
    /// It is 0 unless the game is over.
    pub score: Score,
    /// Where each move leads and its weight, in `move_gen` order.
    pub moves: Vec<(usize, u32)>,
}

impl Wire for Position {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(self.turn as u8);
        self.score.put(out);
        self.moves.put(out);
    }

    fn take(bytes: &mut &[u8]) -> Option<Position> {
        let (code, score, moves) = <(u8, _, _)>::take(bytes)?;
        let turns = [Turn::Max, Turn::Min, Turn::Chance, Turn::Over];
        let turn = turns.into_iter().find(|&turn| turn as u8 == code)?;
        Some(Position { turn, score, moves })
    }
}

/// A value and a move.
pub type Returned = (f64, Option<usize>);

/// What a search asked of the game, and what it returned.
#[derive(Clone, Default)]
pub struct Run {
    /// The leaves on which it called `score`, in the order of their first calls.
    pub reads: Vec<usize>,
    /// The first state on which it called `score` although the game was not over.
    pub unfinished: Option<usize>,
    /// The first pair of states on which it called `weight` although no move joins them.
    pub non_move: Option<(usize, usize)>,
    /// `None` if it used up its budget.
    pub returned: Option<Returned>,
}

wire_struct!(Run {
    reads,
    unfinished,
    non_move,
    returned
});

/// A state as student code sees it. It has the traits that [`Game`] promises and no others.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    rank: u32,
    index: u32,
}

impl State {
    fn index(&self) -> usize {
        self.index as usize
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&letters(self.index()))
    }
}

/// The name of a state: A to Z, and then AA, AB and so on.
pub fn letters(index: usize) -> String {
    let mut name = match index / 26 {
        0 => String::new(),
        rounds => letters(rounds - 1),
    };
    name.push(char::from(b'A' + (index % 26) as u8));
    name
}

/// The game that a search is given. A call that breaks a rule is recorded and gets a dummy answer, so
/// that the rest of the run still shows whether the method is there.
pub struct Recorded {
    states: Vec<Position>,
    shuffle: u32,
    calls_left: Cell<usize>,
    is_read: Vec<Cell<bool>>,
    run: RefCell<Run>,
}

/// Unwinds a search that has used up its budget.
struct Stopped;

fn record(input: &[u8], search: &dyn Fn(&Recorded, &State) -> Returned) -> Vec<u8> {
    answer(input, |(states, budget, shuffle): (Vec<_>, _, _)| {
        let game = Recorded {
            is_read: vec![Cell::new(false); states.len()],
            states,
            shuffle,
            calls_left: Cell::new(budget),
            run: RefCell::default(),
        };
        let result = panic::catch_unwind(AssertUnwindSafe(|| search(&game, &game.state(0))));
        let returned = match result {
            Ok(returned) => Some(returned),
            Err(payload) if payload.is::<Stopped>() => None,
            Err(payload) => panic::resume_unwind(payload),
        };
        Run {
            returned,
            ..game.run.into_inner()
        }
    })
}

impl Recorded {
    fn state(&self, index: usize) -> State {
        let index = index as u32;
        let rank = index.wrapping_mul(self.shuffle);
        State { rank, index }
    }

    fn spend_a_call(&self) {
        match self.calls_left.get().checked_sub(1) {
            Some(left) => self.calls_left.set(left),
            None => panic::resume_unwind(Box::new(Stopped)),
        }
    }
}

impl Game for Recorded {
    type State = State;

    fn turn(&self, state: &State) -> Turn {
        self.states[state.index()].turn
    }

    fn move_gen(&self, state: &State) -> Vec<State> {
        self.spend_a_call();
        let moves = &self.states[state.index()].moves;
        moves.iter().map(|&(to, _)| self.state(to)).collect()
    }

    fn score(&self, state: &State) -> Score {
        self.spend_a_call();
        let index = state.index();
        if self.states[index].turn != Turn::Over {
            self.run.borrow_mut().unfinished.get_or_insert(index);
        } else if !self.is_read[index].replace(true) {
            self.run.borrow_mut().reads.push(index);
        }
        self.states[index].score
    }

    fn weight(&self, from: &State, to: &State) -> u32 {
        let (from, to) = (from.index(), to.index());
        for &(child, weight) in &self.states[from].moves {
            if child == to {
                return weight;
            }
        }
        self.run.borrow_mut().non_move.get_or_insert((from, to));
        1
    }
}
