//! Checks of `apply`.

use crate::NO_PRECONDITIONS_MISHANDLED;
use crate::cases::any_set;
use crate::domains;
use crate::instance::Instance;
use crate::packed::{Rule, Set, is_within, members};
use judge::evidence::Panel;
use judge::picture::Picture;
use judge::slips::{NO_ANSWER, has_panicked};
use judge::symptoms::{ANSWER_MISSED, ILLEGAL_MOVE, of_length};
use judge::{
    Breach, Case, Check, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Rng, Smaller, Task,
    Viva, diagnoses, first_that_fits, require,
};
use kit::figures::{Figures, text};
use signpost_runner::wire::encode;
use statespace::strips::{Action, Fact, Strips};

diagnoses! { DIAGNOSES;
    ADDS_BEFORE_DELETES "adds-before-deletes"
    "A fact that the action both deletes and adds is false in your answer. Remove the deletes first, and insert the adds after that."
    DELETES_KEPT "deletes-kept"
    "The facts that the action deletes are still true in your answer. Only the heuristics ignore deletes, and a real action removes them."
    PRECONDITIONS_UNTESTED "preconditions-untested"
    "You apply an action although one of its preconditions is false. Every one of them has to be in the state."
    PRECONDITIONS_DELETED "preconditions-deleted"
    "You remove the preconditions from the state. A precondition stays true unless the action also lists it among its deletes."
    OTHER_FACTS_LOST "other-facts-lost"
    "Your answer has only the facts that the action adds. Every fact that it does not delete stays true, so begin from a copy of the state."
    DELETES_REQUIRED "deletes-required"
    "You refuse an action that deletes a fact which is already false. Only the preconditions decide whether an action can be applied."
}

/// What an action does in some code.
type Model = fn(Rule, Set) -> Option<Set>;

const MISTAKES: [(Model, &Diagnosis); 7] = [
    (
        |rule, state| {
            rule.after(state)
                .map(|_| (state | rule.adds) & !rule.deletes)
        },
        ADDS_BEFORE_DELETES,
    ),
    (
        |rule, state| Rule { deletes: 0, ..rule }.after(state),
        DELETES_KEPT,
    ),
    (
        |rule, state| Rule { needs: 0, ..rule }.after(state),
        PRECONDITIONS_UNTESTED,
    ),
    (
        |rule, state| {
            Rule { needs: 0, ..rule }
                .after(state)
                .filter(|_| rule.needs & state != 0)
        },
        PRECONDITIONS_UNTESTED,
    ),
    (
        |rule, state| {
            Rule {
                deletes: rule.deletes | rule.needs,
                ..rule
            }
            .after(state)
        },
        PRECONDITIONS_DELETED,
    ),
    (
        |rule, state| rule.after(state).map(|_| rule.adds),
        OTHER_FACTS_LOST,
    ),
    (
        |rule, state| rule.after(state).filter(|_| is_within(rule.deletes, state)),
        DELETES_REQUIRED,
    ),
];

pub(super) fn task() -> Task {
    let notes = "A set of facts is written by their names. The code sees their numbers, and each list is in the order shown.";
    Task::new(
        "pub fn apply(action: &Action, state: &State) -> Option<State>",
        &[DIAGNOSES, &[NO_PRECONDITIONS_MISHANDLED]].concat(),
        vec![
            Check::snapshot("examples", examples),
            Check::property("any_action", any_action),
        ],
    )
    .with_viva(Viva::of(notes, |rng| (0..30).map(|_| random(rng, 5)).collect()).in_reserve())
}

fn examples() -> Vec<Step> {
    let named = |instance: Instance, name: &str| {
        let mut strips = instance.strips;
        strips.actions.retain(|action| action.name == name);
        Step(strips.into())
    };
    vec![
        named(domains::sussman(), "unstack(C,A)"),
        named(domains::sussman(), "pick-up(B)"),
        named(domains::sussman(), "pick-up(A)"),
        named(domains::gripper(1), "move(A,A)"),
    ]
}

fn any_action(rng: &mut Rng) -> Vec<Step> {
    let sizes = (0..300)
        .map(|nth| 1 + nth / 30)
        .chain([40, 80, 120].repeat(8));
    sizes.map(|facts| random(rng, facts)).collect()
}

/// Two actions in three can be applied. Most of the others lack just one precondition.
fn random(rng: &mut Rng, facts: usize) -> Step {
    let [needs, adds, deletes] = [(); 3].map(|()| any_set(rng, facts));
    let [preconditions, adds, deletes] =
        [needs, adds, deletes].map(|set| rng.shuffled(members(set)));
    let mut state = any_set(rng, facts) | needs;
    if needs != 0 && rng.one_in(3) {
        state &= !(1 << rng.pick(&preconditions));
    }
    let action = Action {
        name: String::new(),
        preconditions,
        adds,
        deletes,
    };
    Step(Instance::unnamed(Strips {
        facts: vec![String::new(); facts],
        actions: vec![action],
        start: members(state).collect(),
        goal: Vec::new(),
    }))
}

/// A problem with one action.
#[derive(Clone)]
struct Step(Instance);

type Next = Option<Vec<Fact>>;

impl Step {
    fn answer_of(&self, model: Model) -> Next {
        model(self.0.packed.rules[0], self.0.state).map(|next| members(next).collect())
    }

    fn right(&self) -> Next {
        self.answer_of(Rule::after)
    }

    fn show_next(&self, next: &Next) -> String {
        next.as_ref()
            .map_or("None".into(), |facts| self.0.show_facts(facts))
    }
}

impl Case for Step {
    type Answer = Next;

    fn input(&self) -> Vec<u8> {
        encode(&self.0.sent())
    }

    fn judge(&self, next: &Next) -> Result<(), Breach> {
        let right = self.right();
        let promise = match (next, &right) {
            (Some(_), Some(_)) => {
                "The next state is the state without the deletes, and then with the adds."
            }
            _ => "The answer is None exactly when a precondition is false.",
        };
        require(*next == right, promise, || {
            format!("The right answer is {}.", self.show_next(&right))
        })
    }

    fn show(&self) -> String {
        let (action, state) = (self.0.show_action(0), self.0.show_set(self.0.state));
        format!("{}\naction: {action}\nstate = {state}", self.0.facts_line())
    }

    fn show_answer(&self, next: &Next) -> String {
        format!("returned {}", self.show_next(next))
    }

    fn picture(&self, next: Option<&Next>) -> Option<Picture> {
        Figures::of("action", self.0.action_table())
            .and("state", text(self.0.show_set(self.0.state)))
            .returned(next.map(|next| text(self.show_next(next))))
            .wanted(
                "The right answer",
                next.map(|_| text(self.show_next(&self.right()))),
            )
            .picture()
    }

    fn size(&self) -> usize {
        self.0.strips.facts.len()
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        Box::new(
            self.0
                .smaller()
                .filter(|instance| instance.size() == 1)
                .map(Step),
        )
    }

    fn mend(&self, outcome: &Outcome<Next>) -> Mended<Next> {
        let gave_up = has_panicked(outcome)
            || outcome
                .as_ref()
                .is_ok_and(|next| next.is_some() && self.is_idle(next));
        (gave_up && self.right().is_none()).then_some((None, NO_ANSWER))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        self.0
            .has_free_action()
            .then_some(NO_PRECONDITIONS_MISHANDLED)
    }

    fn is_idle(&self, next: &Next) -> bool {
        next.as_ref()
            .is_none_or(|facts| members(self.0.state).eq(facts.iter().copied()))
    }

    fn symptom(&self, next: &Next) -> Option<&'static Diagnosis> {
        match (next, self.right()) {
            (None, _) => Some(ANSWER_MISSED),
            (_, None) => Some(ILLEGAL_MOVE),
            (Some(next), Some(right)) => of_length(next.len(), right.len()),
        }
    }

    fn diagnose(&self, _: &Outcome<Next>, ctx: &CheckContext<'_>) -> judge::Result<Diagnoses> {
        let mut rng = Rng::new("apply/panel", None);
        let mut steps = Vec::from_iter((0..60).map(|_| random(&mut rng, 6)));
        steps.retain(|step| step.boundary().is_none());
        let panel = Panel::ask(ctx, steps)?;
        // The panel's answers have been mended, so those of a model have to be too.
        let mended = |step: &Step, model| {
            let next = step.answer_of(model);
            step.mend(&Ok(next.clone()))
                .map_or(next, |(mended, _)| mended)
        };
        let fits = |(model, diagnosis)| (panel.fits(|step| mended(step, model)), diagnosis);
        Ok(first_that_fits(MISTAKES.map(fits)))
    }
}
