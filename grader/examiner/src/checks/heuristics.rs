//! Mistakes that any heuristic can make.

use crate::judge::diagnoses;

diagnoses! { DIAGNOSES;
    OVERESTIMATES "overestimates"
    "Your estimate is above the true cost for this state, so an A* that uses it can miss the best path. Follow the best path by hand, and see which of your charges it never pays."
    NOT_ZERO_AT_GOAL "not-zero-at-goal"
    "Your value is not 0 at the goal, as a score where higher is better would not be. A heuristic estimates the work that is left."
    UNSTABLE_VALUES "unstable-values"
    "The same state and goal got different values at different times. A heuristic may keep tables, but its value must depend on its arguments alone."
}
