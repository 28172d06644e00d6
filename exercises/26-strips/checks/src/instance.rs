//! A planning problem with a state to ask about. Every task's cases are made of one.

use crate::NO_PRECONDITIONS_MISHANDLED;
use crate::glue::Sent;
use crate::packed::{Packed, Set, members, set_of};
use crate::relaxation::Combine;
use judge::slips::{ALREADY_DONE, NO_ANSWER};
use judge::{Diagnosis, Rng, without_parts};
use statespace::strips::{Action, Fact, Strips};
use std::collections::BTreeSet;

#[derive(Clone)]
pub(super) struct Instance {
    pub strips: Strips,
    pub packed: Packed,
    /// For a planner, this is the start.
    pub state: Set,
}

impl From<Strips> for Instance {
    fn from(strips: Strips) -> Instance {
        let packed = Packed::new(&strips);
        Instance {
            state: packed.start,
            strips,
            packed,
        }
    }
}

impl Instance {
    /// Each fact is a letter, and `s` alone is true at the start. The action `ab>c-d` needs a and b, adds c
    /// and deletes d. The facts are numbered in alphabetical order.
    pub fn written(actions: &str, goal: &str) -> Instance {
        let letters =
            |text: &str| Vec::from_iter(text.matches(char::is_alphabetic).map(String::from));
        let facts = BTreeSet::from_iter(letters(&format!("s{actions}{goal}")));
        let mut strips = Strips {
            facts: facts.into_iter().collect(),
            ..Strips::default()
        };
        for (index, action) in actions.split_whitespace().enumerate() {
            let mut lists = action.split(['>', '-']).map(letters);
            let mut next = || strips.facts_named(&lists.next().unwrap_or_default());
            let action = Action {
                name: index.to_string(),
                preconditions: next(),
                adds: next(),
                deletes: next(),
            };
            strips.actions.push(action);
        }
        strips.start = strips.facts_named(&["s"]).into_iter().collect();
        strips.goal = strips.facts_named(&letters(goal));
        strips.into()
    }

    /// A problem whose facts and actions have no meaning, and so get the plainest names.
    pub fn unnamed(mut strips: Strips) -> Instance {
        let letters = ('a'..='z').map(String::from);
        let names = letters.chain((26..).map(|number| format!("f{number}")));
        strips.facts = names.take(strips.facts.len()).collect();
        for (index, action) in strips.actions.iter_mut().enumerate() {
            action.name = index.to_string();
        }
        strips.into()
    }

    /// The same problem, asked about another state.
    pub fn at(self, state: Set) -> Instance {
        Instance { state, ..self }
    }

    /// The same problem, asked about the state after the actions with these names.
    pub fn after(self, names: &[&str]) -> Instance {
        let state = names.iter().fold(self.state, |state, &name| {
            let index = self
                .strips
                .actions
                .iter()
                .position(|action| action.name == name);
            let next = index.and_then(|index| self.packed.rules[index].after(state));
            next.expect("the action exists, and can be applied")
        });
        self.at(state)
    }

    /// The same problem with its actions, and each of its lists, in any order.
    pub fn shuffled(&self, rng: &mut Rng) -> Instance {
        let mut strips = self.strips.clone();
        strips.actions = rng.shuffled(strips.actions);
        for list in lists(&mut strips) {
            *list = rng.shuffled(list.drain(..));
        }
        Instance::unnamed(strips).at(self.state)
    }

    pub fn sent(&self) -> Sent {
        (self.strips.clone(), members(self.state).collect())
    }

    /// Whether the goal can be reached from the state when deletes are ignored.
    pub fn has_relaxed_plan(&self) -> bool {
        self.packed.estimate(self.state, Combine::Maximum).is_some()
    }

    /// The slip for each boundary that the case is at.
    pub fn boundaries(&self, has_answer: bool) -> impl Iterator<Item = &'static Diagnosis> + use<> {
        let slips = [
            (self.has_free_action(), NO_PRECONDITIONS_MISHANDLED),
            (self.packed.is_goal(self.state), ALREADY_DONE),
            (!has_answer, NO_ANSWER),
        ];
        slips
            .into_iter()
            .filter_map(|(applies, slip)| applies.then_some(slip))
    }

    /// Whether some action has no preconditions.
    pub fn has_free_action(&self) -> bool {
        self.packed.rules.iter().any(|rule| rule.needs == 0)
    }

    pub fn size(&self) -> usize {
        self.strips.actions.len()
    }

    pub fn effort(&self) -> usize {
        self.size() + self.strips.facts.len()
    }

    /// Problems with fewer actions, then with fewer facts, and then with a shorter list.
    pub fn smaller(&self) -> impl Iterator<Item = Instance> {
        let fewer_actions = without_parts(self.strips.actions.clone())
            .map(|actions| self.edited(|strips| strips.actions = actions));
        let fewer_facts = without_parts(Vec::from_iter(0..self.strips.facts.len()))
            .map(|kept| self.with_only(&kept));
        let lengths = Vec::from_iter(lists(&mut self.strips.clone()).map(|list| list.len()));
        let shorter_lists = lengths
            .into_iter()
            .enumerate()
            .flat_map(move |(nth, length)| {
                (0..length).map(move |place| {
                    self.edited(|strips| {
                        lists(strips).nth(nth).map(|list| list.remove(place));
                    })
                })
            });
        let from_the_state = (self.state != self.packed.start)
            .then(|| self.edited(|strips| strips.start = members(self.state).collect()));
        from_the_state
            .into_iter()
            .chain(fewer_actions)
            .chain(fewer_facts)
            .chain(shorter_lists)
    }

    fn edited(&self, edit: impl FnOnce(&mut Strips)) -> Instance {
        let mut strips = self.strips.clone();
        edit(&mut strips);
        Instance::unnamed(strips).at(self.state)
    }

    /// The problem with the `kept` facts alone, numbered from 0 again.
    fn with_only(&self, kept: &[Fact]) -> Instance {
        let renumbered = |fact: Fact| kept.binary_search(&fact).ok();
        let state = Vec::from_iter(members(self.state).filter_map(renumbered));
        let instance = self.edited(|strips| {
            strips.facts.truncate(kept.len());
            strips.start = strips
                .start
                .iter()
                .copied()
                .filter_map(renumbered)
                .collect();
            for list in lists(strips) {
                *list = list.drain(..).filter_map(renumbered).collect();
            }
        });
        instance.at(set_of(&state))
    }
}

/// The goal, and the three lists of each action.
fn lists(strips: &mut Strips) -> impl Iterator<Item = &mut Vec<Fact>> {
    let actions = strips.actions.iter_mut();
    let of_actions = actions.flat_map(|action| {
        [
            &mut action.preconditions,
            &mut action.adds,
            &mut action.deletes,
        ]
    });
    std::iter::once(&mut strips.goal).chain(of_actions)
}
