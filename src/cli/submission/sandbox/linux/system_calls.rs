//! Refuses what Landlock leaves open: sockets, the modes and times of files, and other processes.
//!
//! A call that is not on the list seems not to exist, so libraries fall back on older ones. That
//! covers io_uring, ptrace, System V IPC, all that only root may do, and calls yet to be invented.

use std::collections::BTreeMap;

use nix::libc::{self, c_long};
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::allowed_calls::{ALLOWED, ALSO_ALLOWED};

/// What this kernel's Landlock does not guard.
#[derive(Clone, Copy)]
pub(super) struct Gaps {
    /// Before Linux 6.2.
    pub truncation: bool,
    /// Before Linux 6.12.
    pub signals: bool,
}

/// For each call, the cases that count. With none, they all do.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

/// An argument's position, and what its lower 32 bits are compared with.
type Test = (u8, SeccompCmpOp, i64);

/// Not on the list either. They are here so that a student reads "not permitted".
const REFUSED: &[c_long] = &[
    libc::SYS_socket,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    libc::SYS_utimensat,
    // The marker finds, measures and stops a run by its process group.
    libc::SYS_setpgid,
    libc::SYS_setsid,
];

/// Each with the position of its flags.
const OPENING: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

const F_SETOWN_EX: i32 = 15;
const ACCESS_MODE: i32 = libc::O_WRONLY | libc::O_RDWR;

/// Applies to this thread and to all that it starts.
pub(super) fn restrict(gaps: Gaps) -> Result<(), seccompiler::Error> {
    let allowed = ALLOWED.iter().chain(ALSO_ALLOWED).map(|&call| (call, Vec::new())).collect();
    let error = |number: i32| SeccompAction::Errno(number.cast_unsigned());
    apply(allowed, SeccompAction::Allow, error(libc::ENOSYS))?;
    apply(refused(gaps)?, error(libc::EPERM), SeccompAction::Allow)
}

fn apply(calls: Calls, those: SeccompAction, others: SeccompAction) -> seccompiler::Result<()> {
    let filter = SeccompFilter::new(calls, others, those, std::env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

fn refused(gaps: Gaps) -> Result<Calls, BackendError> {
    let mut calls: Calls = REFUSED.iter().map(|&call| (call, Vec::new())).collect();
    for (call, tests) in refused_arguments(gaps) {
        let condition = |(position, test, value): Test| {
            SeccompCondition::new(position, SeccompCmpArgLen::Dword, test, (value as u32).into())
        };
        let conditions = tests.into_iter().map(condition).collect::<Result<_, _>>()?;
        calls.entry(call).or_default().push(SeccompRule::new(conditions)?);
    }
    // Root could raise the limits that it was given. Reading them is harmless.
    for limit in [libc::RLIMIT_CORE, libc::RLIMIT_FSIZE, libc::RLIMIT_DATA, libc::RLIMIT_NPROC] {
        let is_that = SeccompCondition::new(1, SeccompCmpArgLen::Dword, Eq, limit as u64)?;
        let is_set = SeccompCondition::new(2, SeccompCmpArgLen::Qword, Ne, 0)?;
        calls
            .entry(libc::SYS_prlimit64)
            .or_default()
            .push(SeccompRule::new(vec![is_that, is_set])?);
    }
    calls.extend(gaps.truncation.then_some((libc::SYS_truncate, Vec::new())));
    Ok(calls)
}

/// A call is refused if all the tests of any of its entries hold.
fn refused_arguments(gaps: Gaps) -> Vec<(c_long, Vec<Test>)> {
    let none_of = |position, values: &[i64]| values.iter().map(|&it| (position, Ne, it)).collect();
    let masked = |position, mask: i32, value: i32| {
        vec![(position, MaskedEq(mask.cast_unsigned().into()), value.into())]
    };
    let harmless_controls = [
        libc::TCGETS,
        libc::TCGETS2,
        libc::TIOCGWINSZ,
        libc::FIONREAD,
        libc::FIONBIO,
        libc::FIOCLEX,
        libc::FIONCLEX,
    ];
    let mut cases: Vec<(c_long, Vec<Test>)> = vec![
        (libc::SYS_ioctl, none_of(1, &harmless_controls.map(|it| it as i64))),
        (libc::SYS_prlimit64, none_of(0, &[0])),
        (libc::SYS_socketpair, none_of(0, &[libc::AF_UNIX.into()])),
        (libc::SYS_prctl, vec![(0, Eq, libc::PR_SET_PDEATHSIG.into())]),
    ];
    // One of a pair of datagram sockets can send to any other socket. Raw means the same.
    for kind in [libc::SOCK_DGRAM, libc::SOCK_RAW] {
        cases.push((libc::SYS_socketpair, masked(1, 0xf, kind)));
    }
    // A file's owner gets its signals, and a lease makes other runs wait for the file.
    for command in [libc::F_SETOWN, F_SETOWN_EX, libc::F_SETLEASE] {
        cases.push((libc::SYS_fcntl, vec![(1, Eq, command.into())]));
    }
    for flag in [
        libc::CLONE_PARENT,
        libc::CLONE_NEWCGROUP,
        libc::CLONE_NEWIPC,
        libc::CLONE_NEWNET,
        libc::CLONE_NEWNS,
        libc::CLONE_NEWPID,
        libc::CLONE_NEWUSER,
        libc::CLONE_NEWUTS,
    ] {
        cases.push((libc::SYS_clone, masked(0, flag, flag)));
    }
    if gaps.truncation {
        // These two ways to open a file need no right to write, and yet can empty it.
        for &(call, position) in OPENING {
            for mode in [libc::O_RDONLY, ACCESS_MODE] {
                cases.push((
                    call,
                    masked(position, libc::O_TRUNC | ACCESS_MODE, libc::O_TRUNC | mode),
                ));
            }
        }
    }
    if gaps.signals {
        // The submission keeps this process's number, and leads a group of that number.
        let own = i64::from(std::process::id());
        cases.push((libc::SYS_kill, none_of(0, &[own, -own, 0])));
        cases.extend([libc::SYS_tgkill, libc::SYS_tkill].map(|call| (call, none_of(0, &[own]))));
    }
    cases
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::process::Command;

    use super::{Gaps, restrict};

    const DEEDS: &str = "
import os, sys
def is_refused(deed, *arguments):
    try: deed(*arguments)
    except PermissionError: return True
file, other = sys.argv[1], int(sys.argv[2])
print(is_refused(os.truncate, file, 0), is_refused(os.kill, other, 0),
      *(is_refused(os.open, file, os.O_TRUNC | mode) for mode in (os.O_RDONLY, 3)),
      is_refused(os.kill, 0, 0), is_refused(open, file + '.own', 'w'))";

    #[test]
    fn the_gaps_of_an_older_landlock_are_closed() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("marks");
        fs::write(&file, "kept").unwrap();
        let mut other = Command::new("sleep").arg("60").spawn().unwrap();
        let mut python = Command::new("python3");
        python.args(["-c", DEEDS]).arg(&file).arg(other.id().to_string());
        let confined = move || {
            restrict(Gaps { truncation: true, signals: true }).unwrap();
            python.output().unwrap()
        };
        let output = std::thread::scope(|scope| scope.spawn(confined).join());
        other.kill().and_then(|()| other.wait()).unwrap();
        let output = output.unwrap();
        assert_eq!(output.stdout, b"True True True True None None\n", "{output:?}");
        assert_eq!(fs::read(file).unwrap(), b"kept");
    }
}
