//! Finds the steps that can ever be taken, if no fact is ever deleted.
//!
//! Each atom that is reached is matched with each precondition in turn, and the action's other
//! preconditions are then looked up among the atoms that came before it.

use crate::Parsed;
use crate::formula::{Atom, EQUALS, Literal, Object, Term};
use crate::task::{Step, Task};
use statespace::maps::{StateMap, StateSet};

const MOST_ACTIONS: usize = 500_000;
/// Roughly, in bytes.
const MOST_SIZE: usize = 400_000_000;
/// The matches that may be tried, weighted by their size. Most of them may lead to no action.
const MOST_WORK: usize = 100_000_000;
const UNBOUND: Object = Object::MAX;

/// A place among a predicate's arguments, and the object that is in it.
type Filled = (usize, Object);

/// What the first atoms and all the steps lead to.
#[derive(Default)]
pub(crate) struct Reached {
    pub(crate) atoms: Vec<Atom>,
    pub(crate) steps: StateSet<Step>,
    known: StateSet<Atom>,
}

pub(crate) fn reach(task: &Task) -> Parsed<Reached> {
    let mut grounder = Grounder::new(task);
    let mut triggers = vec![Vec::new(); task.domain.predicates.entries.len()];
    for (number, (_, schema)) in task.domain.schemas.entries.iter().enumerate() {
        let is_looked_up = |literal: &&Literal| literal.is_positive && literal.predicate != EQUALS;
        let needed = Vec::from_iter(schema.preconditions.iter().filter(is_looked_up));
        let blank = Step {
            schema: number,
            arguments: vec![UNBOUND; schema.parameters.len()],
        };
        if needed.is_empty() {
            grounder.join(blank.clone(), &[])?;
        }
        for (index, literal) in needed.iter().enumerate() {
            grounder.spend(0, 8 * (needed.len() + blank.arguments.len()))?;
            triggers[literal.predicate].push((blank.clone(), *literal, without(&needed, index)));
        }
    }
    let mut next = 0;
    while let Some(predicate) = grounder.reached.atoms.get(next).map(|atom| atom.predicate) {
        grounder.index(next);
        for (blank, literal, others) in &triggers[predicate] {
            if let Some(step) = grounder.matched(blank, literal, next)? {
                grounder.join(step, others)?;
            }
        }
        next += 1;
    }
    Ok(grounder.reached)
}

fn without<'a>(literals: &[&'a Literal], index: usize) -> Vec<&'a Literal> {
    [&literals[..index], &literals[index + 1..]].concat()
}

struct Grounder<'a> {
    task: &'a Task,
    changes: Vec<bool>,
    reached: Reached,
    /// The atoms whose turn has come, by their predicate and perhaps the object in one place.
    indexed: StateMap<(usize, Option<Filled>), Vec<usize>>,
    work: usize,
    size: usize,
}

impl<'a> Grounder<'a> {
    fn new(task: &'a Task) -> Grounder<'a> {
        let mut grounder = Grounder {
            task,
            changes: task.changing_predicates(),
            reached: Reached::default(),
            indexed: StateMap::default(),
            work: 0,
            size: 0,
        };
        task.start
            .iter()
            .for_each(|atom| grounder.add(atom.clone()));
        grounder
    }

    fn spend(&mut self, work: usize, size: usize) -> Parsed<()> {
        (self.work, self.size) = (self.work + work, self.size + size);
        let cause = if self.reached.steps.len() > MOST_ACTIONS {
            "it has more than the limit of 500,000 actions, once their parameters are filled in"
        } else if self.size > MOST_SIZE {
            "its actions need more than the limit of 400 MB, once their parameters are filled in"
        } else if self.work > MOST_WORK {
            "filling in the parameters of its actions takes more than the limit of 100 million steps"
        } else {
            return Ok(());
        };
        Err(format!(
            "the task is too large to ground: {cause}. Use fewer objects, or fewer parameters"
        ))
    }

    fn add(&mut self, atom: Atom) {
        if self.reached.known.insert(atom.clone()) {
            self.reached.atoms.push(atom);
        }
    }

    fn index(&mut self, number: usize) {
        let atom = &self.reached.atoms[number];
        for place in atom
            .objects
            .iter()
            .copied()
            .enumerate()
            .map(Some)
            .chain([None])
        {
            self.indexed
                .entry((atom.predicate, place))
                .or_default()
                .push(number);
        }
    }

    /// `step` with the arguments that make `literal` this atom, if there are any.
    fn matched(&mut self, step: &Step, literal: &Literal, atom: usize) -> Parsed<Option<Step>> {
        self.spend(1 + step.arguments.len() + literal.terms.len(), 0)?;
        let mut step = step.clone();
        for (&term, &object) in literal.terms.iter().zip(&self.reached.atoms[atom].objects) {
            match term {
                Term::Object(constant) if constant == object => {}
                Term::Parameter(index) if step.arguments[index] == object => {}
                Term::Parameter(index)
                    if step.arguments[index] == UNBOUND
                        && self.task.fits(step.schema, index, object) =>
                {
                    step.arguments[index] = object;
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(step))
    }

    /// The shortest list that holds every atom which could match `literal`.
    fn candidates(&self, step: &Step, literal: &Literal) -> &[usize] {
        let objects = literal
            .atom(&step.arguments)
            .objects
            .into_iter()
            .enumerate();
        let places = objects
            .filter(|&(_, object)| object != UNBOUND)
            .map(Some)
            .chain([None]);
        let lists = places.map(|place| {
            self.indexed
                .get(&(literal.predicate, place))
                .map_or(&[][..], |list| list)
        });
        lists.min_by_key(|list| list.len()).unwrap_or_default()
    }

    /// Adds each way of completing `step` in which all these `literals` have been reached.
    fn join(&mut self, step: Step, literals: &[&Literal]) -> Parsed<()> {
        self.spend(
            literals.iter().map(|literal| 1 + literal.terms.len()).sum(),
            0,
        )?;
        let lists = literals
            .iter()
            .map(|literal| self.candidates(&step, literal));
        let Some((index, atoms)) = lists.enumerate().min_by_key(|(_, atoms)| atoms.len()) else {
            return self.fill(step);
        };
        let (atoms, others) = (atoms.to_vec(), without(literals, index));
        for atom in atoms {
            if let Some(step) = self.matched(&step, literals[index], atom)? {
                self.join(step, &others)?;
            }
        }
        Ok(())
    }

    /// Tries every object for the parameters that no precondition has settled.
    fn fill(&mut self, mut step: Step) -> Parsed<()> {
        let Some(parameter) = step.arguments.iter().position(|&object| object == UNBOUND) else {
            return self.take(step);
        };
        for object in 0..self.task.objects.entries.len() {
            self.spend(1 + step.arguments.len(), 0)?;
            if self.task.fits(step.schema, parameter, object) {
                step.arguments[parameter] = object;
                self.fill(step.clone())?;
            }
        }
        Ok(())
    }

    fn take(&mut self, step: Step) -> Parsed<()> {
        let (task, schema) = (self.task, self.task.schema(step.schema));
        self.spend(
            schema
                .preconditions
                .iter()
                .map(|literal| 1 + literal.terms.len())
                .sum(),
            0,
        )?;
        let never_holds = |literal: &Literal| {
            let is_true = || {
                literal
                    .atom(&step.arguments)
                    .holds(|atom| task.start.contains(atom))
            };
            !self.changes[literal.predicate] && is_true() != literal.is_positive
        };
        if schema.preconditions.iter().any(never_holds) || !self.reached.steps.insert(step.clone())
        {
            return Ok(());
        }
        self.spend(
            0,
            200 + task.step_name(&step).len()
                + 16 * (schema.preconditions.len() + schema.effects.len()),
        )?;
        for effect in schema.effects.iter().filter(|effect| effect.is_positive) {
            let atom = effect.atom(&step.arguments);
            self.spend(atom.objects.len(), 0)?;
            if !self.reached.known.contains(&atom) {
                self.spend(
                    0,
                    300 + 64 * atom.objects.len() + 2 * task.fact_name(&atom, true).len(),
                )?;
                self.add(atom);
            }
        }
        Ok(())
    }
}
