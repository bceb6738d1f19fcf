//! A fresh copy of a submission for one run, so that no run sees another's files.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use tempfile::TempDir;

use super::processes::between_spawns;

const LARGEST: u64 = 256 << 20;

/// Dropping it deletes it.
pub(super) struct PrivateCopy {
    _root: TempDir,
    /// The run's working folder.
    pub folder: PathBuf,
    /// The copy itself: a file in that folder or, for a submission that is a folder, that folder.
    pub path: PathBuf,
}

impl PrivateCopy {
    pub fn of(submission: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let root = builder.prefix("mazewright-").tempdir()?;
        // The sandbox of macOS goes by real paths, and its temporary folder is behind a link.
        let real = if cfg!(unix) { root.path().canonicalize()? } else { root.path().into() };
        let path = real.join(submission.file_name().unwrap_or("submission".as_ref()));
        between_spawns(|| copy(submission, &path, &mut 0))?;
        let folder = if path.is_dir() { path.clone() } else { real };
        Ok(Self { _root: root, folder, path })
    }

    /// A linker makes its output executable by `chmod`, which the sandbox refuses. But it keeps the
    /// mode of an empty file that is already there.
    pub fn prepare_program(&self, name: &str) -> io::Result<()> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
        between_spawns(|| match options.write(true).create_new(true).open(self.folder.join(name)) {
            // Old, so that `make` does not take it for up to date.
            Ok(file) => file.set_modified(UNIX_EPOCH),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
            Err(error) => Err(error),
        })
    }

    /// Takes the folder's random name out of what a program said.
    pub fn without_folder(&self, text: &str) -> String {
        text.replace(&format!("{}{}", self.folder.display(), std::path::MAIN_SEPARATOR), "")
    }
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
