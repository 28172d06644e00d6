//! Checks of `strips`.

pub fn tasks() -> Vec<judge::Task> {
    Vec::new()
}
