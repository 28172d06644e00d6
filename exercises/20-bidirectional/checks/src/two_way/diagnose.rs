//! Names the misconception behind a failed two-way search. Small graphs each ask for one skill, in the
//! order in which the skills build on each other. If they all go well, the failed run itself is read.

use super::case::{MOST_EXPANSIONS, Rules, TwoWay};
use super::progress::{self, Progress};
use super::{graphs, mend};
use crate::both_orders;
use judge::evidence::used_up_a_limit;
use judge::{
    Case, CheckContext, Diagnoses, Diagnosis, Outcome, Result, Rng, diagnoses, first_fitting,
};
use kit::graph::Graph;
use kit::paths::{self, FIXED_LIMIT};
use kit::search::diagnose::basics::{HASH_AS_IDENTITY, NO_PATH_MISHANDLED, START_NOT_TESTED};
use kit::search::diagnose::priority::STACK_NOT_QUEUE;
use kit::search::diagnose::seen::{NO_SEEN_SET, PARENT_OVERWRITTEN};
use kit::search::{Run, order};
use statespace::Cost;

diagnoses! { SHORTCUTS;
    ONE_SIDE_WORKS "one-side-does-the-work"
    "One side of your search does all or nearly all of the work, so it saves nothing over plain BFS. Let the two sides take turns, or give each turn to the side with the smaller frontier."
    BOTH_SIDES_TOO_FAR "both-sides-go-too-far"
    "Both of your sides go on far beyond the middle of the path, so together they save nothing over plain BFS. Look for a meeting while the sides grow, and not only when they have finished."
}

diagnoses! { DIAGNOSES;
    WRONG_DIRECTION "side-uses-wrong-moves"
    "One side follows the moves in the wrong direction, which works only if every move can be undone. The side that begins at the start calls `move_gen`, and the side that begins at the goal calls `predecessors`."
    MEETING_MISSED "meeting-missed"
    "Both sides reach the same state, but your search does not notice and returns `None`. Look up each new state among all the states that the other side has reached, including the one where it began."
    ROOT_GIVEN_PARENT "side-root-given-parent"
    "When a move leads back to the state where a side began, your path is wrong or is never finished. Check that each side counts that state as reached from the beginning, so that it never gets a parent."
    LEVELS_UNFINISHED "meets-within-two-levels"
    "You accept a meeting while both sides are in the middle of a level, so a shorter path may still join two states that are waiting. Let a side expand its whole level before the other side has a turn."
    WORSE_MEETING "worse-meeting-chosen"
    "Your sides have both reached a state on a shorter path, but you join them at another state. Test each state as soon as it is generated, or else compare all the meetings and take the best."
}

pub(super) fn possible() -> Diagnoses {
    let of_other_searches = [
        START_NOT_TESTED,
        NO_PATH_MISHANDLED,
        HASH_AS_IDENTITY,
        STACK_NOT_QUEUE,
        NO_SEEN_SET,
        PARENT_OVERWRITTEN,
    ];
    let own = [mend::SLIPS, SHORTCUTS, DIAGNOSES].concat();
    [paths::DIAGNOSES, &of_other_searches, &own].concat()
}

type Found = Option<&'static Diagnosis>;

/// Two trees that never meet, so that a run shows nothing but its order.
const TWO_TREES: &str = "S:A B; A:C; B:D; C:E; D:F; I:G; J:G; K:I; L:J; M:K; N:L";

/// A graph, and the mistake that a failure on it shows, if it fails in the way that the test describes.
type Skill = (&'static str, fn(&Trial) -> bool, &'static Diagnosis);

const SKILLS: [Skill; 7] = [
    ("S:A; A:B; B:C; C:G", Trial::missed_meeting, MEETING_MISSED),
    ("S:A; A:B; B:G", Trial::missed_meeting, MEETING_MISSED),
    ("S:G", Trial::missed_meeting, MEETING_MISSED),
    ("S:A; A:B; B:A; C:D G; D:C", Trial::was_stopped, NO_SEEN_SET),
    (
        "S:A; A:B; B:A C; C:D; D:E; E:F; F:I; I:F G",
        Trial::is_tangled,
        PARENT_OVERWRITTEN,
    ),
    (
        "S:A; A:S B; B:C; C:D; D:E; E:G; G:E",
        Trial::is_tangled,
        ROOT_GIVEN_PARENT,
    ),
    (
        "S:A B; A:B; B:C; C:D; D:E; E:F; F:I G; I:G",
        Trial::has_detour,
        PARENT_OVERWRITTEN,
    ),
];

pub(super) fn diagnose(
    case: &TwoWay,
    outcome: &Outcome<Run>,
    ctx: &CheckContext<'_>,
) -> Result<Found> {
    // Another algorithm and a shortcut earn less, so no other mistake may hide them.
    let trees = Trial::run(Graph::written(TWO_TREES), ctx)?;
    if let Some(found) = trees.wrong_order() {
        return Ok(Some(found));
    }
    let branching = graphs::branching(&mut Rng::new("shortcuts", None)).remove(0);
    if let Some(found) = Trial::run(branching, ctx)?.shortcut() {
        return Ok(Some(found));
    }
    for (text, shows, diagnosis) in SKILLS {
        for graph in both_orders(text) {
            let trial = Trial::run(graph, ctx)?;
            // After a failure that we cannot name, later trials would only be misread.
            if !trial.passed() {
                return Ok(shows(&trial).then_some(diagnosis));
            }
        }
    }
    let unmasked = Graph {
        masked: false,
        ..case.graph.clone()
    };
    if case.graph.masked && Trial::run(unmasked, ctx)?.passed() {
        return Ok(Some(HASH_AS_IDENTITY));
    }
    Ok(outcome.as_ref().ok().and_then(|run| read_run(case, run)))
}

/// What a run in a legal order shows by the way in which it ended.
fn read_run(case: &TwoWay, run @ (trace, found): &Run) -> Found {
    if trace.calls.len() > case.budget || trace.bad_cost.is_some() {
        return None;
    }
    progress::judge_levels(case, case.search_calls(run)).ok()?;
    let progress = Progress::after(case, &trace.calls);
    let Some(path) = found else {
        let has_met = has_met(case, &trace.calls);
        return first_fitting([
            (has_met, MEETING_MISSED),
            (case.size() > 30 && !progress.is_exhausted(), FIXED_LIMIT),
        ]);
    };
    case.judge_path(Some(path)).ok()?;
    let moves = path.len() as Cost - 1;
    let stopped_early = progress.reach() < case.best && progress.are_both_within_a_level();
    first_fitting([
        (has_detour(case, run), PARENT_OVERWRITTEN),
        (stopped_early, LEVELS_UNFINISHED),
        (
            moves > case.best && progress.reach() >= case.best,
            WORSE_MEETING,
        ),
    ])
}

/// Whether the path is a real one, but is not two shortest halves that join where the sides met.
fn has_detour(case: &TwoWay, (trace, found): &Run) -> bool {
    let is_real = |path: &&[usize]| case.judge_path(Some(path)).is_ok();
    let Some(path) = found.as_deref().filter(is_real) else {
        return false;
    };
    let [forward, backward] = progress::reached(case, &trace.calls);
    let moves = path.len() as Cost - 1;
    let is_join = |(depth, &state): (Cost, &usize)| {
        let depths = [state, case.graph.len() + state].map(|call| case.depths[call]);
        forward[state] && backward[state] && depths == [depth, moves - depth]
    };
    !(0..).zip(path).any(is_join)
}

fn has_met(case: &TwoWay, calls: &[usize]) -> bool {
    let [forward, backward] = progress::reached(case, calls);
    std::iter::zip(forward, backward).any(|(one, other)| one && other)
}

struct Trial {
    case: TwoWay,
    outcome: Outcome<Run>,
}

impl Trial {
    fn run(graph: Graph, ctx: &CheckContext<'_>) -> Result<Trial> {
        let case = TwoWay::new(graph, Rules::Shortest);
        let outcome = ctx.probe(&case)?;
        Ok(Trial { case, outcome })
    }

    fn passed(&self) -> bool {
        let run = self.outcome.as_ref();
        run.is_ok_and(|run| self.case.judge(run).is_ok())
    }

    fn calls(&self) -> &[usize] {
        self.outcome.as_ref().map_or(&[], |(trace, _)| &trace.calls)
    }

    fn was_stopped(&self) -> bool {
        self.calls().len() > self.case.budget
    }

    fn missed_meeting(&self) -> bool {
        let gave_up = matches!(self.outcome, Ok((_, None))) && !self.was_stopped();
        let has_both_sides = self
            .case
            .expansions(self.calls())
            .iter()
            .all(|side| !side.is_empty());
        gave_up && has_both_sides && has_met(&self.case, self.calls())
    }

    fn has_detour(&self) -> bool {
        let run = self.outcome.as_ref();
        run.is_ok_and(|run| has_detour(&self.case, run))
    }

    /// Whether its parents lead round in a circle.
    fn is_tangled(&self) -> bool {
        used_up_a_limit(&self.outcome)
            || matches!(&self.outcome, Ok((_, Some(path))) if path.len() > self.case.graph.len())
    }

    /// For the run on [`TWO_TREES`].
    fn wrong_order(&self) -> Found {
        let case = &self.case;
        let [forward, backward] = case.expansions(self.calls());
        // The twins alone are the graph with its moves reversed.
        let reversed = Graph {
            states: case.space.states[case.graph.len()..].to_vec(),
            ..Graph::default()
        };
        let goes_deep_first = progress::judge_levels(case, self.calls()).is_err()
            && order::goes_deep_first(&case.graph, &forward).is_ok()
            && order::goes_deep_first(&reversed, &backward).is_ok();
        let is_crossed = forward.contains(&case.goal) || backward.contains(&0);
        first_fitting([
            (is_crossed, WRONG_DIRECTION),
            (goes_deep_first, STACK_NOT_QUEUE),
        ])
    }

    /// For the run on a graph of the check `savings`.
    fn shortcut(&self) -> Found {
        let [one, other] = self.case.expansions(self.calls()).map(|side| side.len());
        let is_wasteful = one + other > MOST_EXPANSIONS;
        let is_lopsided = 10 * one.min(other) < one.max(other);
        first_fitting([
            (is_wasteful && is_lopsided, ONE_SIDE_WORKS),
            (is_wasteful && self.passed(), BOTH_SIDES_TOO_FAR),
        ])
    }
}
