//! One runner process, serving one task.
//!
//! Cases and answers are length-prefixed frames on two pipes. The runner moves those off stdin and
//! stdout before student code starts, so no print can pass for an answer. The pipes stay open, which
//! lets the judge ask follow-up questions.

use crate::allowance::{Allowance, is_overfull};
use crate::confine::{self, ExceededRlimit, Role, SandboxPolicy};
use crate::process::{self, Running};
use crate::usage::{Meter, TICK};
use crate::{Error, Result};
use crate::{Fault, Printed};
use signpost_runner::protocol::{ENDLESS_LIST, OUT_OF_MEMORY, Reply, frame, read_frame};
use std::ffi::OsString;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// How long to wait for the last bytes of a process that has ended. Its pipes normally close at
/// once, but a process that it started may be holding them open.
const LAST_WORDS: Duration = Duration::from_secs(5);
const LONGEST_SLEEP: Duration = Duration::from_secs(2);

/// Whether the print macros do anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Volume {
    Quiet,
    Loud,
}

pub struct Session {
    child: Running,
    meter: Meter,
    allowance: Allowance,
    /// How many bytes one case may print.
    flood_mark: u64,
    requests: Sender<Vec<u8>>,
    replies: Receiver<io::Result<Vec<u8>>>,
    printed: Arc<Mutex<Printed>>,
    /// Hangs up when the output has been read to its end.
    output_ended: Receiver<()>,
    slept: Duration,
    scratch_checked: Instant,
    scratch: TempDir,
}

impl Session {
    /// Starts `program` on `task`, and waits until it is ready. `hash_seed` sets the order of its
    /// hashed collections.
    pub fn start(
        program: &Path,
        task: &str,
        allowance: Allowance,
        volume: Volume,
        hash_seed: u8,
    ) -> Result<Session> {
        let mut session = Session::spawn(program, task, allowance, volume, hash_seed)
            .map_err(Error::cannot("start the runner"))?;
        // No student code has run yet, so a failure here is ours.
        match session.replies.recv_timeout(Duration::from_secs(120)) {
            Ok(Ok(_)) => Ok(session),
            _ => Err(Error::Grader(format!(
                "the runner did not start. {}",
                session.finish().kept().trim()
            ))),
        }
    }

    /// Sends `listener` whatever is printed from now on.
    pub fn echo_to(&self, listener: Sender<Vec<u8>>) {
        self.printed().listener = Some(listener);
    }

    /// Queues a case.
    pub fn send(&self, input: &[u8]) {
        self.send_frames(frame(input));
    }

    /// Queues any number of cases, each in its [`frame`], as one write.
    pub fn send_frames(&self, frames: Vec<u8>) {
        // If the runner has gone, `receive` says why.
        let _ = self.requests.send(frames);
    }

    /// The answer to the oldest unanswered case. A fault that is not survivable ends the session.
    pub fn receive(&mut self) -> Result<std::result::Result<Vec<u8>, Fault>> {
        let printed_before = self.printed().bytes;
        let mut printed_lately = printed_before;
        loop {
            let reply = self.replies.recv_timeout(TICK);
            if let Some(fault) = self.excess() {
                return Ok(Err(fault));
            }
            match reply {
                Ok(Ok(bytes)) => return Ok(answer_in(bytes)),
                Ok(Err(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    return Ok(Err(Fault::Unreadable));
                }
                Err(RecvTimeoutError::Timeout) => {}
                // The pipe has closed, so the process is about to end.
                _ => thread::sleep(TICK / 10),
            }
            if let Some(status) = self
                .child
                .0
                .try_wait()
                .map_err(Error::cannot("watch the runner"))?
            {
                return match self.replies.recv_timeout(LAST_WORDS) {
                    Ok(Ok(bytes)) => Ok(answer_in(bytes)),
                    _ => self.cause_of_death(status).map(Err),
                };
            }

            let printed = self.printed().bytes;
            if printed - printed_before > self.flood_mark {
                return Ok(Err(Fault::Flood));
            }
            // Waiting for us to empty a full pipe is not sleeping.
            if printed - printed_lately < 4096 && self.has_overslept() {
                return Ok(Err(Fault::Asleep));
            }
            printed_lately = printed;
            self.meter
                .check_progress(self.allowance.cpu_time)
                .map_err(Error::cannot("run the task"))?;
        }
    }

    /// Ends the process, and gives what it printed.
    pub fn finish(&mut self) -> Printed {
        let _ = self.child.0.kill();
        let _ = self.output_ended.recv_timeout(LAST_WORDS);
        self.printed().clone()
    }

    fn spawn(
        program: &Path,
        task: &str,
        allowance: Allowance,
        volume: Volume,
        hash_seed: u8,
    ) -> io::Result<Session> {
        let scratch = tempfile::Builder::new().prefix("signpost-").tempdir()?;
        let (loudness, flood_mark) = match volume {
            Volume::Loud => ("loud", 2 << 20),
            Volume::Quiet => ("quiet", 256 << 20),
        };
        let (memory_bytes, hash_seed) = (allowance.memory_bytes.to_string(), hash_seed.to_string());
        let arguments = [task, &memory_bytes, loudness, &hash_seed].map(OsString::from);
        let policy = SandboxPolicy {
            role: Role::Runner,
            scratch: scratch.path(),
            readable: &[],
            rlimits: allowance.rlimits(),
        };
        let (its_input, requests) = io::pipe()?;
        let (replies, its_output) = io::pipe()?;
        let (output, its_errors) = io::pipe()?;
        let streams = [its_input.into(), its_output.into(), its_errors.into()];
        let child = process::start(program, &arguments, policy, streams)?;

        let (requests, replies) = (write_requests(requests)?, read_replies(replies)?);
        let printed = Arc::default();
        let output_ended = read_output(output, Arc::clone(&printed))?;
        let meter = Meter::new(child.0.id());
        Ok(Session {
            child,
            meter,
            allowance,
            flood_mark,
            requests,
            replies,
            printed,
            output_ended,
            slept: Duration::ZERO,
            scratch_checked: Instant::now(),
            scratch,
        })
    }

    fn printed(&self) -> MutexGuard<'_, Printed> {
        self.printed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The limit that the runner has passed, if any.
    fn excess(&mut self) -> Option<Fault> {
        if self.scratch_checked.elapsed() >= TICK {
            self.scratch_checked = Instant::now();
            if is_overfull(self.scratch.path()) {
                return Some(Fault::Flood);
            }
        }
        self.allowance.passed_by(self.meter.usage())
    }

    /// Counts one tick, and not the time on the clock, which a busy machine stretches.
    fn has_overslept(&mut self) -> bool {
        if self.meter.is_asleep() {
            self.slept += TICK;
        }
        self.slept > self.allowance.cpu_time.min(LONGEST_SLEEP)
    }

    fn cause_of_death(&mut self, status: ExitStatus) -> Result<Fault> {
        let last_words = self.finish().kept();
        if last_words.contains("has overflowed its stack") {
            return Ok(Fault::StackOverflow);
        }
        let exceeded = confine::exceeded_rlimit(status);
        let was_refused = exceeded.is_some() || last_words.contains("memory allocation of");
        if was_refused && !confine::grants(self.allowance.rlimits()) {
            return Err(Error::Grader(format!(
                "the runner met a limit that this machine sets ({status}). See `ulimit -a`"
            )));
        }
        match exceeded {
            Some(ExceededRlimit::CpuTime) => return Ok(Fault::OutOfTime(self.allowance.cpu_time)),
            Some(ExceededRlimit::FileSize) => return Ok(Fault::Flood),
            None => {}
        }
        match status.code() {
            Some(OUT_OF_MEMORY) => Ok(self.allowance.out_of_memory()),
            Some(ENDLESS_LIST) => Ok(Fault::EndlessList),
            // Windows gives a crash, such as an abort, a code whose first hex digit is C.
            Some(code) if cfg!(windows) && code.cast_unsigned() >> 28 == 0xC => {
                Ok(Fault::Crashed(status.to_string()))
            }
            Some(code) => Ok(Fault::Exited(code)),
            None if was_killed(status) => Err(Error::Grader(format!(
                "the runner was stopped from outside ({status}). Is the machine short of memory?"
            ))),
            None => Ok(Fault::Crashed(status.to_string())),
        }
    }
}

fn answer_in(frame: Vec<u8>) -> std::result::Result<Vec<u8>, Fault> {
    match Reply::from_bytes(frame) {
        Some(Reply::Answer(bytes)) => Ok(bytes),
        Some(Reply::Panicked(panic)) => Err(Fault::from_panic(panic)),
        None => Err(Fault::Unreadable),
    }
}

/// Whether a hang-up, an interrupt, a kill or a termination ended the process.
#[cfg(unix)]
fn was_killed(status: ExitStatus) -> bool {
    matches!(
        std::os::unix::process::ExitStatusExt::signal(&status),
        Some(1 | 2 | 9 | 15)
    )
}

#[cfg(not(unix))]
fn was_killed(_: ExitStatus) -> bool {
    false
}

// Each pipe has a thread, so that the judge never blocks on a runner that has stopped listening.

fn write_requests(mut pipe: impl Write + Send + 'static) -> io::Result<Sender<Vec<u8>>> {
    let (sender, frames) = mpsc::channel::<Vec<u8>>();
    thread::Builder::new()
        .spawn(move || frames.iter().try_for_each(|frame| pipe.write_all(&frame)))?;
    Ok(sender)
}

fn read_replies(pipe: impl Read + Send + 'static) -> io::Result<Receiver<io::Result<Vec<u8>>>> {
    let (sender, replies) = mpsc::sync_channel(8);
    let mut pipe = BufReader::new(pipe);
    thread::Builder::new().spawn(move || {
        loop {
            let frame = read_frame(&mut pipe);
            let is_last = frame.is_err();
            if sender.send(frame).is_err() || is_last {
                return;
            }
        }
    })?;
    Ok(replies)
}

fn read_output(
    pipe: impl Read + Send + 'static,
    printed: Arc<Mutex<Printed>>,
) -> io::Result<Receiver<()>> {
    let (alive, ended) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        Printed::drain(pipe, |bytes| {
            printed
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(bytes)
        });
        drop(alive);
    })?;
    Ok(ended)
}
