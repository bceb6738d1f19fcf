//! Symmetric shadowcasting on squares, the method that Albert Ford described.
//!
//! The view is cut into four quarters, and each is swept a row at a time, away from the eye. An
//! opaque tile casts the shadow of a line across its middle. A clear cell is seen if its centre is
//! lit, which is why sight is symmetric, and an opaque one if any of that line is.

use super::{Cell, Grid, Id};

/// Columns over rows.
#[derive(Clone, Copy)]
struct Slope {
    columns: i32,
    rows: i32,
}

impl Slope {
    /// Through the edge between a column and the one before it.
    fn before(column: i32, row: i32) -> Self {
        Self { columns: 2 * column - 1, rows: 2 * row }
    }
}

/// The light that comes to a row, between two slopes.
struct Beam {
    row: i32,
    low: Slope,
    high: Slope,
}

/// For each quarter, the step to the next row. A column's step is the same, with x and y swapped.
const QUARTERS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

pub(super) fn cast_shadows(
    grid: &Grid,
    eye: Cell,
    radius: u32,
    is_opaque: impl Fn(Cell, Id) -> bool,
) -> Vec<Cell> {
    let radius = radius.min(grid.width() + grid.height()) as i32;
    let mut seen = Vec::with_capacity(4 * radius.min(16).pow(2) as usize);
    seen.push(eye);
    // Two quarters share each diagonal. For each row, a bit for each diagonal that is listed.
    let mut listed = vec![0_u8; radius as usize + 1];
    let mut beams = Vec::new();
    for (dx, dy) in QUARTERS {
        let [low, high] = [-1, 1].map(|columns| Slope { columns, rows: 1 });
        beams.push(Beam { row: 1, low, high });
        while let Some(Beam { row, mut low, high }) = beams.pop() {
            if row > radius {
                continue;
            }
            let first = (2 * row * low.columns + low.rows).div_euclid(2 * low.rows);
            let last = -(high.rows - 2 * row * high.columns).div_euclid(2 * high.rows);
            let mut is_after_light = false;
            for column in first..=last {
                let (right, down) = (row * dx + column * dy, row * dy + column * dx);
                let cell =
                    Cell::new(eye.x.wrapping_add_signed(right), eye.y.wrapping_add_signed(down));
                let id = grid.id(cell);
                let is_wall = id.is_none_or(|id| is_opaque(cell, id));
                if is_wall && is_after_light {
                    beams.push(Beam { row: row + 1, low, high: Slope::before(column, row) });
                } else if !is_wall && !is_after_light && column > first {
                    low = Slope::before(column, row);
                }
                is_after_light = !is_wall;
                let is_centre_lit = column * low.rows >= row * low.columns
                    && column * high.rows <= row * high.columns;
                let is_near = row * row + column * column <= radius * radius;
                if id.is_some() && is_near && (is_wall || is_centre_lit) {
                    let corner = 2 * u8::from(right > 0) + u8::from(down > 0);
                    let bit = u8::from(column.abs() == row) << corner;
                    if listed[row as usize] & bit == 0 {
                        listed[row as usize] |= bit;
                        seen.push(cell);
                    }
                }
            }
            if is_after_light {
                beams.push(Beam { row: row + 1, low, high });
            }
        }
    }
    seen
}
