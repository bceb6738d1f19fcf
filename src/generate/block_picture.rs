//! The picture that a text in block letters is stored as. It tells the letters from the bars that
//! join them, so that a page can shade only the letters.
//!
//! A block is a square of pixels, and a bar's block lacks its top left one. To whatever does not
//! know that, it is a picture like any other, and gives the same maze.

#[cfg(feature = "cli")]
use super::ink::{Pixel, bounds, within};
use super::{Bitmap, Mask, Recipe};
use crate::maze::{Grid, Id};

/// Odd, so that the centre of a cell is the centre of a pixel.
pub(super) const PIXELS_A_BLOCK: u32 = 3;

/// The letters of a mask that is made of blocks.
#[derive(Clone, Copy)]
pub(crate) struct BlockLetters<'a> {
    mask: &'a Mask,
    bitmap: &'a Bitmap,
}

/// `None` if there are no blocks.
#[cfg(feature = "cli")]
pub(super) fn picture(letters: &[Pixel], bars: &[Pixel]) -> Option<Bitmap> {
    let ([left, top], [right, bottom]) = bounds(&[letters, bars].concat())?;
    let side = PIXELS_A_BLOCK as i32;
    let [width, height] = [right - left, bottom - top].map(|span| (side * (span + 1)) as u32);
    let mut bitmap = Bitmap::light(width, height);
    for (blocks, missing) in [(letters, 0), (bars, 1)] {
        for [x, y] in blocks.iter().map(|[x, y]| [side * (x - left), side * (y - top)]) {
            for [x, y] in within([x, y], [x + side - 1, y + side - 1]).skip(missing) {
                bitmap.darken(x as u32, y as u32);
            }
        }
    }
    Some(bitmap)
}

impl Mask {
    /// `None` unless it is a text in block letters.
    fn block_letters(&self) -> Option<BlockLetters<'_>> {
        let bitmap = self.picture_of_text()?;
        let [width, height] = bitmap.size();
        let centre = |at: u32| at - at % PIXELS_A_BLOCK + PIXELS_A_BLOCK / 2;
        let is_like_its_block = |x, y| {
            let is_corner = x % PIXELS_A_BLOCK == 0 && y % PIXELS_A_BLOCK == 0;
            is_corner || bitmap.is_dark(x, y) == bitmap.is_dark(centre(x), centre(y))
        };
        let is_of_blocks = width % PIXELS_A_BLOCK == 0
            && height % PIXELS_A_BLOCK == 0
            && (0..height).all(|y| (0..width).all(|x| is_like_its_block(x, y)));
        is_of_blocks.then_some(BlockLetters { mask: self, bitmap })
    }
}

impl Recipe {
    /// Those of its mask.
    pub(crate) fn block_letters(&self) -> Option<BlockLetters<'_>> {
        self.mask.as_ref()?.block_letters()
    }
}

impl BlockLetters<'_> {
    /// Whether a cell is part of a letter, and not of a bar.
    pub fn cover(self, grid: &Grid, cell: Id) -> bool {
        let corner = |at: u32| at - at % PIXELS_A_BLOCK;
        let pixel = self.bitmap.pixel_from_middle(self.mask.frame().place(grid, cell));
        pixel.is_some_and(|[x, y]| self.bitmap.is_dark(corner(x), corner(y)))
    }
}
