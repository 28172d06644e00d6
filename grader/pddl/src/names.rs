//! Things that are known by name, and lists of them with their types.

use crate::Parsed;
use crate::syntax::Form;
use std::collections::HashMap;

/// Values, numbered in the order in which their names were first met.
#[derive(Clone, Default)]
pub(crate) struct Named<T> {
    pub(crate) entries: Vec<(String, T)>,
    numbers: HashMap<String, usize>,
}

impl<T: Default> Named<T> {
    pub(crate) fn number(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    /// The number of `name`, which is added if it is new.
    pub(crate) fn declare(&mut self, name: &str) -> usize {
        self.number(name).unwrap_or_else(|| {
            self.numbers.insert(name.to_owned(), self.entries.len());
            self.entries.push((name.to_owned(), T::default()));
            self.entries.len() - 1
        })
    }

    /// Adds the name that `form` is, which must be new. `kind` is what it names.
    pub(crate) fn define(&mut self, form: &Form, kind: &str, value: T) -> Parsed<()> {
        let name = form.word(&format!("the name of the {kind}"))?;
        if self.number(name).is_some() {
            return form.error(format!("the {kind} `{name}` is defined twice"));
        }
        let number = self.declare(name);
        self.entries[number].1 = value;
        Ok(())
    }

    /// The number of a `name` that must have been declared. It stands in `form`.
    pub(crate) fn find(&self, form: &Form, name: &str, kind: &str) -> Parsed<usize> {
        if let Some(number) = self.number(name) {
            return Ok(number);
        }
        let is_run_together = |known: &&String| {
            known
                .strip_prefix(name)
                .is_some_and(|rest| rest.starts_with('-'))
        };
        let hint = match self
            .entries
            .iter()
            .map(|(known, _)| known)
            .find(is_run_together)
        {
            Some(known) => {
                format!(", but `{known}` is. A `-` before a type needs a space on each side")
            }
            None => String::new(),
        };
        form.error(format!("the {kind} `{name}` is not declared{hint}"))
    }
}

/// Some names, and the types that they have. There are several types under `either`.
pub(crate) struct Group<'a> {
    pub(crate) names: &'a [Form],
    pub(crate) types: Vec<(&'a Form, &'a str)>,
}

/// The groups of a list such as `a b - block c`. Names at the end, with no type, have the type `object`.
pub(crate) fn groups(mut forms: &[Form]) -> Parsed<Vec<Group<'_>>> {
    fn after_dash(form: &Form) -> Option<&str> {
        form.as_word()?.strip_prefix('-')
    }
    let mut groups = Vec::new();
    while let Some(first) = forms.first() {
        let dash = forms.iter().position(|form| after_dash(form).is_some());
        let (names, rest) = forms.split_at(dash.unwrap_or(forms.len()));
        let types;
        (types, forms) = match (rest, rest.first().and_then(after_dash)) {
            ([_, kind, rest @ ..], Some("")) => (alternatives(kind)?, rest),
            ([dash], Some("")) => return dash.error("expected a type after `-`"),
            // Some files leave out the space, as in `?x -block`.
            ([dash, rest @ ..], Some(kind)) => (vec![(dash, kind)], rest),
            _ => (vec![(first, "object")], rest),
        };
        groups.push(Group { names, types });
    }
    Ok(groups)
}

fn alternatives(form: &Form) -> Parsed<Vec<(&Form, &str)>> {
    if let Some(word) = form.as_word() {
        return Ok(vec![(form, word)]);
    }
    match form.headed("a type")? {
        ("either", kinds @ [_, ..]) => kinds
            .iter()
            .map(|kind| Ok((kind, kind.word("a type")?)))
            .collect(),
        _ => form.error("expected a type, or `either` with some types"),
    }
}
