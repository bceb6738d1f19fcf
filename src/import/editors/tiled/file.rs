//! A map, a tileset or a template, as either of Tiled's formats gives it.

use super::tileset::Tileset;
use crate::document::{Fault, excerpt};
use crate::import::editors::chunk::Chunk;
use crate::import::editors::meaning::Properties;
use crate::import::editors::objects::{Object, Projection};
use crate::import::editors::shape::Point;
use crate::maze::Grid;

#[derive(Default)]
pub(super) struct File {
    /// Only a map has one.
    pub header: Option<Header>,
    pub tilesets: Vec<TilesetEntry>,
    /// From the bottom to the top, with each group before its layers.
    pub layers: Vec<FileLayer>,
    /// Only a template has one.
    pub object: Option<Object>,
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub(super) struct Header {
    pub orientation: String,
    pub width: u64,
    pub height: u64,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub infinite: bool,
}

#[derive(Default)]
pub(super) struct TilesetEntry {
    /// The number in this file of its first tile.
    pub first: u32,
    /// The file that it is in, unless that is this one.
    pub source: Option<String>,
    pub tileset: Tileset,
}

/// Also a group of layers.
#[derive(Default)]
pub(super) struct FileLayer {
    pub name: String,
    pub class: String,
    pub properties: Properties,
    /// In pixels, from where its group is.
    pub offset: Point,
    /// The place of its group among the layers.
    pub group: Option<usize>,
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
}

impl Header {
    /// `None` for an infinite map. The parsers ask, to refuse a map before its tiles take memory.
    pub fn size(&self, max_side: u32) -> Result<Option<Grid>, Fault> {
        let orientation = self.orientation.to_ascii_lowercase();
        if !matches!(orientation.as_str(), "" | "orthogonal" | "isometric") {
            return Err(Fault::new(format!(
                "a Tiled map that is {} cannot be opened, only an orthogonal or isometric one",
                excerpt(&self.orientation)
            )));
        }
        let grid = (!self.infinite).then(|| Grid::within(self.width, self.height, max_side));
        Ok(grid.transpose()?)
    }

    pub fn projection(&self) -> Projection {
        let is_isometric = self.orientation.eq_ignore_ascii_case("isometric");
        Projection::new([self.tilewidth, self.tileheight], is_isometric)
    }
}
