//! The files that this process has read, which no command may write over.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{is_descriptor, is_same_file, name_of};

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
