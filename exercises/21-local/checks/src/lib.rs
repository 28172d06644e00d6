//! Checks of `local`.

mod anneal;
mod beam;
mod case;
mod climb;
mod diagnose;
pub mod glue;
mod picture;
mod restarts;
mod shapes;
mod shrink;
mod terrain;
mod viva;

/// The tasks, in the order of the lesson.
pub fn tasks() -> Vec<judge::Task> {
    vec![
        climb::task(),
        restarts::task(),
        beam::task(),
        anneal::task(),
    ]
}
