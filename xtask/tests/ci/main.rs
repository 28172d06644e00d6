//! What CI jobs and course sites get: result files, workflows and autograders.

#[cfg(target_os = "linux")]
mod container;
#[path = "../fixture/mod.rs"]
mod fixture;
#[cfg(target_os = "linux")]
mod gradescope;
mod job;
mod result_files;
#[cfg(unix)]
mod services;
