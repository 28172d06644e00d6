//! The diagnoses that need no knowledge of the task.

use crate::{Diagnoses, Diagnosis, diagnoses, first_fitting};
use sandbox::Fault;

diagnoses! { CAUSES;
    KEEPS_STATE "keeps-state"
    "Something survives from one call to the next, so the answer depends on what was asked before. Look for a `static` or a `thread_local!` that holds what belongs to a single call."
    HASH_ORDER "depends-on-hash-order"
    "Your code is right or wrong on this case depending on the order in which a `HashSet` or a `HashMap` gives its items. That order means nothing, so use a `Vec` wherever order matters."
    TEST_INVERTED "test-inverted"
    "You answer yes wherever the answer is no, and no wherever it is yes. Read again which of the two `true` stands for."
}

diagnoses! { general SYMPTOMS;
    SUM_OVERFLOWS "sum-overflows"
    "An addition went past the largest value of its type. Use a type that holds the whole sum, and if you use the maximum as infinity, never add to it."
    NUMBER_TOO_LARGE "number-too-large"
    "A multiplication or a shift went past the largest value of its type. Check the type of every number in the expression, because a literal such as `1` is an `i32` unless something says otherwise."
    BELOW_ZERO "subtraction-below-zero"
    "A subtraction went below the smallest value of its type, which is 0 for an unsigned number. Test before you subtract, or use `abs_diff` or `checked_sub`."
    OUT_OF_BOUNDS "index-out-of-bounds"
    "Your code uses an index that the list does not have. Check the first and the last value that the index takes, and whether the list can be shorter than you expect."
    VALUE_MISSING "value-missing"
    "Your code unwraps a `None`, or looks up a key that is not in its map. Decide what should happen when there is no such value."
    RECURSION_TOO_DEEP "recursion-too-deep"
    "A recursion goes on until the stack is full. Check that every call comes nearer to a base case, and use a loop if the recursion has to be very deep."
    NEVER_ENDS "never-ends"
    "Your code does not finish on a very small case. Look for a loop whose condition never changes, or a list that grows without end."
    TOO_SLOW "too-slow"
    "Your code finishes the easier cases, but goes past the time or memory that is allowed on this one. Compare your method with the lesson's, and look for work that is done again and again or a loop that this case never leaves."
}

/// Right code needs next to no time for a case of this [`effort`](crate::Case::effort) or less.
const TINY_EFFORT: usize = 40;

/// What std says when a slice or a `Vec` is given an index that it does not have.
const OUT_OF_BOUNDS_SIGNS: [&str; 6] = [
    "out of bounds",
    "out of range for slice",
    "slice index starts at",
    "should be < len",
    "should be <= len",
    "mid > len",
];

/// What `fault` shows by itself, on a case of this `effort`.
pub(crate) fn symptom_of(
    fault: &Fault,
    effort: usize,
    solved_others: bool,
) -> Option<&'static Diagnosis> {
    match fault {
        Fault::Panicked(panic) => {
            let says = |signs: &[&str]| signs.iter().any(|sign| panic.message.contains(sign));
            first_fitting([
                (says(&["add with overflow"]), SUM_OVERFLOWS),
                (
                    says(&["multiply with overflow", "shift left with overflow"]),
                    NUMBER_TOO_LARGE,
                ),
                (says(&["subtract with overflow"]), BELOW_ZERO),
                (says(&OUT_OF_BOUNDS_SIGNS), OUT_OF_BOUNDS),
                (
                    says(&["on a `None` value", "no entry found for key"]),
                    VALUE_MISSING,
                ),
            ])
        }
        Fault::StackOverflow => Some(RECURSION_TOO_DEEP),
        Fault::OutOfTime(_) | Fault::OutOfMemory { .. } | Fault::EndlessList => first_fitting([
            (effort <= TINY_EFFORT, NEVER_ENDS),
            (solved_others, TOO_SLOW),
        ]),
        _ => None,
    }
}

/// The diagnoses that name only a symptom.
pub fn general_diagnoses() -> Diagnoses {
    [SYMPTOMS, crate::symptoms::DIAGNOSES].concat()
}

/// The causes that a task may diagnose without listing them.
pub fn common_causes() -> Diagnoses {
    [CAUSES, crate::slips::DIAGNOSES].concat()
}
