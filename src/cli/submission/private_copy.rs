//! A fresh copy of a submission for one run, so that no run sees another's files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::time::UNIX_EPOCH;

use tempfile::TempDir;

use super::processes::between_spawns;
use crate::grading::{Program, RunError};

const LARGEST: u64 = 256 << 20;

/// Dropping it deletes it.
pub(crate) struct PrivateCopy {
    _root: TempDir,
    /// The run's working folder.
    pub(super) folder: PathBuf,
    /// What is run: a file in that folder or, for a submission that is a folder, that folder.
    pub(super) path: PathBuf,
}

impl PrivateCopy {
    /// Of a file or a folder.
    pub fn of(submission: &Path) -> Result<Self, RunError> {
        Self::filled(|root| {
            let path = root.join(submission.file_name().unwrap_or("submission".as_ref()));
            copy(submission, &path, &mut 0)?;
            Ok((if path.is_dir() { path.clone() } else { root.into() }, path))
        })
    }

    pub fn of_program(program: &Program) -> Result<Self, RunError> {
        Self::filled(|root| {
            for (path, contents) in &program.files {
                write(&inside(root, path)?, contents)?;
            }
            Ok((root.into(), inside(root, &program.entry)?))
        })
    }

    /// `fill` gives the working folder and the path.
    fn filled(
        fill: impl FnOnce(&Path) -> io::Result<(PathBuf, PathBuf)>,
    ) -> Result<Self, RunError> {
        let make = || {
            let mut builder = tempfile::Builder::new();
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            let root = builder.prefix("mazewright-").tempdir()?;
            // The sandbox of macOS goes by real paths, and its temporary folder is behind a link.
            let real = if cfg!(unix) { root.path().canonicalize()? } else { root.path().into() };
            let (folder, path) = between_spawns(|| fill(&real))?;
            Ok(Self { _root: root, folder, path })
        };
        make().map_err(|error: io::Error| RunError::NotCopied(error.to_string()))
    }

    /// A linker makes its output executable by `chmod`, which the sandbox refuses. But it keeps the
    /// mode of an empty file that is already there.
    pub(super) fn prepare_program(&self, name: &str) -> io::Result<()> {
        between_spawns(|| match create_executable(&self.folder.join(name)) {
            // Old, so that `make` does not take it for up to date.
            Ok(file) => file.set_modified(UNIX_EPOCH),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
            Err(error) => Err(error),
        })
    }

    /// Takes the folder's random name out of what a program said.
    pub(super) fn without_folder(&self, text: &str) -> String {
        text.replace(&format!("{}{}", self.folder.display(), std::path::MAIN_SEPARATOR), "")
    }
}

/// What a path means depends on the system: on Windows, `C:x` is on another drive.
fn inside(folder: &Path, path: &str) -> io::Result<PathBuf> {
    let mut full = folder.to_owned();
    for step in Path::new(path).components() {
        match step {
            Component::Normal(name) if Path::new(name).components().eq([step]) => full.push(name),
            _ => return Err(io::Error::other(format!("{path} is outside its folder"))),
        }
    }
    Ok(full)
}

/// Any file may be a script that is run by itself, and a download does not say which.
fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    create_executable(path)?.write_all(contents)
}

fn create_executable(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
    options.write(true).create_new(true).open(path)
}

/// A link inside a folder is never followed, since it could bring in any of the marker's files.
fn copy(from: &Path, to: &Path, bytes: &mut u64) -> io::Result<()> {
    let about = fs::metadata(from)?;
    *bytes += about.len();
    if *bytes > LARGEST {
        return Err(io::Error::other(format!("it is larger than {} MiB", LARGEST >> 20)));
    } else if about.is_file() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (kind, to) = (entry.file_type()?, to.join(entry.file_name()));
        if kind.is_file() || kind.is_dir() {
            copy(&entry.path(), &to, bytes)?;
        } else if kind.is_symlink() {
            #[cfg(unix)]
            std::os::unix::fs::symlink(fs::read_link(entry.path())?, to)?;
        }
    }
    Ok(())
}
