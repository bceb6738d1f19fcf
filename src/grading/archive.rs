//! Unpacks a zip into memory, trusting none of its names or sizes.

use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::read::ZipFile;

use super::program::File;
use crate::document::excerpt_of_path;
use crate::maze::slices;

/// For a whole download, with the students' own zips unpacked.
pub(crate) const MOST_BYTES: u64 = 256 << 20;
pub(crate) const MOST_FILES: usize = 50_000;
const BYTES_IN_A_SLICE: u64 = 1 << 17;
/// In bytes. No file system takes a longer one.
const LONGEST_PATH: usize = 4096;

/// Why a zip is refused. The text follows the zip's name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum ZipError {
    #[error("cannot be read as a zip: {0}")]
    Unreadable(String),
    #[error("is refused, since it unpacks to more than {} MiB", .0 >> 20)]
    TooLarge(u64),
    #[error("is refused, since it has more than {MOST_FILES} files")]
    TooManyFiles,
    #[error("is refused, since it names a path outside itself: {}", excerpt_of_path(.0))]
    LeadsOutside(String),
}

/// What a zip or a folder holds.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Contents {
    /// Without links and clutter.
    pub files: Vec<File>,
    /// Among them, all that have none of those files. A student's is still a student.
    pub folders: BTreeSet<String>,
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn is_zip(bytes: &[u8]) -> bool {
    // The second is a zip with nothing in it.
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Whether a file or folder of that name is made by a system or a tool, and is nobody's work.
pub(crate) fn is_clutter(name: &str) -> bool {
    const NAMES: [&str; 13] = [
        "__MACOSX",
        ".DS_Store",
        "Thumbs.db",
        "desktop.ini",
        ".git",
        ".idea",
        ".vscode",
        ".ipynb_checkpoints",
        "__pycache__",
        ".venv",
        "venv",
        "site-packages",
        "node_modules",
    ];
    name.starts_with("._") || NAMES.contains(&name)
}

/// The path with `/` and no empty steps, unless it leads outside its folder on some system.
pub(super) fn path_inside(name: &str) -> Result<String, ZipError> {
    let steps: Vec<&str> = name.split(['/', '\\']).filter(|it| !["", "."].contains(it)).collect();
    let has_drive = matches!(name.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    if name.starts_with(['/', '\\']) || has_drive || steps.contains(&"..") {
        return Err(ZipError::LeadsOutside(name.into()));
    }
    Ok(steps.join("/"))
}

pub(super) async fn unpack(bytes: &[u8], most_bytes: u64) -> Result<Contents, ZipError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut folders = BTreeSet::new();
    let wanted = list(&mut zip, most_bytes, &mut folders).await?;
    let (mut files, mut total) = (Vec::new(), 0);
    for (index, path) in wanted {
        let in_file = |error: &dyn std::error::Error| {
            ZipError::Unreadable(format!("{}: {error}", excerpt_of_path(&path)))
        };
        let mut file = zip.by_index(index).map_err(|error| in_file(&error))?;
        let mut contents = Vec::new();
        loop {
            let slice = file.by_ref().take(BYTES_IN_A_SLICE).read_to_end(&mut contents);
            let count = slice.map_err(|error| in_file(&error))? as u64;
            total += count;
            if total > most_bytes {
                return Err(ZipError::TooLarge(most_bytes));
            } else if contents.len() as u64 > file.size() {
                return Err(in_file(&std::io::Error::other("it is larger than the zip says")));
            }
            slices::pause().await;
            if count < BYTES_IN_A_SLICE {
                break;
            }
        }
        files.push((path, contents.into()));
    }
    Ok(Contents { files, folders })
}

/// The number and the path of each file to unpack. What the list itself gives away is refused here.
async fn list(
    zip: &mut ZipArchive<Cursor<&[u8]>>,
    most_bytes: u64,
    folders: &mut BTreeSet<String>,
) -> Result<Vec<(usize, String)>, ZipError> {
    let (mut wanted, mut claimed) = (Vec::new(), 0_u64);
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(unreadable)?;
        if file.name_raw().len() > LONGEST_PATH {
            return Err(ZipError::Unreadable("a name in it is too long".into()));
        }
        let path = path_inside(name_of(&file))?;
        let is_file = !file.is_dir() && !file.is_symlink() && !path.is_empty();
        if is_file && !path.split('/').any(is_clutter) {
            claimed = claimed.saturating_add(file.size());
            wanted.push((index, path));
        } else {
            let steps: Vec<&str> = path.split('/').take_while(|step| !is_clutter(step)).collect();
            folders.insert(steps.join("/"));
        }
        if claimed > most_bytes {
            return Err(ZipError::TooLarge(most_bytes));
        } else if wanted.len().max(folders.len()) > MOST_FILES {
            return Err(ZipError::TooManyFiles);
        }
        slices::pause().await;
    }
    Ok(wanted)
}

/// Many programs write UTF-8 without saying so. Other names are in the format's old code page.
fn name_of<'a>(file: &'a ZipFile<'_, impl Read>) -> &'a str {
    str::from_utf8(file.name_raw()).unwrap_or(file.name())
}

fn unreadable(error: zip::result::ZipError) -> ZipError {
    ZipError::Unreadable(error.to_string())
}
