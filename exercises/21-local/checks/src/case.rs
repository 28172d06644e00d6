//! What the cases of the four tasks have in common.

use crate::diagnose::{self, ENDLESS, Evidence, LOOKS_TOO_FAR, NO_NEIGHBOURS};
use crate::glue::{Terrain, Trace, name};
use crate::terrain::{States, names};
use crate::{picture, shapes, shrink};
use judge::picture::Picture;
use judge::{Breach, Case, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Rng, Smaller};
use signpost_runner::wire::encode;
use statespace::landscape::Value;

/// How many times the calls of a plain search the budget allows.
const SLACK: usize = 4;

/// Beyond the range of `i32` and the precision of `f32`, but exact in `f64`.
const HUGE: Value = 1_000_000_000_000;

/// How a run is wrong.
pub(crate) struct Misstep {
    breach: Breach,
    pub(crate) symptom: &'static Diagnosis,
    /// The state at fault.
    pub(crate) wrong: Option<usize>,
    /// A state that would have kept the promise.
    pub(crate) wanted: Option<usize>,
}

pub(crate) type Finding<T = ()> = Result<T, Misstep>;

impl Misstep {
    pub(crate) fn new(symptom: &'static Diagnosis, promise: &'static str, detail: String) -> Self {
        Misstep {
            breach: Breach { promise, detail },
            symptom,
            wrong: None,
            wanted: None,
        }
    }

    pub(crate) fn at(self, state: usize) -> Self {
        let wrong = Some(state);
        Misstep { wrong, ..self }
    }

    pub(crate) fn wanting(self, state: usize) -> Self {
        let wanted = Some(state);
        Misstep { wanted, ..self }
    }
}

/// Whether `neighbours` was called only on states that the search may be at.
pub(crate) fn stays_local(trace: &Trace, allowed: &States) -> Finding {
    let Some(&state) = trace.expanded.iter().find(|state| !allowed.contains(state)) else {
        return Ok(());
    };
    let promise = "`neighbours` is called only on states that the search is at.";
    let detail = format!(
        "It was called on {}, where this search never is.",
        name(state)
    );
    Err(Misstep::new(LOOKS_TOO_FAR, promise, detail).at(state))
}

/// The trace, and what the code returned unless it had to be stopped.
pub(crate) type Run<M> = (Trace, Option<<M as Method>::Output>);

/// One task's own arguments, and its rules. Methods that [`Case`] also has mean the same here.
pub(crate) trait Method: Clone + Send + Sync + 'static {
    type Output: signpost_runner::wire::Wire + 'static;

    /// An ordinary case on `terrain`.
    fn random(rng: &mut Rng, terrain: Terrain) -> Search<Self>;

    /// The arguments, as the glue reads them after its setting.
    fn encode(&self) -> Vec<u8>;

    /// The starts and the arguments, as text.
    fn show(case: &Search<Self>) -> String;

    /// At most how many states a right search is at, counting repeats.
    fn most_visits(case: &Search<Self>) -> usize;

    fn inspect(case: &Search<Self>, trace: &Trace, output: &Self::Output) -> Finding;

    fn show_output(output: &Self::Output) -> String;

    fn pinned(case: &Search<Self>, trace: &Trace, output: &Self::Output) -> String;

    /// Cases with simpler arguments.
    fn smaller(case: &Search<Self>) -> Smaller<'_, Search<Self>>;

    /// The mistake that explains the evidence, if one does.
    fn cause(evidence: &Evidence<'_, Self>) -> Option<&'static Diagnosis>;

    fn is_idle(trace: &Trace, output: &Self::Output) -> bool;

    fn is_near(_case: &Search<Self>, _trace: &Trace, _output: &Self::Output) -> bool {
        false
    }

    fn mend(_case: &Search<Self>, _trace: &Trace, _output: &Self::Output) -> Mended<Self::Output> {
        None
    }

    fn boundary(case: &Search<Self>) -> Option<&'static Diagnosis> {
        let is_boundary = case.terrain.has_state_without_neighbours();
        is_boundary.then_some(NO_NEIGHBOURS)
    }

    fn size(case: &Search<Self>) -> usize {
        case.terrain.len().max(case.starts.len())
    }

    /// The arguments, once every value of the landscape has gone through `change`.
    fn revalued(&self, _change: &dyn Fn(Value) -> Value) -> Self {
        self.clone()
    }
}

/// A local search to run.
#[derive(Clone)]
pub(crate) struct Search<M> {
    pub(crate) terrain: Terrain,
    pub(crate) starts: Vec<usize>,
    pub(crate) method: M,
}

impl<M: Method> Search<M> {
    pub(crate) fn new(terrain: Terrain, starts: Vec<usize>, method: M) -> Self {
        Search {
            terrain,
            starts,
            method,
        }
    }

    /// `each` cases of each size, with small positive values.
    pub(crate) fn plain(
        rng: &mut Rng,
        sizes: impl Iterator<Item = usize>,
        each: usize,
    ) -> Vec<Self> {
        let mut cases = Vec::new();
        for size in sizes.flat_map(|size| std::iter::repeat_n(size, each)) {
            let terrain = shapes::random(rng, size);
            cases.push(M::random(rng, terrain));
        }
        cases
    }

    /// Cases of 2 to 16 states. Many have values that are 0, negative or huge, and some are masked.
    pub(crate) fn varied(rng: &mut Rng, each: usize) -> Vec<Self> {
        let mut cases = Self::plain(rng, 2..=16, each);
        for case in &mut cases {
            let any_value = *rng.pick(&case.terrain.values);
            let offset = *rng.pick(&[0, 0, -any_value, -50, -HUGE, HUGE]);
            *case = case.revalued(&|value| value + offset);
            case.terrain.masked = rng.one_in(5);
        }
        cases
    }

    pub(crate) fn with(&self, method: M) -> Self {
        Search::new(self.terrain.clone(), self.starts.clone(), method)
    }

    pub(crate) fn revalued(&self, change: &dyn Fn(Value) -> Value) -> Self {
        let terrain = self.terrain.revalued(change);
        Search::new(terrain, self.starts.clone(), self.method.revalued(change))
    }

    /// The same case, with 1 as its lowest value.
    pub(crate) fn levelled(&self) -> Self {
        let lowest = self.terrain.levels()[0];
        self.revalued(&|value| value - lowest + 1)
    }

    pub(crate) fn unmasked(&self) -> Self {
        let mut case = self.clone();
        case.terrain.masked = false;
        case
    }

    /// It allows for code that calls `neighbours` again for each neighbour.
    fn budget(&self) -> usize {
        let most_neighbours = self.terrain.links.iter().map(Vec::len).max().unwrap_or(0);
        SLACK * M::most_visits(self) * (1 + most_neighbours)
    }

    pub(crate) fn inspect(&self, (trace, output): &Run<M>) -> Finding {
        let Some(output) = output else {
            let detail = format!("The limit on this case is {} calls.", self.budget());
            let promise = "The search ends within its limit of calls.";
            return Err(Misstep::new(ENDLESS, promise, detail));
        };
        M::inspect(self, trace, output)
    }
}

impl<M: Method> Case for Search<M> {
    type Answer = Run<M>;

    fn input(&self) -> Vec<u8> {
        let setting = [
            encode(&self.terrain),
            encode(&self.starts),
            encode(&self.budget()),
        ];
        [setting.concat(), self.method.encode()].concat()
    }

    fn judge(&self, run: &Run<M>) -> Result<(), Breach> {
        self.inspect(run).map_err(|misstep| misstep.breach)
    }

    fn show(&self) -> String {
        format!("{}\n{}", self.terrain.show(), M::show(self))
    }

    fn show_answer(&self, (trace, output): &Run<M>) -> String {
        let mut deeds = Vec::new();
        for (function, calls) in [("neighbours", &trace.expanded), ("propose", &trace.walk)] {
            if !calls.is_empty() {
                deeds.push(format!("called `{function}` on {}", names(calls)));
            }
        }
        deeds.push(match output {
            Some(output) => format!("returned {}", M::show_output(output)),
            None => "had to be stopped".into(),
        });
        deeds.join(", and ")
    }

    fn pinned(&self, (trace, output): &Run<M>) -> String {
        let pinned = |output| M::pinned(self, trace, output);
        output.as_ref().map(pinned).unwrap_or_default()
    }

    fn picture(&self, run: Option<&Run<M>>) -> Option<Picture> {
        picture::of(self, run)
    }

    fn size(&self) -> usize {
        M::size(self)
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        shrink::smaller(self)
    }

    fn mend(&self, outcome: &Outcome<Run<M>>) -> Mended<Run<M>> {
        let (trace, output) = outcome.as_ref().ok()?;
        let (output, slip) = M::mend(self, trace, output.as_ref()?)?;
        Some(((trace.clone(), Some(output)), slip))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        M::boundary(self)
    }

    fn is_idle(&self, (trace, output): &Run<M>) -> bool {
        output
            .as_ref()
            .is_some_and(|output| M::is_idle(trace, output))
    }

    fn is_near(&self, (trace, output): &Run<M>) -> bool {
        output
            .as_ref()
            .is_some_and(|output| M::is_near(self, trace, output))
    }

    fn symptom(&self, run: &Run<M>) -> Option<&'static Diagnosis> {
        self.inspect(run).err().map(|misstep| misstep.symptom)
    }

    fn diagnose(
        &self,
        outcome: &Outcome<Run<M>>,
        ctx: &CheckContext<'_>,
    ) -> judge::Result<Diagnoses> {
        Ok(diagnose::cause(self, outcome, ctx)?.into_iter().collect())
    }
}
