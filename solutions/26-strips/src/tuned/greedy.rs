//! Greedy search on the relaxed plan, with three changes that are usual in planners.
//!
//! A child is estimated only when it leaves Open. The actions of the relaxed plan have a queue of their
//! own. Another queue prefers states that show a fact for the first time, which leads off a plateau.

use super::relaxed::Relaxed;
use super::space::{Node, Space};
use statespace::maps::StateMap;
use statespace::strips::{Fact, Strips};
use std::collections::{BTreeMap, VecDeque};

/// The actions that are still to be tried, each with its node. Ties leave in the order of arrival.
#[derive(Default)]
struct Queue(BTreeMap<[usize; 3], VecDeque<(u32, u32)>>);

impl Queue {
    fn push(&mut self, priority: [usize; 3], node: Node, actions: &[usize]) {
        let moves = actions.iter().map(|&action| (node as u32, action as u32));
        self.0.entry(priority).or_default().extend(moves);
    }

    /// The next node that is new.
    fn pop(&mut self, space: &mut Space<'_>) -> Option<Node> {
        loop {
            let mut first = self.0.first_entry()?;
            let Some((node, action)) = first.get_mut().pop_front() else {
                first.remove();
                continue;
            };
            if let (child, true) = space.child(node as Node, action as usize) {
                return Some(child);
            }
        }
    }
}

/// Some plan. `count` is called for each expansion.
pub fn tuned_greedy_plan(strips: &Strips, count: &dyn Fn()) -> Option<Vec<usize>> {
    let (mut space, mut relaxed) = (Space::new(strips), Relaxed::new(strips));
    let mut queues: [Queue; 3] = Default::default();
    let mut shown: StateMap<[usize; 2], Vec<bool>> = StateMap::default();
    let mut node = 0;
    for turn in 0_usize.. {
        let (facts, goals_left) = (space.facts(node), space.goals_left(node));
        if goals_left == 0 {
            break;
        }
        if let Some(helpful) = relaxed.plan(&facts) {
            count();
            let estimate = helpful.len();
            let shown = shown
                .entry([goals_left, estimate])
                .or_insert_with(|| vec![false; strips.facts.len()]);
            let is_stale = usize::from(!shows_more(&facts, shown));
            let is_helpful = |action: &usize| helpful.binary_search(action).is_ok();
            let (preferred, others): (Vec<_>, Vec<_>) =
                space.applicable(node).into_iter().partition(is_helpful);
            queues[0].push([estimate, goals_left, 0], node, &preferred);
            queues[1].push([is_stale, estimate, goals_left], node, &preferred);
            queues[2].push(
                [is_stale, goals_left, estimate],
                node,
                &[preferred, others].concat(),
            );
        }
        node = (turn..turn + 3).find_map(|queue| queues[queue % 3].pop(&mut space))?;
    }
    Some(space.plan_to(node))
}

/// Adds `facts` to those `shown`, and says whether any is new.
fn shows_more(facts: &[Fact], shown: &mut [bool]) -> bool {
    let is_any_new = facts.iter().any(|&fact| !shown[fact]);
    facts.iter().for_each(|&fact| shown[fact] = true);
    is_any_new
}
