//! The students that `grade` was given, and what is to be run for each.

use std::path::{Path, PathBuf};

use super::folders;
use super::pages::short_names;
use super::patterns::{expand, full_path};
use crate::cli::submission::CommandLine;
use crate::cli::{Failure, console, disk};
use crate::grading::{Download, Layout, NoProgram, Program, Student};
use crate::maze::slices;

pub(super) struct Class {
    /// Full paths of all that was given.
    pub paths: Vec<PathBuf>,
    /// Made up from the paths, unless it [was given](Self::is_download).
    pub download: Download,
    pub is_download: bool,
    /// For each student.
    pub works: Vec<Result<Work, NoProgram>>,
}

pub(super) enum Work {
    /// A file or a folder, which `--run` gets just as it is.
    Path(PathBuf),
    Program(Program),
}

impl Class {
    /// `allowed` is `None` if the runs are not confined.
    pub fn read(
        given: &[PathBuf],
        command: Option<&CommandLine>,
        entry: Option<&str>,
        allowed: Option<&[PathBuf]>,
    ) -> Result<Self, Failure> {
        let names = expand(given)?;
        let paths = names.iter().map(|name| full_path(name)).collect::<Result<Vec<_>, _>>()?;
        let choose = |student: &Student| match command {
            None => student.program(entry),
            Some(command) if command.takes_folder() => student.folder(),
            Some(_) => student.any_program(entry),
        };
        if let Some(download) = download_among(&names)? {
            download.notes.iter().for_each(console::note);
            let works = download.students.iter().map(|it| choose(it).map(Work::Program)).collect();
            return Ok(Self { paths, download, is_download: true, works });
        }
        let (mut students, mut works) = (Vec::new(), Vec::new());
        for ((name, path), (_, stem)) in names.iter().zip(&paths).zip(short_names(&paths)) {
            let mut student = Student::new(&name.to_string_lossy(), "", &stem);
            works.push(if allowed.is_some_and(|allowed| !may_follow(path, allowed)) {
                Err(NoProgram::Unreadable(IS_LINK.into()))
            } else if command.is_some() && !(entry.is_some() && path.is_dir()) {
                Ok(Work::Path(path.clone()))
            } else {
                hand_in(&mut student, path).and_then(|()| choose(&student)).map(Work::Program)
            });
            students.push(student);
        }
        let download =
            Download { name: String::new(), students, notes: Vec::new(), layout: Layout::Plain };
        Ok(Self { paths, download, is_download: false, works })
    }
}

const IS_LINK: &str = "It was not run: it is a link to another file, which is followed only if --allow names that file";

fn hand_in(student: &mut Student, path: &Path) -> Result<(), NoProgram> {
    let unreadable = |error| NoProgram::Unreadable(format!("It cannot be read: {error}"));
    slices::finish(student.hand_in(folders::read(path).map_err(unreadable)?.files));
    Ok(())
}

fn download_among(paths: &[PathBuf]) -> Result<Option<Download>, Failure> {
    if let [only] = paths {
        return download_at(only);
    }
    // Among several, a zip is one student's. But a class must not be marked as one by mistake.
    let is_a_class = |path: &&PathBuf| {
        let download = download_at(path).ok().flatten();
        download.is_some_and(|it| it.layout != Layout::Plain && it.students.len() > 1)
    };
    if paths.iter().all(|path| is_a_class(&path)) {
        return Err("these are the downloads of several classes; grade one at a time".into());
    }
    Ok(None)
}

fn download_at(path: &Path) -> Result<Option<Download>, Failure> {
    let name = path.display().to_string();
    if folders::is_download(path) {
        let found = folders::read(path).map_err(|error| format!("cannot read {name}: {error}"))?;
        Ok(Some(slices::finish(Download::of(&name, found))?))
    } else if path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) {
        let (_, bytes) = disk::read(path)?;
        if !Download::is_zip(&bytes) {
            return Err(format!("{name} is not a zip; download it again").into());
        }
        Ok(Some(slices::finish(Download::read(&name, &bytes))?))
    } else {
        Ok(None)
    }
}

/// A student can hand in a link, and copying it would read its target with the marker's rights.
fn may_follow(submission: &Path, allowed: &[PathBuf]) -> bool {
    // Without a last slash, which would follow the link.
    let submission = submission.components().as_path();
    let mut allowed = allowed.iter().flat_map(|path| path.canonicalize());
    let is_allowed = |target: PathBuf| allowed.any(|it| target.starts_with(it));
    !submission.is_symlink() || submission.canonicalize().is_ok_and(is_allowed)
}
