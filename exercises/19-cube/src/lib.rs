//! The 2x2x2 cube, solved in the fewest turns.
//!
//! The lesson is in `README.md`. Grade your work with `cargo xtask score --only cube`.

use statespace::Cost;
use statespace::cube2::Cube;
use statespace::solver::Solution;

/// An estimate of the moves that solve `cube`, which can be solved. It is never too high.
///
/// It is at least the fewest moves that put every corner in its slot, twists aside, and at least
/// the fewest that leave no corner twisted, slots aside. It is called often: build tables once.
pub fn cube_heuristic(cube: &Cube) -> Cost {
    let _ = cube; // Delete this line when you begin.
    todo!("look the cube up in a table of slots and in a table of twists")
}

/// A path with the fewest moves from `cube` to `Cube::SOLVED`, both included.
///
/// Each of `Turn::ALL` is one move. The path is `None` if no moves solve the cube.
pub fn solve_cube(cube: &Cube) -> Solution<Cube> {
    let _ = cube; // Delete this line when you begin.
    todo!("rule out a cube that cannot be solved, then search with your heuristic")
}
