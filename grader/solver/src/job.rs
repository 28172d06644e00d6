//! One instance to solve, and the tally of the work done on it.

use crate::protocol::Counts;
use signpost_runner::wire::{Wire, decode};
use statespace::{Cost, Problem};
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

/// One thread works on a job, while another reads its counts.
// Aligned so that no two jobs' counts share a cache line.
#[repr(align(128))]
pub struct Job {
    pub(crate) number: usize,
    /// The same for every job of the process.
    pub(crate) shared: &'static [u8],
    instance: Vec<u8>,
    begun: Instant,
    expanded: AtomicU64,
    generated: AtomicU64,
    operations: AtomicU64,
    largest: AtomicU64,
}

impl Job {
    pub(crate) fn begin(number: usize, shared: &'static [u8], instance: &[u8]) -> Job {
        Job {
            number,
            shared,
            instance: instance.to_vec(),
            begun: Instant::now(),
            expanded: AtomicU64::new(0),
            generated: AtomicU64::new(0),
            operations: AtomicU64::new(0),
            largest: AtomicU64::new(0),
        }
    }

    /// `problem`, with its calls of `move_gen` added to this job's counts.
    pub fn counted<'a, P>(&'a self, problem: &'a P) -> Counted<'a, P> {
        Counted { problem, job: self }
    }

    pub(crate) fn instance<T: Wire>(&self) -> T {
        decode(&self.instance).expect("solve sends the instance that the program was made for")
    }

    /// The start and the goal, where they were sent as text.
    pub fn ends<S: FromStr>(&self) -> (S, S) {
        let (start, goal): (String, String) = self.instance();
        (parse(&start), parse(&goal))
    }

    #[inline]
    pub(crate) fn note_expansions(&self, expanded: u64, generated: usize) {
        // There is one writer, so this needs no locked addition.
        let add = |count: &AtomicU64, more| count.store(count.load(Relaxed) + more, Relaxed);
        add(&self.expanded, expanded);
        add(&self.generated, generated as u64);
    }

    #[inline]
    pub(crate) fn note_open(&self, operations: usize, largest: usize) {
        self.operations.store(operations as u64, Relaxed);
        self.largest.store(largest as u64, Relaxed);
    }

    pub(crate) fn counts(&self) -> Counts {
        Counts {
            expanded: self.expanded.load(Relaxed),
            generated: self.generated.load(Relaxed),
            operations: self.operations.load(Relaxed),
            largest: self.largest.load(Relaxed),
            microseconds: self.begun.elapsed().as_micros() as u64,
        }
    }
}

pub(crate) fn parse<T: FromStr>(text: &str) -> T {
    let parsed = text.parse().ok();
    parsed.expect("solve has read this text before it sent it")
}

/// A problem whose expansions are counted.
pub struct Counted<'a, P> {
    problem: &'a P,
    job: &'a Job,
}

impl<P: Problem> Problem for Counted<'_, P> {
    type State = P::State;

    fn start(&self) -> P::State {
        self.problem.start()
    }

    fn move_gen(&self, state: &P::State) -> Vec<P::State> {
        let children = self.problem.move_gen(state);
        self.job.note_expansions(1, children.len());
        children
    }

    fn goal_test(&self, state: &P::State) -> bool {
        self.problem.goal_test(state)
    }

    fn cost(&self, from: &P::State, to: &P::State) -> Cost {
        self.problem.cost(from, to)
    }
}
