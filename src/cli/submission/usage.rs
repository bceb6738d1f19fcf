//! What the processes of one group use, all together.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub threads: u64,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes, to files and to pipes.
    pub written: u64,
    pub processor_time: Duration,
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs;

    use nix::unistd::{Pid, getpgid};

    use super::{Duration, Usage};
    use crate::cli::submission::limits::MOST_THREADS;
    use crate::cli::submission::processes::process_ids;

    pub const TIME_BETWEEN_MEASURES: Duration = Duration::from_millis(20);
    const TICK: Duration = Duration::from_millis(10);

    pub fn measure(group: u32) -> Usage {
        let pid = |id: u32| Pid::from_raw(id.cast_signed());
        let mut usage = Usage::default();
        for id in process_ids().filter(|&id| getpgid(Some(pid(id))) == Ok(pid(group))) {
            let read = |file| fs::read_to_string(format!("/proc/{id}/{file}")).unwrap_or_default();
            let status = read("status");
            usage.threads += field(&status, "Threads:");
            usage.memory += 1024 * field(&status, "VmRSS:");
            usage.written += field(&read("io"), "wchar:");
            // Its own time and that of its ended children, each in user and in kernel mode.
            let stat = read("stat");
            let times = stat.rsplit(')').next().unwrap_or("").split_whitespace().skip(11).take(4);
            usage.processor_time +=
                times.flat_map(str::parse::<u32>).map(|it| TICK * it).sum::<Duration>();
            // They may be multiplying faster than they can be read.
            if usage.threads > MOST_THREADS {
                break;
            }
        }
        usage
    }

    fn field(text: &str, name: &str) -> u64 {
        let rest = text.lines().find_map(|line| line.strip_prefix(name));
        rest.and_then(|it| it.split_whitespace().next()?.parse().ok()).unwrap_or(0)
    }
}

/// Without `/proc`, only processes and their memory are counted.
#[cfg(not(target_os = "linux"))]
mod system {
    use std::process::Command;

    use super::{Duration, Usage};

    pub const TIME_BETWEEN_MEASURES: Duration = Duration::from_millis(200);

    pub fn measure(group: u32) -> Usage {
        let listing = Command::new("/bin/ps").args(["-A", "-o", "pgid=", "-o", "rss="]).output();
        let listing = listing.map(|output| output.stdout).unwrap_or_default();
        let mut usage = Usage::default();
        for line in String::from_utf8_lossy(&listing).lines() {
            let mut numbers = line.split_whitespace().flat_map(str::parse::<u64>);
            if numbers.next() == Some(group.into()) {
                usage.threads += 1;
                usage.memory += 1024 * numbers.next().unwrap_or(0);
            }
        }
        usage
    }
}

pub(super) use system::{TIME_BETWEEN_MEASURES, measure};
