//! What a run's calls of `move_gen` imply: Open, Closed, g and the rounds.
//!
//! The code's own lists are never seen. Open is what was listed and not yet expanded.

use super::{Expansion, Priority, Run, packed};
use serde::Serialize;

/// With more arrivals on Open than this, their priorities are left out.
const MOST_PRIORITIES: usize = 200_000;

pub(super) struct Timeline<'a> {
    pub(super) run: &'a Run,
    /// Those that are shown.
    pub(super) expansions: &'a [Expansion],
    /// For each of them, the route by which the search came to its state.
    routes: Vec<Route>,
    /// The states that came on to Open, or came there more cheaply, each with its g.
    arrivals: Vec<(usize, u64)>,
    /// For each expansion, how many of those it made.
    arrival_counts: Vec<usize>,
    /// The expansions before which Open and Closed are emptied.
    restarts: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Route {
    g: u64,
    /// The expansion of the state before this one.
    parent: Option<usize>,
}

/// What is known of a state in one round.
#[derive(Clone, Copy)]
struct Known {
    round: usize,
    cheapest: Route,
    is_closed: bool,
}

/// The columns of a timeline, as `web/timeline.js` reads them.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Packed {
    states: String,
    /// Counted from 1, with 0 for none.
    parents: String,
    g: String,
    /// The start's, and then each expansion's.
    h: Option<String>,
    arrival_counts: String,
    arrivals: String,
    priorities: Option<String>,
    restarts: String,
}

impl<'a> Timeline<'a> {
    pub(super) fn of(run: &'a Run, most_steps: usize, states: usize) -> Self {
        let mut timeline = Timeline {
            run,
            expansions: &run.expansions[..run.expansions.len().min(most_steps)],
            routes: Vec::new(),
            arrivals: Vec::new(),
            arrival_counts: Vec::new(),
            restarts: Vec::new(),
        };
        let mut known = vec![None; states];
        for step in 0..timeline.expansions.len() {
            timeline.follow(step, &mut known);
        }
        timeline
    }

    fn follow(&mut self, step: usize, known: &mut [Option<Known>]) {
        let (expansion, manner) = (&self.expansions[step], self.run.manner);
        // A copy of the start that a move listed is a walk back to it, and not a new round.
        if manner.has_rounds && step > 0 && expansion.source.is_none() {
            self.restarts.push(step);
        }
        let round = self.restarts.len();
        let now = |known: Option<Known>| known.filter(|known| known.round == round);

        let taken = self.route_of_copy(expansion);
        let cheapest = now(known[expansion.state]).map_or(taken, |known| known.cheapest);
        let route = if manner.keeps_cheapest {
            cheapest
        } else {
            taken
        };
        self.routes.push(route);
        known[expansion.state] = Some(Known {
            round,
            cheapest,
            is_closed: true,
        });

        let before = self.arrivals.len();
        for &(child, cost) in &expansion.moves {
            let (g, earlier) = (route.g.saturating_add(cost), now(known[child]));
            if earlier.is_some_and(|known| known.cheapest.g <= g) {
                continue;
            }
            let is_closed = earlier.is_some_and(|known| known.is_closed);
            let parent = Some(step);
            known[child] = Some(Known {
                round,
                cheapest: Route { g, parent },
                is_closed,
            });
            if !is_closed && (earlier.is_none() || manner.priority.is_some()) {
                self.arrivals.push((child, g));
            }
        }
        self.arrival_counts.push(self.arrivals.len() - before);
    }

    fn route_of_copy(&self, expansion: &Expansion) -> Route {
        let onward = |(source, cost): (usize, u64)| Route {
            g: self.routes[source].g.saturating_add(cost),
            parent: Some(source),
        };
        expansion.source.map(onward).unwrap_or_default()
    }

    /// `numbers` gives each state's number on the page.
    pub(super) fn packed(&self, numbers: &[u64]) -> Packed {
        let states = || self.expansions.iter().map(|expansion| expansion.state);
        let estimates = self.run.estimates.as_ref();
        let h = |state| estimates.and_then(|all| all.get(state)).map_or(0, |h| *h);
        let priorities = |priority| {
            packed::numbers(self.arrivals.iter().map(|&(state, g)| match priority {
                Priority::G => g,
                Priority::H => h(state),
                Priority::F => g.saturating_add(h(state)),
            }))
        };
        let parent = |route: &Route| route.parent.map_or(0, |step| step + 1);
        let has_room = self.arrivals.len() <= MOST_PRIORITIES;
        let has_h = estimates.is_some() && !self.expansions.is_empty();
        Packed {
            states: packed::numbers(states().map(|state| numbers[state])),
            parents: packed::sizes(self.routes.iter().map(parent)),
            g: packed::numbers(self.routes.iter().map(|route| route.g)),
            h: has_h.then(|| packed::numbers([0].into_iter().chain(states()).map(h))),
            arrival_counts: packed::sizes(self.arrival_counts.iter().copied()),
            arrivals: packed::numbers(self.arrivals.iter().map(|&(state, _)| numbers[state])),
            priorities: (self.run.manner.priority.filter(|_| has_room)).map(priorities),
            restarts: packed::sizes(self.restarts.iter().copied()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Manner;
    use crate::replay::tests::run_of;

    /// 0 leads to 1 at a cost of 1 and to 2 at 5, and 1 leads back to 0 and on to 2 at 1.
    fn run(manner: Manner, calls: &[(usize, Option<(usize, u64)>)]) -> Run {
        let moves = [vec![(1, 1), (2, 5)], vec![(0, 1), (2, 1)], vec![]];
        let expansion = |&(state, source): &(usize, _)| Expansion {
            state,
            source,
            moves: moves[state].clone(),
        };
        run_of(manner, calls.iter().map(expansion).collect())
    }

    fn costs(timeline: &Timeline<'_>) -> Vec<u64> {
        timeline.routes.iter().map(|route| route.g).collect()
    }

    #[test]
    fn g_follows_the_copy_unless_the_search_keeps_the_cheapest_route() {
        let calls = [(0, None), (1, Some((0, 1))), (2, Some((0, 5)))];
        let blind = run(Manner::default(), &calls);
        let timeline = Timeline::of(&blind, 9, 3);
        assert_eq!(costs(&timeline), [0, 1, 5]);
        assert_eq!(timeline.arrivals, [(1, 1), (2, 5)]);

        let manner = Manner {
            keeps_cheapest: true,
            priority: Some(Priority::G),
            ..Manner::default()
        };
        let cheapest = run(manner, &calls);
        let timeline = Timeline::of(&cheapest, 9, 3);
        assert_eq!(costs(&timeline), [0, 1, 2]);
        assert_eq!(timeline.arrivals, [(1, 1), (2, 5), (2, 2)]);
    }

    #[test]
    fn a_round_begins_at_the_start_but_not_on_a_walk_back_to_it() {
        let manner = Manner {
            has_rounds: true,
            ..Manner::default()
        };
        let deepening = run(
            manner,
            &[(0, None), (0, None), (1, Some((1, 1))), (0, Some((2, 1)))],
        );
        let timeline = Timeline::of(&deepening, 9, 3);
        assert_eq!(timeline.restarts, [1]);
        assert_eq!(timeline.arrival_counts, [2, 2, 0, 0]);
        assert_eq!(costs(&timeline), [0, 0, 1, 2]);
    }
}
