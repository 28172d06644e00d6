//! What every puzzle gives to the rest of `solve`.

use crate::menu::Menu;
use crate::probe::{Known, Length, Probe};
use crate::replayable::Replayable;
use pages::progress::Drawn;
use serde::Serialize;
use signpost_runner::wire::{Wire, decode};
use std::borrow::Cow;

/// A finding, or what is wrong with the answer. That text reads on from "the answer is wrong:".
pub(super) type Checked<T = Finding> = Result<T, String>;

/// One thing to solve.
pub(super) trait Instance {
    /// Why there is no solution, where that is known without a search.
    fn impossible(&self) -> Option<String> {
        None
    }

    /// The bytes that the driver reads.
    fn job(&self) -> Vec<u8>;

    /// Reads the driver's answer and checks it.
    fn check(&self, answer: &[u8]) -> Checked;

    /// What can be known of its best path without the submission.
    fn best(&self, _probe: Probe) -> Known<Length> {
        Known::Nothing
    }

    /// What `replay` needs, if a path is the answer.
    fn replayable(&self) -> Option<&dyn Replayable> {
        None
    }

    /// What `replay` shows of an `answer` that is a tour or a plan. It may be wrong, or empty.
    fn progress(&self, _answer: &[u8]) -> Option<Drawn> {
        None
    }
}

/// An instance, and what its file says about it.
pub(super) struct Entry {
    pub(super) instance: Box<dyn Instance>,
    /// Such as `line 3`.
    pub(super) name: Option<String>,
    /// The optimal cost, by the file's account. It is only ever compared with ours.
    pub(super) listed_cost: Option<f64>,
    /// How far the file may have rounded that cost.
    pub(super) rounding: f64,
}

impl Entry {
    pub(super) fn new(instance: impl Instance + 'static) -> Entry {
        Entry {
            instance: Box::new(instance),
            name: None,
            listed_cost: None,
            rounding: 0.0,
        }
    }

    pub(super) fn named(self, name: String, listed_cost: Option<f64>) -> Entry {
        let name = Some(name);
        Entry {
            name,
            listed_cost,
            ..self
        }
    }
}

/// All that one command asks for.
pub(super) struct Request {
    pub(super) entries: Vec<Entry>,
    /// What the driver is sent once, such as a map.
    pub(super) shared: Vec<u8>,
    pub(super) menu: Menu,
}

impl Request {
    pub(super) fn new(entries: Vec<Entry>, menu: Menu) -> Request {
        Request {
            entries,
            shared: Vec::new(),
            menu,
        }
    }

    pub(super) fn sharing(self, shared: impl Into<Vec<u8>>) -> Request {
        let shared = shared.into();
        Request { shared, ..self }
    }
}

/// What an answer comes to. The default is that there is no solution.
#[derive(Default, Serialize)]
pub(super) struct Finding {
    pub(super) solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cost: Option<serde_json::Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) count: Option<u128>,
    /// Of a path through a state space.
    #[serde(skip)]
    pub(super) length: Option<Length>,
    /// Counting reached its limit.
    #[serde(skip)]
    pub(super) is_cut_short: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rings: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) moves: Option<Vec<Cow<'static, str>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) path: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) inspected: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tour: Option<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) plan: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) score: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) listed_score: Option<i32>,
    /// The answer in a few words, where "solved" would say too little.
    #[serde(skip)]
    pub(super) summary: Option<String>,
    /// The final state, where that is the answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) reason: Option<String>,
    /// Most findings are never drawn.
    #[serde(skip)]
    pub(super) picture: Option<Box<dyn Fn() -> String>>,
}

impl Finding {
    pub(super) fn of_solution(solution: String, picture: Option<String>) -> Finding {
        Finding {
            solved: true,
            solution: Some(solution),
            picture: picture.map(|picture| Box::new(move || picture.clone()) as _),
            ..Finding::default()
        }
    }

    /// No solution was found, for this `reason`.
    pub(super) fn of_reason(reason: String) -> Finding {
        Finding {
            reason: Some(reason),
            ..Finding::default()
        }
    }

    pub(super) fn of_count(count: u128) -> Finding {
        Finding {
            solved: count > 0,
            count: Some(count),
            ..Finding::default()
        }
    }
}

pub(super) fn decoded<T: Wire>(answer: &[u8]) -> Checked<T> {
    decode(answer).ok_or_else(unreadable)
}

pub(super) fn unreadable() -> String {
    "it cannot be read".into()
}

/// Reads an answer that is a number of solutions.
pub(super) fn counted(answer: &[u8]) -> Checked {
    let count = decoded::<String>(answer)?.parse();
    count.map(Finding::of_count).map_err(|_| unreadable())
}

pub(super) fn ensure(holds: bool, otherwise: &str) -> Checked<()> {
    holds.then_some(()).ok_or_else(|| otherwise.to_owned())
}
