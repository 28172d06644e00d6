//! To write.
