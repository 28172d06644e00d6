//! Chained Lin-Kernighan, which `solve tsp` uses. It is no task.
//!
//! A chain of reversals may pass through longer tours on its way to a shorter one. When no chain helps,
//! two short stretches change places, and the chains repair the tour. The result is kept unless it is longer.

mod ring;

use ring::Ring;
use statespace::tour::{Cities, City};

/// How many ways are tried for the first reversals of a chain. The later ones get one.
const BREADTH: [usize; 2] = [5, 3];
const LONGEST_CHAIN: usize = 25;
const NEAREST: usize = 5;
const LONGEST_STRETCH: usize = 50;
/// The search ends after a count and not after a time, so that every machine finds the same tour.
const KICKS_FOR_EACH_CITY: usize = 20;
const MOST_KICKS: usize = 4_000;

/// A short tour. `report` is told of each tour that is shorter than those before it.
pub fn tuned_tour<C: Cities>(cities: &C, mut report: impl FnMut(&[City])) -> Vec<City> {
    let count = cities.count();
    let first = crate::nearest_neighbour(cities, 0);
    report(&first);
    if count < 4 {
        return first;
    }
    let mut search = Search {
        cities,
        candidates: (0..count).map(|city| candidates(cities, city)).collect(),
        pending: first.clone(),
        ring: Ring::new(first),
        added: Vec::new(),
        random: 1,
    };
    search.settle(&mut report);
    for _ in 0..MOST_KICKS.min(KICKS_FOR_EACH_CITY * count) {
        search.ring.forget();
        match search.kick() + search.settle(&mut |_| {}) {
            ..0 => search.ring.undo_to(0),
            0 => {}
            1.. => report(search.ring.order()),
        }
    }
    search.ring.order().to_vec()
}

/// The cities that a new edge from `city` may lead to: the nearest few, and the nearest in each
/// direction. Without the latter, no edge would leave a cluster.
fn candidates<C: Cities>(cities: &C, city: City) -> Vec<(i64, City)> {
    let others = (0..cities.count()).filter(|&other| other != city);
    let mut rest = Vec::from_iter(others.map(|other| (cities.distance(city, other) as i64, other)));
    let nearest = NEAREST.min(rest.len());
    rest.select_nth_unstable(nearest - 1);
    let mut chosen = rest[..nearest].to_vec();
    while let Some(&(distance, next)) = rest.iter().min().filter(|_| chosen.len() < 3 * NEAREST) {
        chosen.push((distance, next));
        rest.retain(|&(direct, other)| {
            other != next && cities.distance(next, other) as i64 >= direct
        });
    }
    chosen.sort_unstable();
    chosen.dedup();
    chosen
}

struct Search<'a, C> {
    cities: &'a C,
    candidates: Vec<Vec<(i64, City)>>,
    ring: Ring,
    /// The cities at which a chain may now succeed.
    pending: Vec<City>,
    /// The edges that the current chain has added. It may not remove them again.
    added: Vec<[City; 2]>,
    random: u64,
}

impl<C: Cities> Search<'_, C> {
    fn distance(&self, from: City, to: City) -> i64 {
        self.cities.distance(from, to) as i64
    }

    /// Tries chains until none helps. Gives the length that was saved.
    fn settle(&mut self, report: &mut impl FnMut(&[City])) -> i64 {
        let mut total = 0;
        while let Some(base) = self.pending.pop() {
            for loose in [self.ring.next(base), self.ring.previous(base)] {
                if let Some(saved) = self.chain(base, loose, self.distance(base, loose)) {
                    total += saved;
                    self.pending.push(base);
                    report(self.ring.order());
                    break;
                }
            }
        }
        total
    }

    /// Goes on with a chain that would be `gain` ahead without the edge from `base` to `loose`. Gives
    /// the length that it saves, or else leaves the tour as it was.
    fn chain(&mut self, base: City, loose: City, gain: i64) -> Option<i64> {
        let depth = self.added.len();
        let mut steps = self.steps(base, loose, gain);
        steps.truncate(BREADTH.get(depth).copied().unwrap_or(1));
        for (gain, joined, freed) in steps {
            let closed = gain - self.distance(freed, base);
            if closed <= 0 && depth == LONGEST_CHAIN {
                return None;
            }
            let mark = self.ring.mark();
            self.ring.reverse_beside(base, loose, freed);
            self.added.push([loose, joined]);
            let saved = Some(closed).filter(|&saved| saved > 0);
            let saved = saved.or_else(|| self.chain(base, freed, gain));
            self.added.pop();
            if saved.is_some() {
                self.pending.extend([loose, joined, freed]);
                return saved;
            }
            self.ring.undo_to(mark);
        }
        None
    }

    /// Each city that `loose` can be joined to, with the gain and the city that is freed. The best is first.
    fn steps(&self, base: City, loose: City, gain: i64) -> Vec<(i64, City, City)> {
        let is_forward = self.ring.next(base) == loose;
        let mut steps = Vec::new();
        for &(cost, joined) in self.candidates[loose]
            .iter()
            .take_while(|(cost, _)| *cost < gain)
        {
            let freed = if is_forward {
                self.ring.previous(joined)
            } else {
                self.ring.next(joined)
            };
            let is_new =
                self.added.contains(&[joined, freed]) || self.added.contains(&[freed, joined]);
            if joined != base && freed != loose && !is_new {
                steps.push((gain - cost + self.distance(joined, freed), joined, freed));
            }
        }
        steps.sort_unstable_by(|one, other| other.cmp(one));
        steps
    }

    /// Exchanges two stretches that follow each other. Gives the length that was saved, which is usually negative.
    fn kick(&mut self) -> i64 {
        let count = self.cities.count();
        let longest = LONGEST_STRETCH.min((count - 2) / 2);
        let start = self.below(count);
        let middle = start + 1 + self.below(longest);
        let end = middle + 1 + self.below(longest);
        let places = [start, start + 1, middle, middle + 1, end, end + 1];
        let [a, b, c, d, e, f] = places.map(|place| self.ring.order()[place % count]);
        self.ring.reverse_beside(a, b, e);
        self.ring.reverse_beside(a, e, d);
        self.ring.reverse_beside(e, c, b);
        self.pending.extend([a, b, c, d, e, f]);
        let removed = self.distance(a, b) + self.distance(c, d) + self.distance(e, f);
        removed - self.distance(a, d) - self.distance(e, b) - self.distance(c, f)
    }

    /// A random number below `limit`, from a linear congruential generator.
    fn below(&mut self, limit: usize) -> usize {
        self.random = self
            .random
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (self.random >> 33) as usize % limit
    }
}
