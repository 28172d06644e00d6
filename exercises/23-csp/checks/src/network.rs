//! A problem packed into bits, on which the judge follows what code reports.

use crate::glue::{Constraint, Problem};
use pathfinding::prelude::dfs_reach;
use statespace::csp::{Domains, Value, Variable};

/// Some of a variable's values. A bit stands for a place in the domain that the problem gives.
pub(crate) type Set = u32;

/// [`Network::has_no_solution`] gives up after so many partial assignments.
const MOST_NODES: usize = 20_000;

pub(crate) struct Network<'a> {
    pub(crate) problem: &'a Problem,
    /// For each constraint, the arc of its first variable and then that of its second.
    pub(crate) arcs: Vec<Arc>,
}

pub(crate) struct Arc {
    pub(crate) constraint: usize,
    /// The variable that may lose values.
    pub(crate) variable: Variable,
    pub(crate) other: Variable,
    /// What each value of `other` supports.
    supported_by: Vec<Set>,
}

impl Arc {
    /// The values of its variable that have no support in `sets`.
    pub(crate) fn unsupported(&self, sets: &[Set]) -> Set {
        let supports = places(sets[self.other]).map(|place| self.supported_by[place]);
        supports.fold(sets[self.variable], |left, supported| left & !supported)
    }

    pub(crate) fn prune(&self, sets: &mut [Set]) {
        sets[self.variable] &= !self.unsupported(sets);
    }
}

impl<'a> Network<'a> {
    pub(crate) fn of(problem: &'a Problem) -> Network<'a> {
        let mut arcs = Vec::new();
        for (constraint, it) in problem.constraints.iter().enumerate() {
            let Constraint { rule, .. } = it;
            let (firsts, seconds) = (&problem.domains[it.first], &problem.domains[it.second]);
            let with_second = |&second: &Value| subset(firsts, |first| rule.allows(first, second));
            let with_first = |&first: &Value| subset(seconds, |second| rule.allows(first, second));
            arcs.push(Arc {
                constraint,
                variable: it.first,
                other: it.second,
                supported_by: seconds.iter().map(with_second).collect(),
            });
            arcs.push(Arc {
                constraint,
                variable: it.second,
                other: it.first,
                supported_by: firsts.iter().map(with_first).collect(),
            });
        }
        Network { problem, arcs }
    }

    pub(crate) fn arc(&self, constraint: usize, variable: Variable) -> Option<&Arc> {
        let both = self.arcs.chunks(2).nth(constraint)?;
        both.iter().find(|arc| arc.variable == variable)
    }

    /// Every value of every variable.
    pub(crate) fn full(&self) -> Vec<Set> {
        let domains = self.problem.domains.iter();
        domains.map(|domain| subset(domain, |_| true)).collect()
    }

    /// `None` unless each of `domains` is a part of its variable's domain, with no value twice.
    pub(crate) fn pack(&self, domains: &Domains) -> Option<Vec<Set>> {
        let pack = |(all, some): (&Vec<Value>, &Vec<Value>)| {
            let set = subset(all, |value| some.contains(&value));
            (set.count_ones() as usize == some.len()).then_some(set)
        };
        let pairs = self.problem.domains.iter().zip(domains);
        let sets = pairs.map(pack).collect::<Option<_>>();
        sets.filter(|_| domains.len() == self.problem.variables())
    }

    pub(crate) fn unpack(&self, sets: &[Set]) -> Domains {
        let sets = sets.iter().enumerate();
        sets.map(|(variable, &set)| self.values(variable, set))
            .collect()
    }

    pub(crate) fn values(&self, variable: Variable, set: Set) -> Vec<Value> {
        let domain = &self.problem.domains[variable];
        places(set).map(|place| domain[place]).collect()
    }

    /// The live values once `variable` has the value at `place`.
    pub(crate) fn assigned(&self, sets: &[Set], variable: Variable, place: usize) -> Vec<Set> {
        let mut sets = sets.to_vec();
        sets[variable] = 1 << place;
        for arc in self.arcs.iter().filter(|arc| arc.other == variable) {
            arc.prune(&mut sets);
        }
        sets
    }

    /// The largest sets in which every value has all its supports, unless one of them is empty.
    pub(crate) fn fixpoint(&self) -> Option<Vec<Set>> {
        let (mut before, mut sets) = (Vec::new(), self.full());
        while before != sets {
            before.clone_from(&sets);
            self.arcs.iter().for_each(|arc| arc.prune(&mut sets));
        }
        (!sets.contains(&0)).then_some(sets)
    }

    /// Whether a short search shows that there is no solution.
    pub(crate) fn has_no_solution(&self) -> bool {
        let children = |(depth, sets): &(usize, Vec<Set>)| {
            let choices = places(sets.get(*depth).copied().unwrap_or(0));
            let children = choices.map(|place| (depth + 1, self.assigned(sets, *depth, place)));
            Vec::from_iter(children.filter(|(_, sets)| !sets.contains(&0)))
        };
        let mut nodes = dfs_reach((0, self.full()), children).enumerate();
        nodes.all(|(count, (depth, _))| count < MOST_NODES && depth < self.problem.variables())
    }
}

/// The places of the values in `set`.
pub(crate) fn places(set: Set) -> impl Iterator<Item = usize> {
    let end = Set::BITS - set.leading_zeros();
    (0..end as usize).filter(move |place| set >> place & 1 == 1)
}

fn subset(domain: &[Value], is_in: impl Fn(Value) -> bool) -> Set {
    let bits = domain.iter().enumerate();
    bits.map(|(place, &value)| Set::from(is_in(value)) << place)
        .sum()
}
