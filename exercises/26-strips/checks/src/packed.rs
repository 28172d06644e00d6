//! A planning problem with one bit for each fact. A case has at most 128 facts.

use pathfinding::prelude::{bfs, bfs_reach};
use statespace::strips::{Action, Fact, Strips};

/// A set of facts.
pub(super) type Set = u128;

pub(super) fn set_of<'a>(facts: impl IntoIterator<Item = &'a Fact>) -> Set {
    facts.into_iter().fold(0, |set, fact| set | 1 << fact)
}

/// The facts of `set`, from the lowest.
pub(super) fn members(mut set: Set) -> impl Iterator<Item = Fact> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set ^= 1 << lowest;
        Some(lowest as Fact)
    })
}

pub(super) fn is_within(part: Set, whole: Set) -> bool {
    part & !whole == 0
}

/// An action.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub needs: Set,
    pub adds: Set,
    pub deletes: Set,
}

impl Rule {
    pub fn after(self, state: Set) -> Option<Set> {
        is_within(self.needs, state).then_some(state & !self.deletes | self.adds)
    }
}

impl From<&Action> for Rule {
    fn from(action: &Action) -> Rule {
        Rule {
            needs: set_of(&action.preconditions),
            adds: set_of(&action.adds),
            deletes: set_of(&action.deletes),
        }
    }
}

#[derive(Clone)]
pub(super) struct Packed {
    pub rules: Vec<Rule>,
    pub start: Set,
    pub goal: Set,
}

impl Packed {
    pub fn new(strips: &Strips) -> Packed {
        Packed {
            rules: strips.actions.iter().map(Rule::from).collect(),
            start: set_of(&strips.start),
            goal: set_of(&strips.goal),
        }
    }

    pub fn is_goal(&self, state: Set) -> bool {
        is_within(self.goal, state)
    }

    /// A state for each action that can be applied.
    pub fn children(&self, state: Set) -> impl Iterator<Item = Set> {
        self.rules.iter().filter_map(move |rule| rule.after(state))
    }

    /// The reachable states, with the start first. `None` if there are more than `most`.
    pub fn states(&self, most: usize) -> Option<Vec<Set>> {
        let reached = bfs_reach(self.start, |&state| self.children(state));
        Some(Vec::from_iter(reached.take(most + 1))).filter(|states| states.len() <= most)
    }

    /// The states along a shortest plan.
    pub fn shortest_path(&self) -> Option<Vec<Set>> {
        bfs(
            &self.start,
            |&state| self.children(state),
            |&state| self.is_goal(state),
        )
    }

    /// The states along `plan`, as far as its actions exist and can be applied.
    pub fn path_of(&self, plan: &[usize]) -> Vec<Set> {
        let mut actions = plan.iter();
        let next = |&state: &Set| self.rules.get(*actions.next()?)?.after(state);
        std::iter::successors(Some(self.start), next).collect()
    }

    /// Whether `plan` can be carried out, and ends at a goal.
    pub fn is_plan(&self, plan: &[usize]) -> bool {
        let path = self.path_of(plan);
        path.get(plan.len()).is_some_and(|&end| self.is_goal(end))
    }
}
