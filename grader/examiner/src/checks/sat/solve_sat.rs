//! Checks of `solve_sat`.

use super::cases::{Cnf, large, show_values, small, true_literals};
use super::packed::Literals;
use super::{Asked, Contrast, Question, asked, brute_force, contrast, empty_clause};
use crate::judge::{Breach, Check, Diagnoses, Task, diagnoses, first_that_fits, require, words};

diagnoses! { DIAGNOSES;
    MODEL_INCOMPLETE "model-incomplete"
    "Your model leaves out the variables that do not matter. It needs a value in every variable's place, and either will do for those."
    GUESS_UNCHECKED "guess-unchecked"
    "You are right when propagation settles the formula, but otherwise return values that fail a clause. A value that nothing forced is a guess, and the search has to follow it up."
    GUESS_NOT_TAKEN_BACK "guess-not-taken-back"
    "You report no model for a formula that has one but needs a guess. When a guess fails, try the other value, with nothing left over from the failed branch."
}

pub(super) fn task() -> Task {
    Task::new(
        "pub fn solve_sat(formula: &Formula) -> Option<Vec<bool>>",
        &[DIAGNOSES, super::DIAGNOSES].concat(),
        vec![
            Check::snapshot("examples", examples),
            Check::property("any_formula", |dice| asked::<Solve>(small(dice))),
            Check::property("large", |dice| asked::<Solve>(large(dice)))
                .requiring("any_formula")
                .with_patience(2),
        ],
    )
}

fn examples() -> Vec<Asked<Solve>> {
    asked([Cnf::lesson(3), Cnf::lesson(5), no_way_out()])
}

/// It has no model and no unit.
fn no_way_out() -> Cnf {
    Cnf::new(2, &[&[1, 2], &[1, -2], &[-1, 2], &[-1, -2]])
}

#[derive(Clone)]
struct Solve;

type Model = Option<Vec<bool>>;

fn as_partial(model: &[bool]) -> Vec<Option<bool>> {
    model.iter().copied().map(Some).collect()
}

impl Question for Solve {
    type Answer = Model;

    fn judge(cnf: &Cnf, model: &Model) -> Result<(), Breach> {
        let packed = cnf.packed();
        let Some(model) = model else {
            let cube = packed.cubes().next();
            return require(
                cube.is_none(),
                "The answer is None only when there is no model.",
                || {
                    let literals = words::list(cube.unwrap_or_default().numbers());
                    format!("Any assignment that makes the literals {literals} true is a model.")
                },
            );
        };
        require(
            model.len() == cnf.variables(),
            "A model has a value for each variable.",
            || {
                format!(
                    "Yours has {} for {} variables.",
                    model.len(),
                    cnf.variables()
                )
            },
        )?;
        let failed = packed
            .residue(Literals::of(true_literals(&as_partial(model))))
            .next();
        require(failed.is_none(), "A model makes every clause true.", || {
            format!(
                "It makes {} false.",
                cnf.show_clause(failed.unwrap_or_default().0)
            )
        })
    }

    fn show(model: &Model) -> String {
        model
            .as_ref()
            .map_or("None".into(), |model| show_values(&as_partial(model)))
    }

    fn pinned(model: &Model) -> String {
        if model.is_some() { "a model" } else { "None" }.into()
    }

    fn contrasts() -> Vec<Contrast<Asked<Solve>>> {
        let contradiction = || Cnf::new(1, &[&[1], &[-1]]);
        vec![
            contrast(
                MODEL_INCOMPLETE,
                [Cnf::units(3), Cnf::new(3, &[&[2]])],
                |model: &Result<Model, _>| matches!(model, Ok(Some(model)) if model.len() < 3),
            ),
            contrast(
                GUESS_UNCHECKED,
                [contradiction(), no_way_out()],
                |model: &Result<Model, _>| model.is_ok(),
            ),
            empty_clause(contradiction()),
            brute_force(),
        ]
    }

    fn last_resort(cnf: &Cnf, model: &Model) -> Diagnoses {
        let packed = cnf.packed();
        let settled = packed.closure(cnf.set());
        // One clause that is left can be met by any guess, so failing on it has some other cause.
        let needs_a_guess = settled.is_some_and(|set| packed.residue(set).count() > 1);
        let is_ordinary =
            |clause: &Vec<i32>| clause.iter().all(|literal| !clause.contains(&-literal));
        let fits = model.is_none() && needs_a_guess && cnf.clauses.iter().all(is_ordinary);
        first_that_fits([(fits, GUESS_NOT_TAKEN_BACK)])
    }
}
