//! A few variables whose values are digits, with comparisons between them.
//!
//! Students get this file, so it has no queue. It makes whole passes over the arcs, which leaves the
//! same domains as AC-3 does.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::collections::BTreeSet;

pub(super) type Domain = BTreeSet<u32>;

/// A sign, and the ways in which two values that satisfy it may compare.
pub(super) type Relation = (&'static str, &'static [Ordering]);

pub(super) const RELATIONS: [Relation; 6] = [
    ("<", &[Less]),
    ("<=", &[Less, Equal]),
    (">", &[Greater]),
    (">=", &[Greater, Equal]),
    ("=", &[Equal]),
    ("!=", &[Less, Greater]),
];

pub(super) struct Network {
    pub(super) domains: Vec<Domain>,
    pub(super) constraints: Vec<Constraint>,
}

#[derive(Clone, Copy)]
pub(super) struct Constraint {
    pub(super) ends: [usize; 2],
    pub(super) relation: Relation,
}

/// One revision that removed something.
pub(super) struct Removal {
    /// From 1.
    pub(super) pass: usize,
    pub(super) constraint: Constraint,
    /// The variable that lost values, and the other one.
    pub(super) arc: [usize; 2],
    pub(super) values: Domain,
    /// Every domain afterwards.
    pub(super) domains: Vec<Domain>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Method {
    Complete,
    OnePass,
    /// Only the left variable of a constraint loses values.
    OneWay,
}

impl Constraint {
    /// A value of the other variable that goes with this `value` of `variable`.
    pub(super) fn support(&self, variable: usize, value: u32, domains: &[Domain]) -> Option<u32> {
        let is_left = variable == self.ends[0];
        let fits = |other: &u32| {
            let order = if is_left {
                value.cmp(other)
            } else {
                other.cmp(&value)
            };
            self.relation.1.contains(&order)
        };
        domains[self.other(variable)].iter().copied().find(fits)
    }

    pub(super) fn other(&self, variable: usize) -> usize {
        self.ends[usize::from(variable == self.ends[0])]
    }
}

impl Network {
    /// The last variable is Z.
    pub(super) fn name(&self, variable: usize) -> char {
        char::from(b'Z' + 1 - (self.domains.len() - variable) as u8)
    }

    pub(super) fn written(&self, constraint: &Constraint) -> String {
        let [left, right] = constraint.ends.map(|end| self.name(end));
        format!("{left} {} {right}", constraint.relation.0)
    }

    /// They end when a pass removes nothing, or when a domain is empty.
    pub(super) fn removals(&self, method: Method) -> Vec<Removal> {
        let (mut domains, mut log) = (self.domains.clone(), Vec::<Removal>::new());
        let sides = if method == Method::OneWay { 1 } else { 2 };
        for pass in 1.. {
            for &constraint in &self.constraints {
                for &variable in &constraint.ends[..sides] {
                    let mut values = domains[variable].clone();
                    values.retain(|&value| constraint.support(variable, value, &domains).is_none());
                    if values.is_empty() || domains.iter().any(Domain::is_empty) {
                        continue;
                    }
                    domains[variable] = &domains[variable] - &values;
                    let (arc, domains) = ([variable, constraint.other(variable)], domains.clone());
                    log.push(Removal {
                        pass,
                        constraint,
                        arc,
                        values,
                        domains,
                    });
                }
            }
            if method == Method::OnePass || log.last().is_none_or(|last| last.pass < pass) {
                break;
            }
        }
        log
    }

    /// The domains at the end, or `None` if one becomes empty.
    pub(super) fn outcome(&self, method: Method) -> Option<Vec<Domain>> {
        let last = self.removals(method).pop();
        let domains = last.map_or_else(|| self.domains.clone(), |last| last.domains);
        (!domains.iter().any(Domain::is_empty)).then_some(domains)
    }
}
