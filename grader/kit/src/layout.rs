//! Places for the nodes of a [`Diagram`](judge::picture::Diagram).

use std::f64::consts::TAU;

const LEVEL_HEIGHT: f64 = 1.5;

/// A place for each node of a tree, given the children of each. Node 0 is the root. The leaves stand
/// side by side, and every other node is above the middle of its children.
pub fn tree(children: &[Vec<usize>]) -> Vec<[f64; 2]> {
    let mut places = vec![[0.0; 2]; children.len()];
    if !children.is_empty() {
        place(children, 0, 0.0, 0.0, &mut places);
    }
    places
}

/// Places the subtree of `node` from `left` onwards, and gives the left edge of the next one.
fn place(
    children: &[Vec<usize>],
    node: usize,
    left: f64,
    down: f64,
    places: &mut [[f64; 2]],
) -> f64 {
    let below = |left, &child: &usize| place(children, child, left, down + LEVEL_HEIGHT, places);
    let right = children[node].iter().fold(left, below).max(left + 1.0);
    let across = match children[node][..] {
        [] => left,
        [only] => places[only][0],
        [first, .., last] => f64::midpoint(places[first][0], places[last][0]),
    };
    places[node] = [across, down];
    right
}

/// Places round a circle, clockwise from the top, with room for a label on each line.
pub fn ring(count: usize) -> Vec<[f64; 2]> {
    let radius = (count as f64 * 2.0 / TAU).max(1.3);
    let place = |nth: usize| {
        let (across, up) = (nth as f64 * TAU / count as f64).sin_cos();
        // Rounded, so that a report is the same on every machine.
        [across, -up].map(|part| (part * radius * 100.0).round() / 100.0)
    };
    (0..count).map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parent_is_above_the_middle_of_its_children() {
        let places = tree(&[vec![1, 2], vec![], vec![3, 4], vec![], vec![]]);
        assert_eq!(
            places,
            [[0.75, 0.0], [0.0, 1.5], [1.5, 1.5], [1.0, 3.0], [2.0, 3.0]]
        );
    }

    #[test]
    fn neighbours_on_a_ring_do_not_overlap() {
        for count in 2..30 {
            let [[x, y], [next_x, next_y], ..] = ring(count)[..] else {
                panic!("too few places");
            };
            assert!((x - next_x).hypot(y - next_y) > 1.5, "{count}");
        }
    }
}
