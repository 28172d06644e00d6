//! A place to run your own code. It is never graded, so change it as you like.
//!
//! Run it with `cargo run -p bidirectional --example try_bidirectional`.

use bidirectional::{two_way_bfs, weighted_astar};
use statespace::{Cost, Problem};
use std::cell::Cell;

/// The tiles row by row, with 0 for the blank.
type Board = [usize; 9];

const START: Board = [6, 4, 7, 8, 5, 0, 3, 2, 1];
const GOAL: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];

/// An eight puzzle that counts its expansions.
#[derive(Default)]
struct EightPuzzle {
    expansions: Cell<usize>,
}

impl Problem for EightPuzzle {
    type State = Board;

    fn start(&self) -> Board {
        START
    }

    fn move_gen(&self, board: &Board) -> Vec<Board> {
        self.expansions.set(self.expansions.get() + 1);
        let blank = board.iter().take_while(|&&tile| tile != 0).count();
        let slide = |cell| {
            let mut next = *board;
            next.swap(blank, cell);
            next
        };
        let beside = (0..9).filter(|&cell| steps_between(cell, blank) == 1);
        beside.map(slide).collect()
    }

    fn goal_test(&self, board: &Board) -> bool {
        *board == GOAL
    }
}

fn steps_between(one: usize, other: usize) -> usize {
    (one / 3).abs_diff(other / 3) + (one % 3).abs_diff(other % 3)
}

fn manhattan(board: &Board) -> Cost {
    let with_tiles = (0..9).filter(|&cell| board[cell] != 0);
    let distances = with_tiles.map(|cell| steps_between(cell, board[cell] - 1));
    distances.sum::<usize>() as Cost
}

fn report(name: &str, search: impl Fn(&EightPuzzle) -> Option<Vec<Board>>) {
    let puzzle = EightPuzzle::default();
    let moves = search(&puzzle).map(|path| path.len() - 1);
    let expansions = puzzle.expansions.get();
    println!("{name}: {moves:?} moves, {expansions} expansions");
}

fn main() {
    // Every slide can be undone, so the predecessors of a board are its neighbours.
    report("Two-way BFS", |puzzle| {
        two_way_bfs(puzzle, &GOAL, &|board| puzzle.move_gen(board))
    });
    for weight in [1, 2, 3, 5, 10] {
        report(&format!("Weight {weight}"), |puzzle| {
            weighted_astar(puzzle, manhattan, weight)
        });
    }
}
