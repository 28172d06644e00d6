//! Checks of `solve_blocks`.

use super::stacks::{self, random_letters, random_state};
use crate::Result;
use crate::checks::solvers::{Journey, Puzzle, solver_diagnoses};
use crate::judge::{Check, Diagnoses, Dice, Lab, Task, diagnoses, first_that_fits};
use statespace::blocks::Blocks;

diagnoses! { DIAGNOSES;
    BOTTOM_MOVED "solver-moves-bottom"
    "Your path moves a block that has others on top of it. A stack lists its bottom block first, so the block that can move is the last."
}

pub(super) fn task() -> Task {
    Task::new(
        "pub fn solve_blocks(start: &Blocks, goal: &Blocks) -> Solution<Blocks>",
        &solver_diagnoses(DIAGNOSES),
        vec![
            Check::snapshot("example", example),
            Check::property("shortest", shortest).with_patience(15),
        ],
    )
}

fn example() -> Vec<Journey<Blocks>> {
    let cases = [
        Blocks::plain(),
        ["BA,-,-", "-,BA,-"],
        ["CBA,-,D", "-,CBA,D"],
    ];
    cases.map(Journey::written).into()
}

/// Any two states of a small world, and near ones of a large world.
fn shortest(dice: &mut Dice) -> Vec<Journey<Blocks>> {
    let mut cases = vec![Journey::written(["B,-,A"; 2])];
    let counts = [
        (1, 2),
        (2, 6),
        (3, 16),
        (4, 30),
        (5, 30),
        (6, 12),
        (7, 3),
        (9, 2),
        (12, 2),
    ];
    for (blocks, count) in counts {
        for _ in 0..count {
            let letters = random_letters(blocks, dice);
            let goal = random_state(&letters, dice);
            let start = match blocks {
                ..=7 => random_state(&letters, dice),
                _ => goal.walk(12, dice),
            };
            cases.extend(Journey::between(&start, &goal));
        }
    }
    cases
}

impl Puzzle for Blocks {
    fn neighbours(&self) -> Vec<Blocks> {
        stacks::neighbours(self)
    }

    fn route(&self, goal: &Blocks) -> Option<Vec<Blocks>> {
        stacks::route(self, goal)
    }

    fn plain() -> [&'static str; 2] {
        ["ABC,-,-", "-,CBA,-"]
    }

    fn diagnose(_: &Journey<Blocks>, path: Option<&[Blocks]>, _: &Lab<'_>) -> Result<Diagnoses> {
        let moves_bottom = |step: &[Blocks]| {
            let mut stacks = step[0].to_stacks().into_iter().zip(step[1].to_stacks());
            stacks.any(|(before, after)| before.len() > 1 && before[1..] == after)
        };
        let seen = path.unwrap_or_default().windows(2).any(moves_bottom);
        Ok(first_that_fits([(seen, BOTTOM_MOVED)]))
    }
}
