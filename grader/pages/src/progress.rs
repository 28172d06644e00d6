//! The replays that show an answer and not a search: a tour as it improves, or a plan step by step.

use crate::Page;
use serde::Serialize;

/// One such page.
#[derive(Serialize)]
pub struct Progress {
    /// The method, and whose code it is.
    pub source: String,
    /// What `solve` would say of the answer.
    pub verdict: String,
    /// Whether that is good news.
    pub is_met: bool,
    /// What the page steps through.
    #[serde(flatten)]
    pub drawn: Drawn,
}

/// What a page steps through.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Drawn {
    /// The tours of a travelling salesman.
    Tours {
        /// The file's own name for its cities.
        name: Option<String>,
        /// The file's number for each city.
        numbers: Vec<u64>,
        /// How far to the right and how far up each city is, if that is known.
        places: Option<Vec<(f64, f64)>>,
        /// In the order in which they were found.
        tours: Vec<Tour>,
    },
    /// A plan.
    Plan {
        /// The problem's name.
        name: String,
        /// The facts that are true at first.
        start: Vec<String>,
        /// Each fact of the goal, and whether it must be true.
        goal: Vec<(String, bool)>,
        /// The plan.
        steps: Vec<Step>,
    },
}

/// One tour.
#[derive(Serialize)]
pub struct Tour {
    /// How many tours were reported before it. The one that was returned has no number.
    pub number: Option<usize>,
    /// With the way home.
    pub length: u64,
    /// Each as an index into the page's cities.
    pub cities: Vec<usize>,
}

/// One action of a plan.
#[derive(Serialize)]
pub struct Step {
    /// Its name.
    pub action: String,
    /// The facts that become true.
    pub added: Vec<String>,
    /// The facts that become false.
    pub deleted: Vec<String>,
}

impl Progress {
    /// The whole file.
    pub fn html(&self) -> String {
        let (name, title) = match self.drawn {
            Drawn::Tours { .. } => ("replay-tour", "Replay of a tour"),
            Drawn::Plan { .. } => ("replay-plan", "Replay of a plan"),
        };
        Page {
            name,
            title,
            data: self,
        }
        .html()
    }
}
