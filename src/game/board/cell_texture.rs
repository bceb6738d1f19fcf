//! Words for each cell, laid out as a texture. It counts the changes in each tile, so that the
//! renderer can tell what the GPU has not seen yet.

use super::paged::Paged;
use super::snapshot::Stamp;
use crate::game::prelude::*;

/// Declares the bits of a texel or a flag once, for Rust and for the shaders.
macro_rules! shader_constants {
    ($list:ident; $($(#[$about:meta])* $name:ident = $value:expr;)*) => {
        $($(#[$about])* const $name: u32 = $value;)*
        pub(crate) const $list: &[(&str, u32)] = &[$((stringify!($name), $name)),*];
    };
}
pub(crate) use shader_constants;

/// Changes are counted in squares of this many cells a side.
pub(crate) const TEXTURE_TILE: u32 = 64;

pub(crate) struct CellTexture<const WORDS: usize> {
    grid: Grid,
    /// The texture's size. Cells fill it in the order of their numbers.
    pub size: UVec2,
    pub identity: Stamp,
    texels: Paged<[u32; WORDS]>,
    changes: Vec<u64>,
    tiles_across: u32,
}

/// The size of a grid's textures.
pub(crate) fn texture_size(grid: &Grid) -> UVec2 {
    // A polar grid's outer ring is longer than a row of any texture may be.
    let width =
        if grid.shape() == Shape::Polar { grid.len().min(MAX_GAME_SIDE) } else { grid.width() };
    UVec2::new(width, grid.len().div_ceil(width))
}

impl<const WORDS: usize> CellTexture<WORDS> {
    /// All zeros, as a new texture is.
    pub fn new(grid: Grid) -> Self {
        let size = texture_size(&grid);
        let tiles = size.map(|side| side.div_ceil(TEXTURE_TILE));
        let texels = Paged::new(size.element_product(), [0; WORDS]);
        let changes = vec![0; tiles.element_product() as usize];
        Self { grid, size, identity: Stamp::fresh(), texels, changes, tiles_across: tiles.x }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn get(&self, cell: Id) -> [u32; WORDS] {
        self.texels.get(cell)
    }

    pub fn set(&mut self, cell: Id, texel: [u32; WORDS]) {
        if self.texels.replace(cell, texel) != texel {
            let (x, y) = (cell % self.size.x, cell / self.size.x);
            self.changes[(y / TEXTURE_TILE * self.tiles_across + x / TEXTURE_TILE) as usize] += 1;
        }
    }

    /// How often the texels have changed in a square of whole tiles, which may pass the edge.
    pub fn changes(&self, corner: UVec2, side: u32) -> u64 {
        let end = (corner + side).min(self.size).map(|end| end.div_ceil(TEXTURE_TILE));
        let row = |y: u32| {
            let row = &self.changes[(y * self.tiles_across) as usize..];
            &row[(corner.x / TEXTURE_TILE) as usize..end.x as usize]
        };
        (corner.y / TEXTURE_TILE..end.y).flat_map(row).sum()
    }
}
