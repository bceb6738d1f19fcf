//! Runs a command on a private copy of a submission, confined unless told otherwise.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, io};

use super::CommandLine;
use super::caps::Caps;
use super::installation::Installation;
use super::private_copy::PrivateCopy;
use super::run::run_within;
use super::sandbox::{Readable, Sandbox};
use crate::document::decode;
use crate::grading::{RunError, Transcript};

/// What a script that is run by itself may name in its first line, besides the system's programs.
const INTERPRETERS: [&str; 3] = ["python3", "python", "node"];

pub(crate) struct Runner {
    command: CommandLine,
    /// `None` if it is the submission.
    program: Option<PathBuf>,
    /// The files of the programs that the command names.
    installed: Vec<PathBuf>,
    sandbox: Option<Sandbox>,
}

/// No confined run can read the `class`, or what is `private` unless it is `allowed`. The user's
/// home and working folder are always private.
#[derive(Default)]
pub(crate) struct Secrets {
    pub class: Vec<PathBuf>,
    pub private: Vec<PathBuf>,
    pub allowed: Vec<PathBuf>,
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
        Ok(Self { command, program, installed, sandbox: None })
    }

    /// For a command of our own, whose words name no other program or file.
    pub(super) fn of(Installation { program, paths }: Installation, words: &[&str]) -> Self {
        let command = CommandLine::of(&program.to_string_lossy(), words);
        Self { command, program: Some(program), installed: paths, sandbox: None }
    }

    /// It fails if the system cannot enforce that.
    pub fn confine(&mut self, Secrets { class, private, allowed }: &Secrets) -> io::Result<()> {
        let own = [env::current_dir().ok(), env::home_dir(), Some(env::temp_dir())];
        let beside_class = class.iter().filter_map(|file| file.parent()).map(PathBuf::from);
        let private: Vec<PathBuf> =
            own.into_iter().flatten().chain(beside_class).chain(private.clone()).collect();
        let readable = Readable::new(&self.installed, &private, allowed, class);
        self.sandbox = Some(Sandbox::new(readable)?);
        Ok(())
    }

    /// The files and folders that the command itself needs.
    pub fn installed(&self) -> &[PathBuf] {
        &self.installed
    }

    /// The `arguments` follow those of the command.
    pub fn run(
        &self,
        copy: &PrivateCopy,
        arguments: &[&str],
        problem: Vec<u8>,
        timeout: Duration,
        stop: &AtomicBool,
    ) -> Transcript {
        let mut command = match self.command_in(copy) {
            Ok(command) => command,
            Err(error) => return RunError::from(error).into(),
        };
        command.args(arguments);
        let caps = match self.sandbox {
            Some(_) => Caps::on_everything(timeout, &problem),
            None => Caps::on_time(timeout),
        };
        let transcript = run_within(command, problem, caps, stop);
        Transcript { errors: copy.without_folder(&decode(&transcript.errors)).into(), ..transcript }
    }

    fn command_in(&self, copy: &PrivateCopy) -> io::Result<Command> {
        let mut words = self.command.words_for(&copy.path);
        if let Some(program) = &self.program {
            words[0] = program.into();
        }
        let Some(sandbox) = &self.sandbox else {
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]).current_dir(&copy.folder);
            return Ok(command);
        };
        self.command.built_programs().try_for_each(|name| copy.prepare_program(name))?;
        let mut command = sandbox.launcher(&copy.folder)?;
        command.args(words).env_clear().envs(environment(&copy.folder));
        Ok(command)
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
