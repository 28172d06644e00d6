//! Making, writing and shrinking a problem.

use crate::glue::{Constraint, Problem, Rule};
use judge::slips::EMPTY_INPUT;
use judge::{Diagnosis, without_parts, words};
use statespace::csp::{Value, Variable};
use std::fmt;

impl Problem {
    pub(crate) fn new(domains: &[&[Value]], constraints: &[(Variable, Rule, Variable)]) -> Problem {
        Problem {
            domains: domains.iter().map(|domain| domain.to_vec()).collect(),
            constraints: constraints.iter().cloned().map(Constraint::from).collect(),
        }
    }

    pub(crate) fn variables(&self) -> usize {
        self.domains.len()
    }

    /// As [`judge::Case::effort`].
    pub(crate) fn effort(&self) -> usize {
        self.domains.iter().map(Vec::len).sum::<usize>() + self.constraints.len()
    }

    pub(crate) fn has_empty_domain(&self) -> bool {
        self.domains.iter().any(Vec::is_empty)
    }

    /// As [`judge::Case::boundary`].
    pub(crate) fn boundary(&self) -> Option<&'static Diagnosis> {
        (self.domains.is_empty() || self.has_empty_domain()).then_some(EMPTY_INPUT)
    }

    pub(crate) fn is_solved_by(&self, values: &[Value]) -> bool {
        let holds = |it: &Constraint| it.rule.allows(values[it.first], values[it.second]);
        values.len() == self.variables()
            && (self.domains.iter().zip(values)).all(|(domain, value)| domain.contains(value))
            && self.constraints.iter().all(holds)
    }

    /// The problem with fewer variables, with fewer constraints, or with one value less.
    pub(crate) fn smaller(&self) -> impl Iterator<Item = Problem> {
        let fewer_variables = without_parts((0..self.variables()).collect());
        let fewer_constraints =
            without_parts(self.constraints.clone()).map(|constraints| Problem {
                domains: self.domains.clone(),
                constraints,
            });
        let fewer_values = self.spare_values();
        (fewer_variables.map(|kept| self.restricted_to(&kept)))
            .chain(fewer_constraints)
            .chain(fewer_values.map(|(variable, value)| self.without_value(variable, value)))
    }

    /// Each value that is not alone in its domain, with its variable.
    pub(crate) fn spare_values(&self) -> impl Iterator<Item = (Variable, Value)> {
        let domains = self.domains.iter().enumerate();
        let domains = domains.filter(|(_, domain)| domain.len() > 1);
        domains.flat_map(|(variable, domain)| domain.iter().map(move |&value| (variable, value)))
    }

    /// Only the `kept` variables, which are numbered again in that order.
    pub(crate) fn restricted_to(&self, kept: &[Variable]) -> Problem {
        let number = |variable| kept.iter().position(|&it| it == variable);
        let renumbered = |it: &Constraint| {
            Some(Constraint {
                first: number(it.first)?,
                second: number(it.second)?,
                rule: it.rule.clone(),
            })
        };
        Problem {
            domains: kept.iter().map(|&it| self.domains[it].clone()).collect(),
            constraints: self.constraints.iter().filter_map(renumbered).collect(),
        }
    }

    pub(crate) fn without_value(&self, variable: Variable, value: Value) -> Problem {
        let mut problem = self.clone();
        problem.domains[variable].retain(|&it| it != value);
        for constraint in &mut problem.constraints {
            if let Rule::OneOf(pairs) = &mut constraint.rule {
                pairs.retain(|&(first, second)| {
                    ![(constraint.first, first), (constraint.second, second)]
                        .contains(&(variable, value))
                });
            }
        }
        problem
    }
}

impl From<(Variable, Rule, Variable)> for Constraint {
    fn from((first, rule, second): (Variable, Rule, Variable)) -> Constraint {
        Constraint {
            first,
            rule,
            second,
        }
    }
}

impl Rule {
    /// The sign between the two variables, if the rule is a comparison.
    pub(crate) fn sign(&self) -> Option<&'static str> {
        match self {
            Rule::Less => Some("<"),
            Rule::AtMost => Some("<="),
            Rule::Greater => Some(">"),
            Rule::Equal => Some("="),
            Rule::Different => Some("!="),
            Rule::NoAttack(_) | Rule::OneOf(_) => None,
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = (self.first, self.second);
        match &self.rule {
            Rule::NoAttack(columns) => {
                write!(f, "x{first} and x{second} differ, but not by {columns}")
            }
            Rule::OneOf(pairs) => {
                let pairs = words::list(pairs.iter().map(|pair| format!("{pair:?}")));
                write!(f, "(x{first}, x{second}) is one of {pairs}")
            }
            rule => write!(f, "x{first} {} x{second}", rule.sign().unwrap_or_default()),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.domains.is_empty() {
            return f.write_str("There are no variables.");
        }
        let domains = self.domains.iter().enumerate();
        let domains = domains.map(|(number, domain)| format!("x{number}: {}", words::list(domain)));
        f.write_str(&words::abridged(domains, "\n"))?;
        if self.constraints.is_empty() {
            return f.write_str("\nThere are no constraints.");
        }
        let constraints = self.constraints.iter().enumerate();
        let constraints = constraints.map(|(number, it)| format!("constraint {number}: {it}"));
        write!(f, "\n{}", words::abridged(constraints, "\n"))
    }
}

/// As in `[[0, 1], [2]]`.
pub(crate) fn show_domains(domains: &[Vec<Value>]) -> String {
    words::list(domains.iter().map(words::list))
}
