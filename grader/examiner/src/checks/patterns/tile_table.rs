//! Checks of `tile_table`.

use super::solve_tiles::ROW_WRAPS;
use crate::Result;
use crate::checks::solvers::{LOOKUP_DIAGNOSES, Lookups, NOT_BREADTH_FIRST, OVER_BY_ONE, Puzzle};
use crate::checks::tiles::{random_board, steps};
use crate::judge::{Check, Diagnoses, Dice, Lab, Task, diagnoses, first_that_fits};
use pathfinding::prelude::dijkstra_all;
use statespace::Cost;
use statespace::tiles::Tiles;

diagnoses! { DIAGNOSES;
    TILES_OVERLAP "table-tiles-overlap"
    "Your values are the group's Manhattan distance, so its tiles pass through each other. A tile may not slide to a cell that another tile of the group is in."
    TILES_ALIKE "table-tiles-alike"
    "Your table knows which cells the group is in, but not which tile is in which. Two tiles that have changed places are not at home."
    BLANK_KEPT "table-blank-kept"
    "Your value changes with where the blank is. Here the blank is erased with the other tiles, so a tile may slide to any cell that its group leaves free."
    GOAL_ASSUMED "table-goal-assumed"
    "Your table is right only when the goal has its tiles in order. Look up each tile's cell in the goal that you are given."
    GROUP_ORDER "table-group-order"
    "Your table is right only when the group is listed in order. List the cells in the same order when you build the table and when you look a board up."
}

pub(super) fn task() -> Task {
    Task::new(
        "pub fn tile_table(goal: &Tiles, group: &[u8]) -> Table<Tiles>",
        &[LOOKUP_DIAGNOSES, DIAGNOSES, &[ROW_WRAPS]].concat(),
        vec![
            Check::snapshot("example", example),
            Check::property("exact", exact).with_patience(3),
        ],
    )
}

/// The rules of the erased puzzle, and some ways of getting them wrong.
#[derive(Clone, Copy, PartialEq)]
enum Rules {
    Right,
    TilesOverlap,
    RowsWrap,
}

/// For each of `boards`, the moves that `group` needs. A state is its tiles' cells, four bits each.
fn group_moves(goal: &Tiles, group: &[u8], boards: &[Tiles], rules: Rules) -> Vec<Cost> {
    let (width, cells) = (goal.width(), goal.cells().len());
    let pack = |board: &Tiles| -> usize {
        let placed = board.cells().iter().enumerate();
        let digit = |(cell, tile)| Some(cell << (4 * group.iter().position(|own| own == tile)?));
        placed.filter_map(digit).sum()
    };
    let joined = |from: usize, to: usize| {
        steps(width, from, to) == 1 || (rules == Rules::RowsWrap && from.abs_diff(to) == 1)
    };
    let beside = |from| (0..cells).filter(|&to| joined(from, to)).collect();
    let beside: Vec<Vec<usize>> = (0..cells).map(beside).collect();
    let reached = dijkstra_all(&pack(goal), |&state| {
        let cell = |digit: usize| state >> (4 * digit) & 15;
        let mut next = Vec::with_capacity(16);
        for digit in 0..group.len() {
            for &to in &beside[cell(digit)] {
                if rules == Rules::TilesOverlap || (0..group.len()).all(|other| cell(other) != to) {
                    next.push((state ^ (cell(digit) ^ to) << (4 * digit), 1));
                }
            }
        }
        next
    });
    let moves = |board| reached.get(&pack(board)).map_or(0, |&(_, moves)| moves);
    boards.iter().map(moves).collect()
}

fn case(goal: Tiles, group: &[u8], boards: Vec<Tiles>) -> Lookups<Tiles> {
    let moves = group_moves(&goal, group, &boards, Rules::Right);
    Lookups::exact(
        goal,
        group.to_vec(),
        boards.into_iter().zip(moves),
        diagnose,
    )
}

fn example() -> Vec<Lookups<Tiles>> {
    let (board, goal) = (Tiles::read("213546780"), Tiles::read("123456780"));
    [[1, 2], [4, 5], [3, 6]]
        .map(|group| case(goal, &group, vec![board]))
        .into()
}

/// Boards near the goal, and boards from anywhere in either half.
fn around(goal: Tiles, group: &[u8], dice: &mut Dice) -> Lookups<Tiles> {
    let mut boards: Vec<Tiles> = (0..12).map(|moves| goal.walk(moves, dice)).collect();
    boards.extend((0..20 << group.len()).map(|_| random_board(goal.width(), dice)));
    case(goal, group, boards)
}

fn exact(dice: &mut Dice) -> Vec<Lookups<Tiles>> {
    let small = [
        (2, 1),
        (2, 2),
        (3, 0),
        (3, 1),
        (3, 2),
        (3, 3),
        (4, 1),
        (4, 2),
    ];
    let sizes = small
        .repeat(3)
        .into_iter()
        .chain([(3, 4), (3, 5), (4, 3), (4, 3), (4, 4)]);
    let draw = |(width, in_group): (usize, usize)| {
        let tiles = dice.shuffled(1..(width * width) as u8);
        around(random_board(width, dice), &tiles[..in_group], dice)
    };
    sizes.map(draw).collect()
}

fn diagnose(_: &Lookups<Tiles>, _: &[Cost], lab: &Lab<'_>) -> Result<Diagnoses> {
    let dice = &mut Dice::new("tile_table", None);
    let mut on = |goal, group: &[u8]| around(Tiles::read(goal), group, dice);
    let in_order = [on("123456780", &[1, 2, 5]), on("012345678", &[1, 2, 5])];
    if lab.passes(&in_order[0])? || lab.passes(&in_order[1])? {
        let any_goal = lab.passes(&on("527083164", &[1, 2, 5]))?;
        let any_order = lab.passes(&on("123456780", &[5, 1, 2]))?;
        let by_number = any_goal && !any_order;
        let by_goal = any_order || lab.passes(&on("012345678", &[5, 1, 2]))?;
        return Ok(first_that_fits([
            (by_number, GROUP_ORDER),
            (!any_goal && by_goal, GOAL_ASSUMED),
        ]));
    }

    let [telling, _] = in_order;
    let (goal, values) = (telling.goal, telling.probe(lab)?);
    let under = |rules| values == group_moves(&goal, &[1, 2, 5], &telling.states(), rules);
    let swapped = case(goal, &[1, 2, 5], vec![goal.swapped(0, 1)]).probe(lab)?;
    // The group is in the same cells on both boards, which wall the blank in on different sides.
    let blank_moved = ["013256784", "413256780"].map(Tiles::read);
    let blank_moved = case(goal, &[1, 2], blank_moved.into()).probe(lab)?;
    Ok(first_that_fits([
        (telling.is_over_by_one(&values), OVER_BY_ONE),
        (under(Rules::TilesOverlap), TILES_OVERLAP),
        (under(Rules::RowsWrap), ROW_WRAPS),
        (
            swapped == [0] && values.iter().any(|&value| value > 1),
            TILES_ALIKE,
        ),
        (blank_moved.first() != blank_moved.last(), BLANK_KEPT),
        (telling.is_roundabout(&values), NOT_BREADTH_FIRST),
    ]))
}
