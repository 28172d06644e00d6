//! Checks of `revise`.

use crate::blind_spots::VALUES_SWAPPED;
use crate::glue::Rule::{Different, Equal, Less};
use crate::glue::{MOST_CALLS, Problem};
use crate::network::Network;
use crate::problem::show_domains;
use crate::{cases, picture, viva};
use judge::evidence::Panel;
use judge::flaw::{Finding, Flaw, breach_in};
use judge::picture::Picture;
use judge::slips::EMPTY_INPUT;
use judge::symptoms::{ITEM_EXTRA, of_length};
use judge::{
    Breach, Case, Check, CheckContext, Diagnoses, Diagnosis, Outcome, Rng, Smaller, Task, Viva,
    diagnoses, first_that_fits,
};
use signpost_runner::wire::encode;
use statespace::csp::{Domains, Value, Variable};

diagnoses! { DIAGNOSES;
    CHANGE_MISREPORTED "revise-change-misreported"
    "Your domains are right, but what you return is not. Return `true` if at least one value was removed, and `false` if none was."
    OTHER_END_REVISED "revise-changes-other-variable"
    "You remove values from a variable that is not `variable`. It may be the first or the second variable of the constraint, and only its domain may change."
    FIRST_DOMAINS_USED "revise-uses-first-domains"
    "You accept a support that the other variable has already lost. Look for supports in `domains`, because `csp.domains()` gives the values from before any pruning."
    EVERY_PARTNER_NEEDED "revise-needs-every-partner"
    "You keep a value only if every value of the other variable agrees with it. One support is enough."
    REMOVAL_CUT_SHORT "revise-removal-cut-short"
    "Your code is right when at most one value has to go, and leaves some in when there are more. Check that you go on after a removal, and that removing a value does not make your loop skip the next one."
}

pub(crate) fn task() -> Task {
    Task::new(
        "pub fn revise<C: Csp>(csp: &C, domains: &mut Domains, constraint: usize, variable: Variable) -> bool",
        &[DIAGNOSES, &[VALUES_SWAPPED]].concat(),
        vec![
            Check::snapshot("examples", examples),
            Check::property("any_arc", any_arc),
        ],
    )
    .with_viva(Viva::of(viva::NOTES, for_a_viva).in_reserve())
}

fn examples() -> Vec<Revision> {
    let rising = cases::chain(3, 3, Less);
    let colours = Problem::new(&[&[0, 1], &[0]], &[(0, Different, 1)]);
    let mut later = Revision::new(rising.clone(), 0, 0);
    later.domains = vec![vec![0, 1], vec![1], vec![2]];
    vec![
        Revision::new(rising.clone(), 0, 0),
        Revision::new(rising, 0, 1),
        later,
        Revision::new(colours.clone(), 0, 0),
        Revision::new(colours, 0, 1),
    ]
}

fn any_arc(rng: &mut Rng) -> Vec<Revision> {
    let mut cases = random(rng, 200);
    for variable in [0, 1] {
        let mut emptied = Revision::new(cases::chain(2, 3, Less), 0, variable);
        emptied.domains[1].clear();
        let mut wide = Revision::new(cases::chain(2, 30, Equal), 0, variable);
        wide.domains[1 - variable].retain(|_| rng.one_in(2));
        cases.extend([emptied, wide]);
    }
    cases
}

/// Arcs of small problems, in which some values have been removed already.
fn random(rng: &mut Rng, count: usize) -> Vec<Revision> {
    let draw = |nth| {
        let problem = cases::random(rng, 2 + 3 * nth / count, false);
        let constraint = rng.below(problem.constraints.len());
        let chosen = &problem.constraints[constraint];
        let variable = *rng.pick(&[chosen.first, chosen.second]);
        let mut case = Revision::new(problem, constraint, variable);
        for domain in &mut case.domains {
            if domain.len() > 1 && rng.one_in(2) {
                domain.remove(rng.below(domain.len()));
            }
        }
        case
    };
    (0..count).map(draw).collect()
}

fn for_a_viva(rng: &mut Rng) -> Vec<Revision> {
    let draw = |_| {
        let problem = viva::problem(rng, 2, 1, 3);
        Revision::new(problem, 0, rng.below(2))
    };
    let cases = (0..60).map(draw);
    cases.filter(|case| case.to_remove() > 0).collect()
}

/// What is returned and what the domains become, unless the code had to be stopped.
type Revised = Option<(bool, Domains)>;

#[derive(Clone)]
struct Revision {
    problem: Problem,
    domains: Domains,
    constraint: usize,
    variable: Variable,
}

impl Revision {
    fn new(problem: Problem, constraint: usize, variable: Variable) -> Revision {
        Revision {
            domains: problem.domains.clone(),
            problem,
            constraint,
            variable,
        }
    }

    fn other(&self) -> Variable {
        let constraint = &self.problem.constraints[self.constraint];
        constraint.first + constraint.second - self.variable
    }

    /// The right domains, if the other variable had only the values `partners`.
    fn against(&self, partners: &[Value]) -> Domains {
        let network = Network::of(&self.problem);
        let mut domains = self.domains.clone();
        domains[self.other()] = partners.to_vec();
        let mut sets = network.pack(&domains).expect("they are the problem's");
        let arc = network.arc(self.constraint, self.variable);
        arc.expect("the case is about an arc").prune(&mut sets);
        let mut domains = network.unpack(&sets);
        domains[self.other()].clone_from(&self.domains[self.other()]);
        domains
    }

    fn right(&self) -> Domains {
        self.against(&self.domains[self.other()])
    }

    fn to_remove(&self) -> usize {
        self.domains[self.variable].len() - self.right()[self.variable].len()
    }

    fn inspect(&self, revised: &Revised) -> Finding {
        let Some((has_removed, domains)) = revised else {
            let detail = format!("Yours was stopped after {MOST_CALLS} calls of `allows`.");
            return Err(Flaw::new("A revision ends.", detail, None));
        };
        let right = self.right();
        if !are_alike(domains, &right) {
            let promise = "Exactly the values of `variable` that have no support are removed.";
            let detail = format!("The domains should become {}.", show_domains(&right));
            let symptom = of_length(domains.concat().len(), right.concat().len());
            return Err(Flaw::new(promise, detail, symptom));
        }
        if *has_removed != (self.to_remove() > 0) {
            let promise = "The result says whether a value was removed.";
            let detail = format!("It should be {}.", !has_removed);
            return Err(Flaw::new(promise, detail, CHANGE_MISREPORTED));
        }
        Ok(())
    }

    fn changes_another_variable(&self, revised: &Revised) -> bool {
        let mut domains = revised.clone().unwrap_or_default().1;
        let Some(own) = domains.get_mut(self.variable) else {
            return false;
        };
        own.clone_from(&self.domains[self.variable]);
        !are_alike(&domains, &self.domains)
    }

    /// The domains if a value needed every value of the other variable as a support.
    fn against_each(&self) -> Domains {
        let mut case = self.clone();
        for &partner in &self.domains[self.other()] {
            case.domains = case.against(&[partner]);
        }
        case.domains
    }

    /// The right domains if the constraint's two variables changed places.
    fn with_values_swapped(&self) -> Domains {
        let mut case = self.clone();
        let constraint = &mut case.problem.constraints[self.constraint];
        (constraint.first, constraint.second) = (constraint.second, constraint.first);
        case.right()
    }

    /// Only the constraint and its two variables.
    fn alone(&self) -> Revision {
        let kept = [self.variable, self.other()];
        let mut problem = self.problem.clone();
        problem.constraints = vec![problem.constraints[self.constraint].clone()];
        Revision {
            domains: kept.map(|it| self.domains[it].clone()).to_vec(),
            ..Revision::new(problem.restricted_to(&kept), 0, 0)
        }
    }
}

/// Whether they differ only in the order of the values.
fn are_alike(one: &Domains, other: &Domains) -> bool {
    let sorted = |domains: &Domains| {
        let mut domains = domains.clone();
        domains.iter_mut().for_each(|domain| domain.sort());
        domains
    };
    sorted(one) == sorted(other)
}

fn leaves(revised: &Revised, domains: &Domains) -> bool {
    revised.as_ref().is_some_and(|it| are_alike(&it.1, domains))
}

impl Case for Revision {
    type Answer = Revised;

    fn input(&self) -> Vec<u8> {
        let case = self.clone();
        encode(&(case.problem, case.domains, case.constraint, case.variable))
    }

    fn judge(&self, revised: &Revised) -> Result<(), Breach> {
        breach_in(self.inspect(revised))
    }

    fn show(&self) -> String {
        let domains = show_domains(&self.domains);
        let (problem, constraint, variable) = (&self.problem, self.constraint, self.variable);
        format!("{problem}\ndomains = {domains}, constraint = {constraint}, variable = {variable}")
    }

    fn show_answer(&self, revised: &Revised) -> String {
        match revised {
            Some((has_removed, domains)) => {
                let domains = show_domains(domains);
                format!("returned {has_removed}, and left domains = {domains}")
            }
            None => "had to be stopped".into(),
        }
    }

    fn pinned(&self, revised: &Revised) -> String {
        let (has_removed, mut domains) = revised.clone().unwrap_or_default();
        domains.iter_mut().for_each(|domain| domain.sort());
        format!("{has_removed}, {}", show_domains(&domains))
    }

    fn picture(&self, revised: Option<&Revised>) -> Option<Picture> {
        let left = revised.and_then(Option::as_ref).map(|(_, domains)| domains);
        let right = left.map(|_| picture::domains(&self.right()));
        picture::given(&self.problem)?
            .and("`domains`", picture::domains(&self.domains))
            .returned(left.map(|domains| picture::domains(domains)))
            .wanted("The right domains", right)
            .picture()
    }

    fn size(&self) -> usize {
        self.problem.variables()
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        let has_more = self.problem.variables() > 2 || self.problem.constraints.len() > 1;
        let without = |(variable, value): (Variable, Value)| {
            let mut case = self.clone();
            case.problem = self.problem.without_value(variable, value);
            case.domains[variable].retain(|&it| it != value);
            case
        };
        let alone = has_more.then(|| self.alone()).into_iter();
        Box::new(alone.chain(self.problem.spare_values().map(without)))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        self.domains.contains(&Vec::new()).then_some(EMPTY_INPUT)
    }

    fn inverted(&self, revised: &Revised) -> Option<Revised> {
        let (has_removed, domains) = revised.clone()?;
        Some(Some((!has_removed, domains)))
    }

    fn is_idle(&self, revised: &Revised) -> bool {
        let emptied = self.against(&[]);
        leaves(revised, &self.domains) || leaves(revised, &emptied)
    }

    fn symptom(&self, revised: &Revised) -> Option<&'static Diagnosis> {
        let diagnosis = self.inspect(revised).err()?.diagnosis;
        diagnosis.filter(|diagnosis| diagnosis.is_general)
    }

    fn diagnose(&self, _: &Outcome<Revised>, ctx: &CheckContext<'_>) -> judge::Result<Diagnoses> {
        let panel = Panel::ask(ctx, random(&mut Rng::new("csp/revise", None), 80))?;
        if panel.all_right() {
            return Ok(Vec::new());
        }
        let gives =
            |model: fn(&Revision) -> Domains| panel.all(|case, it| leaves(it, &model(case)));
        let first_domains = |case: &Revision| case.against(&case.problem.domains[case.other()]);
        let is_at_most_swapped = |case: &Revision, revised: &Revised| {
            leaves(revised, &case.right()) || leaves(revised, &case.with_values_swapped())
        };
        let removes_one = |case: &Revision, revised: &Revised| {
            let is_short = case.symptom(revised) == Some(ITEM_EXTRA) && case.to_remove() > 1;
            is_short || case.judge(revised).is_ok()
        };
        Ok(first_that_fits([
            (gives(Revision::right), CHANGE_MISREPORTED),
            (
                panel.any(Revision::changes_another_variable),
                OTHER_END_REVISED,
            ),
            (gives(first_domains), FIRST_DOMAINS_USED),
            (gives(Revision::against_each), EVERY_PARTNER_NEEDED),
            (panel.all(is_at_most_swapped), VALUES_SWAPPED),
            (panel.all(removes_one), REMOVAL_CUT_SHORT),
        ]))
    }
}
