//! How much time a child has really had, so that a busy machine changes no mark.

use std::io;
use std::time::{Duration, Instant};

/// The system's own count is this coarse, so there is no point in reading it more often.
pub(super) const TICK: Duration = Duration::from_millis(10);

pub(super) struct Meter {
    pid: u32,
    started: Instant,
    last_read: Instant,
    cpu_time: Duration,
}

impl Meter {
    pub(super) fn new(pid: u32) -> Meter {
        let now = Instant::now();
        Meter {
            pid,
            started: now,
            last_read: now,
            cpu_time: Duration::ZERO,
        }
    }

    /// The CPU time so far. Where the system does not tell, a third of the time on the clock.
    pub(super) fn cpu_time(&mut self) -> Duration {
        if self.last_read.elapsed() >= TICK {
            self.last_read = Instant::now();
            self.cpu_time = if linux::is_available() {
                linux::cpu_time(self.pid).unwrap_or(self.cpu_time)
            } else {
                self.started.elapsed() / 3
            };
        }
        self.cpu_time
    }

    /// Whether every thread is waiting for something other than a turn on the processor.
    pub(super) fn is_asleep(&self) -> bool {
        linux::is_available() && linux::is_asleep(self.pid).unwrap_or(false)
    }

    /// Fails if the child is getting nowhere near its `limit` of CPU time. That is no verdict on its
    /// code, but it cannot be waited for for ever.
    pub(super) fn check_progress(&self, limit: Duration) -> io::Result<()> {
        if self.started.elapsed() > Duration::from_secs(120) + limit * 50 {
            return Err(io::Error::other(
                "the machine gave it almost no time. Grade again when it is less busy",
            ));
        }
        Ok(())
    }
}

mod linux {
    use super::{Duration, TICK};
    use std::fs;
    use std::path::Path;
    use std::sync::LazyLock;

    pub(super) fn is_available() -> bool {
        static AVAILABLE: LazyLock<bool> =
            LazyLock::new(|| cfg!(target_os = "linux") && Path::new("/proc/self/stat").exists());
        *AVAILABLE
    }

    pub(super) fn cpu_time(pid: u32) -> Option<Duration> {
        let fields = stat(Path::new(&format!("/proc/{pid}")))?;
        let user_and_system = fields.split(' ').skip(11).take(2);
        let ticks: Option<u32> = user_and_system.map(|ticks| ticks.parse::<u32>().ok()).sum();
        Some(TICK * ticks?)
    }

    pub(super) fn is_asleep(pid: u32) -> Option<bool> {
        let mut threads = fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten();
        Some(
            threads
                .all(|thread| stat(&thread.path()).is_some_and(|fields| fields.starts_with('S'))),
        )
    }

    /// The fields of `stat` that follow the program's name, starting with its state.
    fn stat(folder: &Path) -> Option<String> {
        let line = fs::read(folder.join("stat")).ok()?;
        Some(
            String::from_utf8_lossy(&line)
                .rsplit_once(") ")?
                .1
                .to_owned(),
        )
    }
}
