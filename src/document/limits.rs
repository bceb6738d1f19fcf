//! The longest input that is read.

pub(crate) const MAX_FILE_BYTES: u64 = 256 << 20;

/// Browsers take more, but Linux passes no argument over 128 KiB.
pub(crate) const MAX_LINK_LENGTH: usize = 120_000;
