//! The levels of Tiled and LDtk. Each file is parsed into a `Level`, which finds the walls.
//!
//! The `tiled` crate is not used: it reads no JSON, needs every tileset, and allocates whatever
//! size a file claims.

mod chunk;
mod frame;
mod json;
mod layer;
mod ldtk;
mod level;
mod limits;
mod meaning;
mod objects;
mod padding;
mod shape;
mod tiled;

use self::json::has_key;
use self::tiled::{tmj, tmx};
use crate::import::reader::Reader;

pub(super) const TMX: Reader = Reader {
    recognises: |input| tmx::recognises(input.text),
    read: |input| Box::pin(tiled::open(input.text, input.options)),
};

pub(super) const TMJ: Reader = Reader {
    recognises: |input| has_key(input.text, &tmj::KEYS),
    read: |input| Box::pin(tiled::open(input.text, input.options)),
};

pub(super) const LDTK: Reader = Reader {
    recognises: |input| has_key(input.text, &ldtk::KEYS),
    read: |input| Box::pin(ldtk::open(input.text, input.options)),
};

/// Whether it is a level in JSON, which has keys of every kind.
#[cfg(feature = "game")]
pub(crate) fn is_level(bytes: &[u8]) -> bool {
    let text = crate::document::decode(bytes);
    has_key(&text, &tmj::KEYS) || has_key(&text, &ldtk::KEYS)
}
