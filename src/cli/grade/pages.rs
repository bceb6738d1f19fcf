//! Where each submission's page of feedback goes.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::disk;

/// In bytes. File systems take 255, and this leaves room for a number and the extension.
const LONGEST_STEM: usize = 200;
const LONGEST_EXTENSION: usize = 5;

/// For each submission, its title and its page.
pub(super) struct Pages(Vec<(String, PathBuf)>);

impl Pages {
    /// Makes the folder at once, so that a bad one is refused before the class is run.
    pub fn new(folder: &Path, files: &[PathBuf]) -> Result<Self, String> {
        fs::create_dir_all(folder)
            .map_err(|error| format!("--feedback {}: {error}", folder.display()))?;
        // Every student's file may have the same name, in a folder of their own.
        let mut parents = files[0].ancestors().skip(1);
        let shared = parents.find(|parent| files.iter().all(|file| file.starts_with(parent)));
        let mut used = HashSet::new();
        let page = |file: &PathBuf| {
            let own = shared.and_then(|shared| file.strip_prefix(shared).ok()).unwrap_or(file);
            let stem = if has_extension(file) { own.with_extension("") } else { own.into() };
            let mut stem = stem.to_string_lossy().replace(['/', '\\', ':'], "-");
            stem.truncate(stem.floor_char_boundary(LONGEST_STEM));
            let numbered = (2..).map(|number| format!("{stem}-{number}"));
            let mut pages =
                [stem.clone()].into_iter().chain(numbered).map(|name| folder.join(name + ".html"));
            // Some file systems ignore letter case.
            let is_free = |page: &PathBuf| {
                used.insert(page.to_string_lossy().to_lowercase())
                    && !files.iter().any(|file| disk::is_same_file(file, page))
            };
            (own.display().to_string(), pages.find(is_free).unwrap_or_default())
        };
        Ok(Self(files.iter().map(page).collect()))
    }

    pub fn title(&self, index: usize) -> &str {
        &self.0[index].0
    }

    pub fn path(&self, index: usize) -> &Path {
        &self.0[index].1
    }
}

/// What follows the dot in "Mary J. Smith" is not one.
fn has_extension(file: &Path) -> bool {
    let is_one = |text: &str| {
        text.len() <= LONGEST_EXTENSION && text.chars().all(|c| c.is_ascii_alphanumeric())
    };
    !file.is_dir() && file.extension().and_then(|it| it.to_str()).is_some_and(is_one)
}
