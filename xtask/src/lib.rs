//! The built-in exercises.

use grader::Project;

/// The project's files, and the checks of each built-in exercise.
pub static PROJECT: Project = Project::new(
    include!(concat!(env!("OUT_DIR"), "/files.rs")),
    &[
        ("jugs", jugs_checks::tasks),
        ("river", river_checks::tasks),
        ("tiles", tiles_checks::tasks),
        ("lists", lists_checks::tasks),
        ("dfs", dfs_checks::tasks),
        ("bfs", bfs_checks::tasks),
        ("dfid", dfid_checks::tasks),
        ("spaces", spaces_checks::tasks),
        ("containers", containers_checks::tasks),
        ("backtracking", backtracking_checks::tasks),
        ("sudoku", sudoku_checks::tasks),
        ("sat", sat_checks::tasks),
        ("astar", astar_checks::tasks),
        ("informed", informed_checks::tasks),
        ("estimates", estimates_checks::tasks),
        ("blocks", blocks_checks::tasks),
        ("idastar", idastar_checks::tasks),
        ("patterns", patterns_checks::tasks),
        ("cube", cube_checks::tasks),
        ("bidirectional", bidirectional_checks::tasks),
        ("local", local_checks::tasks),
        ("tours", tours_checks::tasks),
        ("csp", csp_checks::tasks),
        ("minimax", minimax_checks::tasks),
        ("connect4", connect4_checks::tasks),
        ("strips", strips_checks::tasks),
    ],
);

/// `cargo test -p EXERCISE` in a checkout. In a handout, the launcher has the same function.
pub mod harness {
    /// The `main` of the exercise's test in `folder`.
    pub fn main(folder: &str) -> std::process::ExitCode {
        cli::harness::main(&crate::PROJECT, folder.as_ref(), std::env::args_os())
    }
}
