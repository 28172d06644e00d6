//! Conditions and effects. In STRIPS, each is a list of literals.

use crate::Parsed;
use crate::domain::Domain;
use crate::names::Named;
use crate::syntax::Form;
use crate::types::Types;

/// An object's number.
pub(crate) type Object = usize;

/// The number of the predicate `=`.
pub(crate) const EQUALS: usize = 0;

#[derive(Clone, Copy)]
pub(crate) enum Term {
    Parameter(usize),
    Object(Object),
}

pub(crate) struct Literal {
    pub(crate) is_positive: bool,
    pub(crate) predicate: usize,
    pub(crate) terms: Vec<Term>,
}

/// A predicate with an object in each place.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Atom {
    pub(crate) predicate: usize,
    pub(crate) objects: Vec<Object>,
}

impl Literal {
    /// Its atom, when the action's parameters have these `arguments`.
    pub(crate) fn atom(&self, arguments: &[Object]) -> Atom {
        let object = |term: &Term| match *term {
            Term::Parameter(index) => arguments[index],
            Term::Object(object) => object,
        };
        Atom {
            predicate: self.predicate,
            objects: self.terms.iter().map(object).collect(),
        }
    }
}

impl Atom {
    /// Whether it is true, if `is_listed` tells which atoms other than `=` are.
    pub(crate) fn holds(&self, is_listed: impl FnOnce(&Atom) -> bool) -> bool {
        match self.predicate {
            EQUALS => self.objects[0] == self.objects[1],
            _ => is_listed(self),
        }
    }
}

/// The names that a formula may use.
pub(crate) struct Scope<'a> {
    pub(crate) domain: &'a Domain,
    pub(crate) objects: &'a Named<Types>,
    pub(crate) parameters: &'a Named<Types>,
}

impl Scope<'_> {
    /// The literals of a condition.
    pub(crate) fn condition(&self, form: &Form) -> Parsed<Vec<Literal>> {
        if form.list("a formula")?.is_empty() {
            return Ok(Vec::new());
        }
        match form.headed("a formula")? {
            ("and", parts) => {
                let parts: Vec<_> = parts
                    .iter()
                    .map(|part| self.condition(part))
                    .collect::<Parsed<_>>()?;
                Ok(parts.into_iter().flatten().collect())
            }
            ("not", [atom]) => Ok(vec![self.literal(atom, false)?]),
            ("not", _) => {
                form.error("`not` takes one fact in its own brackets, as in `(not (clear ?x))`")
            }
            _ => Ok(vec![self.literal(form, true)?]),
        }
    }

    /// The literals of an effect or of the start, which cannot change what is equal.
    pub(crate) fn effect(&self, form: &Form) -> Parsed<Vec<Literal>> {
        let literals = self.condition(form)?;
        match literals.iter().any(|literal| literal.predicate == EQUALS) {
            true => form.error("`=` may stand only in a precondition or a goal"),
            false => Ok(literals),
        }
    }

    fn literal(&self, form: &Form, is_positive: bool) -> Parsed<Literal> {
        let (name, terms) = form.headed("a fact")?;
        let is_flat = terms.iter().all(|term| term.as_word().is_some());
        if let Some(requirement) = requirement_for(name).filter(|_| !is_flat) {
            return form.unsupported(format!("`{name}` here needs {requirement}, which"));
        }
        let predicate = self.domain.predicates.find(form, name, "predicate")?;
        let terms: Vec<_> = terms
            .iter()
            .map(|term| self.term(term))
            .collect::<Parsed<_>>()?;
        let wanted = &self.domain.predicates.entries[predicate].1;
        if wanted.len() != terms.len() {
            let (wanted, given) = (wanted.len(), terms.len());
            return form.error(format!(
                "the number of arguments of `{name}` is {wanted}, but here it has {given}"
            ));
        }
        for (place, (&term, wanted)) in (1..).zip(terms.iter().zip(wanted)) {
            let (argument, types) = match term {
                Term::Parameter(number) => &self.parameters.entries[number],
                Term::Object(number) => &self.objects.entries[number],
            };
            if !types.overlaps(wanted) {
                return form.error(format!("`{argument}` does not have the type that argument {place} of `{name}` needs. Check its type, and the order of the arguments"));
            }
        }
        Ok(Literal {
            is_positive,
            predicate,
            terms,
        })
    }

    fn term(&self, form: &Form) -> Parsed<Term> {
        let name = form.word("an object, a parameter or a closing bracket")?;
        if name.starts_with('?') {
            self.parameters
                .find(form, name, "parameter")
                .map(Term::Parameter)
        } else if name == "-" {
            form.error("a type is written where a name is declared, and not inside a fact")
        } else if self.objects.number(name).is_none()
            && self.parameters.number(&format!("?{name}")).is_some()
        {
            form.error(format!(
                "there is no object `{name}`. The parameter is written `?{name}`"
            ))
        } else {
            self.objects.find(form, name, "object").map(Term::Object)
        }
    }
}

/// The requirement of PDDL under which a formula may begin with `word` and hold more formulas.
fn requirement_for(word: &str) -> Option<&'static str> {
    Some(match word {
        "or" | "imply" | "and" | "not" => ":disjunctive-preconditions",
        "exists" => ":existential-preconditions",
        "forall" => ":universal-preconditions or :conditional-effects",
        "when" => ":conditional-effects",
        "increase" | "decrease" | "assign" | "=" | "<" | ">" | "<=" | ">=" => {
            ":action-costs or :numeric-fluents"
        }
        _ => return None,
    })
}
