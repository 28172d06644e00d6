//! The 2x2x2 cube, solved in the fewest turns by IDA* over two small pattern databases.

mod pattern;

use pattern::{CORNERS, TWISTS};
use statespace::Cost;
use statespace::cube2::{Cube, Face, Turn};
use statespace::solver::Solution;

/// An estimate of the moves that solve `cube`, which can be solved. It is never too high.
///
/// It is at least the fewest moves that put every corner in its slot, twists aside, and at least
/// the fewest that leave no corner twisted, slots aside. It is called often: build tables once.
pub fn cube_heuristic(cube: &Cube) -> Cost {
    Node::of(cube).expect("the cube can be solved").h().into()
}

/// A path with the fewest moves from `cube` to `Cube::SOLVED`, both included.
///
/// Each of `Turn::ALL` is one move. The path is `None` if no moves solve the cube.
pub fn solve_cube(cube: &Cube) -> Solution<Cube> {
    let mut search = Search::default();
    let path = Node::of(cube).map(|start| {
        let mut bound = start.h();
        while !search.solves(start, bound) {
            bound += 1;
        }
        replay(*cube, &search.turns)
    });
    Solution {
        path,
        expanded: search.expanded,
    }
}

/// A cube as its rows in the two tables. Between them they say all there is to say about it.
#[derive(Clone, Copy)]
struct Node {
    corners: usize,
    twists: usize,
}

impl Node {
    /// `None` if the cube cannot be solved: no moves lead to its twists, so they have no row.
    fn of(cube: &Cube) -> Option<Node> {
        Some(Node {
            corners: CORNERS.row(cube)?,
            twists: TWISTS.row(cube)?,
        })
    }

    fn after(self, turn: usize) -> Node {
        Node {
            corners: CORNERS.after(self.corners, turn),
            twists: TWISTS.after(self.twists, turn),
        }
    }

    /// The larger distance, not the sum: one turn can mend slots and twists at once.
    fn h(self) -> u8 {
        let corners = CORNERS.distance(self.corners);
        corners.max(TWISTS.distance(self.twists))
    }
}

#[derive(Default)]
struct Search {
    turns: Vec<Turn>,
    expanded: u64,
}

impl Search {
    /// Tries to solve `node`, whose h is at most `moves_left`, by adding to `turns`.
    fn solves(&mut self, node: Node, moves_left: u8) -> bool {
        if node.h() == 0 {
            return true;
        }
        self.expanded += 1;
        let last_face: Option<Face> = self.turns.last().map(|turn| turn.face());
        for (index, turn) in Turn::ALL.into_iter().enumerate() {
            // Two turns of one face are one turn or none, so no shortest path has them.
            if Some(turn.face()) == last_face {
                continue;
            }
            let child = node.after(index);
            if child.h() < moves_left {
                self.turns.push(turn);
                if self.solves(child, moves_left - 1) {
                    return true;
                }
                self.turns.pop();
            }
        }
        false
    }
}

fn replay(mut cube: Cube, turns: &[Turn]) -> Vec<Cube> {
    let mut path = vec![cube];
    for &turn in turns {
        cube = cube.turned(turn);
        path.push(cube);
    }
    path
}
