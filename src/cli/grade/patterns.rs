//! The paths that `grade` was given.

use std::fs;
use std::path::{self, Path, PathBuf};

use glob::MatchOptions;

/// Expands a pattern such as `class/*.py`, which the shells of Windows leave as it is.
pub(super) fn expand(given: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    let mut files = Vec::new();
    for path in given {
        let pattern = path.to_str().filter(|it| it.contains(['*', '?', '[']));
        match (fs::symlink_metadata(path), pattern) {
            (Ok(_), _) => files.push(path.clone()),
            (Err(_), Some(pattern)) => files.extend(matches(pattern)?),
            (Err(error), None) => return Err(format!("cannot read {}: {error}", path.display())),
        }
    }
    Ok(files)
}

fn matches(pattern: &str) -> Result<Vec<PathBuf>, String> {
    let options = MatchOptions { case_sensitive: !cfg!(windows), ..MatchOptions::new() };
    let found = glob::glob_with(pattern, options).map_err(|error| format!("{pattern}: {error}"))?;
    let mut found = found.collect::<Result<Vec<_>, _>>().map_err(|error| error.to_string())?;
    // As in a shell. The crate's own option for this panics on a name that is not UTF-8.
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|it| it.as_encoded_bytes()[0] == b'.');
    found.retain(|path| !is_hidden(path) || is_hidden(Path::new(pattern)));
    if found.is_empty() { Err(format!("no file matches {pattern}")) } else { Ok(found) }
}

pub(super) fn full_path(file: &Path) -> Result<PathBuf, String> {
    path::absolute(file).map_err(|error| format!("cannot read {}: {error}", file.display()))
}
