//! An instance in the terminal, and in a picture.

use crate::instance::Instance;
use crate::packed::{Set, members};
use judge::picture::Drawing;
use judge::words;
use kit::figures::{Figures, text};
use statespace::strips::Fact;

/// A larger problem is shown only in part, and gets no picture.
const MOST_ACTIONS: usize = 20;

impl Instance {
    /// "{a, b}". Student code may have made `facts`, so they need not exist.
    pub fn show_facts(&self, facts: &[Fact]) -> String {
        let name = |&fact: &Fact| match self.strips.facts.get(fact) {
            Some(name) => name.clone(),
            None => format!("unknown fact {fact}"),
        };
        format!("{{{}}}", words::abridged(facts.iter().map(name), ", "))
    }

    pub fn show_set(&self, set: Set) -> String {
        self.show_facts(&Vec::from_iter(members(set)))
    }

    /// "action 3", with its name if it has one that says more.
    pub fn action_name(&self, index: usize) -> String {
        match self.strips.actions.get(index) {
            Some(action) if action.name != index.to_string() => {
                format!("action {index}, {}", action.name)
            }
            _ => format!("action {index}"),
        }
    }

    /// The names of the facts, in the order of their numbers.
    pub fn facts_line(&self) -> String {
        format!(
            "facts, numbered from 0: {}",
            words::abridged(&self.strips.facts, " ")
        )
    }

    /// An action's preconditions, adds and deletes.
    pub fn action_lists(&self, index: usize) -> [String; 3] {
        let action = &self.strips.actions[index];
        [&action.preconditions, &action.adds, &action.deletes].map(|list| self.show_facts(list))
    }

    /// "needs {a}, adds {b}, deletes {a}".
    pub fn show_action(&self, index: usize) -> String {
        let [needs, adds, deletes] = self.action_lists(index);
        format!("needs {needs}, adds {adds}, deletes {deletes}")
    }

    /// The facts, the actions, and then the start, the state and the goal.
    pub fn show(&self) -> String {
        let mut lines = vec![self.facts_line()];
        for index in 0..self.size().min(MOST_ACTIONS) {
            lines.push(format!(
                "{}: {}",
                self.action_name(index),
                self.show_action(index)
            ));
        }
        if self.size() > MOST_ACTIONS {
            lines.push(format!(
                "... and {}",
                words::count(self.size() - MOST_ACTIONS, "more action")
            ));
        }
        lines.extend(
            self.ends()
                .into_iter()
                .map(|(label, facts)| format!("{label} = {facts}")),
        );
        lines.join("\n")
    }

    /// What the code was given. `None` if that is too large to draw.
    pub fn figures(&self) -> Option<Figures> {
        let table = (self.size() <= MOST_ACTIONS).then(|| self.action_table())?;
        let add = |figures: Figures, (label, facts)| figures.and(label, text(facts));
        Some(
            self.ends()
                .into_iter()
                .fold(Figures::of("actions", table), add),
        )
    }

    pub fn action_table(&self) -> Drawing {
        let heading = ["action", "needs", "adds", "deletes"]
            .map(String::from)
            .to_vec();
        let row = |index: usize| [&[index.to_string()][..], &self.action_lists(index)].concat();
        Drawing::Grid(
            std::iter::once(heading)
                .chain((0..self.size()).map(row))
                .collect(),
        )
    }

    /// The start, the state and the goal, each with its label.
    fn ends(&self) -> Vec<(&'static str, String)> {
        let start = self.show_set(self.packed.start);
        let mut ends = match self.state == self.packed.start {
            true => vec![("state = start", start)],
            false => vec![("start", start), ("state", self.show_set(self.state))],
        };
        ends.push(("goal", self.show_facts(&self.strips.goal)));
        ends
    }
}

/// "the actions [0, 2]", or "None".
pub(super) fn plan(plan: Option<&[usize]>) -> String {
    plan.map_or("None".into(), |plan| {
        format!("the actions {}", words::list(plan))
    })
}
