//! Signals that come while a file is being written.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::{Folder, PROGRAM, fs};

fn names(folder: &Folder) -> Vec<String> {
    let entries = fs::read_dir(folder.path("")).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// Sends a signal once the new file is begun. `handling` is a flag of `env`.
fn signalled(folder: &Folder, handling: &str, signal: Signal) -> ExitStatus {
    let mut child = Command::new("env")
        .args([handling, PROGRAM])
        .args("generate --generator empty --size 700x700 --seed 1 -o kept.csv".split(' '))
        .current_dir(folder.path(""))
        .spawn()
        .unwrap();
    while !names(folder).iter().any(|name| name.starts_with("mazewright-")) {
        assert_eq!(child.try_wait().unwrap(), None, "it ended before it could be signalled");
        std::thread::sleep(Duration::from_millis(1));
    }
    kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
    child.wait().unwrap()
}

#[test]
fn an_interrupt_leaves_the_old_file_and_no_other() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let folder = Folder::with(&[("kept.csv", "precious")]);
        assert_eq!(signalled(&folder, "--default-signal", signal).signal(), Some(signal as i32));
        assert_eq!(names(&folder), ["kept.csv"]);
        assert_eq!(folder.read("kept.csv"), b"precious");
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let folder = Folder::empty();
    assert!(signalled(&folder, "--ignore-signal=HUP", Signal::SIGHUP).success());
    assert_eq!(names(&folder), ["kept.csv"]);
}
