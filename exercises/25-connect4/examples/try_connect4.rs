//! A place to run your own code. It is never graded, so change it as you like.
//!
//! Run it with `cargo run -p connect4 --example try_connect4`.

use connect4::{negamax, ordered_moves, solve_connect4};
use statespace::connect4::Position;

/// The position after these columns, which are numbered from 1. It is printed too.
fn shown(columns: &str) -> Position {
    let position: Position = columns.parse().expect("a game that nobody has won");
    println!("\n{position}");
    position
}

fn main() {
    let ending = shown("35574574726347331642122131525451173276");
    println!("negamax gives {}", negamax(&ending));

    let opening = shown("41642221");
    println!("ordered_moves gives {:?}", ordered_moves(&opening));

    let middle_game = shown("56365324466511273156222");
    println!("solve_connect4 gives {}", solve_connect4(&middle_game));
}
