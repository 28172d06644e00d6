//! Whether some way of breaking the ties in each climb leads to an answer.

use super::Restarts;
use crate::case::{Finding, Misstep, Search};
use crate::climb::Reach;
use crate::diagnose::{GOES_ON, NOT_THE_BEST};
use crate::glue::name;
use judge::symptoms::VALUE_WRONG;

pub(super) fn climbs(case: &Search<Restarts>) -> Vec<Reach> {
    let reach = |&start: &usize| case.method.climb.reach(&case.terrain, start);
    case.starts.iter().map(reach).collect()
}

/// Whether the code may return `answer` after it has taken `dealt` starts.
pub(super) fn inspect_answer(
    case: &Search<Restarts>,
    climbs: &[Reach],
    dealt: usize,
    answer: usize,
) -> Finding {
    let (terrain, target) = (&case.terrain, case.method.target);
    if !climbs.iter().any(|climb| climb.ends.contains(&answer)) {
        let detail = format!("No climb from these starts ends at {}.", name(answer));
        let promise = "The answer is the end of a climb from one of the starts.";
        return Err(Misstep::new(VALUE_WRONG, promise, detail));
    }
    let mut latest_source = None;
    for (index, climb) in climbs.iter().enumerate() {
        if climb.ends.contains(&answer) {
            latest_source = Some(index);
        }
        let ends = climb.ends.iter().copied();
        let worst = ends
            .min_by_key(|&end| terrain.value(end))
            .expect("a climb ends");
        let evidence = || {
            let (start, worst) = (name(case.starts[index]), terrain.describe(worst));
            format!("The climb from {start} ends no lower than {worst}.")
        };
        if terrain.value(answer) < target.min(terrain.value(worst)) {
            let promise = "No climb that has to be made ends higher than the answer.";
            return Err(Misstep::new(NOT_THE_BEST, promise, evidence()).wanting(worst));
        }
        if terrain.value(worst) >= target {
            if latest_source.is_none() {
                let promise = "The answer is the end of the first climb that reaches the target.";
                return Err(Misstep::new(GOES_ON, promise, evidence()).wanting(worst));
            }
            break;
        }
    }
    // A loop that tests the target at its top takes one start which it does not use.
    let needed = latest_source.map_or(0, |index| index + 1);
    if terrain.value(answer) >= target && dealt > needed + 1 {
        let detail =
            format!("Climb number {needed} reaches it, and your code took {dealt} starts.");
        let promise = "The search stops taking starts once a climb has reached the target.";
        return Err(Misstep::new(GOES_ON, promise, detail));
    }
    Ok(())
}
