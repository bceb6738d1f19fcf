//! A printed page of mazes, with their captions and a key, and the size of maze that suits it.

#[cfg(feature = "cli")]
mod caption;
pub(crate) mod corridor;
mod key;
#[cfg(feature = "cli")]
mod room;
mod sheet;
#[cfg(feature = "cli")]
mod text_lines;

#[cfg(feature = "cli")]
pub(super) use caption::{Caption, qr_code};
pub(super) use key::{has_mud, task};
#[cfg(feature = "cli")]
pub(crate) use room::{Fitted, Room};
pub(super) use sheet::Page;
#[cfg(feature = "cli")]
pub(super) use sheet::{MARGIN, Slot};
