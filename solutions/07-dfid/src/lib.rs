//! Depth-first iterative deepening: shortest paths in the memory of a depth-first search.

use statespace::Problem;

/// A path with the fewest moves from the start to a goal, both included, or `None` if there is none.
///
/// Each round is a depth-first search from the start, bounded one move deeper than the last. The
/// search ends on every finite space, however deep. It ignores `cost`.
pub fn dfid<P: Problem>(problem: &P) -> Option<Vec<P::State>> {
    let mut path = vec![problem.start()];
    let mut bound = 0;
    loop {
        match bounded_dfs(problem, &mut path, bound) {
            Round::Found => return Some(path),
            Round::Exhausted => return None,
            Round::CutOff => bound += 1,
        }
    }
}

/// How a bounded search ended.
enum Round {
    /// The path now ends at a goal.
    Found,
    /// The bound stopped some branch, so a deeper round may see more.
    CutOff,
    /// Every branch came to an end by itself, so no deeper round can help.
    Exhausted,
}

/// Tries to extend `path` to a goal in at most `moves_left` moves. Leaves it as it was if it cannot.
fn bounded_dfs<P: Problem>(problem: &P, path: &mut Vec<P::State>, moves_left: usize) -> Round {
    let node = path.last().expect("the path holds the start");
    if problem.goal_test(node) {
        return Round::Found;
    }
    if moves_left == 0 {
        return Round::CutOff;
    }

    let mut round = Round::Exhausted;
    for child in problem.move_gen(node) {
        // Only the current path is ruled out: a state seen on another branch may be nearer by this one.
        if path.contains(&child) {
            continue;
        }
        path.push(child);
        match bounded_dfs(problem, path, moves_left - 1) {
            Round::Found => return Round::Found,
            Round::CutOff => round = Round::CutOff,
            Round::Exhausted => {}
        }
        path.pop();
    }
    round
}
