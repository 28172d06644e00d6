//! A domain together with one of its problems.

use crate::Parsed;
use crate::domain::{Domain, Schema, add_objects, unknown_section};
use crate::formula::{Atom, Literal, Object, Scope};
use crate::names::Named;
use crate::syntax::{Form, definition};
use crate::types::Types;
use std::collections::BTreeSet;

/// What the two files say.
pub struct Task {
    /// The problem's own name.
    pub name: String,
    pub(crate) domain: Domain,
    pub(crate) objects: Named<Types>,
    pub(crate) start: BTreeSet<Atom>,
    pub(crate) goal: Vec<Literal>,
}

/// An action with an object for each parameter.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    pub(crate) schema: usize,
    pub(crate) arguments: Vec<Object>,
}

impl Task {
    /// The problem in `text`, which is for `domain`.
    ///
    /// # Errors
    ///
    /// If it is malformed, needs more than STRIPS, or is for another domain.
    pub fn parse(domain: Domain, text: &str) -> Parsed<Task> {
        let (name, sections) = definition(text, "problem")?;
        let mut objects = domain.constants.clone();
        let (mut facts, mut goal) = (Vec::new(), None);
        for section in &sections {
            match section.headed("a section")? {
                (":domain", [name]) => check_domain(name, &domain.name)?,
                (":objects", list) => add_objects(&domain.types, list, &mut objects)?,
                (":init", list) => facts.extend(list),
                (":goal", [formula]) if goal.is_none() => goal = Some(formula),
                (":goal", _) => {
                    return section
                        .error("the goal must be one formula. Join several facts with `and`");
                }
                (":domain", _) => return section.error("expected the name of one domain"),
                // One is a hint in old files, and the other asks for a shortest plan.
                (":length", _) => {}
                (":metric", [aim, measure]) if is_least_time(aim, measure) => {}
                (other, _) => return unknown_section(section, other),
            }
        }
        let scope = Scope {
            domain: &domain,
            objects: &objects,
            parameters: &Named::default(),
        };
        let start = start(&scope, &facts)?;
        let goal = scope.condition(goal.ok_or("it has no (:goal ...)")?)?;
        Ok(Task {
            name,
            domain,
            objects,
            start,
            goal,
        })
    }

    pub(crate) fn schema(&self, number: usize) -> &Schema {
        &self.domain.schemas.entries[number].1
    }

    /// Whether `object` has a type that this `parameter` of a schema allows.
    pub(crate) fn fits(&self, schema: usize, parameter: usize, object: Object) -> bool {
        self.schema(schema).parameters[parameter].overlaps(&self.objects.entries[object].1)
    }

    /// As in `(stack a b)`.
    pub fn step_name(&self, step: &Step) -> String {
        self.written(&self.domain.schemas.entries[step.schema].0, &step.arguments)
    }

    /// As in `(on a b)` or `(not (on a b))`.
    pub(crate) fn fact_name(&self, atom: &Atom, is_positive: bool) -> String {
        let name = self.written(
            &self.domain.predicates.entries[atom.predicate].0,
            &atom.objects,
        );
        if is_positive {
            name
        } else {
            format!("(not {name})")
        }
    }

    fn written(&self, head: &str, objects: &[Object]) -> String {
        let names = objects
            .iter()
            .map(|&object| &self.objects.entries[object].0[..]);
        format!(
            "({})",
            Vec::from_iter([head].into_iter().chain(names)).join(" ")
        )
    }

    /// For each predicate, whether any action changes it.
    pub(crate) fn changing_predicates(&self) -> Vec<bool> {
        let mut changes = vec![false; self.domain.predicates.entries.len()];
        for (_, schema) in &self.domain.schemas.entries {
            schema
                .effects
                .iter()
                .for_each(|effect| changes[effect.predicate] = true);
        }
        changes
    }

    /// The facts at the start, apart from those that no action can change and the goal does not name.
    pub fn start_facts(&self) -> Vec<String> {
        let mut is_shown = self.changing_predicates();
        self.goal
            .iter()
            .for_each(|literal| is_shown[literal.predicate] = true);
        let shown = self.start.iter().filter(|atom| is_shown[atom.predicate]);
        shown.map(|atom| self.fact_name(atom, true)).collect()
    }

    /// The facts of the goal, each with whether it must be true or false.
    pub fn goal_facts(&self) -> Vec<(String, bool)> {
        let fact = |literal: &Literal| {
            (
                self.fact_name(&literal.atom(&[]), true),
                literal.is_positive,
            )
        };
        self.goal.iter().map(fact).collect()
    }
}

fn is_least_time(aim: &Form, measure: &Form) -> bool {
    aim.as_word() == Some("minimize") && matches!(measure.headed(""), Ok(("total-time", [])))
}

fn check_domain(form: &Form, given: &str) -> Parsed<()> {
    match form.word("the name of a domain")? {
        name if name == given => Ok(()),
        name => form.error(format!(
            "this problem is for the domain `{name}`, but the other file has `{given}`"
        )),
    }
}

/// The atoms that are true at first. A file may list some of the false ones too.
fn start(scope: &Scope<'_>, facts: &[&Form]) -> Parsed<BTreeSet<Atom>> {
    let mut listed = [BTreeSet::new(), BTreeSet::new()];
    for form in facts {
        for literal in scope.effect(form)? {
            if listed[usize::from(!literal.is_positive)].contains(&literal.atom(&[])) {
                return form.error("this fact is listed both as true and as false");
            }
            listed[usize::from(literal.is_positive)].insert(literal.atom(&[]));
        }
    }
    let [_, true_atoms] = listed;
    Ok(true_atoms)
}
