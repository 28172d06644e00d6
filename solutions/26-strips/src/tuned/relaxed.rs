//! Two heuristics on the problem without deletes: the relaxed plan, and landmark cuts.

use statespace::strips::{Fact, Strips};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const UNREACHED: u32 = u32::MAX;

/// The problem gains two facts. `always` is true in every state, and is the precondition of each action
/// that has none. `done` is added by one more action, which is free and needs the goal.
pub(super) struct Relaxed {
    preconditions: Vec<Vec<Fact>>,
    adds: Vec<Vec<Fact>>,
    users: Vec<Vec<usize>>,
    achievers: Vec<Vec<usize>>,
    always: Fact,
    done: Fact,
    fresh: Vec<Progress>,
    progress: Vec<Progress>,
    prices: Vec<u32>,
    costs: Vec<u32>,
    cheapest_achiever: Vec<usize>,
}

/// How far an exploration has come with one action.
#[derive(Clone, Copy)]
struct Progress {
    waiting: u32,
    sum: u32,
    /// Once it waits for nothing, its most costly precondition.
    last: u32,
}

impl Relaxed {
    pub(super) fn new(strips: &Strips) -> Relaxed {
        let (always, done) = (strips.facts.len(), strips.facts.len() + 1);
        let actions = strips.actions.iter();
        let needs = actions
            .clone()
            .map(|action| &action.preconditions)
            .chain([&strips.goal]);
        let or_always = |facts: &Vec<Fact>| {
            if facts.is_empty() {
                vec![always]
            } else {
                facts.clone()
            }
        };
        let preconditions = Vec::from_iter(needs.map(or_always));
        let adds = Vec::from_iter(
            actions
                .map(|action| action.adds.clone())
                .chain([vec![done]]),
        );
        let fresh = |facts: &Vec<Fact>| Progress {
            waiting: facts.len() as u32,
            sum: 0,
            last: UNREACHED,
        };
        let mut prices = vec![1; adds.len()];
        prices[strips.actions.len()] = 0;
        Relaxed {
            users: by_fact(&preconditions, done),
            achievers: by_fact(&adds, done),
            fresh: preconditions.iter().map(fresh).collect(),
            progress: Vec::new(),
            costs: vec![UNREACHED; done + 1],
            cheapest_achiever: vec![0; done + 1],
            prices,
            preconditions,
            adds,
            always,
            done,
        }
    }

    /// Dijkstra's algorithm on facts. It finds h_add and stops at the goal, or else h_max of every fact.
    fn explore<const ADDS_UP: bool>(&mut self, state: &[Fact]) -> Option<u32> {
        self.costs.fill(UNREACHED);
        self.progress.clone_from(&self.fresh);
        let mut open = BinaryHeap::new();
        for &fact in state.iter().chain([&self.always]) {
            self.costs[fact] = 0;
            open.push(Reverse((0, fact as u32)));
        }
        while let Some(Reverse((cost, fact))) = open.pop() {
            if ADDS_UP && self.costs[self.done] != UNREACHED {
                break;
            }
            if cost > self.costs[fact as usize] {
                continue;
            }
            for &action in &self.users[fact as usize] {
                let progress = &mut self.progress[action];
                progress.waiting -= 1;
                progress.sum = progress.sum.saturating_add(cost);
                if progress.waiting > 0 {
                    continue;
                }
                progress.last = fact;
                let before = if ADDS_UP {
                    progress.sum.min(UNREACHED - 2)
                } else {
                    cost
                };
                let after = before + self.prices[action];
                for &added in &self.adds[action] {
                    if after < self.costs[added] {
                        (self.costs[added], self.cheapest_achiever[added]) = (after, action);
                        open.push(Reverse((after, added as u32)));
                    }
                }
            }
        }
        Some(self.costs[self.done]).filter(|&cost| cost != UNREACHED)
    }

    /// The actions of a relaxed plan, in order of their index.
    pub(super) fn plan(&mut self, state: &[Fact]) -> Option<Vec<usize>> {
        self.explore::<true>(state)?;
        let (mut chosen, mut needed) = (Vec::new(), vec![self.done]);
        while let Some(fact) = needed.pop() {
            // A cost of 0 marks a fact that needs no more work.
            if std::mem::take(&mut self.costs[fact]) > 0 {
                chosen.push(self.cheapest_achiever[fact]);
                needed.extend(&self.preconditions[self.cheapest_achiever[fact]]);
            }
        }
        chosen.sort_unstable();
        chosen.dedup();
        chosen.pop(); // The action that adds `done`.
        Some(chosen)
    }

    /// LM-cut (Helmert and Domshlak, 2009). Every plan has an action from each cut, and no action is in
    /// two cuts, so their number is never too high.
    pub(super) fn cuts(&mut self, state: &[Fact]) -> Option<u32> {
        let real_actions = self.prices.len() - 1;
        self.prices[..real_actions].fill(1);
        let mut cuts = 0;
        while self.explore::<false>(state)? > 0 {
            self.make_cut_free(state);
            cuts += 1;
        }
        Some(cuts)
    }

    /// The facts from which free actions lead to `done`, each from its most costly precondition.
    fn goal_zone(&self) -> Vec<bool> {
        let (mut zone, mut open) = (vec![false; self.costs.len()], vec![self.done]);
        while let Some(fact) = open.pop() {
            if !std::mem::replace(&mut zone[fact], true) {
                let free = self.achievers[fact]
                    .iter()
                    .filter(|&&action| self.prices[action] == 0);
                let sources = free.map(|&action| self.progress[action].last);
                open.extend(
                    sources
                        .filter(|&last| last != UNREACHED)
                        .map(|last| last as Fact),
                );
            }
        }
        zone
    }

    /// The cut is the actions by which the way from `state` first enters the goal's zone.
    fn make_cut_free(&mut self, state: &[Fact]) {
        let zone = self.goal_zone();
        let (mut seen, mut open) = (vec![false; zone.len()], [state, &[self.always]].concat());
        while let Some(fact) = open.pop() {
            if std::mem::replace(&mut seen[fact], true) {
                continue;
            }
            for &action in &self.users[fact] {
                if self.progress[action].last as Fact != fact {
                    continue;
                }
                if self.adds[action].iter().any(|&added| zone[added]) {
                    self.prices[action] = 0;
                }
                open.extend(
                    self.adds[action]
                        .iter()
                        .filter(|&&added| !seen[added] && !zone[added]),
                );
            }
        }
    }
}

/// For each fact up to `last`, the indexes of the lists that hold it.
fn by_fact(lists: &[Vec<Fact>], last: Fact) -> Vec<Vec<usize>> {
    let mut holders = vec![Vec::new(); last + 1];
    for (index, list) in lists.iter().enumerate() {
        list.iter().for_each(|&fact| holders[fact].push(index));
    }
    holders
}
