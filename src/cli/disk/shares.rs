//! Network shares and memory sticks lack some calls. A file must still be saved on them.

use std::fs::{File, Permissions};
use std::io::{self, ErrorKind};

/// Gets the file onto the disk, if its file system can. On macOS, an SMB share cannot.
pub(super) fn sync(file: &File) -> io::Result<()> {
    ignore_unsupported(file.sync_all())
}

pub(super) fn set_permissions(file: &File, permissions: Permissions) -> io::Result<()> {
    // Where all files have the same, as on FAT, even asking for those may be refused.
    if file.metadata()?.permissions() == permissions {
        return Ok(());
    }
    ignore_unsupported(file.set_permissions(permissions))
}

fn ignore_unsupported(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    let codes = cfg_select! {
        // On macOS, ENOTSUP is not EOPNOTSUPP, and has no `ErrorKind`.
        unix => [nix::libc::ENOTSUP, nix::libc::EOPNOTSUPP, nix::libc::ENOTTY, nix::libc::EINVAL],
        // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
        _ => [1, 50],
    };
    error.kind() == ErrorKind::Unsupported
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::File;

    use nix::errno::Errno;

    use super::{ignore_unsupported, sync};

    #[test]
    fn a_missing_call_is_skipped_and_a_real_failure_is_reported() {
        let after = |errno: Errno| ignore_unsupported(Err(errno.into())).is_ok();
        assert!([Errno::ENOTSUP, Errno::ENOTTY, Errno::ENOSYS].into_iter().all(after));
        assert!(![Errno::EIO, Errno::ENOSPC, Errno::EDQUOT, Errno::EACCES].into_iter().any(after));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_that_cannot_be_flushed_is_no_failure() {
        let file = File::create("/dev/null").unwrap();
        assert!(file.sync_all().is_err() && sync(&file).is_ok());
    }
}
