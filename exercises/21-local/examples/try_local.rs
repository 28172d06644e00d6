//! A place to run your own code. It is never graded, so change it as you like.
//!
//! Run it with `cargo run -p local --example try_local`.

use local::{anneal, beam_search, hill_climb, restarts};
use statespace::landscape::{Landscape, Proposal, Queens};

const QUEENS: usize = 8;
const CLIMBS: usize = 200;
const STEPS: i32 = 2000;

/// A simple generator of random numbers. The same seed always gives the same numbers.
struct Random(u64);

impl Random {
    fn below(&mut self, count: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % count as u64) as usize
    }

    fn board(&mut self) -> Vec<usize> {
        (0..QUEENS).map(|_| self.below(QUEENS)).collect()
    }
}

fn show(method: &str, board: &Vec<usize>) {
    println!("{method}: {board:?} has the value {}", Queens.value(board));
}

fn main() {
    let mut random = Random(2718281828);

    for sideways in [0, 100] {
        let solved = (0..CLIMBS)
            .filter_map(|_| hill_climb(&Queens, random.board(), sideways).pop())
            .filter(|end| Queens.value(end) == 0)
            .count();
        println!("With sideways = {sideways}, {solved} of {CLIMBS} climbs end at a solution.");
    }

    let boards = std::iter::repeat_with(|| random.board());
    if let Some(board) = restarts(&Queens, boards, 0, 0) {
        show("Restarts", &board);
    }

    for beam in beam_search(&Queens, &[random.board()], 4) {
        let values: Vec<_> = beam.iter().map(|board| Queens.value(board)).collect();
        println!("A beam with the values {values:?}");
    }

    // The temperature falls from 1 to 0.1, by the same factor in each step.
    let mut schedule = (0..STEPS).map(|step| 0.1_f64.powf(f64::from(step) / f64::from(STEPS)));
    let start = random.board();
    let best = anneal(&Queens, start, |board| {
        let temperature = schedule.next()?;
        let mut neighbours = Queens.neighbours(board);
        Some(Proposal {
            neighbour: neighbours.swap_remove(random.below(neighbours.len())),
            draw: random.below(1_000_000) as f64 / 1e6,
            temperature,
        })
    });
    show("Annealing", &best);
}
