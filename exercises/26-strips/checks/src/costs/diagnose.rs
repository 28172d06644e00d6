//! The mistakes behind a wrong cost. In each contrast, the goal is the last fact.

use super::{Costs, Values};
use crate::cases::{self, CHEAPER_LATER, chain};
use crate::instance::Instance;
use crate::relaxation::Combine;
use crate::{DELETES_NOT_RELAXED, ESTIMATED_FROM_START};
use judge::evidence::{Contrast, first_contrast, panicked_with};
use judge::{CheckContext, Diagnoses, Diagnosis, Outcome, Result, diagnoses};
use statespace::Cost;

diagnoses! { DIAGNOSES;
    INFINITE_COST_ADDED "infinite-cost-added"
    "An addition overflows although every real cost is small, as it does when the largest number stands for a fact that has no cost yet. Skip an action until all its preconditions have a cost."
    PRECONDITIONS_COST_NOTHING "preconditions-cost-nothing"
    "A fact that takes three actions in a row costs 1 in your answer, as it does when you only count false facts. An action costs 1 more than its preconditions together."
    COSTS_NOT_SETTLED "costs-not-settled"
    "You reach the end of a chain of actions when they are listed in one order, and not in the other. One action can give a cost to the preconditions of any other, so repeat until a whole pass changes nothing."
    PASSES_COUNTED "passes-counted"
    "Your cost for a chain of actions is too low when they are listed in the order in which they are needed. One pass can go through several steps, so take a cost from the preconditions and not from the number of the pass."
    SUM_FOR_MAXIMUM "sum-for-maximum"
    "Where two facts are needed together, you count both, although this case asks for the maximum. Check how you combine the preconditions of an action, and the facts of the goal if the task uses them."
    MAXIMUM_FOR_SUM "maximum-for-sum"
    "Where two facts are needed together, you count only one, although this case asks for the sum. Check how you combine the preconditions of an action, and the facts of the goal if the task uses them."
    PRECONDITION_NOT_AWAITED "precondition-not-awaited"
    "You use an action although one of its preconditions cannot be reached. An action has a cost only when every one of its preconditions has one."
    FIRST_COST_KEPT "first-cost-kept"
    "A fact keeps the cost of one achiever although another is cheaper. A cheaper one may be found later, so keep the least cost, and stop only when no cost falls any more."
    SHARED_ACTION_COUNTED_ONCE "shared-action-counted-once"
    "You count an action once when it serves two facts, as a relaxed plan does. The sum adds the costs of the facts, and does not ask which actions they share."
}

type Symptom = fn(&Outcome<Values>) -> bool;

pub(super) fn diagnose(
    case: &Costs,
    outcome: &Outcome<Values>,
    ctx: &CheckContext<'_>,
) -> Result<Diagnoses> {
    if panicked_with(outcome, "add with overflow")
        && case.right.iter().flatten().all(|&cost| cost < 20)
    {
        return Ok(vec![INFINITE_COST_ADDED]);
    }
    let contrasts = contrasts(case.combine).into_iter();
    first_contrast(
        ctx,
        contrasts.map(|(diagnosis, [control, witness], symptom)| Contrast {
            diagnosis,
            control: case.about(control),
            witness: case.about(witness),
            symptom,
        }),
    )
}

/// Each mistake with its control, its witness and its symptom. The most basic comes first.
fn contrasts(combine: Combine) -> Vec<(&'static Diagnosis, [Instance; 2], Symptom)> {
    let pair = |control, witness| [control, witness].map(|actions| Instance::written(actions, "z"));
    let two_goals = |actions| {
        [
            Instance::written("s>z", "z"),
            Instance::written(actions, "yz"),
        ]
    };
    let (forwards, backwards) = (|| chain(0..100), || chain((0..100).rev()));
    let is_unreached: Symptom = |outcome| last(outcome) == Some(None);
    let mut contrasts: Vec<(_, _, Symptom)> = vec![
        (
            ESTIMATED_FROM_START,
            cases::start_and_state(),
            Outcome::is_ok,
        ),
        (
            DELETES_NOT_RELAXED,
            cases::with_and_without_delete(),
            Outcome::is_ok,
        ),
        (COSTS_NOT_SETTLED, [forwards(), backwards()], is_unreached),
        (COSTS_NOT_SETTLED, [backwards(), forwards()], is_unreached),
        (PASSES_COUNTED, pair("a>z s>a", "s>a a>z"), costs::<1>),
        (
            PRECONDITIONS_COST_NOTHING,
            pair("s>z", "a>b s>a b>z"),
            costs::<1>,
        ),
        (
            PRECONDITION_NOT_AWAITED,
            pair("s>a a>b b>z", "sx>z s>a a>b b>z sx>z"),
            costs::<1>,
        ),
    ];
    let joined = pair("s>a a>z", "s>a s>b ab>z");
    contrasts.extend(match combine {
        Combine::Maximum => vec![
            (SUM_FOR_MAXIMUM, joined, costs::<3> as Symptom),
            (SUM_FOR_MAXIMUM, two_goals("s>y s>z"), costs::<2>),
        ],
        Combine::Sum => vec![
            (MAXIMUM_FOR_SUM, joined, costs::<2> as Symptom),
            (MAXIMUM_FOR_SUM, two_goals("s>y s>z"), costs::<1>),
            (SHARED_ACTION_COUNTED_ONCE, two_goals("s>yz"), costs::<1>),
            (
                FIRST_COST_KEPT,
                pair("s>x x>y y>z", CHEAPER_LATER),
                costs::<4>,
            ),
        ],
    });
    contrasts.push((
        FIRST_COST_KEPT,
        pair("s>a a>b b>z", "s>a a>b b>z s>z"),
        costs::<3>,
    ));
    contrasts
}

fn last(outcome: &Outcome<Values>) -> Option<Option<Cost>> {
    outcome.as_ref().ok()?.last().copied()
}

/// Whether the code gave this cost for the goal.
fn costs<const COST: Cost>(outcome: &Outcome<Values>) -> bool {
    last(outcome) == Some(Some(COST))
}
