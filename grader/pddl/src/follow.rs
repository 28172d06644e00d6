//! Checks a plan against the actions as the domain gives them.

use crate::Parsed;
use crate::formula::{Atom, Literal, Object};
use crate::task::{Step, Task};
use std::collections::BTreeSet;

/// What one step of a plan did.
pub struct Change {
    /// As in `(stack a b)`.
    pub action: String,
    /// The facts that were false before it, and are true after it.
    pub added: Vec<String>,
    /// The facts that were true before it, and are false after it.
    pub deleted: Vec<String>,
}

impl Task {
    /// What each step of `plan` changes.
    ///
    /// # Errors
    ///
    /// If a step cannot be taken, or the last one leaves a goal unmet.
    pub fn follow(&self, plan: &[&Step]) -> Parsed<Vec<Change>> {
        let mut state = self.start.clone();
        let mut changes = Vec::new();
        for (number, step) in (1..).zip(plan) {
            let needs = &self.schema(step.schema).preconditions;
            if let Some(fact) = self.first_unmet(needs, &step.arguments, &state) {
                return Err(format!(
                    "step {number}, {}, needs {fact}, which does not hold",
                    self.step_name(step)
                ));
            }
            changes.push(self.take(step, &mut state));
        }
        match self.first_unmet(&self.goal, &[], &state) {
            Some(fact) => Err(format!(
                "the goal {fact} does not hold at the end of the plan"
            )),
            None => Ok(changes),
        }
    }

    pub(crate) fn first_unmet(
        &self,
        literals: &[Literal],
        arguments: &[Object],
        state: &BTreeSet<Atom>,
    ) -> Option<String> {
        literals.iter().find_map(|literal| {
            let atom = literal.atom(arguments);
            let is_met = atom.holds(|atom| state.contains(atom)) == literal.is_positive;
            (!is_met).then(|| self.fact_name(&atom, literal.is_positive))
        })
    }

    pub(crate) fn take(&self, step: &Step, state: &mut BTreeSet<Atom>) -> Change {
        let [adds, deletes] = [true, false].map(|is_positive| {
            let effects = self.schema(step.schema).effects.iter();
            let effects = effects.filter(|effect| effect.is_positive == is_positive);
            BTreeSet::from_iter(effects.map(|effect| effect.atom(&step.arguments)))
        });
        let name = |atom| self.fact_name(atom, true);
        Change {
            action: self.step_name(step),
            deleted: deletes
                .difference(&adds)
                .filter(|atom| state.remove(atom))
                .map(name)
                .collect(),
            added: adds
                .iter()
                .filter(|&atom| state.insert(atom.clone()))
                .map(name)
                .collect(),
        }
    }
}
