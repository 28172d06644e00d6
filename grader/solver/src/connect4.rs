//! Connect Four, on a board that counts the positions which a solver visits.

use crate::Job;
use crate::job::parse;
use signpost_runner::wire::encode;
use statespace::connect4::{Board, Position};

/// A position whose calls of `play` are added to a job's counts.
#[derive(Clone)]
pub struct Counting<'a>(Position, &'a Job);

/// The score that `solve` gives to the job's position.
pub fn score<'a>(job: &'a Job, solve: fn(&Counting<'a>) -> i32) -> Vec<u8> {
    job.note_expansions(1, 0);
    encode(&solve(&Counting(parse(&job.instance::<String>()), job)))
}

impl Board for Counting<'_> {
    #[inline]
    fn stones(&self) -> i32 {
        self.0.stones()
    }

    #[inline]
    fn can_play(&self, column: usize) -> bool {
        self.0.can_play(column)
    }

    #[inline]
    fn wins(&self, column: usize) -> bool {
        self.0.wins(column)
    }

    #[inline]
    fn is_safe(&self, column: usize) -> bool {
        self.0.is_safe(column)
    }

    #[inline]
    fn threats_after(&self, column: usize) -> u32 {
        self.0.threats_after(column)
    }

    #[inline]
    fn play(&self, column: usize) -> Self {
        self.1.note_expansions(1, 0);
        Counting(self.0.play(column), self.1)
    }

    #[inline]
    fn key(&self) -> u64 {
        self.0.key()
    }
}
