//! Checks of `forward_checking` and `fewest_values_first`, which differ only in the next variable.

mod diagnose;
mod replay;

use crate::glue::Rule::{Different, Less};
use crate::glue::{MOST_ASSIGNMENTS, MOST_CALLS, Problem, Run};
use crate::network::Network;
use crate::viva::{self, Reported};
use crate::{cases, picture};
use judge::picture::Picture;
use judge::slips::{NO_ANSWER, has_panicked};
use judge::{
    Breach, Case, Check, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Rng, Smaller, Task,
    Viva, words,
};
use kit::figures::list;
use replay::{Broken, Misstep, Order, Replay, show_steps};
use signpost_runner::wire::encode;
use statespace::csp::{Value, Variable};

pub(crate) fn forward_checking() -> Task {
    task(
        "pub fn forward_checking<C: Csp>(csp: &C, report: &mut dyn FnMut(Variable, i32)) -> Option<Vec<i32>>",
        Order::Fixed,
    )
}

pub(crate) fn fewest_values_first() -> Task {
    task(
        "pub fn fewest_values_first<C: Csp>(csp: &C, report: &mut dyn FnMut(Variable, i32)) -> Option<Vec<i32>>",
        Order::Fewest,
    )
}

fn task(signature: &'static str, order: Order) -> Task {
    let all = move |problems: Vec<Problem>| {
        Vec::from_iter(problems.into_iter().map(|it| Search::new(it, order)))
    };
    let refutations = move |rng: &mut Rng| {
        let mut cases = all(cases::hard_to_refute(rng));
        cases.iter_mut().for_each(|case| case.is_panic_none = true);
        cases
    };
    let checks = vec![
        Check::snapshot("examples", move || all(examples())),
        Check::property("any_problem", move |rng| all(cases::any_problem(rng))),
        Check::property("no_solution", refutations).requiring("any_problem"),
        Check::property("large", move |rng| all(cases::large(rng)))
            .requiring("any_problem")
            .with_time_factor(5),
    ];
    let viva = Viva::new(viva::NOTES, move |rng| {
        all(for_a_viva(rng)).into_iter().map(Reported)
    });
    Task::new(signature, &diagnose::possible(), checks)
        .with_shortcuts(diagnose::SHORTCUTS)
        .with_viva(
            viva.asking_for_order(
                "List its calls of `report` in order, each as (variable, value).",
            ),
        )
}

fn examples() -> Vec<Problem> {
    vec![
        Problem::new(&[&[0, 1], &[0]], &[(0, Different, 1)]),
        cases::chain(3, 3, Less),
        cases::queens(4),
        cases::australia(3),
        cases::australia(2),
    ]
}

/// Each has a solution, but taking the first value of every domain does not give one.
fn for_a_viva(rng: &mut Rng) -> Vec<Problem> {
    let is_fit = |problem: &Problem| {
        let firsts = Vec::from_iter(problem.domains.iter().map(|domain| domain[0]));
        !problem.is_solved_by(&firsts) && !Network::of(problem).has_no_solution()
    };
    let problems = (0..80).map(|_| viva::problem(rng, 3, 2, 3));
    problems.filter(is_fit).collect()
}

type Searched = Run<(Variable, Value), Option<Vec<Value>>>;

#[derive(Clone)]
struct Search {
    problem: Problem,
    order: Order,
    /// A panic in place of `None` is a slip, but the reports are lost with it. So one check takes a
    /// panic for `None`, and sees whether the search before it was complete.
    is_panic_none: bool,
}

impl Search {
    fn new(problem: Problem, order: Order) -> Search {
        Search {
            problem,
            order,
            is_panic_none: false,
        }
    }

    fn inspect(&self, run: &Searched, order: Order) -> Result<(), Misstep> {
        // A domain that is empty from the start may be noticed at once, or only when it is reached.
        if run.has_lost_steps || self.problem.has_empty_domain() {
            if self.has_right_result(run) {
                return Ok(());
            }
            let detail = "A variable has no values, so there is no solution.".into();
            return Replay::of(&self.problem, order, &[])?.fail(Broken::WrongResult, detail);
        }
        let replay = Replay::of(&self.problem, order, &run.steps)?;
        match &run.result {
            Some(result) => replay.end(result.as_deref()),
            // How long a right search takes depends on its ties, so a long right beginning passes.
            None if run.steps.len() > MOST_ASSIGNMENTS => Ok(()),
            None => {
                let detail = format!("It called `allows` {MOST_CALLS} times with no assignment.");
                replay.fail(Broken::Silent, detail)
            }
        }
    }

    /// Whether what is returned is right, whatever was reported.
    fn has_right_result(&self, run: &Searched) -> bool {
        match &run.result {
            Some(Some(values)) => self.problem.is_solved_by(values),
            Some(None) => Network::of(&self.problem).has_no_solution(),
            None => false,
        }
    }

    /// The run with its solution listed by variable, if that was listed as the values were assigned.
    fn reordered(&self, run: &Searched) -> Option<Searched> {
        let returned = run.result.as_ref()?.as_ref()?;
        let replay = Replay::of(&self.problem, self.order, &run.steps).ok()?;
        let solution = replay.solution().filter(|it| it != returned)?;
        let assigned = Vec::from_iter(replay.assignments().map(|(_, value)| value));
        (*returned == assigned || returned.iter().rev().eq(&assigned)).then(|| Run {
            result: Some(Some(solution)),
            ..run.clone()
        })
    }
}

impl Case for Search {
    type Answer = Searched;

    fn input(&self) -> Vec<u8> {
        encode(&(self.problem.clone(), self.is_panic_none))
    }

    fn judge(&self, run: &Searched) -> Result<(), Breach> {
        self.inspect(run, self.order).map_err(|it| it.breach)
    }

    fn show(&self) -> String {
        self.problem.to_string()
    }

    fn show_answer(&self, run: &Searched) -> String {
        let steps = match run.steps.is_empty() {
            true => "no assignment".into(),
            false => show_steps(run.steps.iter().copied()),
        };
        let ending = match &run.result {
            Some(Some(values)) => format!("returned {}", words::list(values)),
            Some(None) if self.is_panic_none => "ended with no solution".into(),
            Some(None) => "returned None".into(),
            None => "was stopped".into(),
        };
        format!("reported {steps}, and {ending}")
    }

    fn pinned(&self, run: &Searched) -> String {
        let is_solved = matches!(run.result, Some(Some(_)));
        if is_solved { "a solution" } else { "None" }.into()
    }

    fn picture(&self, run: Option<&Searched>) -> Option<Picture> {
        let figures = picture::given(&self.problem)?;
        let Some((run, Err(misstep))) = run.map(|run| (run, self.inspect(run, self.order))) else {
            return figures.picture();
        };
        let steps = run.steps.iter().take(misstep.step + 1);
        let live = picture::domains(&misstep.live);
        figures
            .returned(Some(list(steps.map(|&step| show_steps([step])))))
            .wanted("The live values at the fault", Some(live))
            .picture()
    }

    fn size(&self) -> usize {
        self.problem.variables()
    }

    fn effort(&self) -> usize {
        self.problem.effort()
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        let smaller = self.problem.smaller();
        Box::new(smaller.map(|problem| Search { problem, ..*self }))
    }

    fn mend(&self, outcome: &Outcome<Searched>) -> Mended<Searched> {
        if has_panicked(outcome) {
            let run = Run::in_place_of_a_panic();
            return self.has_right_result(&run).then_some((run, NO_ANSWER));
        }
        let run = self.reordered(outcome.as_ref().ok()?)?;
        Some((run, diagnose::SOLUTION_MISORDERED))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        self.problem.boundary()
    }

    fn is_idle(&self, run: &Searched) -> bool {
        run.calls == 0 || (run.steps.is_empty() && run.result == Some(None))
    }

    fn symptom(&self, run: &Searched) -> Option<&'static Diagnosis> {
        diagnose::symptom(self, run)
    }

    fn diagnose(
        &self,
        outcome: &Outcome<Searched>,
        ctx: &CheckContext<'_>,
    ) -> judge::Result<Diagnoses> {
        Ok(Vec::from_iter(diagnose::cause(self, outcome, ctx)?))
    }
}
