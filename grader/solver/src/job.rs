//! One instance to solve, and the tally of the work done on it.

use crate::protocol::{Counts, MANY_REPEATS};
use crate::serve::{lock, send_progress_of};
use signpost_runner::wire::{Wire, decode};
use statespace::{Cost, Problem};
use std::cell::{Cell, RefCell};
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Instant;

/// Gives the bytes that go behind an update.
type News = Arc<dyn Fn() -> Vec<u8> + Send + Sync>;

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
    repeats: AtomicU64,
    nanoseconds_off_the_clock: AtomicU64,
    news: Mutex<Option<News>>,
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
            repeats: AtomicU64::new(0),
            nanoseconds_off_the_clock: AtomicU64::new(0),
            news: Mutex::new(None),
        }
    }

    /// `problem`, with its calls of `move_gen` added to this job's counts.
    pub fn counted<'a, P: Problem>(&'a self, problem: &'a P) -> Counted<'a, P> {
        Counted {
            problem,
            job: self,
            watched: RefCell::new(None),
            sightings: Cell::new(0),
        }
    }

    pub(crate) fn instance<T: Wire>(&self) -> T {
        decode(&self.instance).expect("solve sends the instance that the program was made for")
    }

    pub(crate) fn shared<T: Wire>(&self) -> T {
        decode(self.shared).expect("solve sends the instance that the program was made for")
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

    fn note_repeats(&self, repeats: u64) {
        if repeats > self.repeats.load(Relaxed) {
            self.repeats.store(repeats, Relaxed);
            // A recursion that circles may overflow its stack before the next regular update.
            if repeats == MANY_REPEATS {
                send_progress_of(self);
            }
        }
    }

    /// Does `work`, and once it is done takes its time off the job's clock.
    pub(crate) fn off_the_clock<T>(&self, work: impl FnOnce() -> T) -> T {
        let begun = Instant::now();
        let result = work();
        let spent = begun.elapsed().as_nanos() as u64;
        self.nanoseconds_off_the_clock.fetch_add(spent, Relaxed);
        result
    }

    /// From now on, `news` goes behind each update on this job's progress.
    pub(crate) fn set_news(&self, news: News) {
        // The old news is freed only after the lock is released.
        let _old = lock(&self.news).replace(news);
    }

    pub(crate) fn news(&self) -> Option<Vec<u8>> {
        let news = lock(&self.news).clone();
        news.map(|news| news())
    }

    pub(crate) fn counts(&self) -> Counts {
        let off_the_clock = self.nanoseconds_off_the_clock.load(Relaxed);
        let nanoseconds = (self.begun.elapsed().as_nanos() as u64).saturating_sub(off_the_clock);
        Counts {
            expanded: self.expanded.load(Relaxed),
            generated: self.generated.load(Relaxed),
            operations: self.operations.load(Relaxed),
            largest: self.largest.load(Relaxed),
            repeats: self.repeats.load(Relaxed),
            microseconds: nanoseconds / 1000,
        }
    }
}

pub(crate) fn parse<T: FromStr>(text: &str) -> T {
    let parsed = text.parse().ok();
    parsed.expect("solve has read this text before it sent it")
}

/// A problem whose expansions are counted.
pub struct Counted<'a, P: Problem> {
    problem: &'a P,
    job: &'a Job,
    watched: RefCell<Option<P::State>>,
    /// How often that state has been expanded since it was chosen.
    sightings: Cell<u64>,
}

impl<P: Problem> Counted<'_, P> {
    /// Brent's way to find a cycle: watch one state, and choose another whenever the run has doubled.
    #[inline]
    fn watch_for_repeats(&self, state: &P::State) {
        let mut watched = self.watched.borrow_mut();
        if self.job.expanded.load(Relaxed).is_power_of_two() {
            *watched = Some(state.clone());
            self.sightings.set(1);
        } else if watched.as_ref() == Some(state) {
            self.sightings.update(|count| count + 1);
            self.job.note_repeats(self.sightings.get());
        }
    }
}

impl<P: Problem> Problem for Counted<'_, P> {
    type State = P::State;

    fn start(&self) -> P::State {
        self.problem.start()
    }

    fn move_gen(&self, state: &P::State) -> Vec<P::State> {
        let children = self.problem.move_gen(state);
        self.job.note_expansions(1, children.len());
        self.watch_for_repeats(state);
        children
    }

    fn goal_test(&self, state: &P::State) -> bool {
        self.problem.goal_test(state)
    }

    fn cost(&self, from: &P::State, to: &P::State) -> Cost {
        self.problem.cost(from, to)
    }
}
