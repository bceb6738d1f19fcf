//! The program, run as a user runs it.

#[cfg(target_os = "linux")]
mod class;
mod classroom;
#[cfg(unix)]
mod completions;
#[cfg(target_os = "linux")]
mod confinement;
mod files;
#[cfg(target_os = "linux")]
mod grading;
mod graph_homework;
mod graphs;
mod homework;
mod imports;
#[cfg(target_os = "linux")]
mod interrupts;
#[cfg(target_os = "linux")]
mod java;
mod levels;
mod manual;
mod overwriting;
mod paper;
mod progress;
mod puzzles;
mod scenario;
mod shapes;
mod solving;
#[cfg(target_os = "linux")]
mod starter;
mod usage;

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_mazewright");

/// A scratch folder that commands run in.
struct Folder(TempDir);

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.path(name), text).unwrap());
        folder
    }

    fn empty() -> Self {
        Self::with(&[])
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn finish(&self, command: &mut Command) -> Ran {
        let output = command.current_dir(self.0.path()).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        // Whether there is any progress to show depends on how busy the machine is.
        let err = text(&output.stderr);
        let err = err.split_inclusive('\n').filter(|line| !line.starts_with("progress:")).collect();
        Ran { status: output.status.code(), out: text(&output.stdout), err }
    }

    fn run(&self, arguments: &str) -> Ran {
        self.finish(Command::new(PROGRAM).args(arguments.split_whitespace()))
    }

    /// Runs a shell script in which `$0` is the program.
    #[cfg(unix)]
    fn shell(&self, script: &str) -> Ran {
        self.finish(Command::new("sh").args(["-c", script, PROGRAM]))
    }

    #[track_caller]
    fn succeed(&self, arguments: &str) -> Ran {
        let ran = self.run(arguments);
        assert_eq!(ran.status, Some(0), "{arguments}: {}", ran.err);
        ran
    }

    #[track_caller]
    fn refuse(&self, arguments: &str, naming: &str) {
        let Ran { status, out, err } = self.run(arguments);
        assert_eq!((status, &*out), (Some(2), ""), "{arguments}: {err}");
        assert!(err.contains(naming), "{arguments}: {err}");
    }
}

impl Ran {
    /// Without the one field that differs from run to run.
    fn json_without_time(&self) -> Vec<Value> {
        let mut lines = self.json();
        lines
            .iter_mut()
            .for_each(|line| _ = line.as_object_mut().unwrap().remove("seconds").unwrap());
        lines
    }

    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
