//! The picture of a planner that went wrong: its run through the state space.

use super::case::{Run, Search};
use crate::packed::Set;
use judge::picture::{Activity, Picture};
use kit::figures::{list, or_none};
use kit::graph::{Film, Graph};

/// A film has no room for more.
const MOST_STATES: usize = 24;

/// A space that is too large to draw is shown as its table of actions.
pub(super) fn of_search(search: &Search, run: Option<&Run>) -> Option<Picture> {
    film(search, run).or_else(|| {
        let draw = |(_, plan): &Run| or_none(plan.as_ref().map(|plan| list(plan.iter())));
        search.instance.figures()?.returned(run.map(draw)).picture()
    })
}

/// The run as far as the report that is at fault, or else to its end.
fn film(search: &Search, run: Option<&Run>) -> Option<Picture> {
    let packed = &search.instance.packed;
    let states = packed.states(MOST_STATES)?;
    let graph = graph(search, &states);
    let mut film = Film::of(&graph, Activity::Expanding)?;
    let Some(run @ (reports, plan)) = run else {
        return film.picture();
    };
    let flaw = search.inspect(run).err()?;
    let index_of = |state: Option<Set>| {
        states
            .iter()
            .position(|&known| Some(known) == state)
            .unwrap_or(usize::MAX)
    };
    for facts in reports
        .iter()
        .take(flaw.entry.map_or(reports.len(), |last| last + 1))
    {
        film.expand(index_of(search.state_of(facts)));
    }
    let path = plan
        .as_ref()
        .filter(|_| flaw.entry.is_none())
        .map(|plan| packed.path_of(plan));
    let path = Vec::from_iter(path.into_iter().flatten().map(Some).map(index_of));
    film.compare(flaw.breach.detail, &path, &[]);
    film.picture()
}

fn graph(search: &Search, states: &[Set]) -> Graph {
    let packed = &search.instance.packed;
    let mut graph = Graph::with_states(states.len());
    for (from, &state) in states.iter().enumerate() {
        graph.states[from].name = search.instance.show_set(state);
        graph.states[from].goal = packed.is_goal(state);
        for child in packed.children(state) {
            let to = states.iter().position(|&known| known == child);
            graph.add_move(from, to.expect("every child is reachable"), 1);
        }
    }
    graph
}
