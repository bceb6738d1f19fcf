//! Paths such as `/dev/stdout` and `/dev/fd/3`, which name what the caller has already opened.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Whether `path` names a file descriptor, perhaps through symbolic links.
pub(crate) fn is_descriptor(path: &Path) -> bool {
    descriptor(path).is_some()
}

/// The descriptor's own path, which is the same by whatever name it was reached.
fn descriptor(path: &Path) -> Option<PathBuf> {
    // A link at a time, since the last one leads on to the file behind the descriptor.
    links_from(path).find_map(|link| {
        let folder = fs::canonicalize(link.parent()?).ok()?;
        let holds_descriptors =
            folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd");
        if holds_descriptors { Some(folder.join(link.file_name()?)) } else { None }
    })
}

/// The path, and each that symbolic links lead on to.
pub(super) fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(path::absolute(path).ok(), target).take(MOST_LINKS)
}

/// Opens a descriptor, to write after what is there.
pub(super) fn open_descriptor(path: &Path) -> io::Result<File> {
    // A copy shares its place in the file with the caller, and works for a socket too.
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;
        let (stdout, stderr) = (io::stdout(), io::stderr());
        for (name, stream) in [("/dev/fd/1", stdout.as_fd()), ("/dev/fd/2", stderr.as_fd())] {
            if descriptor(path) == descriptor(Path::new(name)) {
                return stream.try_clone_to_owned().map(File::from);
            }
        }
    }
    File::options().append(true).open(path)
}
