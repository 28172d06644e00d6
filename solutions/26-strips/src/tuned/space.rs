//! The states that a search has met, each as a row of bits, and the way to each.

use statespace::maps::StateMap;
use statespace::strips::{Fact, Strips};
use std::rc::Rc;

/// A state's number. The start is 0.
pub(super) type Node = usize;

pub(super) struct Space<'a> {
    strips: &'a Strips,
    /// Each action is listed under its rarest precondition, or at the end if it has none.
    watchers: Vec<Vec<usize>>,
    states: Vec<Rc<[u64]>>,
    numbers: StateMap<Rc<[u64]>, Node>,
    /// The node and the action that lead to each node.
    parents: Vec<(Node, usize)>,
}

impl<'a> Space<'a> {
    pub(super) fn new(strips: &'a Strips) -> Space<'a> {
        let count = strips.facts.len();
        let mut uses = vec![0_usize; count];
        for action in &strips.actions {
            action
                .preconditions
                .iter()
                .for_each(|&fact| uses[fact] += 1);
        }
        let mut watchers = vec![Vec::new(); count + 1];
        for (index, action) in strips.actions.iter().enumerate() {
            let rarest = action.preconditions.iter().min_by_key(|&&fact| uses[fact]);
            watchers[*rarest.unwrap_or(&count)].push(index);
        }
        let mut start = vec![0; count.div_ceil(64)];
        strips
            .start
            .iter()
            .for_each(|fact| start[fact / 64] |= 1 << (fact % 64));
        let start = Rc::<[u64]>::from(start);
        Space {
            strips,
            watchers,
            numbers: StateMap::from_iter([(start.clone(), 0)]),
            states: vec![start],
            parents: vec![(0, 0)],
        }
    }

    pub(super) fn facts(&self, node: Node) -> Vec<Fact> {
        let mut facts = Vec::new();
        for (index, mut word) in self.states[node].iter().copied().enumerate() {
            while word != 0 {
                facts.push(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
        facts
    }

    fn holds(&self, node: Node, fact: Fact) -> bool {
        self.states[node][fact / 64] >> (fact % 64) & 1 == 1
    }

    pub(super) fn goals_left(&self, node: Node) -> usize {
        self.strips
            .goal
            .iter()
            .filter(|&&fact| !self.holds(node, fact))
            .count()
    }

    pub(super) fn applicable(&self, node: Node) -> Vec<usize> {
        let lists = self
            .facts(node)
            .into_iter()
            .chain([self.strips.facts.len()]);
        let applies = |&action: &usize| {
            let needed = &self.strips.actions[action].preconditions;
            needed.iter().all(|&fact| self.holds(node, fact))
        };
        lists
            .flat_map(|list| &self.watchers[list])
            .copied()
            .filter(applies)
            .collect()
    }

    /// The node that `action` leads to, and whether it is new.
    pub(super) fn child(&mut self, node: Node, action: usize) -> (Node, bool) {
        let mut bits = self.states[node].to_vec();
        let effects = &self.strips.actions[action];
        effects
            .deletes
            .iter()
            .for_each(|fact| bits[fact / 64] &= !(1 << (fact % 64)));
        effects
            .adds
            .iter()
            .for_each(|fact| bits[fact / 64] |= 1 << (fact % 64));
        if let Some(&known) = self.numbers.get(&bits[..]) {
            return (known, false);
        }
        let (child, bits) = (self.states.len(), Rc::<[u64]>::from(bits));
        self.numbers.insert(bits.clone(), child);
        self.states.push(bits);
        self.parents.push((node, action));
        (child, true)
    }

    pub(super) fn set_parent(&mut self, child: Node, node: Node, action: usize) {
        self.parents[child] = (node, action);
    }

    pub(super) fn plan_to(&self, mut node: Node) -> Vec<usize> {
        let mut plan = Vec::new();
        while node != 0 {
            plan.push(self.parents[node].1);
            node = self.parents[node].0;
        }
        plan.reverse();
        plan
    }
}
