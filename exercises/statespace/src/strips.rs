//! Planning problems in STRIPS form: facts, and actions that add and delete them.

use std::collections::BTreeSet;

/// A fact's number, from 0.
pub type Fact = usize;

/// The facts that are true. Every other fact is false.
pub type State = BTreeSet<Fact>;

/// One thing that can be done. No fact is twice in one list, but it may be in several of the lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Action {
    /// For people to read.
    pub name: String,
    /// The facts that must be true before it.
    pub preconditions: Vec<Fact>,
    /// The facts that it makes true.
    pub adds: Vec<Fact>,
    /// The facts that it makes false, unless it also adds them.
    pub deletes: Vec<Fact>,
}

/// A planning problem. Every action costs 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strips {
    /// The name of each fact, for people to read.
    pub facts: Vec<String>,
    /// A plan names these by their index.
    pub actions: Vec<Action>,
    /// Where a plan begins.
    pub start: State,
    /// The facts that must be true at the end. None is listed twice.
    pub goal: Vec<Fact>,
}

impl Strips {
    /// The facts with these names. A name that is new becomes a new fact.
    pub fn facts_named(&mut self, names: &[impl AsRef<str>]) -> Vec<Fact> {
        let mut number_of = |name: &str| {
            let known = self.facts.iter().position(|known| known == name);
            known.unwrap_or_else(|| {
                self.facts.push(name.to_owned());
                self.facts.len() - 1
            })
        };
        names.iter().map(|name| number_of(name.as_ref())).collect()
    }

    /// Adds an action, given the names of its facts.
    pub fn add_action(
        &mut self,
        name: &str,
        preconditions: &[&str],
        adds: &[&str],
        deletes: &[&str],
    ) {
        let action = Action {
            name: name.to_owned(),
            preconditions: self.facts_named(preconditions),
            adds: self.facts_named(adds),
            deletes: self.facts_named(deletes),
        };
        self.actions.push(action);
    }

    /// A blocks world with one hand and a table of any size. Each tower lists its blocks from the
    /// bottom. The goal says only which block is on which, and not what stands on the table.
    ///
    /// ```
    /// use statespace::strips::Strips;
    ///
    /// // Sussman's anomaly: C is on A, and the goal is A on B on C.
    /// let sussman = Strips::blocks(&["AC", "B"], &["CBA"]);
    /// assert_eq!((sussman.actions.len(), sussman.goal.len()), (18, 2));
    /// ```
    pub fn blocks(start: &[&str], goal: &[&str]) -> Strips {
        let mut strips = Strips::default();
        let blocks: BTreeSet<char> = start.concat().chars().collect();
        for &block in &blocks {
            strips.add_moves(block, None);
            for &below in blocks.iter().filter(|&&below| below != block) {
                strips.add_moves(block, Some(below));
            }
        }
        let mut facts = stacked(start);
        for tower in start {
            facts.extend(
                tower
                    .chars()
                    .next()
                    .map(|block| format!("on-table({block})")),
            );
            facts.extend(tower.chars().last().map(|block| format!("clear({block})")));
        }
        facts.push("hand-empty".into());
        strips.start = strips.facts_named(&facts).into_iter().collect();
        strips.goal = strips.facts_named(&stacked(goal));
        strips
    }

    /// Adds the two actions that move `block` between the hand and the block `below`, or the table.
    fn add_moves(&mut self, block: char, below: Option<char>) {
        let (lift, put, place) = match below {
            None => (
                format!("pick-up({block})"),
                format!("put-down({block})"),
                format!("on-table({block})"),
            ),
            Some(below) => (
                format!("unstack({block},{below})"),
                format!("stack({block},{below})"),
                format!("on({block},{below})"),
            ),
        };
        let (clear, holding) = (format!("clear({block})"), format!("holding({block})"));
        let uncovered = below.map(|below| format!("clear({below})"));
        let resting = [&place, &clear, "hand-empty"];
        let held = Vec::from_iter([&*holding].into_iter().chain(uncovered.as_deref()));
        self.add_action(&lift, &resting, &held, &resting);
        self.add_action(&put, &held, &resting, &held);
    }
}

/// The facts that say which block is on which.
fn stacked(towers: &[&str]) -> Vec<String> {
    let pairs = towers
        .iter()
        .flat_map(|tower| tower.chars().zip(tower.chars().skip(1)));
    pairs
        .map(|(below, block)| format!("on({block},{below})"))
        .collect()
}
