//! The river crossing: a MoveGen that has to leave some states out.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only river`.

use statespace::river::River;

/// Whether nothing gets eaten in `state`, on either bank.
///
/// Unless the man is with them, the lion eats the goat and the goat eats the cabbage.
pub fn is_safe(state: &River) -> bool {
    let _ = state; // Delete this line when you begin.
    todo!("look for a pair that must not be left without the man")
}

/// MoveGen: every safe state that is one crossing away, once each, in any order.
///
/// The man crosses alone, or with one passenger from his own bank. `state` is safe.
pub fn river_moves(state: &River) -> Vec<River> {
    let _ = state; // Delete this line when you begin.
    todo!("list the crossings that the man can make, and keep the safe ones")
}

/// GoalTest: whether all four are on the right bank. `state` may be any state, safe or not.
pub fn river_goal(state: &River) -> bool {
    let _ = state; // Delete this line when you begin.
    todo!("test where each of the four is")
}
