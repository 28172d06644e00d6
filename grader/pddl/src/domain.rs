//! A domain: types, predicates, constants and actions with parameters.

use crate::Parsed;
use crate::formula::{Literal, Scope};
use crate::names::{Group, Named, groups};
use crate::syntax::{Form, definition};

/// Grounding recurses once for each precondition and each parameter.
const MOST_PARTS: usize = 500;

/// Some types, by their numbers. Type 0 is `object`.
pub(crate) type Types = Vec<usize>;

/// What a domain file says.
#[derive(Default)]
pub struct Domain {
    pub(crate) name: String,
    /// Each with its parents.
    pub(crate) types: Named<Types>,
    /// Each with its number of arguments.
    pub(crate) predicates: Named<usize>,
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
        let mut domain = Domain {
            name,
            ..Domain::default()
        };
        domain.types.declare("object");
        let equals = domain.predicates.declare("=");
        domain.predicates.entries[equals].1 = 2;
        // The sections may come in any order, but a name must be known before it is used.
        sections.sort_by_key(|section| match section.headed("") {
            Ok((":types", _)) => 0,
            Ok((":action", _)) => 2,
            _ => 1,
        });
        for section in &sections {
            match section.headed("a section")? {
                (":types", list) => domain.add_types(list)?,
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

    fn add_types(&mut self, list: &[Form]) -> Parsed<()> {
        for group in groups(list)? {
            let parents =
                Types::from_iter(group.types.iter().map(|(_, name)| self.types.declare(name)));
            for name in group.names {
                let number = self.types.declare(name.word("a type")?);
                self.types.entries[number].1.extend(&parents);
            }
        }
        Ok(())
    }

    fn add_predicate(&mut self, form: &Form) -> Parsed<()> {
        let (_, list) = form.headed("a predicate")?;
        let mut arguments = 0;
        for group in groups(list)? {
            types_of(&self.types, &group)?;
            group.names.iter().try_for_each(check_parameter)?;
            arguments += group.names.len();
        }
        self.predicates
            .define(&form.list("a predicate")?[0], "predicate", arguments)
    }

    fn schema(&self, name: &Form, parts: &[Form]) -> Parsed<Schema> {
        let [listed, precondition, effect] = keyed(parts)?;
        let mut parameters = Named::default();
        for group in groups(listed.map_or(Ok(&[][..]), |form| form.list("the parameters"))?)? {
            for name in group.names {
                check_parameter(name)?;
                parameters.define(name, "parameter", types_of(&self.types, &group)?)?;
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
        let key = pair[0].word(WANTED)?;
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

fn types_of(types: &Named<Types>, group: &Group<'_>) -> Parsed<Types> {
    group
        .types
        .iter()
        .map(|(form, name)| types.find(form, name, "type"))
        .collect()
}

/// Adds the objects in `list`. One that is declared twice has both its types.
pub(crate) fn add_objects(
    types: &Named<Types>,
    list: &[Form],
    objects: &mut Named<Types>,
) -> Parsed<()> {
    for group in groups(list)? {
        let kinds = types_of(types, &group)?;
        for name in group.names {
            let number = objects.declare(name.word("an object")?);
            objects.entries[number].1.extend(&kinds);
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
