//! The lesson's worked example.

use idastar_solution::idastar;
use statespace::{Cost, Problem};
use std::cell::RefCell;

const EDGES: [(char, char, Cost); 5] = [
    ('S', 'A', 1),
    ('S', 'B', 2),
    ('A', 'C', 3),
    ('B', 'G', 4),
    ('C', 'G', 3),
];

#[derive(Default)]
struct Example {
    expanded: RefCell<String>,
}

impl Problem for Example {
    type State = char;

    fn start(&self) -> char {
        'S'
    }

    fn move_gen(&self, &state: &char) -> Vec<char> {
        self.expanded.borrow_mut().push(state);
        let leaving = EDGES.iter().filter(|edge| edge.0 == state);
        leaving.map(|edge| edge.1).collect()
    }

    fn goal_test(&self, &state: &char) -> bool {
        state == 'G'
    }

    fn cost(&self, &from: &char, &to: &char) -> Cost {
        EDGES
            .iter()
            .find(|edge| (edge.0, edge.1) == (from, to))
            .unwrap()
            .2
    }
}

#[test]
fn three_rounds_find_the_path_through_b() {
    let h = |state: &char| match state {
        'S' => 4,
        'A' | 'B' => 3,
        'C' => 1,
        _ => 0,
    };
    let example = Example::default();
    assert_eq!(idastar(&example, h), Some(vec!['S', 'B', 'G']));
    assert_eq!(example.expanded.take(), ["SA", "SACB", "SACB"].concat());
}
