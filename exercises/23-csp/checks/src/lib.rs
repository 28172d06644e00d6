//! Checks of `csp`.

pub fn tasks() -> Vec<judge::Task> {
    Vec::new()
}
