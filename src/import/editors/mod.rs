//! The levels of Tiled and LDtk. Each file is parsed into a `Level`, which finds the walls.
//!
//! The `tiled` crate is not used: it reads no JSON, needs every tileset, and allocates whatever
//! size a file claims.

mod json;
mod layer;
mod ldtk;
mod level;
mod objects;
mod tiled;
mod tmj;
mod tmx;

use std::collections::BTreeMap;

use self::json::has_key;
use self::layer::TileProperties;
use crate::document::Fault;
use crate::import::reader::Reader;

pub(super) const TMX: Reader = Reader {
    recognises: |input| tmx::recognises(input.text),
    read: |input| {
        Box::pin(async move {
            tiled::open(tmx::parse(input.text, input.options)?, parse_tileset, input.options).await
        })
    },
};

pub(super) const TMJ: Reader = Reader {
    recognises: |input| has_key(input.text, &tmj::KEYS),
    read: |input| {
        Box::pin(async move {
            tiled::open(tmj::parse(input.text, input.options)?, parse_tileset, input.options).await
        })
    },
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

fn parse_tileset(text: &str) -> Result<BTreeMap<u32, TileProperties>, Fault> {
    if text.trim_start().starts_with('{') {
        tmj::parse_tileset(text)
    } else {
        tmx::parse_tileset(text)
    }
}
