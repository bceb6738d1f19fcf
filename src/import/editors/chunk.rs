//! A rectangle of tile numbers, still as the file encodes them.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::document::{Fault, excerpt};

/// The highest bits of a tile's number say how it is flipped.
pub(super) const NUMBER_BITS: u32 = 0x0fff_ffff;

/// Only an infinite map has more than one in a layer.
pub(super) struct Chunk {
    pub corner: [i32; 2],
    pub size: [u32; 2],
    pub data: Data,
}

pub(super) enum Data {
    Numbers(Vec<u32>),
    Csv(String),
    Base64(String, Compression),
}

#[derive(Clone, Copy)]
pub(super) enum Compression {
    None,
    Zlib,
    Gzip,
    Zstd,
}

impl Compression {
    pub fn named(name: &str) -> Result<Self, Fault> {
        match name {
            "" => Ok(Self::None),
            "zlib" => Ok(Self::Zlib),
            "gzip" => Ok(Self::Gzip),
            "zstd" => Ok(Self::Zstd),
            other => Err(Fault::new(format!("the compression {} is unknown", excerpt(other)))),
        }
    }
}

impl Chunk {
    pub fn area(&self) -> u64 {
        u64::from(self.size[0]) * u64::from(self.size[1])
    }

    /// Unpacks no more than is needed to see that there are too many.
    pub fn decode(&self) -> Result<Vec<u32>, String> {
        let count = self.area() as usize;
        let numbers: Vec<u32> = match &self.data {
            Data::Numbers(numbers) => numbers.iter().copied().take(count + 1).collect(),
            Data::Csv(text) => {
                let words = text.split(|c: char| c == ',' || c.is_whitespace());
                let number = |word: &str| {
                    word.parse().map_err(|_| format!("{} is not a tile number", excerpt(word)))
                };
                words
                    .filter(|it| !it.is_empty())
                    .take(count + 1)
                    .map(number)
                    .collect::<Result<_, _>>()?
            }
            Data::Base64(text, compression) => {
                let bytes = unpack(text, *compression, 4 * (count as u64 + 1))?;
                bytes.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()
            }
        };
        match numbers.len() {
            found if found > count => Err(format!("it has more than its {count} tiles")),
            found if found < count => Err(format!("it has only {found} of its {count} tiles")),
            _ => Ok(numbers),
        }
    }
}

fn unpack(text: &str, compression: Compression, most: u64) -> Result<Vec<u8>, String> {
    let damaged = |error: &dyn std::error::Error| format!("its tiles are damaged: {error}");
    let packed = BASE64.decode(text.replace(char::is_whitespace, "")).map_err(|it| damaged(&it))?;
    let (packed, mut bytes) = (&packed[..], Vec::new());
    let unpacker: Box<dyn Read> = match compression {
        Compression::None => Box::new(packed),
        Compression::Zlib => Box::new(flate2::read::ZlibDecoder::new(packed)),
        Compression::Gzip => Box::new(flate2::read::GzDecoder::new(packed)),
        Compression::Zstd => {
            Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(|it| damaged(&it))?)
        }
    };
    unpacker.take(most).read_to_end(&mut bytes).map_err(|it| damaged(&it))?;
    Ok(bytes)
}
