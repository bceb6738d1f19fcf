//! A layer of a level: its tile numbers, still as the file encodes them, and what they mean.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::objects::Object;
use crate::document::{Fault, excerpt};
use crate::maze::{Grid, slices};

/// The highest bits of a tile's number say how it is flipped.
pub(super) const NUMBER_BITS: u32 = 0x0fff_ffff;

#[derive(Default)]
pub(super) struct Layer {
    pub name: String,
    /// Whether everything on it is a wall.
    pub is_walls: bool,
    pub chunks: Vec<Chunk>,
    /// Shapes, whose cells have the number 1.
    pub objects: Vec<Object>,
    pub tile_properties: Arc<BTreeMap<u32, TileProperties>>,
}

/// What a level says about a kind of tile.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct TileProperties {
    pub is_wall: bool,
    pub cost: Option<i64>,
}

impl TileProperties {
    pub fn add_property(&mut self, name: &str, value: &str) {
        match name.trim().to_ascii_lowercase().as_str() {
            "collides" | "solid" => {
                self.is_wall |= value.eq_ignore_ascii_case("true") || value == "1"
            }
            "cost" => {
                let whole = value.trim().parse().ok().filter(|cost: &f64| cost.fract() == 0.0);
                self.cost = whole.map(|cost| cost as i64);
            }
            _ => {}
        }
    }
}

pub(super) fn names_walls(name: &str) -> bool {
    let names = ["wall", "walls", "collision", "collisions"];
    names.iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
}

/// A rectangle of tiles. Only an infinite map has more than one in a layer.
#[derive(Default)]
pub(super) struct Chunk {
    pub corner: [i32; 2],
    pub size: [u32; 2],
    pub data: Data,
}

pub(super) enum Data {
    Numbers(Vec<u32>),
    Csv(String),
    Base64 { text: String, compression: String },
}

impl Default for Data {
    fn default() -> Self {
        Self::Numbers(Vec::new())
    }
}

impl Layer {
    /// The number in each cell of `grid`, whose first cell is the tile at `corner`. 0 is no tile.
    pub async fn numbers(&self, grid: &Grid, corner: [i32; 2]) -> Result<Vec<u32>, Fault> {
        let mut all = vec![0; grid.len() as usize];
        let fault = |cause| Fault::new(format!("layer {}: {cause}", excerpt(&self.name)));
        for Chunk { corner: at, size, data } in &self.chunks {
            let [x, y] = [0, 1].map(|axis| i64::from(at[axis]) - i64::from(corner[axis]));
            let fits = |from, side, room| from >= 0 && from + i64::from(side) <= i64::from(room);
            if !fits(x, size[0], grid.width()) || !fits(y, size[1], grid.height()) {
                return Err(fault("it is larger than the map".into()));
            }
            let (width, count) = (size[0] as usize, (size[0] * size[1]) as usize);
            let numbers = data.decode(count).map_err(fault)?;
            for (row, y) in numbers.chunks(width.max(1)).zip(y as u32..) {
                let cells = &mut all[grid.at(x as u32, y) as usize..][..width];
                cells.iter_mut().zip(row).for_each(|(cell, number)| *cell = number & NUMBER_BITS);
                slices::pause().await;
            }
        }
        for object in &self.objects {
            object.cells(grid, corner).for_each(|id| all[id as usize] = 1);
            slices::pause().await;
        }
        Ok(all)
    }
}

impl Data {
    /// Unpacks no more than is needed to see that there are too many.
    fn decode(&self, count: usize) -> Result<Vec<u32>, String> {
        let numbers: Vec<u32> = match self {
            Self::Numbers(numbers) => numbers.iter().copied().take(count + 1).collect(),
            Self::Csv(text) => {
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
            Self::Base64 { text, compression } => {
                let bytes = unpack(text, compression, 4 * (count as u64 + 1))?;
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

fn unpack(text: &str, compression: &str, most: u64) -> Result<Vec<u8>, String> {
    let damaged = |error: &dyn std::error::Error| format!("its tiles are damaged: {error}");
    let packed = BASE64.decode(text.replace(char::is_whitespace, "")).map_err(|it| damaged(&it))?;
    let (packed, mut bytes) = (&packed[..], Vec::new());
    let unpacker: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
        "zstd" => {
            Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(|it| damaged(&it))?)
        }
        other => return Err(format!("the compression {} is unknown", excerpt(other))),
    };
    unpacker.take(most).read_to_end(&mut bytes).map_err(|it| damaged(&it))?;
    Ok(bytes)
}
