//! What each submission's page of feedback is called, in a folder of them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::cli::disk;
use crate::grading::Student;

/// In bytes. File systems take 255, and this leaves room for a number and the extension.
const LONGEST_STEM: usize = 200;
const LONGEST_EXTENSION: usize = 5;

/// For each file, the title of its page and the stem of its name.
pub(super) fn short_names(files: &[PathBuf]) -> Vec<(String, String)> {
    // Every student's file may have the same name, in a folder of their own.
    let mut parents = files.iter().take(1).flat_map(|first| first.ancestors().skip(1));
    let shared = parents.find(|parent| files.iter().all(|file| file.starts_with(parent)));
    let names = |file: &PathBuf| {
        let own = shared.and_then(|shared| file.strip_prefix(shared).ok()).unwrap_or(file);
        let stem = if has_extension(file) { own.with_extension("") } else { own.into() };
        (own.display().to_string(), as_stem(&stem.to_string_lossy()))
    };
    files.iter().map(names).collect()
}

/// The same for a student in a download.
pub(super) fn names_of(student: &Student) -> (String, String) {
    (student.label(), as_stem(&student.label()))
}

/// A page for each stem. None is another's, or one of the files that were `read`.
pub(super) fn places<'a>(
    folder: &Path,
    stems: impl Iterator<Item = &'a String>,
    read: &[PathBuf],
) -> Vec<PathBuf> {
    let mut used = HashSet::new();
    let place = |stem: &String| {
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        let mut pages =
            [stem.clone()].into_iter().chain(numbered).map(|name| folder.join(name + ".html"));
        // Some file systems ignore letter case.
        let is_free = |page: &PathBuf| {
            used.insert(page.to_string_lossy().to_lowercase())
                && !read.iter().any(|file| disk::is_same_file(file, page))
        };
        pages.find(is_free).unwrap_or_default()
    };
    stems.map(place).collect()
}

fn as_stem(name: &str) -> String {
    let mut stem = name.replace(['/', '\\', ':'], "-");
    stem.truncate(stem.floor_char_boundary(LONGEST_STEM));
    stem
}

/// What follows the dot in "Mary J. Smith" is not one.
fn has_extension(file: &Path) -> bool {
    let is_one = |text: &str| {
        text.len() <= LONGEST_EXTENSION && text.chars().all(|c| c.is_ascii_alphanumeric())
    };
    !file.is_dir() && file.extension().and_then(|it| it.to_str()).is_some_and(is_one)
}
