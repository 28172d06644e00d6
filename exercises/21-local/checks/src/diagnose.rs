//! The mistakes that several of the tasks can have, and the evidence from which a cause is named.

use crate::case::{Method, Run, Search};
use crate::glue::Trace;
use judge::evidence::Panel;
use judge::slips::LIST_REVERSED;
use judge::{Case, CheckContext, Diagnoses, Diagnosis, Outcome, Result, Rng, diagnoses};
use kit::paths::FIXED_LIMIT;
use kit::search::diagnose::basics::HASH_AS_IDENTITY;

diagnoses! { general SYMPTOMS;
    STEP_WRONG "local-step-wrong"
    "Your search takes a step that the lesson's rule does not give. Write down the values that decide this step, and follow your code with them."
    STOPS_TOO_SOON "local-stops-too-soon"
    "Your search stops while the lesson's rule still has a step for it to take. Look at every test that ends your loop, and at the values that it compares."
    GOES_ON "local-goes-on"
    "Your search goes on where the lesson's rule says that it stops. Look at the values that your test for stopping compares, and check that it comes before you record the step."
    ENDLESS "local-search-endless"
    "Your search makes far more calls than this case needs, and had to be stopped. Check that each step changes where the search is, and that your test for stopping also covers equal values."
    LOOKS_TOO_FAR "local-looks-too-far"
    "You ask for the neighbours of a state to which the lesson's search never moves. Check each move that you make, and that you choose it by the values of the neighbours alone."
    NOT_THE_BEST "local-result-not-best"
    "The state that you return is not a best one among those that count. Look at when you replace the best state so far, and at what you compare when you do."
}

diagnoses! { SHARED;
    NO_NEIGHBOURS "no-neighbours-mishandled"
    "Your code goes wrong when a state has no neighbours. There is then no best neighbour, and the search has nowhere to go from that state."
    ENTRIES_MISSING "local-entries-missing"
    "Your list leaves out a part of the search. It begins with where the search starts, has an entry for each step, and ends with where the search stops."
    VALUE_RANGE_ASSUMED "value-range-assumed"
    "Your code is right when the values are small and positive, but a value may also be 0, negative or very large. Keep values in the type `Value`, and take the first best value from a real state and not from a constant."
    LANDSCAPE_SEARCHED "landscape-searched"
    "You ask for the neighbours of every state that can be reached. A landscape is usually far too large for that, so a local search looks only at the neighbours of where it is."
    SEEKS_LOW_VALUES "seeks-low-values"
    "Your search prefers low values. Unlike a cost or an estimate, a value is better when it is higher."
    NO_SIDEWAYS "sideways-never-taken"
    "Your climb never makes a sideways move. When the best neighbour has the same value as the current state, the parameter `sideways` decides whether the climb goes on."
    LAST_NOT_BEST "last-state-not-best"
    "You return the state at which your search ended, although it had found a better one before. Keep the best state so far in a variable of its own."
}

/// A case that cannot be made smaller than this fails because of its size.
const LARGE: usize = 30;

/// All that a task can be diagnosed with, given its `own` diagnoses.
pub(crate) fn possible(own: &[&'static Diagnosis]) -> Diagnoses {
    let borrowed = [HASH_AS_IDENTITY, FIXED_LIMIT, LIST_REVERSED];
    [SYMPTOMS, SHARED, own, &borrowed].concat()
}

/// A failure, and what the same code does on many plain cases.
pub(crate) struct Evidence<'a, M: Method> {
    case: &'a Search<M>,
    pub(crate) outcome: &'a Outcome<Run<M>>,
    pub(crate) panel: Panel<Search<M>>,
}

impl<M: Method> Evidence<'_, M> {
    /// Whether the failure has this symptom.
    pub(crate) fn shows(&self, symptom: &Diagnosis) -> bool {
        matches!(self.outcome, Ok(run) if self.case.symptom(run) == Some(symptom))
    }

    /// Whether the code returned on the failed case, and `holds` is true of what it did.
    pub(crate) fn here(&self, holds: impl Fn(&Search<M>, &Trace, &M::Output) -> bool) -> bool {
        matches!(self.outcome, Ok((trace, Some(output))) if holds(self.case, trace, output))
    }

    /// The same, on the failed case and on every case of the panel.
    pub(crate) fn always(&self, holds: impl Fn(&Search<M>, &Trace, &M::Output) -> bool) -> bool {
        let on_panel = self.panel.all(|case, (trace, output)| {
            output
                .as_ref()
                .is_some_and(|output| holds(case, trace, output))
        });
        on_panel && self.here(holds)
    }

    /// Whether the code would always be right if each case were as `misread` makes it.
    pub(crate) fn solves(&self, misread: impl Fn(&Search<M>) -> Search<M>) -> bool {
        self.always(|case, trace, output| M::inspect(&misread(case), trace, output).is_ok())
    }
}

/// The mistake behind `outcome`, if the evidence shows one.
pub(crate) fn cause<M: Method>(
    case: &Search<M>,
    outcome: &Outcome<Run<M>>,
    ctx: &CheckContext<'_>,
) -> Result<Option<&'static Diagnosis>> {
    let cases = Search::<M>::plain(&mut Rng::new("panel", None), 3..=14, 12);
    let evidence = Evidence {
        case,
        outcome,
        panel: Panel::ask(ctx, cases)?,
    };
    if evidence.panel.all_right() {
        return unusual_cause(&evidence, ctx);
    }
    let expands_everything = evidence.panel.all(|case, (trace, _)| {
        let reachable = case.terrain.reachable(case.starts[0]);
        reachable.iter().all(|state| trace.expanded.contains(state))
    });
    if expands_everything {
        return Ok(Some(LANDSCAPE_SEARCHED));
    }
    Ok(M::cause(&evidence))
}

/// For code that is right on plain cases: what sets the failed case apart from those.
fn unusual_cause<M: Method>(
    evidence: &Evidence<'_, M>,
    ctx: &CheckContext<'_>,
) -> Result<Option<&'static Diagnosis>> {
    let case = evidence.case;
    for (plainer, diagnosis) in [
        (case.levelled(), VALUE_RANGE_ASSUMED),
        (case.unmasked(), HASH_AS_IDENTITY),
    ] {
        if plainer.terrain != case.terrain && ctx.passes(&plainer)? {
            return Ok(Some(diagnosis));
        }
    }
    let is_cut_short = evidence.shows(STOPS_TOO_SOON) || evidence.shows(NOT_THE_BEST);
    Ok((is_cut_short && case.size() > LARGE).then_some(FIXED_LIMIT))
}
