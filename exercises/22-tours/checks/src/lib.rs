//! Checks of `tours`.

pub fn tasks() -> Vec<judge::Task> {
    Vec::new()
}
