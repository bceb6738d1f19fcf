//! The row and column numbers along a pane's edges. On a polar maze both count rings.

use crate::game::board::{centre_of, extent};
use crate::game::prelude::*;
use crate::game::view::laboratory::Canvas;
use crate::game::widgets::plain;

/// In points: the least room between two numbers along an edge.
const SPACING: f32 = 44.0;

/// The room that they need, left of a maze and above it.
pub(super) fn room_for_rulers(grid: &Grid) -> egui::Vec2 {
    let digits = (grid.height() - 1).max(1).ilog10() + 1;
    vec2(5.0 + 6.0 * digits as f32, 12.0)
}

/// Where a number belongs: across for the top edge, and down for the left one.
fn place_of(grid: &Grid, number: u32) -> Vec2 {
    if grid.shape() == Shape::Polar {
        return extent(grid) / 2.0 + if number == 0 { 0.0 } else { number as f32 + 0.5 };
    }
    let (column, row) =
        (grid.at(number.min(grid.width() - 1), 0), grid.at(0, number.min(grid.height() - 1)));
    Vec2::new(centre_of(grid, column).x, centre_of(grid, row).y)
}

pub(super) fn rulers(ui: &Ui, canvas: &Canvas, pointed: Option<Id>, palette: &Palette) {
    let (grid, pane) = (canvas.maze.grid(), canvas.rect);
    let mut steps = (0..4).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let step = steps.find(|&step| step as f32 * canvas.cell_size() >= SPACING).unwrap_or(u32::MAX);
    let is_polar = grid.shape() == Shape::Polar;
    let counts = [if is_polar { grid.height() } else { grid.width() }, grid.height()];
    let pointed = pointed.map(|id| grid.cell(id));
    let pointed = pointed.map(|cell| [if is_polar { cell.y } else { cell.x }, cell.y]);
    let corner = Pos2::from((canvas.placement.origin / canvas.scale).to_array()).max(pane.min);
    for axis in [0, 1] {
        let pointed = pointed.map(|numbers| numbers[axis]);
        let along = |number| canvas.point(place_of(grid, number))[axis];
        let is_crowded =
            |number| pointed.is_some_and(|p| (along(p) - along(number)).abs() < [24.0, 12.0][axis]);
        let regular =
            (0..counts[axis]).step_by(step as usize).filter(|&number| !is_crowded(number));
        let is_in_view = |&number: &u32| (pane.min[axis]..pane.max[axis]).contains(&along(number));
        for number in regular.chain(pointed).filter(is_in_view) {
            let (at, anchor) = match axis {
                0 => (pos2(along(number), corner.y - 1.0), Align2::CENTER_BOTTOM),
                _ => (pos2(corner.x - 3.0, along(number)), Align2::RIGHT_CENTER),
            };
            let ink = if Some(number) == pointed { palette.text } else { palette.muted };
            ui.painter().text(at, anchor, number, plain(10.0), ink);
        }
    }
}
