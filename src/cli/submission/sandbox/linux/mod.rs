//! The launcher on Linux: Landlock for files, seccomp for all else, and resource limits.

mod allowed_calls;
mod system_calls;

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::os::fd::RawFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use clap::Parser;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetStatus, Scope, path_beneath_rules,
};
use nix::sys::prctl;
use nix::sys::resource::{Resource, getrlimit, rlim_t, setrlimit};
use nix::sys::signal::Signal;
use system_calls::Gaps;

use super::Readable;
use crate::cli::submission::limits::{MOST_THREADS, MOST_WRITTEN, USUAL_MEMORY};

/// It is no command of clap's, since completion scripts offer even the hidden ones.
const HIDDEN_COMMAND: &str = "confine-submission";

/// The newest whose rights are used. An older kernel enforces those that it has.
const LANDLOCK: ABI = ABI::V6;

/// As in a shell.
const CANNOT_RUN: u8 = 126;

/// It confines to its working folder.
#[derive(Parser)]
struct Launch {
    #[arg(long)]
    read: Vec<PathBuf>,
    #[arg(long)]
    list: Vec<PathBuf>,
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub(super) fn launcher(readable: &Readable, _working_folder: &Path) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(HIDDEN_COMMAND);
    for (flag, paths) in [("--read", &readable.paths), ("--list", &readable.listed)] {
        command.args(paths.iter().flat_map(|path| [Path::new(flag), path]));
    }
    command.arg("--");
    Ok(command)
}

/// If this process is a launcher, it becomes the submission, and returns only if that fails.
pub(crate) fn launch_if_asked() -> Option<ExitCode> {
    env::args_os().nth(1).filter(|first| first == HIDDEN_COMMAND)?;
    let launch = Launch::parse_from(env::args_os().skip(1));
    let (program, arguments) = launch.command.split_first()?;
    let cause = match launch.confine() {
        Ok(()) => {
            let error = Command::new(program).args(arguments).exec();
            format!("cannot start {}: {error}", program.display())
        }
        Err(error) => error.to_string(),
    };
    writeln!(io::stderr(), "{cause}").ok();
    Some(ExitCode::from(CANNOT_RUN))
}

impl Launch {
    fn confine(&self) -> Result<(), Box<dyn Error>> {
        prctl::set_pdeathsig(Signal::SIGKILL)?;
        close_inherited_files()?;
        limit_resources()?;
        let gaps = self.restrict_files()?;
        system_calls::restrict(gaps).map_err(|error| format!("seccomp: {error}").into())
    }

    fn restrict_files(&self) -> Result<Gaps, Box<dyn Error>> {
        let (all, read) = (AccessFs::from_all(LANDLOCK), AccessFs::from_read(LANDLOCK));
        // Root could make a device, and reach a whole disk through it.
        let own = all & !(AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::IoctlDev);
        let status = Ruleset::default()
            .handle_access(all)?
            .scope(Scope::from_all(LANDLOCK))?
            .create()?
            .add_rules(path_beneath_rules(["."], own))?
            .add_rules(path_beneath_rules(["/dev/null"], read | AccessFs::WriteFile))?
            .add_rules(path_beneath_rules(&self.read, read))?
            .add_rules(path_beneath_rules(&self.list, AccessFs::ReadDir))?
            .restrict_self()?;
        if status.ruleset == RulesetStatus::NotEnforced {
            return Err(
                "the kernel has no Landlock, which came with Linux 5.13, or it is off".into()
            );
        }
        let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        Ok(Gaps {
            truncation: strict().handle_access(AccessFs::Truncate).is_err(),
            signals: strict().scope(Scope::Signal).is_err(),
        })
    }
}

/// Landlock does not apply to a file that the marker's shell had already opened.
fn close_inherited_files() -> Result<(), String> {
    let entries = fs::read_dir("/proc/self/fd").map_err(|error| format!("/proc: {error}"))?;
    let numbers: Vec<RawFd> =
        entries.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    // One was the listing's own, and is closed already.
    numbers.into_iter().filter(|&number| number > 2).for_each(|it| _ = nix::unistd::close(it));
    Ok(())
}

/// The real caps are the marker's, which measures each run. These only hold between its looks. They
/// are loose, since the kernel counts memory that is reserved and never used, as a share of the
/// machine's is by Java, and counts the processes of all runs together.
fn limit_resources() -> Result<(), Box<dyn Error>> {
    let number_after = |file: &str, mark: &str| {
        let text = fs::read_to_string(file).ok()?;
        text.split_once(mark)?.1.split_whitespace().next()?.parse::<u64>().ok()
    };
    let memory = number_after("/proc/meminfo", "MemTotal:").ok_or("/proc/meminfo is unreadable")?;
    let threads = number_after("/proc/loadavg", "/").unwrap_or(0);
    let runs = std::thread::available_parallelism()?.get() as u64;
    for (resource, most) in [
        (Resource::RLIMIT_CORE, 0),
        (Resource::RLIMIT_FSIZE, 2 * MOST_WRITTEN),
        (Resource::RLIMIT_DATA, (4 * USUAL_MEMORY).max(1024 * memory / 2)),
        (Resource::RLIMIT_NPROC, threads + 8 * MOST_THREADS * (runs + 1)),
    ] {
        let most = getrlimit(resource)?.1.min(most as rlim_t);
        setrlimit(resource, most, most)?;
    }
    Ok(())
}
