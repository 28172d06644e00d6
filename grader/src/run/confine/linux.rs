//! Putting a child into its cell, on Linux.

pub(super) use super::files::readable;
use super::{Ceiling, Ceilings, Cell, Confinement, Role, calls, files, user};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, getpid, getppid, getrlimit, kill_process_group,
    set_parent_process_death_signal, setrlimit,
};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::thread;

/// Descriptors that student code may hold open.
const MOST_OPEN_FILES: u64 = 64;

/// Tries both walls on a thread that then ends, since neither can be taken down again.
pub(super) fn probe() -> Result<(), String> {
    let attempt = || {
        let landlock = files::ruleset([], None).and_then(|ruleset| files::enter(&ruleset));
        landlock.map_err(|_| "it takes Linux 5.19 or later, with Landlock turned on")?;
        let seccomp = calls::Filter::of(Role::Compiler).and_then(|mut filter| filter.enter());
        seccomp.map_err(|cause| format!("the kernel refuses seccomp filters ({cause})"))
    };
    let outcome = thread::spawn(attempt).join();
    outcome.unwrap_or_else(|_| Err("trying it out failed".into()))
}

/// Makes `command` start in `cell`. If a guard cannot be put in place, it does not start at all.
///
/// The child is killed when the thread that started it ends.
pub(crate) fn apply(command: &mut Command, cell: Cell<'_>) {
    if cell.role != Role::Runner {
        // So that a linker can be killed along with the compiler that started it.
        command.process_group(0);
    }
    user::switch(command, cell);
    tether(command);
    limit(command, cell);
    if Confinement::obstacle().is_none() {
        close_inherited_files(command);
        wall_in_files(command, cell);
        filter_calls(command, cell.role);
    } else if user::needs_filter(cell.role) {
        filter_calls(command, cell.role);
    }
}

pub(crate) fn kill_group(leader: u32) {
    if let Some(leader) = Pid::from_raw(leader.cast_signed()) {
        // This fails only if they have all gone.
        let _ = kill_process_group(leader, Signal::KILL);
    }
}

/// The ceiling at which the kernel ended a process.
pub(crate) fn ceiling_reached(status: ExitStatus) -> Option<Ceiling> {
    match status.signal()? {
        libc::SIGXCPU => Some(Ceiling::CpuTime),
        libc::SIGXFSZ => Some(Ceiling::FileSize),
        _ => None,
    }
}

/// Whether a child really gets `ceilings`. If the judge itself runs under lower ones, reaching one
/// is the machine's fault and not the student's.
pub(crate) fn grants(ceilings: Ceilings) -> bool {
    wanted_limits(ceilings).all(|(resource, wanted)| {
        getrlimit(resource)
            .maximum
            .is_none_or(|most| most >= wanted)
    })
}

fn wanted_limits(ceilings: Ceilings) -> impl Iterator<Item = (Resource, u64)> {
    let limits = [
        (Resource::Cpu, ceilings.cpu_time.map(|time| time.as_secs())),
        (Resource::As, ceilings.address_space),
        (Resource::Fsize, ceilings.file_size),
        (Resource::Core, Some(0)),
    ];
    limits
        .into_iter()
        .filter_map(|(resource, wanted)| Some((resource, wanted?)))
}

pub(super) fn tether(command: &mut Command) {
    let judge = getpid();
    let step = move || {
        set_parent_process_death_signal(Some(Signal::KILL))?;
        // The judge may have died before that took effect.
        if getppid() != Some(judge) {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        Ok(())
    };
    // SAFETY: `step` makes system calls, and neither allocates nor takes a lock.
    unsafe { command.pre_exec(step) };
}

pub(super) fn limit(command: &mut Command, cell: Cell<'_>) {
    let open_files = (cell.role == Role::Runner).then_some((Resource::Nofile, MOST_OPEN_FILES));
    let within_our_own = |(resource, wanted): (Resource, u64)| {
        let most = getrlimit(resource).maximum.unwrap_or(u64::MAX);
        // The soft limit on CPU time sends a signal that names it. The hard one just kills.
        let hard = most.min(wanted + u64::from(resource == Resource::Cpu));
        (
            resource,
            Rlimit {
                current: Some(wanted.min(hard)),
                maximum: Some(hard),
            },
        )
    };
    let limits: Vec<_> = wanted_limits(cell.ceilings)
        .chain(open_files)
        .map(within_our_own)
        .collect();
    let step = move || {
        for &(resource, limit) in &limits {
            setrlimit(resource, limit)?;
        }
        Ok(())
    };
    // SAFETY: as in `tether`.
    unsafe { command.pre_exec(step) };
}

/// Landlock has no say over a file that is open already, as one from the judge's shell may be.
pub(super) fn close_inherited_files(command: &mut Command) {
    let step = || {
        // SAFETY: this takes no pointer, and closes nothing before `exec`.
        let result = unsafe {
            libc::syscall(
                libc::SYS_close_range,
                3,
                u32::MAX,
                libc::CLOSE_RANGE_CLOEXEC,
            )
        };
        if result == 0 {
            Ok(())
        } else {
            Err(io::Error::last_os_error())
        }
    };
    // SAFETY: as in `tether`.
    unsafe { command.pre_exec(step) };
}

pub(super) fn wall_in_files(command: &mut Command, cell: Cell<'_>) {
    let own = cell
        .readable
        .iter()
        .cloned()
        .chain([command.get_program().into()]);
    let ruleset = files::ruleset(own.chain(readable(cell.role)), Some(cell.scratch));
    let step = move || files::enter(ruleset.as_ref().map_err(copy_of)?);
    // SAFETY: as in `tether`.
    unsafe { command.pre_exec(step) };
}

pub(super) fn filter_calls(command: &mut Command, role: Role) {
    let mut filter = calls::Filter::of(role);
    let step = move || filter.as_mut().map_err(|error| copy_of(error))?.enter();
    // SAFETY: as in `tether`.
    unsafe { command.pre_exec(step) };
}

/// Only an error's number finds its way back from the child.
pub(super) fn copy_of(error: &io::Error) -> io::Error {
    io::Error::from_raw_os_error(error.raw_os_error().unwrap_or(libc::EPERM))
}
