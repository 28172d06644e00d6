//! Checks of `bidirectional`.

pub fn tasks() -> Vec<judge::Task> {
    Vec::new()
}
