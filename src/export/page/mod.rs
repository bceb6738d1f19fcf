//! A printed page of mazes, with their captions and a key.

#[cfg(feature = "cli")]
mod caption;
mod key;
mod sheet;
#[cfg(feature = "cli")]
mod text_lines;

#[cfg(feature = "cli")]
pub(super) use caption::{Caption, qr_code};
#[cfg(feature = "cli")]
pub(super) use sheet::MARGIN;
pub(super) use sheet::Page;
