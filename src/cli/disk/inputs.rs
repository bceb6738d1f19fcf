//! The files that this process has read, which no command may write over.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;

use super::descriptors::{is_descriptor, links_from};

/// Noted where they are read, so that no command has to know what a map or a recipe brings in.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn inputs() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn note_read(path: &Path) {
    inputs().insert(path.into());
}

/// Refuses an output that has been read, by whatever name or link.
pub(crate) fn refuse_if_read(output: &Path) -> Result<(), String> {
    match inputs().iter().find(|input| is_same_file(input, output)) {
        None => Ok(()),
        Some(input) => Err(format!(
            "{} is the same file as an input ({}), which would be lost; name another file",
            output.display(),
            name_of(input)
        )),
    }
}

/// Lets `output` be replaced although it was read. Adding to its end would still spoil it.
pub(crate) fn allow_rewriting(output: &Path) {
    if !is_descriptor(output) {
        inputs().retain(|input| !is_same_file(input, output));
    }
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub(super) fn name_of(input: &Path) -> String {
    if is_standard_stream(input) { "standard input".into() } else { input.display().to_string() }
}

/// Whether replacing `output` would replace what `input` reads, by whatever name or link.
pub(crate) fn is_same_file(input: &Path, output: &Path) -> bool {
    // Opening a pipe would wait for its other end.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if is_standard_stream(input) { Handle::stdin().ok() } else { open(input) };
    input.is_some() && input == open(output)
}

/// Whether writing to one would replace or spoil the other. Neither need exist yet.
pub(crate) fn is_same_output(one: &Path, other: &Path) -> bool {
    let named = |path: &Path| match is_standard_stream(path) {
        true => PathBuf::from("/dev/stdout"),
        false => path.to_owned(),
    };
    let (one, other) = (named(one), named(other));
    is_same_file(&one, &other) || destination(&one) == destination(&other)
}

/// The one name of the place that a path leads to, through any symbolic links.
fn destination(path: &Path) -> PathBuf {
    let last = links_from(path).last().unwrap_or_else(|| path.to_owned());
    let folder = last.parent().and_then(|folder| folder.canonicalize().ok());
    folder.zip(last.file_name()).map(|(folder, name)| folder.join(name)).unwrap_or(last)
}
