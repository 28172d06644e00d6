//! A* with landmark cuts.

use super::relaxed::Relaxed;
use super::space::Space;
use statespace::strips::Strips;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A shortest plan. `count` is called for each expansion.
pub fn tuned_shortest_plan(strips: &Strips, count: &dyn Fn()) -> Option<Vec<usize>> {
    let (mut space, mut relaxed) = (Space::new(strips), Relaxed::new(strips));
    let estimate = relaxed.cuts(&space.facts(0))?;
    // The best g and the estimate of each node. A dead end has no estimate.
    let mut known = vec![(0, Some(estimate))];
    let mut queue = BinaryHeap::from([Reverse((estimate, estimate, 0))]);

    while let Some(Reverse((f, estimate, node))) = queue.pop() {
        let g = f - estimate;
        if g > known[node].0 {
            continue;
        }
        if space.goals_left(node) == 0 {
            return Some(space.plan_to(node));
        }
        count();
        for action in space.applicable(node) {
            let (child, is_new) = space.child(node, action);
            if is_new {
                known.push((u32::MAX, relaxed.cuts(&space.facts(child))));
            }
            if let (old_g, Some(estimate)) = known[child]
                && g + 1 < old_g
            {
                known[child].0 = g + 1;
                space.set_parent(child, node, action);
                queue.push(Reverse((g + 1 + estimate, estimate, child)));
            }
        }
    }
    None
}
