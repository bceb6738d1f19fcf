//! Runs the submissions of a class, each time on a private copy, and confined unless told otherwise.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, io};

use super::caps::Caps;
use super::installation::Installation;
use super::private_copy::PrivateCopy;
use super::run::run_within;
use super::sandbox::{Readable, Sandbox};
use super::{CommandLine, RunError};
use crate::teach::homework::Answer;

/// What a script that is run by itself may name in its first line, besides the system's programs.
const INTERPRETERS: [&str; 3] = ["python3", "python", "node"];

pub(crate) struct Runner {
    command: CommandLine,
    /// `None` if it is the submission.
    program: Option<PathBuf>,
    /// The files of the programs that the command names.
    installed: Vec<PathBuf>,
    confinement: Option<Confinement>,
}

struct Confinement {
    sandbox: Sandbox,
    /// Real paths.
    allowed: Vec<PathBuf>,
}

impl Runner {
    /// It runs with the marker's rights until it is [confined](Self::confine).
    pub fn new(command: &CommandLine) -> io::Result<Self> {
        let main = (!command.runs_file_itself()).then(|| Installation::of(command.program()));
        let (program, mut installed) = match main.transpose()? {
            Some(Installation { program, paths }) => (Some(program), paths),
            None => (None, Vec::new()),
        };
        let interpreters =
            if command.runs_file_itself() { INTERPRETERS.to_vec() } else { Vec::new() };
        let others =
            command.inner_words().into_iter().chain(interpreters).flat_map(Installation::of);
        installed.extend(others.flat_map(|installation| installation.paths));
        let (command, files) = command.with_full_paths();
        installed.extend(files);
        Ok(Self { command, program, installed, confinement: None })
    }

    /// No run can read the `class`, or what is `private` unless it is `allowed`. It fails if the
    /// system cannot enforce that.
    pub fn confine(
        &mut self,
        class: &[PathBuf],
        private: &[PathBuf],
        allowed: &[PathBuf],
    ) -> io::Result<()> {
        let own = [env::current_dir().ok(), env::home_dir(), Some(env::temp_dir())];
        let beside_class = class.iter().filter_map(|file| file.parent()).map(PathBuf::from);
        let private: Vec<PathBuf> =
            own.into_iter().flatten().chain(beside_class).chain(private.to_vec()).collect();
        let sandbox = Sandbox::new(Readable::new(&self.installed, &private, allowed, class))?;
        let allowed = allowed.iter().flat_map(|path| path.canonicalize()).collect();
        self.confinement = Some(Confinement { sandbox, allowed });
        Ok(())
    }

    /// The files and folders that the command itself needs.
    pub fn installed(&self) -> &[PathBuf] {
        &self.installed
    }

    pub fn run(
        &self,
        submission: &Path,
        problem: Vec<u8>,
        timeout: Duration,
        stop: &AtomicBool,
    ) -> Result<Answer, RunError> {
        if self.confinement.as_ref().is_some_and(|it| !it.may_follow(submission)) {
            return Err(RunError::IsLink);
        }
        let copy = PrivateCopy::of(submission).map_err(RunError::NotCopied)?;
        let mut words = self.command.words_for(&copy.path);
        if let Some(program) = &self.program {
            words[0] = program.into();
        }
        let (command, caps) = match &self.confinement {
            Some(Confinement { sandbox, .. }) => {
                self.command.built_programs().try_for_each(|name| copy.prepare_program(name))?;
                let mut command = sandbox.launcher(&copy.folder)?;
                command.args(words).env_clear().envs(environment(&copy.folder));
                (command, Caps::on_everything(timeout, &problem))
            }
            None => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]).current_dir(&copy.folder);
                (command, Caps::on_time(timeout))
            }
        };
        run_within(command, problem, caps, stop).map_err(|error| match error {
            RunError::Crashed(status, said) => {
                RunError::Crashed(status, copy.without_folder(&said))
            }
            RunError::NoAnswer(cause) => RunError::NoAnswer(copy.without_folder(&cause)),
            other => other,
        })
    }
}

impl Confinement {
    /// A student can hand in a link, and copying it would read its target with the marker's rights.
    fn may_follow(&self, submission: &Path) -> bool {
        // Without a last slash, which would follow the link.
        let submission = submission.components().as_path();
        let is_allowed = |target: PathBuf| self.allowed.iter().any(|it| target.starts_with(it));
        !submission.is_symlink() || submission.canonicalize().is_ok_and(is_allowed)
    }
}

fn environment(folder: &Path) -> Vec<(OsString, OsString)> {
    let is_kept =
        |name: &str| ["PATH", "LANG", "LANGUAGE"].contains(&name) || name.starts_with("LC_");
    let kept = env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_kept));
    // Compilers fail if they cannot write to the temporary folder. A later LANG replaces this one.
    let own = [("TMPDIR".into(), folder.into()), ("LANG".into(), "C.UTF-8".into())];
    own.into_iter().chain(kept).collect()
}
