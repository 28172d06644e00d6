//! A place to run your own code. It is never graded, so change it as you like.
//!
//! Run it with `cargo run -p minimax --example try_minimax`.

use minimax::{alpha_beta, expectimax, minimax};
use statespace::game::{Tree, Turn};
use statespace::tictactoe::{EMPTY, TicTacToe};

const WORKED_EXAMPLE: &str = "[[6, 4, 7], [3, 9, 1], [8, 5, 2]]";

fn main() {
    // A state of a `Tree` is the list of the moves that were made, so the root is the empty list.
    let tree: Tree = WORKED_EXAMPLE.parse().expect("a tree");
    let root = Vec::new();
    println!("minimax gives {:?}", minimax(&tree, &root));
    println!("alpha_beta gives {:?}", alpha_beta(&tree, &root));

    let (value, _) = alpha_beta(&TicTacToe::USUAL, &EMPTY);
    println!("Tic-tac-toe is worth {value} to X.");

    let random_o = TicTacToe {
        x: Turn::Max,
        o: Turn::Chance,
    };
    let value = expectimax(&random_o, &EMPTY);
    println!("If O plays at random, it is worth {value:.4}.");
}
