//! A texture's worth of per-cell words, which knows which parts the GPU has not seen yet.

use crate::game::prelude::*;

/// Declares the bits of a texel or a flag once, for Rust and for the shaders.
macro_rules! shader_constants {
    ($list:ident; $($(#[$about:meta])* $name:ident = $value:expr;)*) => {
        $($(#[$about])* const $name: u32 = $value;)*
        pub(crate) const $list: &[(&str, u32)] = &[$((stringify!($name), $name)),*];
    };
}
pub(crate) use shader_constants;

/// Changes are uploaded in squares of this many cells a side.
const TILE: u32 = 64;

pub(crate) struct CellTexture<const WORDS: usize> {
    grid: Grid,
    /// The texture's size. Cells fill it in the order of their numbers.
    pub size: UVec2,
    texels: Vec<[u32; WORDS]>,
    is_dirty: Vec<bool>,
    /// The dirty tiles, oldest first, so that none waits for ever.
    dirty: VecDeque<u32>,
    /// Made when it is first drawn.
    pub image: Option<Handle<Image>>,
}

/// A rectangle of texels on its way to the GPU.
pub(crate) struct Patch {
    pub corner: UVec2,
    pub size: UVec2,
    pub words: Vec<u32>,
}

impl<const WORDS: usize> CellTexture<WORDS> {
    /// All zeros, as a new texture is.
    pub fn new(grid: Grid) -> Self {
        // A polar grid's outer ring is longer than a row of any texture may be.
        let width =
            if grid.shape() == Shape::Polar { grid.len().min(MAX_GAME_SIDE) } else { grid.width() };
        let size = UVec2::new(width, grid.len().div_ceil(width));
        let tiles = (size.x.div_ceil(TILE) * size.y.div_ceil(TILE)) as usize;
        let texels = vec![[0; WORDS]; size.element_product() as usize];
        Self { grid, size, texels, is_dirty: vec![false; tiles], dirty: default(), image: None }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn get(&self, cell: Id) -> [u32; WORDS] {
        self.texels[cell as usize]
    }

    pub fn set(&mut self, cell: Id, texel: [u32; WORDS]) {
        if std::mem::replace(&mut self.texels[cell as usize], texel) != texel {
            let (x, y) = (cell % self.size.x, cell / self.size.x);
            let tile = y / TILE * self.size.x.div_ceil(TILE) + x / TILE;
            if !std::mem::replace(&mut self.is_dirty[tile as usize], true) {
                self.dirty.push_back(tile);
            }
        }
    }

    pub fn take_patch(&mut self) -> Option<Patch> {
        let (tile, across) = (self.dirty.pop_front()?, self.size.x.div_ceil(TILE));
        self.is_dirty[tile as usize] = false;
        let corner = UVec2::new(tile % across, tile / across) * TILE;
        let size = (self.size - corner).min(UVec2::splat(TILE));
        let mut words = Vec::with_capacity(size.element_product() as usize * WORDS);
        for y in corner.y..corner.y + size.y {
            let first = (y * self.size.x + corner.x) as usize;
            words.extend_from_slice(self.texels[first..first + size.x as usize].as_flattened());
        }
        Some(Patch { corner, size, words })
    }
}
