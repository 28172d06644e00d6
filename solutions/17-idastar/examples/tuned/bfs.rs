//! Breadth-first search that stores each state once.

use statespace::Problem;
use statespace::maps::StateHasher;
use std::hash::{BuildHasher, BuildHasherDefault, Hash};

/// A path with the fewest moves, as the exercise's `bfs` gives.
pub fn bfs<P: Problem>(problem: &P) -> Option<Vec<P::State>> {
    let mut seen = Seen {
        nodes: Vec::new(),
        slots: vec![FREE; 16],
    };
    seen.add(problem.start(), 0);
    // The nodes from this one on are Open, and those before it are Closed.
    let mut next = 0;
    while let Some((node, parent)) = seen.nodes.get(next) {
        if problem.goal_test(node) {
            return Some(seen.path_to(next));
        }
        let parent = *parent as usize;
        for child in problem.move_gen(node) {
            // Most moves can be undone, and the parent is quicker to compare than to look up.
            if child != seen.nodes[parent].0 {
                seen.add(child, next as u32);
            }
        }
        next += 1;
    }
    None
}

/// A slot has half of a state's hash, and the state's place among the nodes. So most lookups, and all of
/// the growing, never touch a state.
type Slot = (u32, u32);

const FREE: Slot = (0, u32::MAX);

struct Seen<S> {
    /// In the order of arrival, each with the place of its parent.
    nodes: Vec<(S, u32)>,
    /// A hash table with linear probing. Its length is a power of two.
    slots: Vec<Slot>,
}

impl<S: Clone + Eq + Hash> Seen<S> {
    fn add(&mut self, state: S, parent: u32) {
        let hash = BuildHasherDefault::<StateHasher>::default().hash_one(&state) as u32;
        let is_same = |(other, place): Slot| other == hash && self.nodes[place as usize].0 == state;
        let at = find(&self.slots, hash, is_same);
        if self.slots[at] == FREE {
            self.slots[at] = (hash, self.nodes.len() as u32);
            self.nodes.push((state, parent));
            if 2 * self.nodes.len() > self.slots.len() {
                self.grow();
            }
        }
    }

    fn grow(&mut self) {
        let mut larger = vec![FREE; 2 * self.slots.len()];
        for &slot in self.slots.iter().filter(|&&slot| slot != FREE) {
            let at = find(&larger, slot.0, |_| false);
            larger[at] = slot;
        }
        self.slots = larger;
    }

    fn path_to(&self, last: usize) -> Vec<S> {
        let parent = |&place: &usize| (place > 0).then(|| self.nodes[place].1 as usize);
        let backwards = std::iter::successors(Some(last), parent);
        let mut path = Vec::from_iter(backwards.map(|place| self.nodes[place].0.clone()));
        path.reverse();
        path
    }
}

/// The first slot for `hash` that is free, or that passes `is_same`.
fn find(slots: &[Slot], hash: u32, is_same: impl Fn(Slot) -> bool) -> usize {
    let mut at = hash as usize & (slots.len() - 1);
    while slots[at] != FREE && !is_same(slots[at]) {
        at = (at + 1) & (slots.len() - 1);
    }
    at
}
