//! Runs every student's program on every exercise, on all cores.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rayon::prelude::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};

use super::class::{Class, Work};
use super::syllabus::Syllabus;
use crate::cli::submission::{CommandLine, Java, PrivateCopy, Python, Runner, Secrets};
use crate::cli::{Failure, console};
use crate::grading::{Marked, Marks, RunError, Transcript, Tried, extension};
use crate::maze::slices;
use crate::teach::homework::{Algorithm, problem};
use crate::teach::marking::Exercise;

/// Each way to run a program is there only if the class needs it.
pub(super) struct Marker<'a> {
    command: Option<(&'a CommandLine, Runner)>,
    python: Option<Python>,
    java: Option<Java>,
    timeout: Duration,
}

/// Runs one student's program on a problem.
type Run<'a> = Box<dyn Fn(Vec<u8>) -> Transcript + Sync + 'a>;

impl<'a> Marker<'a> {
    pub fn new(
        command: Option<&'a CommandLine>,
        class: &Class,
        timeout: Duration,
    ) -> Result<Self, Failure> {
        let mut marker = Self { command: None, python: None, java: None, timeout };
        if let Some(command) = command {
            let runner = Runner::new(command).map_err(|cause| cannot_start(command, &cause))?;
            marker.command = Some((command, runner));
            return Ok(marker);
        }
        let works = || class.works.iter().flatten();
        if works().any(|work| !is_java(work)) {
            let missing = "Python 3 is not installed, or not on the PATH; get it from python.org";
            marker.python = Some(Python::unconfined().ok_or(missing)?);
        }
        if works().any(is_java) {
            let missing = "there are programs in Java, and javac is not on the PATH; install a JDK";
            marker.java = Some(Java::unconfined().ok_or(missing)?);
        }
        Ok(marker)
    }

    /// The files and folders that `--run` itself needs.
    pub fn installed(&self) -> &[PathBuf] {
        self.command.as_ref().map_or(&[], |(_, runner)| runner.installed())
    }

    pub fn confine(&mut self, secrets: &Secrets) -> Result<(), Failure> {
        let mut confine = || {
            self.command.iter_mut().try_for_each(|(_, runner)| runner.confine(secrets))?;
            self.python.iter_mut().try_for_each(|python| python.confine(secrets))?;
            self.java.iter_mut().try_for_each(|java| java.confine(secrets))
        };
        confine().map_err(|cause| {
            format!(
                "the submissions cannot be confined on this system: {cause}\n\
                --unconfined runs them with all your rights; use it with a container in --run"
            )
            .into()
        })
    }

    pub fn mark(
        &self,
        class: &Class,
        syllabus: &Syllabus,
        stop: &AtomicBool,
    ) -> Result<Vec<Marked>, Failure> {
        let programs = class.works.iter().flatten().count();
        let progress = console::progress((programs * syllabus.runs()) as u64);
        // A run at a time, so that one program that spins cannot keep other cores waiting.
        let mark = |run: &Run, (algorithm, exercises): &(Algorithm, Vec<Arc<Exercise>>)| {
            let runs = exercises.par_iter().with_max_len(1);
            let runs = runs.map(|exercise| self.try_on(run, *algorithm, exercise));
            let tried = runs.inspect(|_| progress.inc(1)).collect::<Result<_, _>>()?;
            let mut marks = Marks { algorithm: *algorithm, tried };
            marks.keep_only_first_answer();
            Ok::<_, Failure>(marks)
        };
        let students = class.download.students.par_iter().zip(&class.works).with_max_len(1);
        let marked = students.map(|(student, work)| {
            let marks = match work {
                Ok(work) => {
                    let run = self.prepare(work, stop);
                    let all = syllabus.0.par_iter().with_max_len(1).map(|it| mark(&run, it));
                    Ok(all.collect::<Result<_, _>>()?)
                }
                Err(reason) => Err(reason.clone()),
            };
            Ok(Marked { student: student.clone(), marks })
        });
        marked.collect()
    }

    /// Does what is needed only once for a student, which is to compile.
    fn prepare<'w>(&'w self, work: &'w Work, stop: &'w AtomicBool) -> Run<'w> {
        let timeout = self.timeout;
        match (work, self) {
            (_, Self { command: Some((_, runner)), .. }) => Box::new(move |problem| {
                let copy = match work {
                    Work::Path(path) => PrivateCopy::of(path),
                    Work::Program(program) => PrivateCopy::of_program(program),
                };
                copy.map_or_else(Into::into, |copy| runner.run(&copy, &[], problem, timeout, stop))
            }),
            (Work::Program(program), Self { java: Some(java), .. }) if is_java(work) => {
                match java.compile(program, stop) {
                    Ok(classes) => Box::new(move |it| java.run(&classes, it, timeout, stop)),
                    Err(error) => Box::new(move |_| error.clone().into()),
                }
            }
            (Work::Program(program), Self { python: Some(python), .. }) => {
                Box::new(move |problem| python.run(program, problem, timeout, stop))
            }
            _ => unreachable!("`new` found what the class needs"),
        }
    }

    fn try_on(
        &self,
        run: &Run,
        algorithm: Algorithm,
        exercise: &Arc<Exercise>,
    ) -> Result<Tried, Failure> {
        let problem = slices::finish(problem::set_for(&exercise.problem, algorithm));
        // What is not the student's fault must not become their mark.
        match (run(problem).answer(), &self.command) {
            (Err(error @ RunError::Interrupted), _) => Err(error.into()),
            (Err(RunError::NotStarted(cause)), None) => {
                Err(format!("cannot start a program: {cause}").into())
            }
            (Err(RunError::NotStarted(cause)), Some((command, _)))
                if !command.runs_file_itself() =>
            {
                Err(cannot_start(command, &cause))
            }
            (result, _) => Ok(slices::finish(Tried::of(exercise.clone(), algorithm, result))),
        }
    }
}

fn is_java(work: &Work) -> bool {
    matches!(work, Work::Program(program) if extension(&program.entry) == "java")
}

fn cannot_start(command: &CommandLine, cause: &dyn std::fmt::Display) -> Failure {
    format!("--run: cannot start {}: {cause}", command.program()).into()
}
