//! Checks of `relaxed_plan`.
//!
//! An answer is right if it reaches the goal, and each of its actions is a cheapest achiever of a needed
//! fact of its own. So it may also leave out the achiever of a fact that its other actions add in time.

use crate::instance::Instance;
use crate::packed::{Rule, Set, members};
use crate::relaxation::{Combine, Timetable};
use crate::{DELETES_NOT_RELAXED, ESTIMATED_FROM_START, cases, show};
use judge::evidence::{Contrast, first_contrast};
use judge::flaw::{Finding, Flaw, breach_in, shown_by};
use judge::picture::Picture;
use judge::symptoms::{ANSWER_MISSED, ITEM_EXTRA, ITEM_MISSING};
use judge::{
    Breach, Case, Check, CheckContext, Diagnoses, Diagnosis, Outcome, Smaller, Task, diagnoses,
};
use kit::figures::{list, or_none};
use pathfinding::prelude::{Matrix, kuhn_munkres};
use signpost_runner::wire::encode;

diagnoses! { DIAGNOSES;
    ACHIEVER_REPEATED "achiever-repeated"
    "An action is in your relaxed plan more than once. One action may serve several facts, so keep the chosen actions in a set."
    ACHIEVER_NOT_CHEAPEST "achiever-not-cheapest"
    "You choose an achiever although another one is cheaper. Compare the final costs of their preconditions, and combine those in the same way as for the costs of the facts."
    SEVERAL_ACHIEVERS "several-achievers"
    "You take more than one achiever for a fact. When several are equally cheap, choose just one of them."
    ACHIEVER_UNSUPPORTED "achiever-unsupported"
    "You choose an achiever for the goal, but none for its preconditions. Each false precondition of a chosen action is needed too."
    ACHIEVER_SUPPORTS_ITSELF "achiever-supports-itself"
    "You skip a needed fact because a chosen action adds it, but that action can be applied only after the fact is true. Skip a fact only if it is true in the state, or already has its own achiever."
    TRUE_FACT_ACHIEVED "true-fact-achieved"
    "You look for an achiever of a fact that is already true in the state. Such a fact needs no action."
    UNNEEDED_ACTIONS_KEPT "unneeded-actions-kept"
    "Your relaxed plan has an action that does nothing for the goal. Work backwards from the goal, and do not collect the actions that can be applied."
}

pub(super) fn task() -> Task {
    let asked = |instances: Vec<Instance>| Vec::from_iter(instances.into_iter().map(Relaxed));
    Task::new(
        "pub fn relaxed_plan(strips: &Strips, state: &State) -> Option<Vec<usize>>",
        &[DIAGNOSES, crate::DIAGNOSES].concat(),
        vec![
            Check::snapshot("examples", move || asked(cases::examples())),
            Check::property("any_problem", move |rng| {
                asked(cases::small_relaxations(rng))
            }),
            Check::property("large", move |rng| asked(cases::large_relaxations(rng))),
        ],
    )
    .with_shortcuts(&[UNNEEDED_ACTIONS_KEPT])
}

#[derive(Clone)]
struct Relaxed(Instance);

type Plan = Option<Vec<usize>>;

impl Relaxed {
    fn inspect(&self, plan: &Plan) -> Finding {
        let promise = "The answer is None exactly when there is no relaxed plan.";
        let plan = match (plan, self.0.has_relaxed_plan()) {
            (None, false) => return Ok(()),
            (None, true) => {
                return Err(Flaw::new(
                    promise,
                    "Here there is one.".into(),
                    ANSWER_MISSED,
                ));
            }
            (Some(_), false) => return Err(Flaw::new(promise, "Here there is none.".into(), None)),
            (Some(plan), true) => plan,
        };
        let rules = self.rules_of(plan)?;
        let needed = rules
            .iter()
            .fold(self.0.packed.goal, |set, rule| set | rule.needs)
            & !self.0.state;
        self.reaches(&rules, needed)?;
        if let Some(nth) = rules.iter().position(|rule| rule.adds & needed == 0) {
            let promise =
                "Each action adds a false fact that the goal or an action of the plan needs.";
            let detail = format!("That is not so for {}.", self.0.action_name(plan[nth]));
            return Err(Flaw::new(promise, detail, ITEM_EXTRA));
        }
        self.has_cheapest_achievers(plan, &rules, needed)
    }

    /// The actions of `plan`, if each exists and is there once.
    fn rules_of(&self, plan: &[usize]) -> Finding<Vec<Rule>> {
        let promise = "The answer lists indexes of the problem's actions, each once.";
        let mut rules = Vec::new();
        for (nth, &index) in plan.iter().enumerate() {
            let Some(&rule) = self.0.packed.rules.get(index) else {
                return Err(Flaw::new(
                    promise,
                    format!("There is no action {index}."),
                    None,
                ));
            };
            if plan[..nth].contains(&index) {
                let detail = format!("Action {index} is there more than once.");
                return Err(Flaw::new(promise, detail, ACHIEVER_REPEATED));
            }
            rules.push(rule);
        }
        Ok(rules)
    }

    fn reaches(&self, rules: &[Rule], needed: Set) -> Finding {
        let table = Timetable::new(rules, self.0.state, Combine::Maximum);
        let missed = Vec::from_iter(members(needed).filter(|fact| table.of(1 << fact).is_none()));
        if missed.is_empty() {
            return Ok(());
        }
        let promise = "When deletes are ignored, the actions can all be applied in some order, and reach the goal.";
        let detail = format!("They never make {} true.", self.0.show_facts(&missed));
        Err(Flaw::new(promise, detail, ITEM_MISSING))
    }

    fn has_cheapest_achievers(&self, plan: &[usize], rules: &[Rule], needed: Set) -> Finding {
        let mut objections = Vec::new();
        for combine in Combine::BOTH {
            let table = Timetable::new(&self.0.packed.rules, self.0.state, combine);
            let served = Vec::from_iter(rules.iter().map(|&rule| table.best_for(rule) & needed));
            match served.iter().position(|&facts| facts == 0) {
                Some(nth) => objections.push(format!(
                    "By {}, action {} is a cheapest achiever of no needed fact.",
                    combine.name(),
                    plan[nth]
                )),
                None if have_a_fact_each(&served, needed) => return Ok(()),
                None => {}
            }
        }
        Err(if objections.len() == Combine::BOTH.len() {
            let promise = "The achievers are cheapest ones, all by the sum or all by the maximum.";
            Flaw::new(promise, objections.join(" "), ACHIEVER_NOT_CHEAPEST)
        } else {
            let detail = format!(
                "The needed facts are {}, and two of your actions are there for the same one.",
                self.0.show_set(needed)
            );
            Flaw::new(
                "One achiever is chosen for each needed fact.",
                detail,
                SEVERAL_ACHIEVERS,
            )
        })
    }
}

/// Whether a different fact can be picked from each of `sets`, which are subsets of `all`.
fn have_a_fact_each(sets: &[Set], all: Set) -> bool {
    let facts = Vec::from_iter(members(all));
    if sets.is_empty() || sets.len() > facts.len() {
        return sets.is_empty();
    }
    let holds = |(row, column): (usize, usize)| (sets[row] >> facts[column] & 1) as isize;
    kuhn_munkres(&Matrix::from_fn(sets.len(), facts.len(), holds)).0 == sets.len() as isize
}

/// The mistakes that one wrong answer cannot show. The most basic comes first.
fn contrasts() -> [Contrast<Relaxed>; 6] {
    let contrast = |diagnosis, instances: [Instance; 2], symptom| {
        let [control, witness] = instances.map(Relaxed);
        Contrast {
            diagnosis,
            control,
            witness,
            symptom,
        }
    };
    let pair = |control, witness| [control, witness].map(|actions| Instance::written(actions, "z"));
    let only_the_last: fn(&Outcome<Plan>) -> bool = |plan| *plan == Ok(Some(vec![1]));
    [
        contrast(
            ESTIMATED_FROM_START,
            cases::start_and_state(),
            Outcome::is_ok,
        ),
        contrast(
            DELETES_NOT_RELAXED,
            cases::with_and_without_delete(),
            Outcome::is_ok,
        ),
        contrast(
            UNNEEDED_ACTIONS_KEPT,
            pair("s>z", "s>a s>z s>b"),
            |plan| matches!(plan, Ok(Some(plan)) if plan.len() > 1 && plan.contains(&1)),
        ),
        contrast(ACHIEVER_UNSUPPORTED, pair("s>z", "s>a a>z"), only_the_last),
        contrast(
            ACHIEVER_SUPPORTS_ITSELF,
            pair("s>a a>z", "s>a a>za"),
            only_the_last,
        ),
        contrast(
            TRUE_FACT_ACHIEVED,
            pair("s>a s>z", "s>s s>z"),
            |plan| matches!(plan, Ok(Some(plan)) if plan.contains(&0)),
        ),
    ]
}

impl Case for Relaxed {
    type Answer = Plan;

    fn input(&self) -> Vec<u8> {
        encode(&self.0.sent())
    }

    fn judge(&self, plan: &Plan) -> Result<(), Breach> {
        breach_in(self.inspect(plan))
    }

    fn show(&self) -> String {
        self.0.show()
    }

    fn show_answer(&self, plan: &Plan) -> String {
        format!("returned {}", show::plan(plan.as_deref()))
    }

    fn pinned(&self, plan: &Plan) -> String {
        if plan.is_some() {
            "a relaxed plan"
        } else {
            "None"
        }
        .into()
    }

    fn picture(&self, plan: Option<&Plan>) -> Option<Picture> {
        let draw = |plan: &Plan| or_none(plan.as_ref().map(|plan| list(plan.iter())));
        self.0.figures()?.returned(plan.map(draw)).picture()
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn effort(&self) -> usize {
        self.0.effort()
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        Box::new(self.0.smaller().map(Relaxed))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        self.0.boundaries(self.0.has_relaxed_plan()).next()
    }

    fn is_idle(&self, plan: &Plan) -> bool {
        plan.as_ref()
            .is_none_or(|plan| plan.is_empty() || plan.iter().copied().eq(0..self.size()))
    }

    fn diagnose(
        &self,
        outcome: &Outcome<Plan>,
        ctx: &CheckContext<'_>,
    ) -> judge::Result<Diagnoses> {
        let found = first_contrast(ctx, contrasts())?;
        Ok(if found.is_empty() {
            shown_by(outcome, |plan| self.inspect(plan))
        } else {
            found
        })
    }
}
