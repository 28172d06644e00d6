//! A domain: types, predicates, constants and actions with parameters.

use crate::Parsed;
use crate::formula::{Literal, Scope};
use crate::names::{Named, groups};
use crate::syntax::{Form, definition};
use crate::types::{Hierarchy, Types};

/// Grounding recurses once for each precondition and each parameter.
const MOST_PARTS: usize = 500;

/// What a domain file says.
#[derive(Default)]
pub struct Domain {
    pub(crate) name: String,
    pub(crate) types: Hierarchy,
    /// Each with the types that its arguments may have.
    pub(crate) predicates: Named<Vec<Types>>,
    pub(crate) constants: Named<Types>,
    pub(crate) schemas: Named<Schema>,
}

/// An action with parameters.
#[derive(Default)]
pub(crate) struct Schema {
    pub(crate) parameters: Vec<Types>,
    pub(crate) preconditions: Vec<Literal>,
    pub(crate) effects: Vec<Literal>,
}

impl Domain {
    /// The domain in `text`.
    ///
    /// # Errors
    ///
    /// If it is malformed, or needs more than STRIPS.
    pub fn parse(text: &str) -> Parsed<Domain> {
        let (name, mut sections) = definition(text, "domain")?;
        let type_lists = sections
            .iter()
            .filter_map(|section| match section.headed("") {
                Ok((":types", list)) => Some(list),
                _ => None,
            });
        let types = Hierarchy::of(type_lists)?;
        let mut domain = Domain {
            name,
            types,
            ..Domain::default()
        };
        let equals = domain.predicates.declare("=");
        domain.predicates.entries[equals].1 = vec![Types::ALL; 2];
        // The sections may come in any order, but a name must be known before it is used.
        sections.sort_by_key(|section| matches!(section.headed(""), Ok((":action", _))));
        for section in &sections {
            match section.headed("a section")? {
                (":types", _) => {}
                (":constants", list) => add_objects(&domain.types, list, &mut domain.constants)?,
                (":predicates", list) => list
                    .iter()
                    .try_for_each(|form| domain.add_predicate(form))?,
                (":action", [name, parts @ ..]) => {
                    let schema = domain.schema(name, parts)?;
                    domain.schemas.define(name, "action", schema)?;
                }
                (":action", []) => return section.error("this action has no name"),
                (other, _) => return unknown_section(section, other),
            }
        }
        Ok(domain)
    }

    fn add_predicate(&mut self, form: &Form) -> Parsed<()> {
        let (_, list) = form.headed("a predicate")?;
        let mut arguments = Vec::new();
        for group in groups(list)? {
            group.names.iter().try_for_each(check_parameter)?;
            arguments.extend(vec![self.types.allowed(&group)?; group.names.len()]);
        }
        self.predicates
            .define(&form.list("a predicate")?[0], "predicate", arguments)
    }

    fn schema(&self, name: &Form, parts: &[Form]) -> Parsed<Schema> {
        let [listed, precondition, effect] = keyed(parts)?;
        let mut parameters = Named::default();
        for group in groups(listed.map_or(Ok(&[][..]), |form| form.list("the parameters"))?)? {
            let types = self.types.allowed(&group)?;
            for name in group.names {
                check_parameter(name)?;
                parameters.define(name, "parameter", types)?;
            }
        }
        let scope = Scope {
            domain: self,
            objects: &self.constants,
            parameters: &parameters,
        };
        let preconditions = precondition.map_or(Ok(Vec::new()), |form| scope.condition(form))?;
        let effects = effect.map_or(Ok(Vec::new()), |form| scope.effect(form))?;
        if preconditions.len() + parameters.entries.len() > MOST_PARTS {
            return name.error(format!(
                "this action has more than the limit of {MOST_PARTS} parameters and preconditions"
            ));
        }
        let parameters = parameters
            .entries
            .into_iter()
            .map(|(_, types)| types)
            .collect();
        Ok(Schema {
            parameters,
            preconditions,
            effects,
        })
    }
}

/// The parameters, the precondition and the effect of an action.
fn keyed(parts: &[Form]) -> Parsed<[Option<&Form>; 3]> {
    const WANTED: &str = ":parameters, :precondition or :effect";
    let mut values = [None; 3];
    for pair in parts.chunks(2) {
        let Some(key) = pair[0].as_word() else {
            return pair[0].error(format!(
                "expected {WANTED}, but a bracket opens here. Join several facts with `and`"
            ));
        };
        let index = [":parameters", ":precondition", ":effect"]
            .iter()
            .position(|known| *known == key);
        match (index, pair.get(1)) {
            (None, _) => return pair[0].error(format!("expected {WANTED}, but found `{key}`")),
            (_, None) => return pair[0].error(format!("nothing follows {key}")),
            (Some(index), _) if values[index].is_some() => {
                return pair[0].error(format!("this action has {key} twice"));
            }
            (Some(index), value) => values[index] = value,
        }
    }
    Ok(values)
}

fn check_parameter(form: &Form) -> Parsed<()> {
    match form.word("a parameter")? {
        name if name.starts_with('?') => Ok(()),
        name => form.error(format!("a parameter begins with `?`, but this is `{name}`")),
    }
}

/// Adds the objects in `list`. One that is declared twice has both its types.
pub(crate) fn add_objects(
    types: &Hierarchy,
    list: &[Form],
    objects: &mut Named<Types>,
) -> Parsed<()> {
    for group in groups(list)? {
        let kinds = types.declared(&group)?;
        for name in group.names {
            let number = objects.declare(name.word("an object")?);
            objects.entries[number].1.add(kinds);
        }
    }
    Ok(())
}

pub(crate) fn unknown_section<T>(section: &Form, name: &str) -> Parsed<T> {
    let requirement = match name {
        ":functions" | ":metric" => ":action-costs or :numeric-fluents",
        ":derived" | ":axiom" => ":derived-predicates",
        ":durative-action" => ":durative-actions",
        ":constraints" => ":constraints",
        _ => return section.error(format!("`{name}` is not a section that belongs here")),
    };
    section.unsupported(format!("the section {name} needs {requirement}, which"))
}
