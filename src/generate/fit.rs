//! How a figure that keeps its proportions lies on a grid, and which grid suits it.

use crate::maze::{Grid, Id, MAX_SIDE, Shape};

/// The room that a figure takes, in its own units.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub size: [f64; 2],
    /// The width of a circle round the middle that holds the figure.
    pub diameter: f64,
}

impl Frame {
    /// The frame of a figure that may reach into its corners.
    pub fn rectangle([width, height]: [u32; 2]) -> Self {
        let diameter = (width * width + height * height).isqrt() + 1;
        Self { size: [width, height].map(f64::from), diameter: diameter.into() }
    }

    /// Where a cell's centre is from the middle of the figure, when that is centred on the grid
    /// and as large as fits.
    pub fn place(self, grid: &Grid, id: Id) -> [f64; 2] {
        let (centre, extent) = (grid.exact_centre(id), grid.exact_extent());
        let needed = if grid.shape() == Shape::Polar { [self.diameter; 2] } else { self.size };
        let scale = (needed[0] / extent[0]).max(needed[1] / extent[1]);
        [0, 1].map(|axis| (centre[axis] - extent[axis] / 2.0) * scale)
    }

    /// The size, as a recipe states it, at which the figure is so many rows high. One that would
    /// be over the limit stops there.
    pub fn grid_size(self, shape: Shape, rows: u32) -> (u32, u32) {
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
