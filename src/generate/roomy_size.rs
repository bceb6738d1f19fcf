//! The size of maze that suits a mask.

use super::Mask;
use super::cut::MaskCut;
use super::fit::Frame;
use crate::maze::{Grid, Id, MAX_SIDE, Maze, Shape};

/// Enough rows for the parts of an outline, or the strokes of a letter, to hold passages.
#[cfg(any(test, not(target_arch = "wasm32")))]
const ROOMY_ROWS: u32 = 24;
/// How many sizes are tried, each about a fortieth larger than the last.
const TRIES: usize = 36;
const GROWTH: u32 = 40;

impl Mask {
    /// A size in its proportions, as a recipe states it, at which it is easy to make out and loses
    /// no cell. A picture that is in pieces loses some at any size.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub(crate) fn roomy_size(&self, shape: Shape) -> (u32, u32) {
        self.whole_size(shape, ROOMY_ROWS, 0)
    }

    /// The same, with at least so many rows, where parts of up to `speck` cells may be lost. Failing
    /// that, the size that loses the fewest cells.
    pub(super) fn whole_size(&self, shape: Shape, least_rows: u32, speck: u32) -> (u32, u32) {
        let mut best = (usize::MAX, self.frame().grid_size(shape, least_rows));
        // A sharp corner can strand a cell at one size and not at the next.
        let larger = |rows: &u32| Some(rows + 1 + rows / GROWTH);
        for rows in std::iter::successors(Some(least_rows), larger).take(TRIES) {
            let (width, height) = self.frame().grid_size(shape, rows);
            let lost = match Grid::shaped(shape, width.into(), height.into(), MAX_SIDE) {
                // Trying the vast grid of a very long picture would keep the caller waiting.
                Ok(grid) if grid.len() > 1 << 20 => 0,
                Ok(grid) => lost_cells(self, grid, speck),
                Err(_) => continue,
            };
            best = best.min((lost, (width, height)));
            if lost == 0 {
                break;
            }
        }
        best.1
    }
}

/// How many of the cells that a mask covers are neither in their largest part nor in a speck.
fn lost_cells(mask: &Mask, grid: Grid, speck: u32) -> usize {
    let maze = Maze::walled(grid);
    let mut cut = MaskCut::new(&maze, mask.clone());
    grid.ids().for_each(|cell| cut.join(&maze, cell));
    let counts = |&cell: &Id| cut.covered[cell as usize] && cut.parts.size(cell) > speck;
    let covered = || grid.ids().filter(counts);
    let largest = covered().map(|cell| cut.parts.size(cell)).max();
    largest.map_or(usize::MAX, |largest| covered().count() - largest as usize)
}

impl Frame {
    /// The size, as a recipe states it, at which the figure is so many rows high. One that would
    /// be over the limit stops there.
    fn grid_size(self, shape: Shape, rows: u32) -> (u32, u32) {
        let [width, height] = self.size;
        if shape == Shape::Polar {
            let rings = (f64::from(rows) * self.diameter / height / 2.0) as u32;
            let rings = rings.min(MAX_SIDE / 2);
            return (rings, rings);
        }
        // Cells of other shapes are not as wide as they are high, so two grids are measured.
        let extent = |columns| {
            let grid = Grid::shaped(shape, columns, rows.into(), MAX_SIDE);
            grid.map_or([columns as f64, rows.into()], |grid| grid.exact_extent())
        };
        let ([of_two, grid_height], [of_three, _]) = (extent(2), extent(3));
        let more = (grid_height * width / height - of_two) / (of_three - of_two);
        ((more.ceil() as u32).min(MAX_SIDE - 2) + 2, rows)
    }
}
