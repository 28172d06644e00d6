//! What the judge and the runner say to each other.
//!
//! The runner is started as `runner TASK MEMORY_BYTES loud|quiet HASH_SEED`. It sends one empty
//! frame when it is ready. Then each frame that it gets is a case, and it sends one [`Reply`] for each,
//! in order.

use crate::wire::{decode, encode};
use crate::wire_struct;
use std::io::{self, Read};

/// The runner's exit code when student code asks for more memory than it may have.
pub const OUT_OF_MEMORY: i32 = 86;
/// Its exit code when a search keeps adding to a list and no longer calls `move_gen`.
pub const ENDLESS_LIST: i32 = 87;

/// The largest frame that either side will read.
const LARGEST_FRAME: u32 = 32 << 20;

/// A panic in student code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Panic {
    /// What it said.
    pub message: String,
    /// Its file and line, as `file:line`.
    pub place: String,
    /// See [`callers`](crate::callers).
    pub callers: Vec<String>,
    /// For a search, its encoded [`Trace`](crate::graph::Trace) up to the panic.
    pub trace: Vec<u8>,
}

wire_struct!(Panic {
    message,
    place,
    callers,
    trace
});

impl Panic {
    /// The panic that a hook is being told of.
    pub fn of(info: &std::panic::PanicHookInfo<'_>) -> Panic {
        let message = info.payload_as_str().unwrap_or("a value that is not text");
        let place = info
            .location()
            .map(|at| format!("{}:{}", at.file(), at.line()));
        Panic {
            message: message.chars().take(1000).collect(),
            place: place.unwrap_or_default(),
            callers: crate::callers::current(),
            trace: Vec::new(),
        }
    }
}

/// How one case ended.
#[derive(Debug)]
pub enum Reply {
    /// The function returned this.
    Answer(Vec<u8>),
    /// The function panicked.
    Panicked(Panic),
}

impl Reply {
    /// What goes in its frame.
    pub fn into_bytes(self) -> Vec<u8> {
        let (mut bytes, tag) = match self {
            Reply::Answer(bytes) => (bytes, 0),
            Reply::Panicked(panic) => (encode(&panic), 1),
        };
        bytes.push(tag);
        bytes
    }

    /// The reply in a frame, if it holds one.
    pub fn from_bytes(mut bytes: Vec<u8>) -> Option<Reply> {
        match bytes.pop()? {
            0 => Some(Reply::Answer(bytes)),
            1 => decode(&bytes).map(Reply::Panicked),
            _ => None,
        }
    }
}

/// `bytes`, with their length in front.
pub fn frame(bytes: &[u8]) -> Vec<u8> {
    let length = u32::try_from(bytes.len()).unwrap_or(u32::MAX);
    [&length.to_le_bytes(), bytes].concat()
}

/// Reads one frame.
///
/// # Errors
///
/// At the end of the stream, and with [`io::ErrorKind::InvalidData`] for an oversized frame.
pub fn read_frame(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    stream.read_exact(&mut length)?;
    let length = u32::from_le_bytes(length);
    if length > LARGEST_FRAME {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut bytes = vec![0; length as usize];
    stream.read_exact(&mut bytes)?;
    Ok(bytes)
}
