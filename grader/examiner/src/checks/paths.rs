//! Mistakes that any function that returns a path can make.

use crate::judge::{Diagnosis, diagnoses};

diagnoses! { DIAGNOSES;
    PATH_REVERSED "path-reversed"
    "Your path runs from the goal to the start. Following parents walks it backwards, so it has to be turned round once."
    START_MISSING "start-missing"
    "Your path leaves out the start. The start has no parent, but it is still the path's first state."
    GOAL_MISSING "goal-missing"
    "Your path stops one state short of the goal. The goal is the path's last state."
    END_REPEATED "end-repeated"
    "The start or the goal is in your path twice. It is added once by your loop, and once more before or after it."
    VISITS_AS_PATH "visits-as-path"
    "Your path holds the states that were visited, dead ends included. A path holds only the goal and its ancestors."
    FIXED_LIMIT "fixed-limit"
    "Your code is right on small cases, but gives up past a certain size. No limit on depth, steps or list length is safe: let the problem decide when to stop."
}

/// How `found` has been bent out of `right`, which has three states or more.
pub(super) fn misshapen<T: PartialEq>(found: &[T], right: &[T]) -> Option<&'static Diagnosis> {
    let last = right.len() - 1;
    let doubles = |end: Option<(&T, &[T])>, right_end: &T| {
        end.is_some_and(|(extra, rest)| extra == right_end && rest == right)
    };
    if found.iter().eq(right.iter().rev()) {
        Some(PATH_REVERSED)
    } else if found == &right[1..] {
        Some(START_MISSING)
    } else if found == &right[..last] {
        Some(GOAL_MISSING)
    } else if doubles(found.split_first(), &right[0]) || doubles(found.split_last(), &right[last]) {
        Some(END_REPEATED)
    } else {
        None
    }
}
