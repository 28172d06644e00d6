//! The travelling salesman. Each function hands the cities to the solver that it is given.

use crate::Job;
use crate::metric::Metric;
use crate::one_tree::Bounds;
use signpost_runner::wire::encode;
use signpost_runner::wire_struct;
use statespace::Cost;
use statespace::tour::{Cities, City};
use std::cell::RefCell;
use std::collections::HashMap;

/// Of the tours that are reported, at most this many are kept, with at most this many cities in all.
const MOST_TOURS: usize = 400;
const MOST_CITIES: usize = 300_000;

/// What a solver found.
#[derive(Default)]
pub struct Answer {
    /// The tour that it returned.
    pub tour: Vec<City>,
    /// Some of the tours that it had before, evenly spread, each with its number among them all.
    pub earlier: Vec<(usize, Vec<City>)>,
    /// For branch and bound, the least bound of a prefix that was listed and not extended.
    pub least_bound: Option<Cost>,
}

wire_struct!(Answer {
    tour,
    earlier,
    least_bound
});

/// Keeps every tour at first. Whenever it is full, it drops every second one.
#[derive(Default)]
struct History {
    kept: Vec<(usize, Vec<City>)>,
    count: usize,
    halvings: u32,
}

impl History {
    fn note(&mut self, tour: &[City]) {
        if self.kept.len() >= MOST_TOURS.min(MOST_CITIES / tour.len().max(1)).max(2) {
            self.halvings += 1;
            self.kept
                .retain(|(number, _)| number.trailing_zeros() >= self.halvings);
        }
        if self.count.trailing_zeros() >= self.halvings {
            self.kept.push((self.count, tour.to_vec()));
        }
        self.count += 1;
    }
}

type Report<'a> = &'a mut dyn FnMut(&[City]);

/// The answer of a solver that reports each tour on its way.
pub fn improved(job: &Job, solve: fn(&Metric, Report<'_>) -> Vec<City>) -> Vec<u8> {
    let mut history = History::default();
    let tour = solve(&job.shared(), &mut |tour| history.note(tour));
    encode(&Answer {
        tour,
        earlier: history.kept,
        least_bound: None,
    })
}

type Extend<'a> = &'a dyn Fn(&[City]) -> Vec<(City, Cost)>;

/// The answer of branch and bound, with what its calls of `extend` prove.
pub fn proved(job: &Job, solve: fn(&Metric, Extend<'_>) -> Vec<City>) -> Vec<u8> {
    let cities: Metric = job.shared();
    let bounds = Bounds::new(&cities);
    let proof = RefCell::new(Proof {
        frontier: HashMap::from([(vec![0], bounds.of(&[0]))]),
        shortest: Cost::MAX,
        history: History::default(),
    });
    let extend = |prefix: &[City]| {
        let next = Vec::from_iter((0..cities.count()).filter(|city| !prefix.contains(city)));
        let is_prefix = prefix.first() == Some(&0) && prefix.len() + next.len() == cities.count();
        assert!(
            is_prefix,
            "`extend` needs a prefix that begins at city 0 and has no city twice"
        );
        let bounded = |&city: &City| (city, bounds.of(&[prefix, &[city]].concat()));
        let children = Vec::from_iter(next.iter().map(bounded));
        job.note_expansions(1, children.len());
        proof.borrow_mut().note(prefix, &children);
        children
    };
    let tour = solve(&cities, &extend);
    let Proof {
        frontier, history, ..
    } = proof.into_inner();
    encode(&Answer {
        tour,
        earlier: history.kept,
        least_bound: frontier.into_values().min(),
    })
}

struct Proof {
    /// Every tour begins with one of these prefixes, each of which has its bound.
    frontier: HashMap<Vec<City>, Cost>,
    /// Of the whole tours that have been listed.
    shortest: Cost,
    history: History,
}

impl Proof {
    fn note(&mut self, prefix: &[City], children: &[(City, Cost)]) {
        if children.is_empty() || self.frontier.remove(prefix).is_none() {
            return;
        }
        let longer = |city: City| [prefix, &[city]].concat();
        self.frontier
            .extend(children.iter().map(|&(city, bound)| (longer(city), bound)));
        if let [(city, length)] = *children
            && length < self.shortest
        {
            self.shortest = length;
            self.history.note(&longer(city));
        }
    }
}
