//! The largest input that is read.

pub(crate) const MAX_FILE_BYTES: u64 = 256 << 20;

/// Browsers take more, but Linux passes no argument over 128 KiB.
pub(crate) const MAX_LINK_LENGTH: usize = 120_000;

/// The most cells along a side of a maze in the game, which keeps each in a texture.
pub(crate) const MAX_GAME_SIDE: u32 = 2048;

/// Of Python for the Code screen, in a link or a file.
pub(crate) const MAX_CODE_BYTES: usize = 200_000;
