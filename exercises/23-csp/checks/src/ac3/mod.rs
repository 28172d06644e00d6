//! Checks of `ac3`.

mod diagnose;
mod rules;

use crate::glue::Rule::{Different, Less};
use crate::glue::{Problem, Run};
use crate::network::Network;
use crate::problem::show_domains;
use crate::viva::{self, Reported};
use crate::{cases, picture};
use judge::flaw::{Finding, Flaw, breach_in};
use judge::picture::Picture;
use judge::slips::{NO_ANSWER, has_panicked};
use judge::{
    Breach, Case, Check, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Rng, Smaller, Task,
    Viva, words,
};
use kit::figures::or_none;
use rules::{inspect_result, inspect_steps};
use signpost_runner::wire::encode;
use statespace::csp::{Domains, Variable};

/// The checks of the result allow so many times the work that AC-3 can need.
const SLACK: usize = 20;

pub(crate) fn task() -> Task {
    let long_chains = |rng: &mut Rng| {
        let chains = [50, 100, 200].map(|variables| cases::domino_chain(rng, variables));
        Vec::from(chains.map(|problem| Propagation { problem, slack: 1 }))
    };
    let checks = vec![
        Check::snapshot("examples", || all(examples())),
        Check::property("any_problem", |rng| all(cases::any_problem(rng))),
        Check::property("large", |rng| all(cases::large(rng))).with_time_factor(2),
        Check::property("long_chains", long_chains).with_time_factor(2),
    ];
    let viva = Viva::new(viva::NOTES, |rng| {
        all(for_a_viva(rng)).into_iter().map(Reported)
    });
    Task::new(
        "pub fn ac3<C: Csp>(csp: &C, report: &mut dyn FnMut(usize, Variable)) -> Option<Domains>",
        &diagnose::possible(),
        checks,
    )
    .with_shortcuts(diagnose::SHORTCUTS)
    .with_other_algorithms(&[diagnose::SOLVES])
    .with_viva(
        viva.asking_for_order(
            "List its calls of `report` in order, each as (constraint, variable).",
        ),
    )
}

fn all(problems: Vec<Problem>) -> Vec<Propagation> {
    problems.into_iter().map(Propagation::new).collect()
}

fn examples() -> Vec<Problem> {
    vec![
        Problem::new(&[&[0, 1], &[0]], &[(0, Different, 1)]),
        cases::chain(3, 3, Less),
        cases::clique(3),
        cases::equal_and_less(),
        cases::chain(4, 3, Less),
    ]
}

/// No domain becomes empty, so the answer is a list of domains. At least two of them change.
fn for_a_viva(rng: &mut Rng) -> Vec<Problem> {
    let is_fit = |problem: &Problem| {
        let network = Network::of(problem);
        let pairs = network.fixpoint().into_iter().flatten().zip(network.full());
        pairs.filter(|(left, full)| left != full).count() >= 2
    };
    let problems = (0..120).map(|_| viva::problem(rng, 3, 2, 3));
    problems.filter(is_fit).collect()
}

/// A step is a constraint and the variable that is revised.
type Propagated = Run<(usize, Variable), Option<Domains>>;

#[derive(Clone)]
struct Propagation {
    problem: Problem,
    /// How many times the work that AC-3 can need is allowed.
    slack: usize,
}

impl Propagation {
    fn new(problem: Problem) -> Propagation {
        Propagation {
            problem,
            slack: SLACK,
        }
    }

    /// The most revisions, and the most calls of `allows`. An arc is revised once, and at most once
    /// more for each value that its other variable loses.
    fn budget(&self) -> (usize, usize) {
        let values = self.problem.domains.iter().map(Vec::len).max().unwrap_or(0);
        let revisions = self.slack * 2 * self.problem.constraints.len() * (values + 1);
        (revisions, revisions * values * values)
    }

    fn is_over_budget(&self, run: &Propagated) -> bool {
        let (revisions, calls) = self.budget();
        run.result.is_none() || run.steps.len() > revisions || run.calls > calls
    }

    fn inspect(&self, run: &Propagated) -> Finding {
        if self.is_over_budget(run) {
            let (revisions, calls) = self.budget();
            let promise = "An arc is revised again only when its other variable has lost a value.";
            let detail =
                format!("This case allows {revisions} revisions and {calls} calls of `allows`.");
            return Err(Flaw::new(promise, detail, None));
        }
        let network = Network::of(&self.problem);
        let sets = inspect_result(&network, run.result.as_ref().and_then(Option::as_ref))?;
        match run.has_lost_steps {
            true => Ok(()),
            false => inspect_steps(&network, &run.steps, sets),
        }
    }

    /// Whether what is returned is right, whatever was reported.
    fn has_right_result(&self, run: &Propagated) -> bool {
        let network = Network::of(&self.problem);
        let result = run.result.as_ref();
        result.is_some_and(|domains| inspect_result(&network, domains.as_ref()).is_ok())
    }

    /// The run with each report put in another way: with its two numbers exchanged, and with the other
    /// variable of its constraint.
    fn reread(&self, run: &Propagated) -> [Propagated; 2] {
        let network = Network::of(&self.problem);
        let exchanged = run.steps.iter().map(|&(one, other)| (other, one));
        let turned = run.steps.iter().map(|&(constraint, variable)| {
            let arc = network.arc(constraint, variable);
            (constraint, arc.map_or(variable, |arc| arc.other))
        });
        [exchanged.collect(), turned.collect()].map(|steps| Run {
            steps,
            ..run.clone()
        })
    }
}

impl Case for Propagation {
    type Answer = Propagated;

    fn input(&self) -> Vec<u8> {
        let (revisions, calls) = self.budget();
        encode(&(self.problem.clone(), revisions, calls))
    }

    fn judge(&self, run: &Propagated) -> Result<(), Breach> {
        breach_in(self.inspect(run))
    }

    fn show(&self) -> String {
        self.problem.to_string()
    }

    fn show_answer(&self, run: &Propagated) -> String {
        let Some(result) = &run.result else {
            let revisions = words::count(run.steps.len(), "revision");
            let calls = words::count(run.calls, "call");
            return format!("was stopped after {revisions} and {calls} of `allows`");
        };
        let show =
            |(constraint, variable): &(usize, Variable)| format!("({constraint}, x{variable})");
        let steps = words::list(run.steps.iter().map(show));
        let result = result.as_deref().map_or("None".into(), show_domains);
        format!("reported the arcs {steps}, and returned {result}")
    }

    fn pinned(&self, run: &Propagated) -> String {
        let mut domains = run.result.clone().flatten();
        domains.iter_mut().flatten().for_each(|it| it.sort());
        domains.as_deref().map_or("None".into(), show_domains)
    }

    fn picture(&self, run: Option<&Propagated>) -> Option<Picture> {
        let figures = picture::given(&self.problem)?;
        let network = Network::of(&self.problem);
        let draw = |domains: Option<Domains>| or_none(domains.as_deref().map(picture::domains));
        let returned = run.and_then(|run| run.result.clone()).map(draw);
        let right = network.fixpoint().map(|sets| network.unpack(&sets));
        let right = returned.as_ref().map(|_| draw(right));
        (figures.returned(returned))
            .wanted("The right answer", right)
            .picture()
    }

    fn size(&self) -> usize {
        self.problem.variables()
    }

    fn effort(&self) -> usize {
        self.problem.effort()
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        // With few values or a wipe-out, some right variants of AC-3 exceed the tight budget.
        let is_fair = move |problem: &Problem| {
            let is_roomy = problem.domains.iter().all(|domain| domain.len() >= 3);
            self.slack > 1 || (is_roomy && Network::of(problem).fixpoint().is_some())
        };
        let smaller = self.problem.smaller().filter(is_fair);
        Box::new(smaller.map(|problem| Propagation { problem, ..*self }))
    }

    fn mend(&self, outcome: &Outcome<Propagated>) -> Mended<Propagated> {
        let mut mended = Vec::new();
        if has_panicked(outcome) {
            mended.push((Run::in_place_of_a_panic(), NO_ANSWER));
        }
        if let Some(run) = outcome.as_ref().ok().filter(|run| self.judge(run).is_err()) {
            if matches!(&run.result, Some(Some(domains)) if domains.contains(&Vec::new())) {
                let result = Some(None);
                mended.push((
                    Run {
                        result,
                        ..run.clone()
                    },
                    NO_ANSWER,
                ));
            }
            mended.extend(self.reread(run).map(|run| (run, diagnose::ARC_MISREPORTED)));
        }
        mended.into_iter().find(|(run, _)| self.judge(run).is_ok())
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        self.problem.boundary()
    }

    fn is_idle(&self, run: &Propagated) -> bool {
        match &run.result {
            Some(Some(domains)) => run.calls == 0 || *domains == self.problem.domains,
            Some(None) => true,
            None => false,
        }
    }

    fn symptom(&self, run: &Propagated) -> Option<&'static Diagnosis> {
        self.inspect(run).err()?.diagnosis
    }

    fn diagnose(
        &self,
        outcome: &Outcome<Propagated>,
        ctx: &CheckContext<'_>,
    ) -> judge::Result<Diagnoses> {
        Ok(Vec::from_iter(diagnose::cause(self, outcome, ctx)?))
    }
}
