//! Calls each task on a case. This file is linked with student code, so it uses std alone.
//!
//! Where an answer is an `Option`, `None` means that the code had to be stopped.

use signpost_runner::answer;
use statespace::Cost;
use statespace::tour::{Cities, City, Distances, Mating};
use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

/// The number of cities, and their distances in the order in which [`Distances::new`] asks for them.
pub type SentMap = (usize, Vec<u32>);
/// The fields of a [`Mating`], each as a pair of numbers.
pub type SentMating = (Pair, Pair, Pair, Pair);

type Pair = (usize, usize);
type Tour = Vec<City>;
type Report = Box<dyn FnMut(&[City])>;
type Extend = Box<dyn Fn(&[City]) -> Vec<(City, Cost)>>;

/// Gives the length.
pub fn tour_length(input: &[u8], task: fn(&Watched, &[City]) -> Cost) -> Vec<u8> {
    answer(input, |(map, tour): (SentMap, Tour)| {
        let cities = Watched::new(map);
        unless_stopped(|| task(&cities, &tour))
    })
}

/// Gives the tour.
pub fn nearest_neighbour(input: &[u8], task: fn(&Watched, City) -> Tour) -> Vec<u8> {
    answer(input, |(map, start): (SentMap, City)| {
        let cities = Watched::new(map);
        unless_stopped(|| task(&cities, start))
    })
}

/// Gives the tours that were reported, and the one that was returned.
pub fn two_opt(input: &[u8], task: fn(&Watched, Tour, Report) -> Tour) -> Vec<u8> {
    answer(input, |(map, tour, budget): (SentMap, Tour, usize)| {
        let cities = Watched::new(map);
        let log = Log::new(&cities, budget);
        let writer = log.clone();
        let report = Box::new(move |tour: &[City]| writer.record(tour));
        let returned = unless_stopped(|| task(&cities, tour, report));
        (log.calls.take(), returned)
    })
}

/// Gives the child.
pub fn order_crossover(input: &[u8], task: fn(&[City], &[City], Range<usize>) -> Tour) -> Vec<u8> {
    answer(input, |(first, second, kept): (Tour, Tour, Pair)| {
        task(&first, &second, kept.0..kept.1)
    })
}

/// Gives the next population.
pub fn next_generation(
    input: &[u8],
    task: fn(&Watched, &[Tour], &[Mating]) -> Vec<Tour>,
) -> Vec<u8> {
    let read = |(first, second, kept, reversed): SentMating| Mating {
        first: first.into(),
        second: second.into(),
        kept: kept.0..kept.1,
        reversed: reversed.0..reversed.1,
    };
    answer(
        input,
        |(map, population, matings): (SentMap, Vec<Tour>, Vec<SentMating>)| {
            let cities = Watched::new(map);
            let matings: Vec<Mating> = matings.into_iter().map(read).collect();
            unless_stopped(|| task(&cities, &population, &matings))
        },
    )
}

/// Gives the prefixes that were extended, and the tour.
pub fn branch_and_bound(input: &[u8], task: fn(&Watched, Extend) -> Tour) -> Vec<u8> {
    answer(input, |(map, budget): (SentMap, usize)| {
        let cities = Watched::new(map);
        let log = Log::new(&cities, budget);
        let (writer, distances) = (log.clone(), cities.distances.clone());
        let extend = Box::new(move |prefix: &[City]| {
            writer.record(prefix);
            if !is_prefix(prefix, distances.count()) {
                stop();
            }
            continuations(&distances, prefix)
        });
        let returned = unless_stopped(|| task(&cities, extend));
        (log.calls.take(), returned)
    })
}

fn is_prefix(cities: &[City], count: usize) -> bool {
    let is_new = |place: usize| cities[place] < count && !cities[..place].contains(&cities[place]);
    cities.first() == Some(&0) && (0..cities.len()).all(is_new)
}

/// What `extend` lists. The judge calls this too, to follow the search.
pub fn continuations(distances: &Distances, prefix: &[City]) -> Vec<(City, Cost)> {
    let mut travelled = 0;
    for leg in prefix.windows(2) {
        travelled += distances.distance(leg[0], leg[1]);
    }
    let mut to_join: Vec<City> = (1..distances.count()).collect();
    to_join.retain(|city| !prefix.contains(city));
    let unvisited = to_join.len();
    to_join.push(0);
    // Whichever city comes next, the rest of the tour joins the same cities.
    let rest = spanning_tree(distances, &to_join);
    let last = prefix[prefix.len() - 1];
    let with_bound = |&city: &City| (city, travelled + distances.distance(last, city) + rest);
    to_join[..unvisited].iter().map(with_bound).collect()
}

/// The length of a minimum spanning tree of `cities`, by Prim's algorithm.
fn spanning_tree(distances: &Distances, cities: &[City]) -> Cost {
    let mut outside: Vec<(Cost, City)> = cities.iter().map(|&city| (Cost::MAX, city)).collect();
    outside[0].0 = 0;
    let mut length = 0;
    while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
        let (edge, joined) = outside.swap_remove(nearest);
        length += edge;
        for (gap, city) in &mut outside {
            *gap = distances.distance(joined, *city).min(*gap);
        }
    }
    length
}

/// How many calls of `distance` a case allows. It is meant to stop only an endless loop.
pub fn distance_budget(count: usize) -> u64 {
    1_000_000 + 20 * (count as u64).pow(4)
}

/// The cities as student code sees them.
pub struct Watched {
    distances: Distances,
    calls_left: Cell<u64>,
}

impl Watched {
    fn new((count, distances): SentMap) -> Watched {
        let mut distances = distances.into_iter();
        let next = |_, _| distances.next().expect("the judge sends every pair");
        Watched {
            distances: Distances::new(count, next),
            calls_left: Cell::new(distance_budget(count)),
        }
    }
}

impl Cities for Watched {
    fn count(&self) -> usize {
        self.distances.count()
    }

    fn distance(&self, from: City, to: City) -> Cost {
        match self.calls_left.get() {
            0 => stop(),
            left => self.calls_left.set(left - 1),
        }
        self.distances.distance(from, to)
    }
}

/// The arguments of the calls of a closure. It holds one more than the budget, if that ran out.
struct Log {
    calls: RefCell<Vec<Tour>>,
    budget: usize,
    /// A list that is longer than this is wrong whatever else it holds, so it is cut short.
    longest: usize,
}

impl Log {
    fn new(cities: &Watched, budget: usize) -> Rc<Log> {
        Rc::new(Log {
            calls: RefCell::default(),
            budget,
            longest: 2 * cities.count() + 2,
        })
    }

    fn record(&self, cities: &[City]) {
        let mut calls = self.calls.borrow_mut();
        calls.push(cities[..cities.len().min(self.longest)].to_vec());
        if calls.len() > self.budget {
            stop();
        }
    }
}

/// Unwinds code that has passed a budget or broken a rule.
struct Stopped;

fn stop() -> ! {
    panic::resume_unwind(Box::new(Stopped))
}

fn unless_stopped<T>(run: impl FnOnce() -> T) -> Option<T> {
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(result) => Some(result),
        Err(payload) if payload.is::<Stopped>() => None,
        Err(payload) => panic::resume_unwind(payload),
    }
}
