//! The ways in which student code can fail to give an answer.

use signpost_runner::protocol::Panic;
use std::fmt;
use std::time::Duration;

/// Begins the panic that stands in for a function whose body did not compile.
pub const RESCUED: &str = "this function did not compile: ";

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Panicked(Panic),
    /// It reached a `todo!`.
    Unwritten(Panic),
    /// It reached this function, whose body had been cut out.
    NotCompiled(String),
    OutOfTime(Duration),
    Asleep,
    OutOfMemory {
        megabytes: usize,
    },
    /// A search kept adding to a list, and no longer called `move_gen`.
    EndlessList,
    StackOverflow,
    Flood,
    Exited(i32),
    Crashed(String),
    Unreadable,
}

impl Fault {
    pub(super) fn from_panic(panic: Panic) -> Fault {
        if let Some(function) = panic.message.strip_prefix(RESCUED) {
            Fault::NotCompiled(function.to_owned())
        } else if ["not yet implemented", "not implemented"]
            .iter()
            .any(|start| panic.message.starts_with(start))
        {
            Fault::Unwritten(panic)
        } else {
            Fault::Panicked(panic)
        }
    }

    /// Whether a limit had to be used up before this showed.
    pub fn is_slow_to_show(&self) -> bool {
        matches!(
            self,
            Fault::OutOfTime(_)
                | Fault::Asleep
                | Fault::OutOfMemory { .. }
                | Fault::EndlessList
                | Fault::Flood
        )
    }

    /// Whether the runner can go on to its next case.
    pub fn is_survivable(&self) -> bool {
        matches!(
            self,
            Fault::Panicked(_) | Fault::Unwritten(_) | Fault::NotCompiled(_)
        )
    }

    /// What happened, in words that are safe to show for a hidden case. It reads on from "Your code".
    pub fn summary(&self) -> &'static str {
        match self {
            Fault::Panicked(_) => "panicked",
            Fault::Unwritten(_) => "reached a todo!",
            Fault::NotCompiled(_) => "called a function that does not compile",
            Fault::OutOfTime(_) => "ran out of time",
            Fault::Asleep => "went to sleep",
            Fault::OutOfMemory { .. } => "ran out of memory",
            Fault::EndlessList => "was stopped in an endless loop",
            Fault::StackOverflow => "overflowed the stack",
            Fault::Flood => "wrote too much output",
            Fault::Exited(_) | Fault::Crashed(_) | Fault::Unreadable => "ended without an answer",
        }
    }

    /// The promise that this breaks. It holds nothing of the student's making, so it is safe to show
    /// for a hidden case.
    pub fn promise(&self) -> &'static str {
        match self {
            Fault::Panicked(_) => "The function returns without a panic.",
            Fault::Unwritten(_) => "Every part of the function is written.",
            Fault::NotCompiled(_) => "Everything that the function calls compiles.",
            Fault::OutOfTime(_) => "The function finishes within the time limit.",
            Fault::Asleep => "The function does not sleep or wait.",
            Fault::OutOfMemory { .. } => "The function stays within the memory limit.",
            Fault::EndlessList => "Every loop in the function comes to an end.",
            Fault::StackOverflow => "The function does not overflow the stack.",
            Fault::Flood => "The function's output comes to an end.",
            Fault::Exited(_) | Fault::Crashed(_) | Fault::Unreadable => {
                "The function returns its answer to its caller."
            }
        }
    }
}

/// Reads on from "Your code".
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Panicked(Panic { message, place, .. }) => write!(f, "panicked at {place}: {message}"),
            Fault::Unwritten(Panic { message, place, .. }) => write!(f, "reached a todo! at {place}: {message}"),
            Fault::NotCompiled(function) => write!(f, "called `{function}`, which does not compile"),
            Fault::OutOfTime(limit) => write!(
                f,
                "was too slow: it was still running when the limit of {} s of CPU time was reached",
                limit.as_secs_f64()
            ),
            Fault::Asleep => f.write_str("went to sleep and timed out. Look for a `sleep`, or a wait on a lock or a channel"),
            Fault::OutOfMemory { megabytes } => write!(f, "ran out of memory: it asked for more than {megabytes} MB"),
            Fault::EndlessList => f.write_str("was stopped in an endless loop: it kept adding to a list, and no longer called move_gen"),
            Fault::StackOverflow => f.write_str("overflowed the stack"),
            Fault::Flood => f.write_str("flooded the output, and was stopped. Look for a print inside a loop that never ends"),
            Fault::Exited(code) => write!(f, "ended the whole program with exit({code}). Return from the function instead"),
            Fault::Crashed(how) => write!(f, "crashed ({how})"),
            Fault::Unreadable => f.write_str("gave an answer that was too large or too garbled to read"),
        }
    }
}
