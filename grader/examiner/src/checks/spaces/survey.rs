//! Checks of `reachable`, `rings` and `irreversible_moves`. Each answer is read as a set of facts.

use crate::Result;
use crate::checks::evidence::Panel;
use crate::checks::flaw::{Finding, Flaw, breach_in, shown_by};
use crate::checks::graph::{Film, Graph, Measure, UNREACHABLE, random, shapes};
use crate::judge::{
    Breach, Case, Check, Diagnoses, Dice, Lab, Outcome, Smaller, Task, diagnoses, first_that_fits,
    words,
};
use crate::picture::{Activity, Picture};
use signpost_runner::graph::Trace;
use std::collections::BTreeSet;

diagnoses! { DIAGNOSES;
    STOPS_AT_GOAL "survey-heeds-goals"
    "Your answer is right when the space has no goal, and wrong when it has one. A map of the space has no use for the goal test."
    HEEDS_COSTS "survey-heeds-costs"
    "Your answer is right only when every move costs 1. Distance here is the number of moves."
    LOOKALIKES "survey-merges-lookalikes"
    "You take different states for one when they hash or print alike. Keep the states themselves in your set."
    GOES_ROUND "survey-goes-round"
    "You go on expanding states that you have met before. Remember every state that you have seen, not only the latest ones."
    START_LEFT_OUT "survey-omits-start"
    "The start is not in your answer. It is reached by no moves at all, so it counts, and it is all of ring 0."
    LISTED_AGAIN "survey-lists-twice"
    "Something that can be reached in two ways is in your answer twice. Mark each state, the start too, at the moment that you first meet it."
    EMPTY_RING "empty-ring"
    "Your answer has an empty ring. Test a new ring before you add it, and stop when it has no states."
    RING_TOO_FAR "ring-too-far"
    "A state is put at the length of the first path that you found to it, which is not the shortest. Finish each ring before you look beyond it."
    CUT_SHORT "survey-cut-short"
    "Your answer is right on small spaces, but stops short on a larger one. Go on until nothing is left to expand, with no limit of your own."
    PAIR_REVERSED "irreversible-pair-reversed"
    "Your pairs name the move back, which is the one that does not exist. Give the move that can be made, as `(from, to)`."
    LONG_WAY_BACK "long-way-back-accepted"
    "You take a move to be reversible if any path leads back. It is reversible only if a single move does."
    SEEN_SKIPPED "moves-to-seen-skipped"
    "You miss irreversible moves that lead to a state you have already seen. The state needs no second visit, but the move still needs its test."
    REVERSIBLE_LISTED "reversible-move-listed"
    "You list a move that one move does undo. Look for the old state among all the moves of the new one, even when the two are the same."
}

/// Calls of `move_gen` for each state and each move.
const CALLS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    Reachable,
    Rings,
    Irreversible,
}

pub(super) fn task(signature: &'static str, question: Question) -> Task {
    let ask = move |graphs: Vec<Graph>| {
        graphs
            .into_iter()
            .map(|graph| Survey { graph, question })
            .collect::<Vec<_>>()
    };
    let examples = [
        "S:A B; A:B; B:S B",
        "S:A; A:S",
        "S:A B; A:C; B:G; C:D; G:D; D:E",
    ];
    Task::new(
        signature,
        DIAGNOSES,
        vec![
            Check::snapshot("examples", move || ask(examples.map(Graph::written).into())),
            Check::property("any_space", move |dice| ask(small(dice))),
            Check::property("large", move |dice| ask(large(dice))).with_patience(3),
        ],
    )
}

fn small(dice: &mut Dice) -> Vec<Graph> {
    let mut graphs = vec![Graph::with_states(1).named()];
    for size in [2, 3, 4, 5, 6, 8, 12, 25] {
        for graph in random::tangles(dice, 16, size) {
            let mut graph = graph.with_random_costs(dice).shuffled(dice);
            graph.masked = size > 4 && dice.one_in(5);
            graphs.push(graph);
        }
    }
    graphs
}

fn large(dice: &mut Dice) -> Vec<Graph> {
    let length = dice.between(1050, 1200);
    let mut graphs = vec![
        shapes::diamonds(30),
        random::layers(dice, 20, 8).two_way(),
        shapes::race(300),
        shapes::fan(length),
        shapes::ring(length),
    ];
    graphs.extend(random::tangles(dice, 2, 300));
    graphs
        .into_iter()
        .map(|graph| graph.shuffled(dice))
        .collect()
}

/// `(ring, state)`, with every state in ring 0 for `reachable`; or a move as `(from, to)`.
type Fact = (usize, usize);
type Run = (Trace, Vec<Vec<usize>>);

#[derive(Clone)]
struct Survey {
    graph: Graph,
    question: Question,
}

impl Survey {
    fn budget(&self) -> usize {
        CALLS * (self.graph.len() + self.graph.move_count())
    }

    fn true_facts(&self) -> BTreeSet<Fact> {
        let distances = self.graph.distances(Measure::Moves);
        let states = (0..self.graph.len()).filter(|&state| distances[state] != UNREACHABLE);
        match self.question {
            Question::Reachable => states.map(|state| (0, state)).collect(),
            Question::Rings => states
                .map(|state| (distances[state] as usize, state))
                .collect(),
            Question::Irreversible => {
                let moves: BTreeSet<Fact> = states
                    .flat_map(|from| self.graph.children(from).map(move |to| (from, to)))
                    .collect();
                &moves - &moves.iter().map(|&(from, to)| (to, from)).collect()
            }
        }
    }

    fn facts_in(&self, groups: &[Vec<usize>]) -> Vec<Fact> {
        if self.question == Question::Irreversible {
            let end =
                |pair: &Vec<usize>, which: usize| pair.get(which).copied().unwrap_or(usize::MAX);
            return groups
                .iter()
                .map(|pair| (end(pair, 0), end(pair, 1)))
                .collect();
        }
        let rings = groups.iter().enumerate();
        rings
            .flat_map(|(ring, states)| states.iter().map(move |&state| (ring, state)))
            .collect()
    }

    fn tell(&self, (first, state): Fact) -> String {
        let name = self.graph.name(state);
        match self.question {
            Question::Reachable => name.into(),
            Question::Rings => format!("{name} in ring {first}"),
            Question::Irreversible => format!("the move from {} to {name}", self.graph.name(first)),
        }
    }

    fn inspect(&self, (trace, groups): &Run) -> Finding {
        if trace.calls.len() > self.budget() {
            let promise = "It calls move_gen at most 8 times for each state and each move.";
            return Err(Flaw::new(
                promise,
                format!("That allows {} calls here.", self.budget()),
                GOES_ROUND,
            ));
        }
        if trace.bad_cost.is_some() {
            return Err(Flaw::new(
                "It asks for the cost of moves only.",
                "This task needs no costs at all.".into(),
                None,
            ));
        }
        let facts = self.facts_in(groups);
        if let Some(index) = self.first_repeat(&facts) {
            return Err(Flaw::new(
                "Nothing is listed twice.",
                format!("You list {} as a repeat.", self.tell(facts[index])),
                LISTED_AGAIN,
            ));
        }
        if self.question == Question::Rings && groups.iter().any(Vec::is_empty) {
            return Err(Flaw::new(
                "No ring is empty.",
                "One of yours is.".into(),
                EMPTY_RING,
            ));
        }
        self.compare(&facts.into_iter().collect())
    }

    fn first_repeat(&self, facts: &[Fact]) -> Option<usize> {
        let of_states = self.question != Question::Irreversible;
        let mut seen = BTreeSet::new();
        let is_repeat =
            |&(first, state): &Fact| !seen.insert((if of_states { 0 } else { first }, state));
        facts.iter().position(is_repeat)
    }

    /// Adds the answer's facts to `film`, up to the fault that [`Self::inspect`] names.
    fn record(&self, groups: &[Vec<usize>], film: &mut Film<'_>) {
        let (facts, truth) = (self.facts_in(groups), self.true_facts());
        let has_empty_ring = self.question == Question::Rings && groups.iter().any(Vec::is_empty);
        let missing = truth.iter().find(|fact| !facts.contains(fact));
        let extra = facts.iter().filter(|fact| !truth.contains(fact)).min();
        let extra = extra.filter(|_| missing.is_none() && !has_empty_ring);
        let wrong = self
            .first_repeat(&facts)
            .or_else(|| facts.iter().position(|fact| Some(fact) == extra));
        let is_move = self.question == Question::Irreversible;
        for &fact in &facts[..wrong.map_or(facts.len(), |last| last + 1)] {
            let caption = format!("Your answer lists {}.", self.tell(fact));
            if is_move {
                film.compare(caption, &[fact.0, fact.1], &[]);
            } else {
                film.close(fact.1);
                film.point_at(fact.1, caption);
            }
        }
        match missing {
            _ if wrong.is_some() => {}
            Some(&fact) if !has_empty_ring => {
                let caption = format!("Your answer ends without {}.", self.tell(fact));
                film.compare(caption, &[], &[fact.0, fact.1][usize::from(!is_move)..]);
            }
            _ => film.say("Your answer also has an empty ring.".into()),
        }
    }

    fn compare(&self, facts: &BTreeSet<Fact>) -> Finding {
        let truth = self.true_facts();
        let promise = match self.question {
            Question::Reachable => "The answer holds exactly the reachable states.",
            Question::Rings => "Ring d holds exactly the states whose shortest path has d moves.",
            Question::Irreversible => {
                "The answer holds exactly the moves that no single move undoes."
            }
        };
        let detail = match (
            truth.difference(facts).next(),
            facts.difference(&truth).next(),
        ) {
            (Some(&fact), _) => format!("You do not list {}.", self.tell(fact)),
            (_, Some(&fact)) => format!("You should not list {}.", self.tell(fact)),
            _ => return Ok(()),
        };
        let is_move = |&(from, to): &Fact| self.graph.cost(from, to).is_some();
        let diagnosis = if self.question == Question::Irreversible {
            let reversed: BTreeSet<Fact> = facts.iter().map(|&(from, to)| (to, from)).collect();
            let has_extra = facts.difference(&truth).any(is_move);
            first_that_fits([
                (reversed == truth, PAIR_REVERSED),
                (has_extra, REVERSIBLE_LISTED),
            ])
        } else {
            let no_start =
                facts.len() + 1 == truth.len() && facts.iter().all(|&(_, state)| state != 0);
            let is_late = |&(ring, state): &Fact| {
                truth
                    .range(..=(ring, usize::MAX))
                    .any(|&(_, near)| near == state)
            };
            let too_far = facts.len() == truth.len()
                && facts.contains(&(0, 0))
                && facts.difference(&truth).all(is_late);
            first_that_fits([(no_start, START_LEFT_OUT), (too_far, RING_TOO_FAR)])
        };
        Err(Flaw::new(promise, detail, diagnosis.first().copied()))
    }

    fn on(&self, graph: Graph) -> Survey {
        Survey { graph, ..*self }
    }

    /// Whether the code is right on every small space once `change` has been made to it.
    fn right_after(&self, lab: &Lab<'_>, change: fn(&mut Graph)) -> Result<bool> {
        let mut graphs = small(&mut Dice::new("panel", None));
        graphs.iter_mut().for_each(change);
        Ok(Panel::ask(
            lab,
            graphs.into_iter().map(|graph| self.on(graph)).collect(),
        )?
        .all_right())
    }

    /// Why moves are missing, going by which of three kinds of irreversible move are found.
    fn missed_moves(&self, lab: &Lab<'_>) -> Result<Diagnoses> {
        let found = |text| -> Result<Option<usize>> {
            Ok(lab
                .probe(&self.on(Graph::written(text)))?
                .ok()
                .map(|(_, moves)| moves.len()))
        };
        let counts = [
            found("S:A; A:B")?,
            found("S:A; A:B; B:S")?,
            found("S:A B; A:C; B:C")?,
        ];
        Ok(first_that_fits([
            (counts == [2, 0, 4].map(Some), LONG_WAY_BACK),
            (counts == [2, 2, 3].map(Some), SEEN_SKIPPED),
        ]))
    }
}

impl Case for Survey {
    type Answer = Run;

    fn input(&self) -> Vec<u8> {
        self.graph.input(self.budget())
    }

    fn judge(&self, run: &Run) -> std::result::Result<(), Breach> {
        breach_in(self.inspect(run))
    }

    fn show(&self) -> String {
        self.graph.draw()
    }

    fn show_answer(&self, (trace, groups): &Run) -> String {
        if trace.calls.len() > self.budget() || trace.bad_cost.is_some() {
            return format!(
                "expanded {}, and was stopped",
                self.graph.names(&trace.calls)
            );
        }
        format!(
            "returned {}",
            match self.question {
                Question::Reachable => format!("[{}]", self.graph.names(&groups.concat())),
                Question::Rings => words::list(
                    groups
                        .iter()
                        .map(|ring| format!("[{}]", self.graph.names(ring)))
                ),
                Question::Irreversible => words::list(
                    groups
                        .iter()
                        .map(|pair| format!("({})", self.graph.names(pair)))
                ),
            }
        )
    }

    fn pinned(&self, (_, groups): &Run) -> String {
        let facts: BTreeSet<Fact> = self.facts_in(groups).into_iter().collect();
        words::list(facts.into_iter().map(|fact| self.tell(fact)))
    }

    fn picture(&self, run: Option<&Run>) -> Option<Picture> {
        let is_stopped = run.is_some_and(|(trace, _)| trace.calls.len() > self.budget());
        let activity = if is_stopped {
            Activity::Expanding
        } else {
            Activity::Listing
        };
        let mut film = Film::of(&self.graph, activity)?;
        match run {
            Some((trace, _)) if is_stopped => {
                let calls = &trace.calls[..self.budget()];
                calls.iter().for_each(|&state| film.expand(state));
                film.stop(self.budget());
            }
            Some((trace, groups)) if trace.bad_cost.is_none() => self.record(groups, &mut film),
            _ => {}
        }
        film.picture()
    }

    fn size(&self) -> usize {
        self.graph.len()
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        Box::new(self.graph.smaller().map(|graph| self.on(graph)))
    }

    fn diagnose(&self, outcome: &Outcome<Run>, lab: &Lab<'_>) -> Result<Diagnoses> {
        let Ok(run) = outcome else {
            return Ok(Vec::new());
        };
        let mut shown = shown_by(outcome, |run| self.inspect(run));
        if self.right_after(lab, |_| {})? {
            let is_short = shown.is_empty()
                && self.size() > 12
                && self.facts_in(&run.1).len() < self.true_facts().len();
            shown.extend(is_short.then_some(CUT_SHORT));
            return Ok(shown);
        }
        let unit_costs = |graph: &mut Graph| {
            graph
                .states
                .iter_mut()
                .flat_map(|state| &mut state.moves)
                .for_each(|step| step.1 = 1)
        };
        let mut found = first_that_fits([
            (
                self.right_after(lab, |graph| {
                    graph.states.iter_mut().for_each(|state| state.goal = false)
                })?,
                STOPS_AT_GOAL,
            ),
            (self.right_after(lab, unit_costs)?, HEEDS_COSTS),
            (
                self.right_after(lab, |graph| graph.masked = false)?,
                LOOKALIKES,
            ),
        ]);
        found.extend(shown);
        if found.is_empty() && self.question == Question::Irreversible {
            return self.missed_moves(lab);
        }
        found.truncate(1);
        Ok(found)
    }
}
