//! Reading a file within the limit, and replacing one only once the new one is complete.

mod descriptors;
mod inputs;
mod interrupt;
mod shares;

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

pub(crate) use descriptors::is_descriptor;
use descriptors::open_descriptor;
use inputs::name_of;
pub(crate) use inputs::{
    allow_rewriting, is_same_file, is_same_output, is_standard_stream, refuse_if_read,
};

use crate::document::{MAX_FILE_BYTES, ReadError, WriteError};

/// The name for messages, and the bytes, of a file or of standard input.
pub(crate) fn read(path: &Path) -> Result<(String, Vec<u8>), String> {
    let name = name_of(path);
    match read_within_limit(path) {
        Ok(Some(bytes)) => Ok((name, bytes)),
        Ok(None) => Err(ReadError::too_large(&name).to_string()),
        Err(error) => Err(format!("cannot read {name}: {error}")),
    }
}

/// Where a file that `map` names may be: where it says, or else just beside the map.
pub(crate) fn places_beside(map: &Path, named: &str) -> [PathBuf; 2] {
    let (folder, named) = (map.parent().unwrap_or(map), named.replace('\\', "/"));
    [folder.join(&named), folder.join(named.rsplit('/').next().unwrap_or_default())]
}

/// Reads the files that `map` names. A pipe or a device is not one, as it might never end.
pub(crate) fn files_beside(map: &Path) -> impl Fn(&str) -> Option<Vec<u8>> + use<> {
    let map = map.to_owned();
    move |named| {
        let path = places_beside(&map, named).into_iter().find(|path| path.is_file())?;
        read_within_limit(&Path::new(".").join(path)).ok()?
    }
}

fn read_within_limit(path: &Path) -> io::Result<Option<Vec<u8>>> {
    inputs::note_read(path);
    let (source, length): (Box<dyn Read>, u64) = if is_standard_stream(path) {
        (Box::new(io::stdin()), 0)
    } else {
        (Box::new(File::open(path)?), fs::metadata(path)?.len())
    };
    if length > MAX_FILE_BYTES {
        return Ok(None);
    }
    // A pipe or a device does not know its length.
    let (mut source, mut bytes) =
        (source.take(MAX_FILE_BYTES), Vec::with_capacity(length as usize));
    source.read_to_end(&mut bytes)?;
    Ok((source.into_inner().read(&mut [0])? == 0).then_some(bytes))
}

/// For the command line: it refuses a file that was read, and from here on, an interrupt removes
/// what is unfinished.
pub(crate) fn replace<T>(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<T, WriteError>,
) -> Result<T, Box<dyn std::error::Error + Send + Sync>> {
    refuse_if_read(path)?;
    interrupt::watch();
    try_to_replace(path, write).map_err(|error| match error.output_error() {
        Some(cause) => format!("cannot write {}: {cause}", path.display()).into(),
        None => error.into(),
    })
}

/// For the game and `grade`, which handle interrupts in their own ways.
pub(crate) fn replace_with(path: &Path, bytes: &[u8]) -> io::Result<()> {
    try_to_replace(path, |out| out.write_all(bytes))
}

fn try_to_replace<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<T, E>,
) -> Result<T, E> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        let result = write(&mut out)?;
        out.flush()?;
        Ok::<T, E>(result)
    };
    if is_descriptor(path) {
        return fill(&open_descriptor(path)?);
    }
    let old = fs::metadata(path).ok();
    // A device or a pipe must be written to, not replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill(&File::create(path)?);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("the file is read-only").into());
    }
    // Through a symbolic link, it is the target that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // Created with the usual permissions: by default only its owner can read a temporary file.
    let create = |path: &Path| {
        let mut unfinished = interrupt::unfinished();
        File::create_new(path).inspect(|_| unfinished.push(path.into()))
    };
    let new_file =
        tempfile::Builder::new().prefix("mazewright-").suffix(".part").make_in(folder, create)?;
    if let Some(old) = old {
        shares::set_permissions(new_file.as_file(), old.permissions())?;
    }
    let result = fill(new_file.as_file())?;
    shares::sync(new_file.as_file())?;
    // Closed first, since a share may not rename a file that is open.
    let new_file = new_file.into_temp_path();
    let mut unfinished = interrupt::unfinished();
    unfinished.retain(|file| **file != *new_file);
    new_file.persist(&path).map_err(io::Error::from)?;
    Ok(result)
}
