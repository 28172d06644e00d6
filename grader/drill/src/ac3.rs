//! The domains that AC-3 leaves in a small network of constraints.

use crate::network::{Constraint, Domain, Method, Network, RELATIONS, Removal};
use crate::question::{Mistake, Question, Solution, Text, given, row, spaced};
use crate::rules::Rng;
use crate::typed;
use grader::picture::{Diagram, Drawing, Line, Node, Picture};

/// The variables that a constraint may join. No two of these lines cross in the picture, and the first
/// three are those of three variables.
const PAIRS: [[usize; 2]; 5] = [[0, 1], [1, 2], [0, 2], [1, 3], [2, 3]];
const PLACES: [[f64; 2]; 4] = [[0.0, 1.5], [2.6, 0.0], [2.6, 3.0], [5.2, 1.5]];
/// The rows of the working.
const REMOVALS: std::ops::RangeInclusive<usize> = 4..=8;

const RIVALS: [(Method, &str); 2] = [
    (
        Method::OnePass,
        "one pass over the arcs. When a domain shrinks, the arcs that point to it must be revised again",
    ),
    (
        Method::OneWay,
        "revising only the left variable of each constraint. A constraint has an arc in each direction",
    ),
];

const FILLERS: [&str; 13] = [
    "and", "then", "the", "a", "one", "is", "in", "of", "becomes", "d", "dom", "domain", "domains",
];
const EMPTY: [&str; 5] = ["empty", "failure", "fails", "fail", "nosolution"];

pub(super) struct Ac3 {
    pub(super) network: Network,
}

impl Ac3 {
    /// `count` variables and as many constraints, for which one pass over the arcs is not enough. In
    /// about one question of four, a domain becomes empty.
    pub(super) fn random(rng: &mut Rng, count: usize) -> Ac3 {
        let is_emptied = rng.one_in(4);
        loop {
            let network = random_network(rng, count);
            let (right, early) = (
                network.outcome(Method::Complete),
                network.outcome(Method::OnePass),
            );
            if right.is_none() == is_emptied
                && early != right
                && network.outcome(Method::OneWay) != early
                && REMOVALS.contains(&network.removals(Method::Complete).len())
            {
                return Ac3 { network };
            }
        }
    }

    /// The domains in an answer, or `None` if it says that one becomes empty.
    fn read(&self, answer: &str) -> Result<Option<Vec<Domain>>, Mistake> {
        let unreadable = || {
            let advice = "Give each variable once, with all of its values, as in X 1 2, Y 3, Z 2 4. Or type empty.";
            Mistake::Unreadable(advice.into())
        };
        let spelt = answer
            .replace("{ }", "{}")
            .replace("{}", " empty ")
            .replace('∅', " empty ");
        let symbols = typed::symbols(&spelt, &FILLERS);
        let rest = EMPTY
            .iter()
            .fold(symbols.clone(), |rest, word| rest.replace(word, ""));
        let mut domains = vec![Domain::new(); self.network.domains.len()];
        let mut current: Option<usize> = None;
        for sign in rest.to_uppercase().chars() {
            let named = (0..domains.len()).find(|&variable| self.network.name(variable) == sign);
            match (named, current.zip(sign.to_digit(10))) {
                (Some(variable), _) if domains[variable].is_empty() => current = named,
                (None, Some((variable, value))) => domains[variable].extend([value]),
                _ => return Err(unreadable()),
            }
        }
        let has_range = ["-", ".."]
            .iter()
            .any(|sign| typed::has_digit_after(answer, sign));
        match (rest != symbols, domains.iter().any(Domain::is_empty)) {
            (true, true) => Ok(None),
            (false, false) if !has_range => Ok(Some(domains)),
            _ => Err(unreadable()),
        }
    }

    /// A value in `claimed` that its variable never had.
    fn invented(&self, claimed: &[Domain]) -> Option<String> {
        let (variable, value) = first_extra(claimed, &self.network.domains)?;
        Some(format!(
            "{value} was never in the domain of {}.",
            self.network.name(variable)
        ))
    }

    /// The first value that is removed, but that `claimed` keeps.
    fn kept(&self, claimed: &[Domain]) -> Option<String> {
        let network = &self.network;
        network.removals(Method::Complete).iter().find_map(|removal| {
            let value = removal.values.intersection(&claimed[removal.arc[0]]).next()?;
            let [name, other] = removal.arc.map(|end| network.name(end));
            Some(format!(
                "In pass {}, the arc {name} -> {other} removes {value} from {name}. By then {other} has only {}, so {} cannot hold with {name} = {value}.",
                removal.pass,
                spaced(&removal.domains[removal.arc[1]]),
                network.written(&removal.constraint)
            ))
        })
    }

    /// A value that stays, but that `claimed` lacks.
    fn dropped(&self, claimed: &[Domain], right: &[Domain]) -> Option<String> {
        let network = &self.network;
        let (variable, value) = first_extra(right, claimed)?;
        let support = |constraint: &Constraint| {
            let other = network.name(constraint.other(variable));
            let found = constraint.support(variable, value, right)?;
            Some(format!(
                "{other} = {found} for {}",
                network.written(constraint)
            ))
        };
        let own = network
            .constraints
            .iter()
            .filter(|it| it.ends.contains(&variable));
        Some(format!(
            "{value} stays in the domain of {}, because each constraint has a value that supports it: {}.",
            network.name(variable),
            Vec::from_iter(own.filter_map(support)).join(", and ")
        ))
    }
}

/// The first variable with a value in `domains` that it lacks in `others`, and that value.
fn first_extra(domains: &[Domain], others: &[Domain]) -> Option<(usize, u32)> {
    let extra = |variable: usize| {
        Some((
            variable,
            *domains[variable].difference(&others[variable]).next()?,
        ))
    };
    (0..domains.len()).find_map(extra)
}

fn random_network(rng: &mut Rng, count: usize) -> Network {
    let domain = |_| {
        let size = rng.between(3, 4);
        rng.shuffled(1..=5).into_iter().take(size).collect()
    };
    let domains = (0..count).map(domain).collect();
    let pairs = rng.shuffled(PAIRS.into_iter().filter(|pair| pair[1] < count));
    let constraint = |&[one, other]: &[usize; 2]| Constraint {
        ends: *rng.pick(&[[one, other], [other, one]]),
        relation: *rng.pick(&RELATIONS),
    };
    let constraints = pairs[..count].iter().map(constraint).collect();
    Network {
        domains,
        constraints,
    }
}

impl Question for Ac3 {
    fn text(&self) -> Text {
        let network = &self.network;
        let domain = |(variable, domain)| format!("{}: {}", network.name(variable), spaced(domain));
        let domains = network.domains.iter().enumerate().map(domain);
        let constraints = network.constraints.iter().map(|it| network.written(it));
        Text {
            title: "AC-3".into(),
            rules: "Each variable is listed with its domain, and the constraints follow. A constraint has two arcs. \
                    Revising the arc X -> Y removes each value of X for which no value of Y satisfies the constraint. \
                    AC-3 stops when no arc can remove a value, or when a domain is empty."
                .into(),
            given: domains.chain(constraints).collect(),
            task: "Give every domain when AC-3 stops, or say that a domain becomes empty.".into(),
            form: "each variable and then its values, as in X 1 2, Y 3, Z 2 4, or the word empty",
        }
    }

    fn picture(&self) -> Picture {
        let network = &self.network;
        let node = |variable: usize| Node {
            at: PLACES[variable],
            label: network.name(variable).into(),

            ..Node::default()
        };
        let line = |constraint: &Constraint| Line {
            ends: constraint.ends,
            label: network.written(constraint),
            ..Line::default()
        };
        let diagram = Diagram {
            description: "The variables, with a line for each constraint".into(),
            nodes: (0..network.domains.len()).map(node).collect(),
            lines: network.constraints.iter().map(line).collect(),
        };
        given([("The constraint graph", Drawing::Diagram(diagram))])
    }

    fn mark(&self, answer: &str) -> Result<(), Mistake> {
        let (claimed, right) = (self.read(answer)?, self.network.outcome(Method::Complete));
        if claimed == right {
            return Ok(());
        }
        let Some(domains) = &claimed else {
            let fault = "No domain becomes empty. A value stays if each constraint on its own has a value that supports it.";
            return Err(Mistake::Wrong(fault.into()));
        };
        let fault = self.invented(domains).or_else(|| self.kept(domains));
        let fault = fault.or_else(|| self.dropped(domains, right.as_ref()?));
        let mut fault = fault.expect("an answer that differs has a value too many or too few");
        if let Some((_, method)) = RIVALS
            .iter()
            .find(|(it, _)| self.network.outcome(*it) == claimed)
        {
            fault += &format!(" Yours are the domains after {method}.");
        }
        Err(Mistake::Wrong(fault))
    }

    fn solution(&self) -> Solution {
        let network = &self.network;
        let listed = |variable: usize, domains: &[Domain]| match spaced(&domains[variable]) {
            values if values.is_empty() => format!("{} empty", network.name(variable)),
            values => format!("{} {values}", network.name(variable)),
        };
        let step = |removal: &Removal| {
            let [name, other] = removal.arc.map(|end| network.name(end));
            vec![
                removal.pass.to_string(),
                format!("{name} -> {other}"),
                network.written(&removal.constraint),
                spaced(&removal.values),
                listed(removal.arc[0], &removal.domains),
            ]
        };
        let mut table = vec![row(["Pass", "Arc", "Constraint", "Removes", "Leaves"])];
        table.extend(network.removals(Method::Complete).iter().map(step));
        let answer = network
            .outcome(Method::Complete)
            .map_or("empty".into(), |domains| {
                Vec::from_iter((0..domains.len()).map(|variable| listed(variable, &domains)))
                    .join(", ")
            });
        Solution {
            answers: vec![answer],
            method: "Revise both arcs of each constraint in turn, and make such passes until one removes nothing. AC-3's \
                     queue gives the same answer. The table has the revisions that remove a value."
                .into(),
            table,
        }
    }
}
