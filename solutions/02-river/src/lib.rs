//! The river crossing: a MoveGen that has to leave some states out.

use statespace::river::{Bank, River};

/// Whether nothing gets eaten in `state`, on either bank.
///
/// Unless the man is with them, the lion eats the goat and the goat eats the cabbage.
pub fn is_safe(state: &River) -> bool {
    let goat_eaten = state.lion == state.goat && state.man != state.goat;
    let cabbage_eaten = state.goat == state.cabbage && state.man != state.goat;
    !goat_eaten && !cabbage_eaten
}

/// MoveGen: every safe state that is one crossing away, once each, in any order.
///
/// The man crosses alone, or with one passenger from his own bank. `state` is safe.
pub fn river_moves(state: &River) -> Vec<River> {
    let across = state.man.opposite();
    let alone = River {
        man: across,
        ..*state
    };

    let mut moves = vec![alone];
    if state.lion == state.man {
        moves.push(River {
            lion: across,
            ..alone
        });
    }
    if state.goat == state.man {
        moves.push(River {
            goat: across,
            ..alone
        });
    }
    if state.cabbage == state.man {
        moves.push(River {
            cabbage: across,
            ..alone
        });
    }
    moves.retain(is_safe);
    moves
}

/// GoalTest: whether all four are on the right bank. `state` may be any state, safe or not.
pub fn river_goal(state: &River) -> bool {
    [state.man, state.lion, state.goat, state.cabbage] == [Bank::Right; 4]
}
