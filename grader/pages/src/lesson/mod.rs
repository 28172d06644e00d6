//! The first lesson, worked out for any jugs. `web/lesson.js` only looks its answers up.

mod jugs;

use crate::{Edge, Map, Page, rings};
use jugs::{Action, Amounts, Jugs, written};
use pathfinding::prelude::bfs;
use serde::Serialize;

/// Each amount up to the larger of the second jugs is shown.
const MOST_AMOUNTS: u32 = 30;

/// All that the page says. A state is an index, and the start is state 0.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Lesson {
    first: World,
    target: u32,
    goals: Vec<usize>,
    /// For each state, a shortest path from it to a goal.
    ways: Vec<Vec<usize>>,
    /// For each pair of states, why no move leads from one to the other, unless one does.
    why_not: Vec<Vec<Option<String>>>,
    /// The state whose neighbours are asked for.
    asked: usize,
    picks: Vec<Pick>,
    second: World,
    /// The amounts that one of the second jugs can hold.
    holdable: Vec<u32>,
}

/// The state space of one set of jugs.
#[derive(Serialize)]
struct World {
    capacities: Amounts,
    unit: u32,
    names: Vec<String>,
    actions: Vec<Button>,
    states: Vec<Amounts>,
    /// For each state, what each action comes to.
    results: Vec<Vec<Outcome>>,
    rings: Vec<Vec<usize>>,
    map: Map,
}

#[derive(Serialize)]
struct Button {
    jug: usize,
    label: String,
    words: String,
}

/// The next state, or why nothing changes.
#[derive(Serialize)]
#[serde(untagged)]
enum Outcome {
    Move(usize),
    Idle(String),
}

/// A state that may or may not be one move from the one that is asked about.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Pick {
    amounts: Amounts,
    name: String,
    /// Its place on the map, if it has one.
    state: Option<usize>,
    is_right: bool,
    why: String,
}

impl Lesson {
    /// The lesson in which `first` must measure out `target`, and `second` cannot hold every amount.
    ///
    /// # Errors
    ///
    /// With the cause, if the jugs are past a limit or would not teach that.
    pub fn new(first: &[u32], target: u32, second: &[u32]) -> Result<Lesson, String> {
        let jugs = Jugs::new(first).map_err(|cause| format!("--capacities: {cause}"))?;
        let others = second_jugs(second).map_err(|cause| format!("--second: {cause}"))?;
        let (first, second) = (World::of(&jugs), World::of(&others));
        let states = &first.states;
        let is_goal = |state: &usize| states[*state].contains(&target);
        let way = |from| bfs(&from, |&state| neighbours(&first.results[state]), is_goal);
        let ways: Option<Vec<_>> = (0..states.len()).map(way).collect();
        let ways = ways.filter(|_| target > 0);
        let ways = ways.ok_or_else(|| format!("--goal {target}: {}", obstacle(&jugs, target)))?;

        let why_not = |from: &Amounts| {
            states
                .iter()
                .map(|to| jugs.between(from, to).err())
                .collect()
        };
        // The first action fills the first jug.
        let asked = neighbours(&first.results[0])[0];
        let mut holdable = second.states.concat();
        holdable.sort_unstable();
        holdable.dedup();
        Ok(Lesson {
            target,
            goals: (0..states.len()).filter(is_goal).collect(),
            ways,
            why_not: states.iter().map(why_not).collect(),
            asked,
            picks: picks(&jugs, &first, asked),
            first,
            second,
            holdable,
        })
    }

    /// The page.
    pub fn html(&self) -> String {
        let (name, title, data) = ("lesson", "Signpost: the first lesson", self);
        Page { name, title, data }.html()
    }
}

fn second_jugs(capacities: &[u32]) -> Result<Jugs, String> {
    let jugs = Jugs::new(capacities)?;
    if capacities.iter().any(|&size| size > MOST_AMOUNTS) {
        Err(format!("these jugs hold at most {MOST_AMOUNTS} L each"))
    } else if jugs.unit == 1 {
        Err("these jugs can hold every amount. Give two that share a divisor, as in 6,4".into())
    } else {
        Ok(jugs)
    }
}

/// Why `target` is no puzzle for these jugs.
fn obstacle(jugs: &Jugs, target: u32) -> String {
    let (unit, largest) = (jugs.unit, jugs.capacities.iter().max().unwrap_or(&0));
    match target {
        0 => "the jugs start empty, so there is nothing to do".into(),
        _ if target > *largest => format!("the largest jug holds only {largest} L"),
        _ => format!(
            "it cannot be reached. Every capacity is a multiple of {unit}, so every amount will be"
        ),
    }
}

fn neighbours(results: &[Outcome]) -> Vec<usize> {
    let next = |outcome: &Outcome| match *outcome {
        Outcome::Move(next) => Some(next),
        Outcome::Idle(_) => None,
    };
    results.iter().filter_map(next).collect()
}

impl World {
    fn of(jugs: &Jugs) -> World {
        let (states, actions) = (jugs.states(), jugs.actions());
        let outcomes = |from: &Amounts| {
            let moves: Vec<_> = states.iter().map(|to| jugs.between(from, to)).collect();
            let outcome = |&action| match moves.iter().position(|found| *found == Ok(action)) {
                Some(next) => Outcome::Move(next),
                None => Outcome::Idle(jugs.why_idle(action, from)),
            };
            actions.iter().map(outcome).collect()
        };
        let results: Vec<Vec<Outcome>> = states.iter().map(outcomes).collect();
        let neighbours: Vec<Vec<usize>> = results.iter().map(|all| neighbours(all)).collect();
        let mut edges = Vec::new();
        for (from, next) in neighbours.iter().enumerate() {
            edges.extend(next.iter().map(|&to| Edge {
                from,
                to,
                label: None,
            }));
        }
        let labels: Vec<String> = states.iter().map(|state| written(state)).collect();
        let jug_count = jugs.capacities.len();
        World {
            capacities: jugs.capacities.clone(),
            unit: jugs.unit,
            names: (0..jug_count).map(|jug| jugs.name(jug)).collect(),
            actions: actions.iter().map(|&action| button(jugs, action)).collect(),
            rings: rings::around(0, &neighbours),
            map: Map::in_rings(&labels, &edges, 0),
            states,
            results,
        }
    }
}

fn button(jugs: &Jugs, action: Action) -> Button {
    let (jug, label) = match action {
        Action::Fill(jug) => (jug, "Fill".into()),
        Action::Empty(jug) => (jug, "Empty".into()),
        Action::Pour(jug, to) => {
            let arrow = match to.cast_signed() - jug.cast_signed() {
                1 => "→",
                -1 => "←",
                2 => "→→",
                _ => "←←",
            };
            (jug, format!("Pour {arrow}"))
        }
    };
    let words = jugs.words(action);
    Button { jug, label, words }
}

/// The neighbours of `asked`, in which only the first jug is full, among the usual mistakes.
fn picks(jugs: &Jugs, world: &World, asked: usize) -> Vec<Pick> {
    let from = &world.states[asked];
    let (full, room) = (jugs.capacities[0], jugs.capacities[1]);
    let rest = full.saturating_sub(room);
    let mistakes = [
        [full, 0],
        [0, full],
        [full - 1, 1],
        [full, 1],
        [rest, 0],
        [0, room],
    ];
    let mistakes = mistakes.map(|pair| [&pair[..], &from[2..]].concat());
    let right = neighbours(&world.results[asked]).into_iter();
    let mut all: Vec<Amounts> = right.map(|next| world.states[next].clone()).collect();
    all.extend(mistakes);
    all.sort_unstable();
    all.dedup();
    let pick = |amounts: Amounts| {
        let found = jugs.between(from, &amounts);
        Pick {
            name: written(&amounts),
            state: world.states.iter().position(|state| *state == amounts),
            is_right: found.is_ok(),
            why: found.map_or_else(|why| why, |action| jugs.words(action) + "."),
            amounts,
        }
    };
    all.into_iter().map(pick).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn usual() -> Lesson {
        Lesson::new(&[5, 3], 4, &[6, 4]).unwrap()
    }

    #[test]
    fn the_usual_jugs_have_the_known_figures() {
        let lesson = usual();
        let name = |&state: &usize| written(&lesson.first.states[state]);
        let path: String = lesson.ways[0].iter().map(name).collect();
        assert_eq!(path, "(0,0)(5,0)(2,3)(2,0)(0,2)(5,2)(4,3)");
        let sizes: Vec<usize> = lesson.first.rings.iter().map(Vec::len).collect();
        assert_eq!(sizes, [1, 2, 3, 2, 2, 2, 2, 2]);
        assert_eq!(lesson.second.states.len(), 10);
        assert_eq!(lesson.holdable, [0, 2, 4, 6]);
    }

    #[test]
    fn each_wrong_pick_is_told_its_own_mistake() {
        let expected = [
            ("(0,0)", true, "Empty the 5 L jug"),
            ("(0,3)", false, "5 L would become 3 L"),
            ("(0,5)", false, "3 L jug cannot hold 5 L"),
            ("(2,0)", false, "cannot stop emptying it at 2 L"),
            ("(2,3)", true, "Pour the 5 L jug into the 3 L jug"),
            (
                "(4,1)",
                false,
                "until the 5 L jug is empty or the 3 L jug is full",
            ),
            ("(5,0)", false, "Nothing has changed"),
            ("(5,1)", false, "cannot stop filling it at 1 L"),
            ("(5,3)", true, "Fill the 3 L jug"),
        ];
        let picks = usual().picks;
        assert_eq!(picks.len(), expected.len());
        for (pick, (name, is_right, why)) in picks.iter().zip(expected) {
            assert_eq!((pick.name.as_str(), pick.is_right), (name, is_right));
            assert!(pick.why.contains(why), "{name}: {}", pick.why);
        }
    }

    #[test]
    fn any_jugs_reach_every_state_on_their_map_and_idle_only_at_an_end() {
        let pairs = (1..=9).flat_map(|one| (1..=9).map(move |other| vec![one, other]));
        let more = [vec![1, 1, 1], vec![5, 3, 2], vec![2, 6, 4], vec![999, 333]];
        for capacities in pairs.chain(more) {
            let jugs = Jugs::new(&capacities).unwrap();
            let world = World::of(&jugs);
            assert_eq!(world.rings.concat().len(), world.states.len());
            for (state, results) in world.states.iter().zip(&world.results) {
                let has_water = |jug: usize| state[jug] > 0;
                let has_room = |jug: usize| state[jug] < capacities[jug];
                for (action, result) in jugs.actions().into_iter().zip(results) {
                    let is_move = match action {
                        Action::Fill(jug) => has_room(jug),
                        Action::Empty(jug) => has_water(jug),
                        Action::Pour(from, to) => has_water(from) && has_room(to),
                    };
                    assert_eq!(matches!(result, Outcome::Move(_)), is_move);
                }
            }
        }
    }

    #[test]
    fn jugs_that_make_no_lesson_are_refused_with_the_cause() {
        let cases: [(&[u32], u32, &[u32], &str); 8] = [
            (&[6, 4], 3, &[6, 4], "multiple of 2"),
            (&[5, 3], 6, &[6, 4], "holds only 5 L"),
            (&[5, 3], 0, &[6, 4], "nothing to do"),
            (&[5], 4, &[6, 4], "two or three jugs"),
            (&[5, 0], 4, &[6, 4], "from 1 to 999"),
            (&[999, 998, 997], 4, &[6, 4], "room for 100"),
            (&[5, 3], 4, &[7, 4], "share a divisor"),
            (&[5, 3], 4, &[60, 40], "at most 30 L"),
        ];
        for (first, target, second, cause) in cases {
            let refusal = Lesson::new(first, target, second).err().unwrap();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
