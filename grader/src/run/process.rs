//! How every process that touches student code is started: `rustc`, and the runner.

use super::confine::{self, Ceilings, Cell, Role};
use super::usage::Meter;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, io, thread};

/// A command for a program with student code in it, under `ceilings`.
///
/// Where the system can confine it, it has its pipes and the files in `scratch`, and nothing else.
/// It is killed when the thread that started it ends.
pub(super) fn command_within(program: &Path, scratch: &Path, ceilings: Ceilings) -> Command {
    let role = Role::Runner;
    command_in(
        program,
        Cell {
            role,
            scratch,
            readable: &[],
            ceilings,
        },
    )
}

/// A command that is confined to `cell` and learns nothing from our environment, where `env!` could
/// read a secret or a variable could change a mark.
pub(crate) fn command_in(program: &Path, cell: Cell<'_>) -> Command {
    let mut command = Command::new(program);
    // Windows cannot find its linker, or even start a program, without much of its environment.
    if !cfg!(windows) {
        command.env_clear();
    }
    if cell.role == Role::Linker {
        let names = ["PATH", "SDKROOT", "DEVELOPER_DIR"].into_iter();
        command.envs(names.filter_map(|name| Some((name, env::var_os(name)?))));
    }
    command
        .env_remove("RUSTC_BOOTSTRAP")
        .env("TMPDIR", cell.scratch)
        .current_dir(cell.scratch);
    command.stdin(Stdio::null()).stdout(Stdio::null());
    confine::apply(&mut command, cell);
    command
}

/// A child that does not outlive this value.
pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Once it has been waited for, its id may be another's.
        if let Ok(None) = self.0.try_wait() {
            confine::kill_group(self.0.id());
        }
        // Both fail only if the child has already gone.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// How a process came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
}

/// Runs `command` to its end, or until it has had `cpu_time` or holds more than `memory` bytes.
pub(crate) fn run_within(
    command: &mut Command,
    cpu_time: Duration,
    memory: u64,
) -> io::Result<Ending> {
    let mut child = Running(command.spawn()?);
    let mut meter = Meter::new(child.0.id());
    loop {
        if let Some(status) = child.0.try_wait()? {
            return Ok(Ending::Exited(status));
        }
        let usage = meter.usage();
        if usage.cpu_time > cpu_time {
            return Ok(Ending::OutOfTime);
        }
        if usage.resident_bytes > memory {
            return Ok(Ending::OutOfMemory);
        }
        meter.check_progress(cpu_time)?;
        thread::sleep(Duration::from_millis(2));
    }
}
