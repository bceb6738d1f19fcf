//! A program as files in memory, and the parts of their paths.

use std::sync::Arc;

/// A relative path with `/`, and what the file holds.
pub(crate) type File = (String, Arc<[u8]>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Program {
    pub files: Vec<File>,
    /// The path of the file to run.
    pub entry: String,
}

pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// In lower case, and empty if there is none.
pub(crate) fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or(String::new(), |(_, it)| it.to_ascii_lowercase())
}

/// Without the numbers that Canvas (`search-1.py`) and browsers (`search (1).py`) give a second copy.
pub(super) fn without_copy_number(name: &str) -> String {
    let (mut stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    loop {
        let in_brackets = stem.strip_suffix(')').and_then(|it| it.rsplit_once('('));
        match in_brackets.or_else(|| stem.rsplit_once('-')) {
            Some((before, number)) if is_number(number) && !before.trim_end().is_empty() => {
                stem = before.trim_end();
            }
            _ => return format!("{stem}{extension}"),
        }
    }
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Takes off each folder that holds all the files, until one that `is_kept`.
pub(super) fn unwrap_folders(files: &mut [File], is_kept: impl Fn(&str) -> bool) {
    while let Some((folder, _)) = files.first().and_then(|(path, _)| path.split_once('/')) {
        let prefix = format!("{folder}/");
        if is_kept(folder) || !files.iter().all(|(path, _)| path.starts_with(&prefix)) {
            return;
        }
        files.iter_mut().for_each(|(path, _)| path.replace_range(..prefix.len(), ""));
    }
}
