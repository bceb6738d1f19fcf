//! A printed page of mazes, with their captions and a key.

mod caption;
mod key;
mod sheet;

pub(super) use caption::{Caption, qr_code};
pub(super) use sheet::{MARGIN, Page};
