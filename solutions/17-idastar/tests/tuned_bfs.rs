//! The tuned BFS finds paths as short as the `pathfinding` crate's.

#[path = "../examples/tuned/bfs.rs"]
mod tuned;

use statespace::Problem;

/// From 1 to the goal, by doubling or by adding 7, among the numbers below 3,000.
struct Numbers(u32);

impl Problem for Numbers {
    type State = u32;

    fn start(&self) -> u32 {
        1
    }

    fn move_gen(&self, &number: &u32) -> Vec<u32> {
        [2 * number, number + 7]
            .into_iter()
            .filter(|&next| next < 3000)
            .collect()
    }

    fn goal_test(&self, &number: &u32) -> bool {
        number == self.0
    }
}

#[test]
fn a_path_is_legal_and_shortest_or_there_is_none() {
    for problem in (1..3000).step_by(41).map(Numbers) {
        let shortest = pathfinding::prelude::bfs(
            &1,
            |number| problem.move_gen(number),
            |number| problem.goal_test(number),
        );
        let path = tuned::bfs(&problem);
        assert_eq!(path.as_ref().map(Vec::len), shortest.map(|path| path.len()));
        if let Some(path) = path {
            assert_eq!([path[0], path[path.len() - 1]], [1, problem.0]);
            assert!(
                path.windows(2)
                    .all(|step| problem.move_gen(&step[0]).contains(&step[1]))
            );
        }
    }
}
