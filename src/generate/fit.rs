//! How a figure that keeps its proportions lies on a grid.

use crate::maze::{Grid, Id, Shape};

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
}
