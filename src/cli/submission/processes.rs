//! A program together with all that it starts, so that none of it is left running.
//!
//! On Unix they share a process group, which a confined run cannot leave. On Linux, others that
//! leave it are still found by a variable in their environment. On Windows, `taskkill` ends the
//! tree of a program that still runs.

use std::cell::Cell;
use std::collections::HashSet;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{LazyLock, RwLock};
use std::time::Duration;
use std::{fs, io, thread};

const VARIABLE: &str = "MAZEWRIGHT_RUN";

/// Those from before the first run, whose environments need not be read.
static OLDER: LazyLock<HashSet<u32>> = LazyLock::new(|| process_ids().collect());

static SPAWNING: RwLock<()> = RwLock::new(());

/// For writing a program. A new process holds our open files for a moment, and a file that anyone
/// holds open for writing cannot be run.
pub(super) fn between_spawns<T>(write: impl FnOnce() -> T) -> T {
    let _no_spawns = SPAWNING.read();
    write()
}

/// Dropping it kills them.
pub(super) struct ProcessGroup {
    leader: u32,
    /// The variable and its value, as an environment holds them.
    mark: String,
    has_ended: Cell<bool>,
}

impl ProcessGroup {
    pub fn spawn(mut command: Command, is_confined: bool) -> io::Result<(Self, Child)> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        LazyLock::force(&OLDER);
        let value = format!("{}-{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.envs((!is_confined).then_some((VARIABLE, &value)));
        let _no_writes = SPAWNING.write();
        let child = command.spawn()?;
        let mark = format!("{VARIABLE}={value}");
        Ok((Self { leader: child.id(), mark, has_ended: Cell::new(false) }, child))
    }

    /// Ask only once the program itself has ended.
    pub fn has_ended(&self) -> bool {
        self.has_ended.set(self.marked().is_empty() && !self.has_group());
        self.has_ended.get()
    }

    fn marked(&self) -> Vec<u32> {
        let is_marked = |id: &u32| {
            environment_of(*id).split(|&byte| byte == 0).any(|entry| entry == self.mark.as_bytes())
        };
        process_ids().filter(|id| !OLDER.contains(id)).filter(is_marked).collect()
    }
}

/// While a process starts another program, its environment reads as empty or cut short. So it is
/// read until it is the same twice.
fn environment_of(id: u32) -> Vec<u8> {
    let read = || fs::read(format!("/proc/{id}/environ"));
    let runs_a_program = || fs::read_link(format!("/proc/{id}/exe")).is_ok();
    for _ in 0..50 {
        match (read(), read()) {
            (Ok(one), Ok(other)) if one == other && one.ends_with(&[0]) => return one,
            (Ok(_), _) if runs_a_program() => thread::sleep(Duration::from_millis(1)),
            _ => break,
        }
    }
    read().unwrap_or_default()
}

pub(super) fn process_ids() -> impl Iterator<Item = u32> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

#[cfg(unix)]
mod system {
    use nix::sys::signal::Signal::SIGKILL;
    use nix::sys::signal::{kill, killpg};
    use nix::unistd::Pid;

    use super::{ProcessGroup, fs, process_ids};

    fn pid(id: u32) -> Pid {
        Pid::from_raw(id.cast_signed())
    }

    impl ProcessGroup {
        pub(super) fn has_group(&self) -> bool {
            // In a container nothing may collect the dead, and they stay in their group.
            let is_living_member = |id: u32| {
                let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
                let fields: Vec<&str> =
                    stat.rsplit(')').next().unwrap_or("").split_whitespace().collect();
                // A process whose first thread has ended looks dead while its others go on.
                let has_threads = fields.get(17).is_some_and(|&threads| threads != "1");
                matches!(fields[..], [state, _, group, ..] if (state != "Z" || has_threads) && group.parse() == Ok(self.leader))
            };
            killpg(pid(self.leader), None).is_ok()
                && (cfg!(not(target_os = "linux")) || process_ids().any(is_living_member))
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            // More than once, since one may start another just before it is killed, and dying
            // takes a moment.
            for pause in (0..50).take_while(|_| !self.has_ended.get()) {
                killpg(pid(self.leader), SIGKILL).ok();
                self.marked().into_iter().for_each(|id| _ = kill(pid(id), SIGKILL));
                std::thread::sleep(std::time::Duration::from_millis(pause));
                self.has_ended();
            }
        }
    }
}

#[cfg(windows)]
mod system {
    use super::{Command, ProcessGroup};

    impl ProcessGroup {
        pub(super) fn has_group(&self) -> bool {
            false
        }
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            if !self.has_ended.get() {
                let leader = self.leader.to_string();
                Command::new("taskkill").args(["/T", "/F", "/PID", &leader]).output().ok();
            }
        }
    }
}
