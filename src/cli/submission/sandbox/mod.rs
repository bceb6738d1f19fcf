//! Confines a run to its own folder.
//!
//! On Linux a process can only confine itself. So this program is started again with a hidden
//! first argument, confines itself, and then becomes the submission. On macOS the system's
//! `sandbox-exec` does that.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod linux;
#[cfg(any(target_os = "macos", test))]
mod macos;
mod readable;

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

pub(super) use readable::Readable;

use crate::document::decode;

cfg_select! {
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")) => {
        pub(crate) use linux::launch_if_asked;
        use linux::launcher;
    }
    _ => {
        #[cfg(target_os = "macos")]
        use macos::launcher;

        #[cfg(not(target_os = "macos"))]
        fn launcher(_: &Readable, _: &Path) -> io::Result<Command> {
            Err(io::Error::other("that needs macOS, or Linux on x86-64 or ARM64"))
        }

        pub(crate) fn launch_if_asked() -> Option<std::process::ExitCode> {
            None
        }
    }
}

pub(super) struct Sandbox(Readable);

impl Sandbox {
    /// Tries it once, so that a system that cannot confine is not blamed on the students.
    pub fn new(readable: Readable) -> io::Result<Self> {
        let (sandbox, folder) = (Self(readable), tempfile::tempdir()?);
        let mut trial = sandbox.launcher(&folder.path().canonicalize()?)?;
        let output = trial.args(["/bin/sh", "-c", ":"]).stdin(Stdio::null()).output()?;
        match decode(&output.stderr).trim() {
            _ if output.status.success() => Ok(sandbox),
            "" => Err(io::Error::other(format!("a trial run ended with {}", output.status))),
            said => Err(io::Error::other(said)),
        }
    }

    /// Add a program's full path and its arguments, and it runs them confined to `folder`.
    pub fn launcher(&self, folder: &Path) -> io::Result<Command> {
        let mut command = launcher(&self.0, folder)?;
        command.current_dir(folder);
        Ok(command)
    }
}
