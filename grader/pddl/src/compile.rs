//! Writes the steps that were reached as plain STRIPS, in which no condition is negative.
//!
//! An atom that must be false somewhere gets a second fact, `(not ...)`, which the actions keep opposite
//! to the first. Atoms that never change are left out.

use crate::Parsed;
use crate::formula::{Atom, Literal, Object};
use crate::ground::reach;
use crate::task::{Step, Task};
use statespace::maps::StateMap;
use statespace::strips::{Action, Fact, Strips};
use std::collections::BTreeSet;

/// A task as a planner sees it.
pub struct Grounded {
    /// The facts and the actions.
    pub strips: Strips,
    /// What each of those actions is in the task.
    pub steps: Vec<Step>,
    /// A part of the goal that no action can ever bring about, if there is one. There is then no plan,
    /// and the goal of `strips` lacks that part.
    pub unreachable: Option<String>,
}

impl Task {
    /// The task with every parameter filled in.
    ///
    /// # Errors
    ///
    /// If that would pass a limit.
    pub fn ground(&self) -> Parsed<Grounded> {
        let reached = reach(self)?;
        let changes = self.changing_predicates();
        let mut compiler = Compiler {
            task: self,
            strips: Strips::default(),
            facts: StateMap::default(),
        };
        for atom in reached
            .atoms
            .into_iter()
            .filter(|atom| changes[atom.predicate])
        {
            let fact = compiler.add_fact(&atom, true);
            compiler.facts.insert(atom, (fact, None));
        }
        let mut steps = Vec::from_iter(reached.steps);
        steps.sort_unstable();
        compiler.strips.goal = compiler.condition(&self.goal, &[]);
        // All the conditions come first, since an effect must know which opposite facts there are.
        let needs = |step: &Step| {
            compiler.condition(&self.schema(step.schema).preconditions, &step.arguments)
        };
        let preconditions = Vec::from_iter(steps.iter().map(needs));
        let actions = steps
            .iter()
            .zip(preconditions)
            .map(|(step, needs)| compiler.action(step, needs));
        compiler.strips.actions = actions.collect();
        Ok(Grounded {
            unreachable: compiler.unreachable_goal(),
            strips: compiler.strips,
            steps,
        })
    }
}

struct Compiler<'a> {
    task: &'a Task,
    strips: Strips,
    /// The fact of each atom that may change, and its opposite if there is one.
    facts: StateMap<Atom, (Fact, Option<Fact>)>,
}

impl Compiler<'_> {
    fn add_fact(&mut self, atom: &Atom, is_positive: bool) -> Fact {
        let fact = self.strips.facts.len();
        self.strips
            .facts
            .push(self.task.fact_name(atom, is_positive));
        if self.task.start.contains(atom) == is_positive {
            self.strips.start.insert(fact);
        }
        fact
    }

    fn condition(&mut self, literals: &[Literal], arguments: &[Object]) -> Vec<Fact> {
        let facts = literals
            .iter()
            .filter_map(|literal| self.fact(literal.atom(arguments), literal.is_positive));
        BTreeSet::from_iter(facts).into_iter().collect()
    }

    fn fact(&mut self, atom: Atom, is_positive: bool) -> Option<Fact> {
        match *self.facts.get(&atom)? {
            (fact, _) if is_positive => Some(fact),
            (_, Some(opposite)) => Some(opposite),
            (fact, None) => {
                let opposite = self.add_fact(&atom, false);
                self.facts.insert(atom, (fact, Some(opposite)));
                Some(opposite)
            }
        }
    }

    fn action(&self, step: &Step, preconditions: Vec<Fact>) -> Action {
        let changed = |is_positive: bool| {
            let effects = self.task.schema(step.schema).effects.iter();
            let effects = effects.filter(|effect| effect.is_positive == is_positive);
            BTreeSet::from_iter(
                effects.filter_map(|effect| self.facts.get(&effect.atom(&step.arguments))),
            )
        };
        let (added, deleted) = (changed(true), changed(false));
        let (mut adds, mut deletes) = (Vec::new(), Vec::new());
        for &&(fact, opposite) in &added {
            adds.push(fact);
            deletes.extend(opposite);
        }
        for &pair in &deleted {
            deletes.push(pair.0);
            // An atom that is both added and deleted ends up true.
            adds.extend(pair.1.filter(|_| !added.contains(pair)));
        }
        Action {
            name: self.task.step_name(step),
            preconditions,
            adds,
            deletes,
        }
    }

    fn unreachable_goal(&self) -> Option<String> {
        self.task.goal.iter().find_map(|literal| {
            let atom = literal.atom(&[]);
            let is_met = atom.holds(|atom| self.task.start.contains(atom)) == literal.is_positive;
            (!is_met && !self.facts.contains_key(&atom))
                .then(|| self.task.fact_name(&atom, literal.is_positive))
        })
    }
}
