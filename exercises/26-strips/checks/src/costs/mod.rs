//! Checks of `fact_costs`, `h_max` and `h_add`.

mod diagnose;

use crate::NO_PRECONDITIONS_MISHANDLED;
use crate::cases;
use crate::instance::Instance;
use crate::relaxation::{Combine, Timetable};
use judge::picture::{Drawing, Picture};
use judge::slips::NO_ANSWER;
use judge::symptoms::{ANSWER_MISSED, of_length, of_value};
use judge::{
    Breach, Case, Check, CheckContext, Diagnoses, Diagnosis, Mended, Outcome, Rng, Smaller, Task,
    Viva, require, words,
};
use kit::figures::text;
use signpost_runner::wire::encode;
use statespace::Cost;

/// The rows of a table of costs in a picture.
const MOST_ROWS: usize = 24;

pub(super) fn fact_costs() -> Task {
    let notes = "A set of facts is written by their names. The code sees their numbers, and each list is in the order shown. Give the cost of each fact, or None.";
    let tiny = |rng: &mut Rng| {
        per_fact(
            (0..30)
                .map(|nth| cases::random(rng, 4, 2 + nth % 2))
                .collect(),
        )
    };
    task(
        "pub fn fact_costs(strips: &Strips, state: &State, combine: fn(Cost, Cost) -> Cost) -> Vec<Option<Cost>>",
        vec![
            Check::snapshot("examples", || per_fact(cases::examples())),
            Check::property("any_problem", |rng| per_fact(cases::small_relaxations(rng))),
            Check::property("large", |rng| per_fact(cases::large_relaxations(rng))),
        ],
    )
    .with_viva(Viva::of(notes, tiny))
}

pub(super) fn h_max() -> Task {
    heuristic(
        "pub fn h_max(strips: &Strips, state: &State) -> Option<Cost>",
        Combine::Maximum,
    )
}

pub(super) fn h_add() -> Task {
    heuristic(
        "pub fn h_add(strips: &Strips, state: &State) -> Option<Cost>",
        Combine::Sum,
    )
}

fn heuristic(signature: &'static str, combine: Combine) -> Task {
    let asked = move |instances: Vec<Instance>| {
        let ask = |instance| Costs::new(instance, Subject::Goal, combine);
        Vec::from_iter(instances.into_iter().map(ask))
    };
    let any_problem = move |rng: &mut Rng| {
        let mut instances = cases::small_relaxations(rng);
        instances.extend(cases::large_relaxations(rng));
        asked(instances)
    };
    let examples = Check::snapshot("examples", move || asked(cases::examples()));
    task(
        signature,
        vec![examples, Check::property("any_problem", any_problem)],
    )
}

fn task(signature: &'static str, checks: Vec<Check>) -> Task {
    Task::new(
        signature,
        &[diagnose::DIAGNOSES, crate::DIAGNOSES].concat(),
        checks,
    )
    .with_shortcuts(&[diagnose::PRECONDITIONS_COST_NOTHING])
}

/// Each instance, with both ways to combine costs.
fn per_fact(instances: Vec<Instance>) -> Vec<Costs> {
    let both = |instance: Instance| {
        Combine::BOTH.map(|combine| Costs::new(instance.clone(), Subject::EachFact, combine))
    };
    instances.into_iter().flat_map(both).collect()
}

/// What the task gives a cost for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    EachFact,
    Goal,
}

/// A cost for each fact, or the one cost of the goal.
type Values = Vec<Option<Cost>>;

#[derive(Clone)]
struct Costs {
    instance: Instance,
    subject: Subject,
    combine: Combine,
    right: Values,
}

fn show_cost(cost: &Option<Cost>) -> String {
    cost.map_or("None".into(), |cost| cost.to_string())
}

impl Costs {
    fn new(instance: Instance, subject: Subject, combine: Combine) -> Costs {
        let table = Timetable::new(&instance.packed.rules, instance.state, combine);
        let right = match subject {
            Subject::EachFact => (0..instance.strips.facts.len())
                .map(|fact| table.of(1 << fact))
                .collect(),
            Subject::Goal => vec![table.of(instance.packed.goal)],
        };
        Costs {
            instance,
            subject,
            combine,
            right,
        }
    }

    /// The same question about another instance.
    fn about(&self, instance: Instance) -> Costs {
        Costs::new(instance, self.subject, self.combine)
    }

    /// The index of the cheapest entry that is wrong. Its error is not passed on from another fact.
    fn first_error(&self, values: &Values) -> Option<usize> {
        let indexes = 0..self.right.len().min(values.len());
        let wrong = indexes.filter(|&index| values[index] != self.right[index]);
        wrong.min_by_key(|&index| self.right[index].unwrap_or(Cost::MAX))
    }

    /// Each value with the name of its fact.
    fn named<'a>(&'a self, values: &'a Values) -> impl Iterator<Item = [String; 2]> {
        let names = self
            .instance
            .strips
            .facts
            .iter()
            .map(String::as_str)
            .chain(std::iter::repeat("?"));
        names
            .zip(values)
            .map(|(name, cost)| [name.to_owned(), show_cost(cost)])
    }

    fn draw(&self, values: &Values) -> Drawing {
        match self.subject {
            Subject::EachFact => {
                Drawing::Grid(self.named(values).take(MOST_ROWS).map(Vec::from).collect())
            }
            Subject::Goal => text(words::abridged(values.iter().map(show_cost), ", ")),
        }
    }
}

impl Case for Costs {
    type Answer = Values;

    fn input(&self) -> Vec<u8> {
        encode(&(self.instance.sent(), self.combine == Combine::Sum))
    }

    fn judge(&self, values: &Values) -> Result<(), Breach> {
        require(
            values.len() == self.right.len(),
            "The answer has a place for each fact.",
            || {
                format!(
                    "It has {} for {}.",
                    values.len(),
                    words::count(self.right.len(), "fact")
                )
            },
        )?;
        let Some(index) = self.first_error(values) else {
            return Ok(());
        };
        let right = show_cost(&self.right[index]);
        Err(match self.subject {
            Subject::EachFact => Breach {
                promise: "A fact costs 0 if it is true, and otherwise as much as its cheapest achiever.",
                detail: format!(
                    "The right entry for {} is {right}.",
                    self.instance.strips.facts[index]
                ),
            },
            Subject::Goal => Breach {
                promise: "The estimate is the cost of the facts of the goal together, when deletes are ignored.",
                detail: format!("The right answer is {right}."),
            },
        })
    }

    fn show(&self) -> String {
        match self.subject {
            Subject::EachFact => format!(
                "{}\ncombine = {}",
                self.instance.show(),
                self.combine.name()
            ),
            Subject::Goal => self.instance.show(),
        }
    }

    fn show_answer(&self, values: &Values) -> String {
        let shown = match self.subject {
            Subject::EachFact => words::list(self.named(values).map(|entry| entry.join(": "))),
            Subject::Goal => words::abridged(values.iter().map(show_cost), ", "),
        };
        format!("returned {shown}")
    }

    fn picture(&self, values: Option<&Values>) -> Option<Picture> {
        self.instance
            .figures()?
            .and("costs are combined by", text(self.combine.name()))
            .returned(values.map(|values| self.draw(values)))
            .wanted("The right answer", values.map(|_| self.draw(&self.right)))
            .picture()
    }

    fn size(&self) -> usize {
        self.instance.size()
    }

    fn effort(&self) -> usize {
        self.instance.effort()
    }

    fn smaller(&self) -> Smaller<'_, Self> {
        Box::new(self.instance.smaller().map(|instance| self.about(instance)))
    }

    /// A number that stands for "cannot be reached" is put right. For the goal, that is a boundary.
    fn mend(&self, outcome: &Outcome<Values>) -> Mended<Values> {
        let values = outcome
            .as_ref()
            .ok()
            .filter(|_| self.subject == Subject::EachFact)?;
        let mut mended = values.clone();
        for (value, right) in mended.iter_mut().zip(&self.right) {
            value.take_if(|cost| right.is_none() && !(1..cases::COST_LIMIT).contains(cost));
        }
        (mended != *values).then_some((mended, NO_ANSWER))
    }

    fn boundary(&self) -> Option<&'static Diagnosis> {
        match self.subject {
            Subject::EachFact => self
                .instance
                .has_free_action()
                .then_some(NO_PRECONDITIONS_MISHANDLED),
            Subject::Goal => self.instance.boundaries(self.right != [None]).next(),
        }
    }

    fn is_idle(&self, values: &Values) -> bool {
        values.iter().flatten().all(|&cost| cost == 0)
    }

    /// It has `None` in the right places, and no cost is off by more than 1.
    fn is_near(&self, values: &Values) -> bool {
        let is_near = |pair: (&Option<Cost>, &Option<Cost>)| match pair {
            (Some(value), Some(right)) => value.abs_diff(*right) <= 1,
            (value, right) => value == right,
        };
        values.len() == self.right.len() && values.iter().zip(&self.right).all(is_near)
    }

    fn symptom(&self, values: &Values) -> Option<&'static Diagnosis> {
        let Some(index) = self.first_error(values) else {
            return of_length(values.len(), self.right.len());
        };
        match values[index] {
            None => Some(ANSWER_MISSED),
            Some(cost) => of_value(cost, self.right[index].unwrap_or(Cost::MAX)),
        }
    }

    fn diagnose(
        &self,
        outcome: &Outcome<Values>,
        ctx: &CheckContext<'_>,
    ) -> judge::Result<Diagnoses> {
        diagnose::diagnose(self, outcome, ctx)
    }
}
