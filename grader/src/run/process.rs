//! How every process that touches student code is started: `rustc`, and the runner.

use super::usage::Meter;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, io, thread};

/// A command that works in `scratch` and learns nothing from our environment, where `env!` could
/// read a secret or a variable could change a mark.
pub(crate) fn command(program: &Path, scratch: &Path) -> Command {
    let mut command = Command::new(program);
    // Windows cannot find its linker, or even start a program, without much of its environment.
    if !cfg!(windows) {
        let for_the_linker = ["PATH", "SDKROOT", "DEVELOPER_DIR"];
        let kept = for_the_linker
            .into_iter()
            .filter_map(|name| Some((name, env::var_os(name)?)));
        command.env_clear().envs(kept);
    }
    command
        .env_remove("RUSTC_BOOTSTRAP")
        .env("TMPDIR", scratch)
        .current_dir(scratch);
    command.stdin(Stdio::null()).stdout(Stdio::null());
    command
}

/// A child that does not outlive this value.
pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Both fail only if the child has already gone.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Runs `command` to its end. `None` if it had to be stopped, after `limit` of CPU time.
pub(crate) fn run_within(command: &mut Command, limit: Duration) -> io::Result<Option<ExitStatus>> {
    let mut child = Running(command.spawn()?);
    let mut meter = Meter::new(child.0.id());
    loop {
        if let Some(status) = child.0.try_wait()? {
            return Ok(Some(status));
        }
        if meter.cpu_time() > limit {
            return Ok(None);
        }
        meter.check_progress(limit)?;
        thread::sleep(Duration::from_millis(2));
    }
}
