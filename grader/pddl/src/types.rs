//! The hierarchy of types.

use crate::Parsed;
use crate::names::{Group, Named, groups};
use crate::syntax::Form;

const MOST_TYPES: usize = 512;

/// Some types, with a bit for the number of each.
#[derive(Clone, Copy, Default)]
pub(crate) struct Types([u64; MOST_TYPES / 64]);

impl Types {
    pub(crate) const ALL: Types = Types([u64::MAX; _]);

    fn only(number: usize) -> Types {
        let mut types = Types::default();
        types.0[number / 64] = 1 << (number % 64);
        types
    }

    pub(crate) fn add(&mut self, more: Types) {
        self.0
            .iter_mut()
            .zip(more.0)
            .for_each(|(word, more)| *word |= more);
    }

    pub(crate) fn overlaps(&self, other: &Types) -> bool {
        self.0
            .iter()
            .zip(other.0)
            .any(|(word, other)| word & other != 0)
    }
}

/// For each type, itself and all the types below it.
#[derive(Default)]
pub(crate) struct Hierarchy(Named<Types>);

impl Hierarchy {
    /// The hierarchy that these contents of `:types` give. A parent need not be declared.
    pub(crate) fn of<'a>(lists: impl Iterator<Item = &'a [Form]>) -> Parsed<Hierarchy> {
        let mut hierarchy = Hierarchy::default();
        let object = hierarchy.0.declare("object");
        hierarchy.0.entries[object].1 = Types::ALL;
        for list in lists {
            groups(list)?
                .iter()
                .try_for_each(|group| hierarchy.add(group))?;
        }
        // Warshall's algorithm.
        let types = &mut hierarchy.0.entries;
        for middle in 0..types.len() {
            let below = types[middle].1;
            let above = types
                .iter_mut()
                .filter(|(_, types)| types.overlaps(&Types::only(middle)));
            above.for_each(|(_, types)| types.add(below));
        }
        Ok(hierarchy)
    }

    fn add(&mut self, group: &Group<'_>) -> Parsed<()> {
        let mut children = Types::default();
        for form in group.names {
            children.add(Types::only(self.declare(form, form.word("a type")?)?));
        }
        for (form, name) in &group.types {
            let parent = self.declare(form, name)?;
            self.0.entries[parent].1.add(children);
        }
        Ok(())
    }

    fn declare(&mut self, form: &Form, name: &str) -> Parsed<usize> {
        let number = self.0.declare(name);
        if number == MOST_TYPES {
            return form.error(format!(
                "there are more than the limit of {MOST_TYPES} types"
            ));
        }
        self.0.entries[number].1.add(Types::only(number));
        Ok(number)
    }

    /// The types that an object of `group` is declared to have.
    pub(crate) fn declared(&self, group: &Group<'_>) -> Parsed<Types> {
        self.union(group, Types::only)
    }

    /// The types whose objects a parameter of `group` may stand for.
    pub(crate) fn allowed(&self, group: &Group<'_>) -> Parsed<Types> {
        self.union(group, |number| self.0.entries[number].1)
    }

    fn union(&self, group: &Group<'_>, types_for: impl Fn(usize) -> Types) -> Parsed<Types> {
        let mut union = Types::default();
        for (form, name) in &group.types {
            union.add(types_for(self.0.find(form, name, "type")?));
        }
        Ok(union)
    }
}
