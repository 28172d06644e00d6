//! Checks of `connect4`.

pub fn tasks() -> Vec<judge::Task> {
    Vec::new()
}
