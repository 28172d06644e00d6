//! One problem, put to one planner.

use super::order::{DeadEnds, Order, Replay};
use super::{Planner, diagnose, picture};
use crate::instance::Instance;
use crate::packed::{Set, set_of};
use crate::show;
use judge::flaw::{Finding, Flaw, breach_in};
use judge::picture::Picture;
use judge::slips::LIST_REVERSED;
use judge::symptoms::{
    ANSWER_MISSED, ILLEGAL_MOVE, PATH_BROKEN, PATH_TOO_LONG, WORK_REPEATED, WRONG_ORDER,
};
use judge::{Breach, Case, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Smaller, words};
use kit::search::SLACK;
use signpost_runner::wire::encode;
use statespace::strips::Fact;

/// The reachable states of a case that is not large.
const MOST_STATES: usize = 200;
/// The reports on a large case. A right search expands at most 125 states: see `domains::delivery`.
const LARGE_BUDGET: usize = 2000;

/// Which promises a check holds the planner to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    /// It returns a right plan.
    Plan,
    /// It also expands states in a legal order.
    Everything,
}

/// The states that a planner reported, and the plan that it returned.
pub(super) type Run = (Vec<Vec<Fact>>, Option<Vec<usize>>);

/// What is known of a problem's plans.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Plans {
    None,
    Shortest(usize),
    /// There is one, but the problem is too large for the judge to search.
    Some,
}

#[derive(Clone)]
pub(super) struct Search {
    pub instance: Instance,
    pub planner: Planner,
    rules: Rules,
    plans: Plans,
    budget: usize,
}

impl Search {
    /// `None` if the problem has too many states.
    pub fn small(instance: Instance, planner: Planner, rules: Rules) -> Option<Search> {
        let packed = &instance.packed;
        let states = packed.states(MOST_STATES)?;
        let moves: usize = states
            .iter()
            .map(|&state| packed.children(state).count())
            .sum();
        let path = packed.shortest_path();
        Some(Search {
            plans: path.map_or(Plans::None, |path| Plans::Shortest(path.len() - 1)),
            budget: SLACK * (states.len() + moves),
            instance,
            planner,
            rules,
        })
    }

    /// A case for `greedy_plan`. The problem must have a plan.
    pub fn large(instance: Instance) -> Search {
        Search {
            instance,
            planner: Planner::Greedy,
            rules: Rules::Everything,
            plans: Plans::Some,
            budget: LARGE_BUDGET,
        }
    }

    pub fn boundaries(&self) -> impl Iterator<Item = &'static Diagnosis> {
        self.instance.boundaries(self.plans != Plans::None)
    }

    /// `None` if it has a fact that does not exist.
    pub fn state_of(&self, facts: &[Fact]) -> Option<Set> {
        let exists = |&fact: &Fact| fact < self.instance.strips.facts.len();
        facts.iter().all(exists).then(|| set_of(facts))
    }

    /// A flaw's `entry` is the report that is at fault, if one is.
    pub fn inspect(&self, (reports, plan): &Run) -> Finding {
        if reports.len() > self.budget {
            // A search in the wrong order is better told that than its count.
            self.replay(reports, self.planner.order(), DeadEnds::Last)?;
            let detail = format!(
                "This problem allows {} of report.",
                words::count(self.budget, "call")
            );
            let promise = "The search ends, without doing the same work over and over.";
            return Err(Flaw::new(promise, detail, WORK_REPEATED));
        }
        let end = self.end_of(plan.as_deref())?;
        if self.rules == Rules::Plan {
            return Ok(());
        }
        let replay = self.replay(reports, self.planner.order(), DeadEnds::Last)?;
        replay.end(end).map_err(out_of_order)
    }

    /// The search after its `reports`, if they are in this `order`.
    pub fn replay(
        &self,
        reports: &[Vec<Fact>],
        order: Order,
        dead_ends: DeadEnds,
    ) -> Finding<Replay<'_>> {
        let mut replay = Replay::new(&self.instance, order, dead_ends);
        for (nth, facts) in reports.iter().take(self.budget).enumerate() {
            let state = self.state_of(facts).ok_or_else(|| {
                let detail = format!("You reported {}.", self.instance.show_facts(facts));
                Flaw::new(
                    "A state holds only facts of the problem.",
                    detail,
                    ILLEGAL_MOVE,
                )
                .at(nth)
            })?;
            replay
                .expand(state)
                .map_err(|breach| out_of_order(breach).at(nth))?;
        }
        Ok(replay)
    }

    /// The goal that a right `plan` ends at.
    fn end_of(&self, plan: Option<&[usize]>) -> Finding<Option<Set>> {
        let Some(plan) = plan else {
            let promise = "The answer is None only when there is no plan.";
            return match self.plans {
                Plans::None => Ok(None),
                _ => Err(Flaw::new(
                    promise,
                    "Here there is one.".into(),
                    ANSWER_MISSED,
                )),
            };
        };
        let path = self.instance.packed.path_of(plan);
        let (steps, end) = (path.len() - 1, path[path.len() - 1]);
        if let Some(&action) = plan.get(steps) {
            let (action, state) = (
                self.instance.action_name(action),
                self.instance.show_set(end),
            );
            let detail = format!(
                "Step {} is {action}, which cannot be applied in {state}.",
                steps + 1
            );
            return Err(Flaw::new(
                "Each action of the plan can be applied in its turn.",
                detail,
                PATH_BROKEN,
            ));
        }
        if !self.instance.packed.is_goal(end) {
            let missed = self.instance.show_set(self.instance.packed.goal & !end);
            let detail = format!("Yours leaves {missed} false.");
            return Err(Flaw::new(
                "The plan makes every fact of the goal true.",
                detail,
                PATH_BROKEN,
            ));
        }
        match (self.planner, self.plans) {
            (Planner::Shortest, Plans::Shortest(least)) if steps > least => {
                let detail = format!("Yours has {steps}, and there is one with {least}.");
                Err(Flaw::new(
                    "The plan has the fewest actions.",
                    detail,
                    PATH_TOO_LONG,
                ))
            }
            _ => Ok(Some(end)),
        }
    }
}

fn out_of_order(breach: Breach) -> Flaw {
    Flaw::new(breach.promise, breach.detail, WRONG_ORDER)
}

impl Case for Search {
    type Answer = Run;

    fn input(&self) -> Vec<u8> {
        encode(&(self.instance.sent(), self.budget))
    }

    fn judge(&self, run: &Run) -> Result<(), Breach> {
        breach_in(self.inspect(run))
    }

    fn show(&self) -> String {
        self.instance.show()
    }

    fn show_answer(&self, (reports, plan): &Run) -> String {
        let states = reports.iter().map(|facts| self.instance.show_facts(facts));
        let reported = if reports.is_empty() {
            "nothing".into()
        } else {
            words::abridged(states, " ")
        };
        let ending = match reports.len() > self.budget {
            true => "was stopped".into(),
            false => format!("returned {}", show::plan(plan.as_deref())),
        };
        format!("reported {reported}\nand {ending}")
    }

    fn pinned(&self, (_, plan): &Run) -> String {
        match (plan, self.planner) {
            (None, _) => "no plan".into(),
            (Some(plan), Planner::Shortest) => {
                format!("a plan of {}", words::count(plan.len(), "action"))
            }
            (Some(_), Planner::Greedy) => "a plan".into(),
        }
    }

    fn picture(&self, run: Option<&Run>) -> Option<Picture> {
        picture::of_search(self, run)
    }

    fn size(&self) -> usize {
        self.instance.size()
    }

    fn effort(&self) -> usize {
        self.instance.effort() + self.budget / SLACK
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        let instances = self.instance.smaller();
        Box::new(instances.filter_map(|instance| Search::small(instance, self.planner, self.rules)))
    }

    fn mend(&self, outcome: &Outcome<Run>) -> Mended<Run> {
        let (reports, plan) = outcome.as_ref().ok()?;
        let (packed, plan) = (&self.instance.packed, plan.as_ref()?);
        let reversed = Vec::from_iter(plan.iter().rev().copied());
        let is_plan = packed.is_plan(&reversed);
        let mended = (reports.clone(), Some(reversed));
        // A plan may work in both directions, and reach the search's own goal state in only one.
        let is_reversed = is_plan && (!packed.is_plan(plan) || self.inspect(&mended).is_ok());
        is_reversed.then_some((mended, LIST_REVERSED))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        self.boundaries().next()
    }

    fn is_idle(&self, (reports, plan): &Run) -> bool {
        reports.len() < 2 && plan.as_ref().is_none_or(Vec::is_empty)
    }

    /// The search was in the right order, whatever it returned.
    fn is_near(&self, (reports, _): &Run) -> bool {
        reports.len() >= 2
            && self
                .replay(reports, self.planner.order(), DeadEnds::AnyTime)
                .is_ok()
    }

    fn symptom(&self, run: &Run) -> Option<&'static Diagnosis> {
        self.inspect(run).err()?.diagnosis
    }

    fn diagnose(&self, _: &Outcome<Run>, ctx: &CheckContext<'_>) -> judge::Result<Diagnoses> {
        diagnose::diagnose(self.planner, ctx)
    }
}
