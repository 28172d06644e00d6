//! Checks of `blocks`.

pub(crate) mod world;
