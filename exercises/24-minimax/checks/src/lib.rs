//! Checks of `minimax`.

pub fn tasks() -> Vec<judge::Task> {
    Vec::new()
}
