//! Checks of `local`.

pub fn tasks() -> Vec<judge::Task> {
    Vec::new()
}
