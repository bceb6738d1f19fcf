//! The installed JDK. A student's program is compiled once, and its classes serve all its runs.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, io};

use super::installation::Installation;
use super::java_sources::Sources;
use super::private_copy::PrivateCopy;
use super::runner::{Runner, Secrets};
use crate::document::decode;
use crate::grading::{File, Program, RunError, Transcript, compiler_error, extension};

const TIME_TO_COMPILE: Duration = Duration::from_secs(60);

/// A short run gains nothing from the optimizing compiler or a parallel collector. The heap stays
/// under the cap on memory, so that Java itself says where it ran out.
const MACHINE: [&str; 5] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xmx768m",
    "-Duser.language=en",
];
/// A recursive search goes as deep as the maze has cells.
const RUN: [&str; 6] = [
    "-Xss16m",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-cp",
    ".",
];
/// No code of the student's runs in the compiler. Joining strings inline saves each run a slow start.
const COMPILE: [&str; 9] = [
    "-proc:none",
    "-nowarn",
    "-XDstringConcat=inline",
    "-encoding",
    "UTF-8",
    "-cp",
    ".",
    "-d",
    ".",
];

pub(crate) struct Java {
    compiler: Runner,
    machine: Runner,
}

/// The classes and the student's other files.
pub(crate) struct Compiled {
    program: Program,
    main_class: String,
}

impl Java {
    pub fn unconfined() -> Option<Self> {
        let javac = Installation::of("javac").ok()?;
        // The `java` on the path may be too old for what this compiler writes.
        let beside = javac.program.canonicalize().ok()?.with_file_name("java");
        let java = Installation::of(beside).or_else(|_| Installation::of("java")).ok()?;
        let for_its_machine = MACHINE.map(|flag| format!("-J{flag}"));
        let flags: Vec<&str> = for_its_machine.iter().map(|it| &**it).chain(COMPILE).collect();
        let machine = Runner::of(java, &[&MACHINE[..], &RUN].concat());
        Some(Self { compiler: Runner::of(javac, &flags), machine })
    }

    pub fn confine(&mut self, secrets: &Secrets) -> io::Result<()> {
        self.compiler.confine(secrets)?;
        self.machine.confine(secrets)
    }

    pub fn compile(&self, program: &Program, stop: &AtomicBool) -> Result<Compiled, RunError> {
        let Sources { files, entry, main_class } = Sources::of(program);
        let sources = Program { files, entry };
        let all: Vec<&str> = sources.files.iter().map(|(path, _)| &**path).collect();
        // First only what the entry uses, so that a test or an old draft beside it does no harm.
        let mut files = match self.classes(&sources, &[&sources.entry], stop) {
            // By itself, the compiler finds a class only in the file of that name.
            Err(RunError::NotCompiled(error))
                if all.len() > 1 && error.contains("cannot find symbol") =>
            {
                self.classes(&sources, &all, stop)?
            }
            classes => classes?,
        };
        let main_class = main_class.ok_or(RunError::NoAnswer("it has no main method".into()))?;
        let is_data = |(path, _): &&File| !["java", "class"].contains(&&*extension(path));
        files.extend(program.files.iter().filter(is_data).cloned());
        Ok(Compiled { program: Program { files, entry: String::new() }, main_class })
    }

    fn classes(
        &self,
        sources: &Program,
        paths: &[&str],
        stop: &AtomicBool,
    ) -> Result<Vec<File>, RunError> {
        let copy = PrivateCopy::of_program(sources)?;
        let ran = self.compiler.run(&copy, paths, Vec::new(), TIME_TO_COMPILE, stop);
        let cause = match (&ran.ending, compiler_error(&decode(&ran.errors))) {
            (Ok(0), _) => {
                let classes = classes_in(&copy.folder, "");
                return classes.map_err(|error| RunError::NotCopied(error.to_string()));
            }
            (Ok(_), Some(first_error)) => first_error,
            _ => match ran.answer().err() {
                Some(error @ (RunError::Interrupted | RunError::NotStarted(_))) => {
                    return Err(error);
                }
                other => other.map_or(String::new(), |it| format!("the compiler failed, as {it}")),
            },
        };
        Err(RunError::NotCompiled(cause))
    }

    /// Setting `stop` ends it early.
    pub fn run(
        &self,
        Compiled { program, main_class }: &Compiled,
        problem: Vec<u8>,
        timeout: Duration,
        stop: &AtomicBool,
    ) -> Transcript {
        match PrivateCopy::of_program(program) {
            Ok(copy) => self.machine.run(&copy, &[main_class], problem, timeout, stop),
            Err(error) => error.into(),
        }
    }
}

/// Each path begins with `prefix`.
fn classes_in(folder: &Path, prefix: &str) -> io::Result<Vec<File>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (kind, path) = (entry.file_type()?, format!("{prefix}{}", entry.file_name().display()));
        if kind.is_dir() {
            classes.extend(classes_in(&entry.path(), &format!("{path}/"))?);
        } else if kind.is_file() && extension(&path) == "class" {
            classes.push((path, fs::read(entry.path())?.into()));
        }
    }
    Ok(classes)
}
