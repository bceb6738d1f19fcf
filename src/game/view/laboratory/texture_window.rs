//! The part of a cell texture that the GPU holds: what is in view, and no finer than it can be seen.
//!
//! So a huge maze costs the GPU no more than its pane has pixels. The image wraps round at its edges,
//! and panning replaces only the tiles that come into view.

use crate::game::board::{CellTexture, Stamp, TEXTURE_TILE, texture_size};
use crate::game::prelude::*;
use crate::game::view::placement::Placement;

/// Of those that have changed, by the shift: a coarse tile is gathered from far more memory. A tile
/// that comes into view never waits.
const TILES_A_FRAME: [usize; 6] = [96, 24, 6, 4, 4, 4];
/// In pixels: how far beyond its own place a pixel takes samples.
const REACH: f32 = 2.0;

/// Which texels the panes need.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Needed {
    /// A texel stands for a square of `1 << shift` cells a side.
    pub shift: u32,
    /// The image's size, in powers of two.
    pub size: UVec2,
    /// The first tile, and the one past the last.
    tiles: URect,
}

impl Needed {
    /// A pixel takes one sample, or else two each way.
    pub fn for_pane(placement: &Placement, grid: &Grid, takes_one_sample: bool) -> Self {
        let whole = texture_size(grid);
        // A polar grid's texture is no picture of it.
        if grid.shape() == Shape::Polar {
            return Self::of(URect::from_corners(UVec2::ZERO, whole), 0, whole);
        }
        let [columns, rows] = placement.visible(grid);
        let margin = UVec2::splat((2.0 * REACH / placement.cell_size).ceil() as u32);
        let min = UVec2::new(columns.start, rows.start).saturating_sub(margin);
        let max = (UVec2::new(columns.end, rows.end) + margin).min(whole);
        // That leaves between one and two texels to a sample, each way.
        let smallest_texel = if takes_one_sample { 0.5 } else { 0.25 };
        let shift = (smallest_texel / placement.cell_size).log2().ceil().clamp(0.0, 5.0) as u32;
        Self::of(URect { min, max }, shift, whole)
    }

    fn of(cells: URect, shift: u32, whole: UVec2) -> Self {
        let tiles = |cells: UVec2| cells.map(|cells| cells.div_ceil(TEXTURE_TILE << shift));
        // Room for these cells however they lie on the tiles, so that panning keeps the image.
        let size = (tiles(cells.size()) + 1).min(tiles(whole)).map(u32::next_power_of_two);
        let tiles = URect { min: cells.min / (TEXTURE_TILE << shift), max: tiles(cells.max) };
        Self { shift, size: size * TEXTURE_TILE, tiles }
    }
}

/// A rectangle of texels on its way to the GPU.
pub(super) struct Patch {
    pub corner: UVec2,
    pub size: UVec2,
    pub words: Vec<u32>,
}

#[derive(Default)]
pub(super) struct TextureWindow {
    /// `None` if a blank one must be made.
    pub image: Option<Handle<Image>>,
    /// The texture that it shows, and the shift and the size.
    subject: (Stamp, u32, UVec2),
    /// The tile at each place of the image, and how many changes that had when it was copied.
    held: Vec<Option<(UVec2, u64)>>,
    /// Where to look for changes first, so that none waits for ever.
    next: usize,
}

impl TextureWindow {
    /// What must be written into the image for it to show `cells`.
    pub fn patches<const WORDS: usize>(
        &mut self,
        cells: &CellTexture<WORDS>,
        Needed { shift, size, tiles }: Needed,
    ) -> Vec<Patch> {
        let (subject, places) = ((cells.identity, shift, size), size / TEXTURE_TILE);
        if self.subject != subject {
            let held = vec![None; places.element_product() as usize];
            *self = Self { subject, held, ..default() };
        }
        // For a frame, the texture may still be that of a smaller maze.
        let side = TEXTURE_TILE << shift;
        let tiles =
            tiles.intersect(URect { min: UVec2::ZERO, max: (cells.size + side - 1) / side });
        let count = tiles.size().element_product() as usize;
        let (mut patches, first, most) = (Vec::new(), self.next, TILES_A_FRAME[shift as usize]);
        for index in (first..first + count).map(|index| (index % count) as u32) {
            let tile = tiles.min + UVec2::new(index % tiles.width(), index / tiles.width());
            let (place, changes) = (tile % places, cells.changes(tile * side, side));
            let held = &mut self.held[(place.y * places.x + place.x) as usize];
            match *held {
                Some(held) if held == (tile, changes) => continue,
                Some((same, _)) if same == tile && patches.len() >= most => continue,
                None if changes == 0 => {}
                _ => {
                    let (corner, size) = (place * TEXTURE_TILE, UVec2::splat(TEXTURE_TILE));
                    patches.push(Patch { corner, size, words: copy(cells, tile, shift) });
                    self.next = index as usize + 1;
                }
            }
            *held = Some((tile, changes));
        }
        patches
    }
}

fn copy<const WORDS: usize>(cells: &CellTexture<WORDS>, tile: UVec2, shift: u32) -> Vec<u32> {
    let mut words = Vec::with_capacity(TEXTURE_TILE.pow(2) as usize * WORDS);
    let (first, last, within) = (tile * TEXTURE_TILE, cells.size - 1, (1 << shift) - 1);
    for y in first.y..first.y + TEXTURE_TILE {
        for x in first.x..first.x + TEXTURE_TILE {
            // Any cell of the square, as if by chance. Always its corner could be a tile map's walls.
            let mixed = (x << 12 | y).wrapping_mul(0x9e37_79b9);
            let chance = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
            let column = (x << shift | chance >> 16 & within).min(last.x);
            let row = (y << shift | chance >> 24 & within).min(last.y);
            words.extend_from_slice(&cells.get(row * cells.size.x + column));
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::{Needed, Patch, TextureWindow, copy};
    use crate::game::board::CellTexture;
    use crate::game::prelude::*;
    use crate::generate::Dice;

    const WHOLE: UVec2 = UVec2::new(700, 450);

    #[test]
    fn after_any_panning_zooming_and_change_each_texel_in_view_shows_a_cell_of_its_square() {
        let grid = Grid::new(WHOLE.x, WHOLE.y).unwrap();
        let (mut cells, mut window) = (CellTexture::<2>::new(grid), TextureWindow::default());
        let (mut image, mut dice) = (Vec::new(), Dice::new(1, 0));
        for round in 0..40 {
            let age = round / 3;
            grid.ids().for_each(|cell| cells.set(cell, [cell, age]));
            let (shift, seen) = (round / 10, UVec2::new(150, 90));
            let min = (WHOLE - seen + 1).map(|room| Dice::new(round.into(), 0).below(room));
            let needed = Needed::of(URect { min, max: min + seen }, shift, WHOLE);
            let patches = window.patches(&cells, needed);
            if window.image.replace(default()).is_none() {
                image = vec![[0; 2]; needed.size.element_product() as usize];
            }
            let index = |texel: UVec2| (texel.y * needed.size.x + texel.x) as usize;
            for Patch { corner, size, words } in patches {
                for (n, texel) in (0..).zip(words.as_chunks().0) {
                    image[index(corner + UVec2::new(n % size.x, n / size.x))] = *texel;
                }
            }
            for _ in 0..500 {
                let texel = (min + UVec2::new(dice.below(seen.x), dice.below(seen.y))) >> shift;
                let [cell, shown_age] = image[index(texel % needed.size)];
                assert_eq!(UVec2::new(cell % WHOLE.x, cell / WHOLE.x) >> shift, texel);
                assert_eq!(shown_age, age);
            }
            assert!(window.patches(&cells, needed).is_empty());
        }
    }

    #[test]
    fn a_view_beyond_the_texture_asks_for_nothing() {
        let mut cells = CellTexture::<1>::new(Grid::new(9, 9).unwrap());
        cells.set(0, [1]);
        let needed = Needed::of(URect { min: WHOLE / 2, max: WHOLE }, 0, WHOLE);
        assert!(TextureWindow::default().patches(&cells, needed).is_empty());
    }

    #[test]
    fn a_coarse_copy_of_a_regular_pattern_keeps_its_share() {
        let grid = Grid::new(256, 256).unwrap();
        let mut cells = CellTexture::<1>::new(grid);
        let pillars = grid.ids().filter(|cell| cell % 2 == 0 && cell / 256 % 2 == 0);
        pillars.for_each(|cell| cells.set(cell, [1]));
        let share = copy(&cells, UVec2::ZERO, 2).iter().sum::<u32>() as f32 / 4096.0;
        assert!((share - 0.25).abs() < 0.03, "{share}");
    }
}
