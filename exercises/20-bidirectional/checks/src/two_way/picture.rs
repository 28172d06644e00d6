//! The picture of a two-way search that went wrong. Open and Closed hold the states of both sides.

use super::case::TwoWay;
use super::progress;
use judge::Case;
use judge::picture::{Activity, Picture};
use kit::figures::culprit;
use kit::graph::Film;
use kit::search::Run;

/// The run as far as the call that was out of order, or else to its end.
pub(super) fn of_run(case: &TwoWay, run: Option<&Run>) -> Option<Picture> {
    let mut film = Film::of(&case.graph, Activity::Expanding)?;
    let Some(run @ (trace, found)) = run else {
        return film.picture();
    };
    let calls = &trace.calls[..trace.calls.len().min(case.budget)];
    let order = |calls: &[usize]| progress::judge_order(case, calls);
    let at_fault = culprit(calls, |part| order(part).err());
    let at_fault = at_fault.filter(|_| order(calls) == case.judge(run));
    for count in 1..=at_fault.map_or(calls.len(), |last| last + 1) {
        add_last_call(&mut film, case, &calls[..count]);
    }
    if trace.calls.len() > case.budget {
        film.say(format!("Your code is stopped after {} calls.", case.budget));
    } else if let Some((from, to)) = trace.bad_cost {
        let [one, other] = [from, to].map(|state| case.graph.name(state));
        let caption = format!("Your code asks for cost({one}, {other}).");
        film.compare(caption, &[from, to], &[]);
    } else if at_fault.is_none() {
        let mut wanted = case.a_shortest_path();
        let is_shortest =
            |path: &Vec<usize>| path.len() == wanted.len() && case.judge_path(Some(path)).is_ok();
        if found.as_ref().is_some_and(is_shortest) {
            wanted.clear();
        }
        film.answer(found.as_deref(), &wanted);
    }
    film.picture()
}

fn add_last_call(film: &mut Film<'_>, case: &TwoWay, calls: &[usize]) {
    let call = calls[calls.len() - 1];
    let (reached, expanded) = (progress::reached(case, calls), case.expansions(calls));
    let is_waiting = |&state: &usize| {
        (0..2).any(|side| reached[side][state] && !expanded[side].contains(&state))
    };
    film.set_open((0..case.graph.len()).filter(is_waiting));

    let state = case.state_of(call);
    let direction = ["forwards", "backwards"][case.side_of(call)];
    let caption = format!("Your code expands {} {direction}.", case.graph.name(state));
    film.close(state);
    film.point_at(state, caption);
}
