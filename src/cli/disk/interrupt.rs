//! Removes unfinished files when the program is told to stop, and then lets it stop.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{fs, io};

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The files that an interrupt would remove. An interrupt waits while this lock is held.
pub(super) fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Handles Ctrl+C for the rest of the process. The game must not call this: Bevy handles it there.
pub(super) fn watch() {
    static WATCHING: Once = Once::new();
    // A file is still worth writing if the signal handling cannot be set up.
    WATCHING.call_once(|| drop(begin_watching()));
}

/// The caller keeps the lock until the process ends, so that no file is begun or finished.
fn remove_unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    let files = unfinished();
    files.iter().for_each(|file| drop(fs::remove_file(file)));
    files
}

/// Blocks the signals in this thread and those that it starts. One new thread waits for them.
#[cfg(unix)]
fn begin_watching() -> io::Result<()> {
    use nix::sys::signal::{SigSet, Signal, raise};

    // Linux delivers a blocked signal even if it is set to be ignored, as under `nohup`.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|bits| u64::from_str_radix(bits.trim(), 16).ok()).unwrap_or(0);
    let signals: SigSet = [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP]
        .into_iter()
        .filter(|&signal| ignored & (1 << (signal as u32 - 1)) == 0)
        .collect();

    signals.thread_block()?;
    let watcher = std::thread::Builder::new().spawn(move || {
        let signal = signals.wait()?;
        let _lock = remove_unfinished();
        // Ending by the signal itself tells a shell to stop its script too.
        signals.thread_unblock()?;
        raise(signal)
    });
    watcher.map(drop).or_else(|_| Ok(signals.thread_unblock()?))
}

#[cfg(windows)]
fn begin_watching() -> io::Result<()> {
    const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();
    let stop = || {
        let _lock = remove_unfinished();
        std::process::exit(STATUS_CONTROL_C_EXIT)
    };
    ctrlc::set_handler(stop).map_err(io::Error::other)
}
