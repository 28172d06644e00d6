//! What is true of a problem when its deletes are ignored.

use crate::packed::{Packed, Rule, Set, is_within, members};
use pathfinding::prelude::{bfs_reach, dijkstra_reach};
use statespace::Cost;
use statespace::strips::Fact;
use std::ops::RangeInclusive;

/// How the costs of several facts make the cost of them all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Combine {
    Maximum,
    Sum,
}

impl Combine {
    pub const BOTH: [Combine; 2] = [Combine::Maximum, Combine::Sum];

    pub fn name(self) -> &'static str {
        match self {
            Combine::Maximum => "the maximum",
            Combine::Sum => "the sum",
        }
    }
}

/// The cost of each fact, seen as the time at which it arrives.
pub(super) struct Timetable {
    combine: Combine,
    arrived: Set,
    times: [Cost; Set::BITS as usize],
}

impl Timetable {
    /// An event is a time with the facts that arrive then. `pathfinding` visits the events in order of time.
    pub fn new(rules: &[Rule], state: Set, combine: Combine) -> Timetable {
        let mut table = Timetable {
            combine,
            arrived: 0,
            times: [0; Set::BITS as usize],
        };
        let mut waiting = rules.to_vec();
        let later_events = |&(now, facts): &(Cost, Set)| {
            members(facts & !table.arrived).for_each(|fact| table.times[fact] = now);
            table.arrived |= facts;
            let ready = waiting.extract_if(.., |rule| is_within(rule.needs, table.arrived));
            let useful = ready.filter(|rule| !is_within(rule.adds, table.arrived));
            let events = useful.filter_map(|rule| Some((table.end_of(rule)?, rule.adds)));
            Vec::from_iter(events.map(|event| (event, event.0 - now)))
        };
        dijkstra_reach(&(0, state), later_events).for_each(drop);
        table
    }

    /// The cost of `facts` together.
    pub fn of(&self, facts: Set) -> Option<Cost> {
        let times = members(facts).map(|fact| self.times[fact]);
        is_within(facts, self.arrived).then(|| match self.combine {
            Combine::Maximum => times.max().unwrap_or(0),
            Combine::Sum => times.sum(),
        })
    }

    fn end_of(&self, rule: Rule) -> Option<Cost> {
        Some(self.of(rule.needs)? + 1)
    }

    /// The facts of which `rule` is a cheapest achiever. None of them is true already.
    pub fn best_for(&self, rule: Rule) -> Set {
        let end = self.end_of(rule);
        let on_time = members(rule.adds).filter(|&fact| Some(self.times[fact]) == end);
        on_time.fold(0, |set, fact| set | 1 << fact)
    }
}

impl Packed {
    /// `h_max` or `h_add`.
    pub fn estimate(&self, state: Set, combine: Combine) -> Option<Cost> {
        Timetable::new(&self.rules, state, combine).of(self.goal)
    }

    /// Bounds on the length of every answer that the checks of `relaxed_plan` accept. They meet unless
    /// the answer has a choice.
    pub fn relaxed_lengths(&self, state: Set) -> Option<RangeInclusive<Cost>> {
        let tables = Combine::BOTH.map(|combine| Timetable::new(&self.rules, state, combine));
        let h_max = tables[0].of(self.goal)?;
        let [one, other] = tables.map(|table| self.length_bounds(state, &table));
        Some(h_max.max(one.0.min(other.0))..=one.1.max(other.1))
    }

    /// An answer draws on the cheapest achievers of the facts that it may need, and has at most one action
    /// for each fact. It must have each of them that alone adds a fact which it is sure to need.
    fn length_bounds(&self, state: Set, table: &Timetable) -> (Cost, Cost) {
        let best = Vec::from_iter(self.rules.iter().map(|&rule| (rule, table.best_for(rule))));
        let is_best = |&(_, facts): &(Rule, Set), wanted: Set| facts & wanted != 0;
        let may_need = self.subgoals(state, |fact| {
            let achievers = best.iter().filter(|entry| is_best(entry, 1 << fact));
            achievers.fold(0, |needs, (rule, _)| needs | rule.needs)
        });
        let usable = best.iter().filter(|entry| is_best(entry, may_need));
        let usable = Vec::from_iter(usable.map(|&(rule, _)| rule));

        let mut is_forced = vec![false; usable.len()];
        self.subgoals(state, |fact| {
            let mut adders = (0..usable.len()).filter(|&nth| usable[nth].adds >> fact & 1 == 1);
            let (Some(only), None) = (adders.next(), adders.next()) else {
                return 0;
            };
            is_forced[only] = true;
            usable[only].needs
        });
        let least = is_forced.into_iter().filter(|&forced| forced).count();
        let most = usable.len().min(may_need.count_ones() as usize);
        (least as Cost, most as Cost)
    }

    /// The false facts that are reached from the goal, when each leads to those that `needs` gives.
    fn subgoals(&self, state: Set, mut needs: impl FnMut(Fact) -> Set) -> Set {
        let next =
            |fact: &Option<Fact>| members(fact.map_or(self.goal, &mut needs) & !state).map(Some);
        let reached = bfs_reach(None, next).flatten();
        reached.fold(0, |set, fact| set | 1 << fact)
    }
}
