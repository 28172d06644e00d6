//! The blocks world: its moves, and two estimates of how many are still needed.

use statespace::Cost;
use statespace::blocks::{Block, Blocks};

/// The state after the top block of place `from` is put on top of place `to`.
///
/// `None` if that is no move: `from` is empty, or `from` and `to` are the same. Both places exist.
pub fn do_move(state: &Blocks, from: usize, to: usize) -> Option<Blocks> {
    if from == to {
        return None;
    }
    let mut stacks = state.to_stacks();
    let block = stacks[from].pop()?;
    stacks[to].push(block);
    Some(Blocks::from_stacks(stacks))
}

/// How many blocks have another place, or another height, than they have in `goal`.
///
/// `state` and `goal` have three places and the same blocks.
pub fn out_of_place(state: &Blocks, goal: &Blocks) -> Cost {
    let mut count = 0;
    for place in 0..state.places() {
        for (height, block) in state.stack(place).iter().enumerate() {
            if goal.stack(place).get(height) != Some(block) {
                count += 1;
            }
        }
    }
    count
}

/// An estimate of the moves from `state` to `goal`: never too high, and as high as you can make it.
///
/// `state` and `goal` have three places and the same blocks, at most 12 of them. The value depends
/// on these two arguments and on nothing else.
pub fn blocks_heuristic(state: &Blocks, goal: &Blocks) -> Cost {
    // Each block is charged only for moves of its own, so the charges may be added.
    let mut moves = 0;
    for place in 0..state.places() {
        let stack = state.stack(place);
        let unsettled = &stack[settled(stack, goal.stack(place))..];
        for (index, &block) in unsettled.iter().enumerate() {
            let twice = must_move_twice(block, place, &unsettled[..index], goal);
            moves += if twice { 2 } else { 1 };
        }
    }
    moves
}

/// How many blocks, from the bottom up, already match the goal. All the others have to move.
fn settled(stack: &[Block], wanted: &[Block]) -> usize {
    let pairs = stack.iter().zip(wanted);
    pairs.take_while(|(block, wanted)| block == wanted).count()
}

/// Whether an unsettled block cannot reach its goal with its first move: it has to leave its own
/// goal place, or it has to get off a block that must be put in position before it.
fn must_move_twice(block: Block, place: usize, unsettled_below: &[Block], goal: &Blocks) -> bool {
    let (goal_place, goal_height) = position(block, goal);
    let below_in_goal = &goal.stack(goal_place)[..goal_height];
    place == goal_place
        || unsettled_below
            .iter()
            .any(|other| below_in_goal.contains(other))
}

/// The place and the height of `block`.
fn position(block: Block, state: &Blocks) -> (usize, usize) {
    (0..state.places())
        .find_map(|place| {
            let height = state
                .stack(place)
                .iter()
                .position(|&other| other == block)?;
            Some((place, height))
        })
        .expect("the state and the goal have the same blocks")
}
