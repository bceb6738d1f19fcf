//! Reads a file or a folder into memory, within the limits that a zip has.

use std::path::Path;
use std::{fs, io};

use crate::grading::{Contents, Layout, MOST_BYTES, MOST_FILES, is_clutter};

/// Whether it is a download that has been unpacked, perhaps into a folder inside it.
pub(super) fn is_download(folder: &Path) -> bool {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries: Vec<_> = entries.filter(|it| !is_clutter(&name_of(it))).collect();
    let names: Vec<String> = entries.iter().map(name_of).collect();
    let has_only_a_download = || match &entries[..] {
        [only] => only.file_type().is_ok_and(|kind| kind.is_dir()) && is_download(&only.path()),
        _ => false,
    };
    Layout::of(names.iter().map(|name| &**name)) != Layout::Plain || has_only_a_download()
}

fn name_of(entry: &fs::DirEntry) -> String {
    entry.file_name().to_string_lossy().into()
}

/// A link inside a folder is left out, since it could bring in any of the marker's files.
pub(super) fn read(path: &Path) -> io::Result<Contents> {
    let mut found = Found::default();
    if path.is_dir() {
        found.add_folder(path, "")?;
    } else {
        found.add_file(path, path.file_name().unwrap_or_default().to_string_lossy().into())?;
    }
    found.contents.files.sort_unstable_by(|one, other| one.0.cmp(&other.0));
    Ok(found.contents)
}

#[derive(Default)]
struct Found {
    contents: Contents,
    bytes: u64,
}

impl Found {
    fn add_folder(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (kind, name) = (entry.file_type()?, name_of(&entry));
            if kind.is_dir() && !is_clutter(&name) {
                self.contents.folders.insert(format!("{prefix}{name}"));
                self.add_folder(&entry.path(), &format!("{prefix}{name}/"))?;
            } else if kind.is_file() && !is_clutter(&name) {
                self.add_file(&entry.path(), format!("{prefix}{name}"))?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, file: &Path, path: String) -> io::Result<()> {
        let about = fs::metadata(file)?;
        self.bytes += about.len();
        if !about.is_file() {
            return Err(io::Error::other("it is neither a file nor a folder"));
        } else if self.bytes > MOST_BYTES {
            return Err(io::Error::other(format!("it is larger than {} MiB", MOST_BYTES >> 20)));
        } else if self.contents.files.len() == MOST_FILES {
            return Err(io::Error::other(format!("it has more than {MOST_FILES} files")));
        }
        self.contents.files.push((path, fs::read(file)?.into()));
        Ok(())
    }
}
