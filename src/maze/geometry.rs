//! Where the cells of each shape lie in the plane.
//!
//! A *place* is measured from the top left of the maze's bounding box, with y running down. An
//! angle is in turns, clockwise from twelve o'clock.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::sides::points_up;
use super::{Cell, Dir, Grid, Id, Shape, rings};

const ROOT_3: f64 = 1.732_050_807_568_877_2;
/// From a hexagon's centre to a corner. Its rows are one and a half of these apart.
const HEX_RADIUS: f64 = 1.0 / ROOT_3;
const HALF_BASE: f64 = 0.75;
const TRIANGLE_HEIGHT: f64 = HALF_BASE * ROOT_3;

/// How many straight pieces stand for the arc of one side.
const PIECES_AN_ARC: u32 = 8;

/// A side of a cell, running clockwise round it.
#[derive(Clone, Copy)]
pub(crate) enum Edge {
    Line([f64; 2], [f64; 2]),
    /// Round the middle of a polar grid, from one angle to another.
    Arc {
        radius: f64,
        from: f64,
        to: f64,
    },
}

/// The unit vector at an angle. Masks depend on it, and `sin` differs between platforms, so this
/// sums the series itself.
pub(crate) fn heading(turns: f64) -> [f64; 2] {
    let angle = (turns - turns.round()) * TAU;
    let (mut sin, mut cos) = (1.0, 1.0);
    for n in (1..=13).rev().map(|term| f64::from(2 * term)) {
        sin = 1.0 - sin * (angle * angle / (n * (n + 1.0)));
        cos = 1.0 - cos * (angle * angle / (n * (n - 1.0)));
    }
    [angle * sin, -cos]
}

fn narrowed(place: [f64; 2]) -> [f32; 2] {
    place.map(|length| length as f32)
}

impl Grid {
    /// The size of the bounding box.
    pub fn extent(&self) -> [f32; 2] {
        narrowed(self.exact_extent())
    }

    pub fn exact_extent(&self) -> [f64; 2] {
        let (width, height) = (f64::from(self.width()), f64::from(self.height()));
        match self.shape() {
            Shape::Square => [width, height],
            Shape::Hex => {
                let shift = if self.height() > 1 { 0.5 } else { 0.0 };
                [width + shift, (1.5 * height + 0.5) * HEX_RADIUS]
            }
            Shape::Triangle => [(width + 1.0) * HALF_BASE, height * TRIANGLE_HEIGHT],
            Shape::Polar => [2.0 * height; 2],
        }
    }

    pub fn centre(&self, id: Id) -> [f32; 2] {
        narrowed(self.exact_centre(id))
    }

    /// The same to the last bit on every platform.
    pub fn exact_centre(&self, id: Id) -> [f64; 2] {
        let cell = self.cell(id);
        let (x, y) = (f64::from(cell.x), f64::from(cell.y));
        match self.shape() {
            Shape::Square => [x + 0.5, y + 0.5],
            Shape::Hex => [x + 0.5 + 0.5 * f64::from(cell.y % 2), (1.5 * y + 1.0) * HEX_RADIUS],
            Shape::Triangle => {
                let thirds = if points_up(cell) { 2.0 } else { 1.0 };
                [(x + 1.0) * HALF_BASE, (y + thirds / 3.0) * TRIANGLE_HEIGHT]
            }
            Shape::Polar if id == 0 => self.on_circle(0.0, 0.0),
            Shape::Polar => self.on_circle(y + 0.5, (x + 0.5) / f64::from(rings::length(cell.y))),
        }
    }

    /// No two cells that share a side have their centres further apart.
    pub fn longest_step(&self) -> f64 {
        match self.shape() {
            Shape::Square | Shape::Hex => 1.0,
            Shape::Triangle => TRIANGLE_HEIGHT * 2.0 / 3.0,
            Shape::Polar => FRAC_PI_2,
        }
    }

    /// A place on a polar grid.
    pub fn on_circle(&self, radius: f64, turns: f64) -> [f64; 2] {
        heading(turns).map(|part| f64::from(self.height()) + radius * part)
    }

    /// The cell that covers a place, if any does.
    pub fn pick(&self, place: [f32; 2]) -> Option<Id> {
        let [x, y] = place.map(f64::from);
        let [column, row] = match self.shape() {
            Shape::Square => [x, y],
            Shape::Hex => hexagon_at(x, y),
            Shape::Triangle => triangle_at(x, y),
            Shape::Polar => {
                let [right, down] = [x, y].map(|length| length - f64::from(self.height()));
                let ring = right.hypot(down).min(self.height().into());
                let length = f64::from(rings::length(ring as u32));
                [((right.atan2(-down) / TAU).rem_euclid(1.0) * length).min(length - 1.0), ring]
            }
        };
        (column >= 0.0 && row >= 0.0).then(|| self.id(Cell::new(column as u32, row as u32)))?
    }

    /// One of [`all_sides`](Self::all_sides) of a cell.
    pub fn edge(&self, id: Id, side: Dir) -> Edge {
        let (cell, index) = (self.cell(id), side.index() as usize);
        // The corners run clockwise, and each side begins at one of them.
        let between = |corners: &[[f64; 2]], first: usize, unit: [f64; 2]| {
            let centre = self.exact_centre(id);
            let corner =
                |n: usize| [0, 1].map(|i| centre[i] + corners[n % corners.len()][i] * unit[i]);
            Edge::Line(corner(first), corner(first + 1))
        };
        let triangle = [HALF_BASE, TRIANGLE_HEIGHT / 3.0];
        match self.shape() {
            Shape::Square => {
                let corners = [[1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
                between(&corners, [0, 2, 1, 3][index], [0.5, 0.5])
            }
            Shape::Hex => {
                let corners =
                    [[1.0, -1.0], [1.0, 1.0], [0.0, 2.0], [-1.0, 1.0], [-1.0, -1.0], [0.0, -2.0]];
                between(&corners, [0, 3, 1, 4, 2, 5][index], [0.5, HEX_RADIUS / 2.0])
            }
            Shape::Triangle if points_up(cell) => {
                between(&[[0.0, -2.0], [1.0, 1.0], [-1.0, 1.0]], [0, 2, 1, 1][index], triangle)
            }
            Shape::Triangle => {
                between(&[[1.0, -1.0], [0.0, 2.0], [-1.0, -1.0]], index.min(2), triangle)
            }
            Shape::Polar => self.polar_edge(cell, side),
        }
    }

    fn polar_edge(&self, cell: Cell, side: Dir) -> Edge {
        let (inner, outer) = (f64::from(cell.y), f64::from(cell.y + 1));
        let angle = |share: f64| (f64::from(cell.x) + share) / f64::from(rings::length(cell.y));
        let arc = |radius, from, to| Edge::Arc { radius, from: angle(from), to: angle(to) };
        let spoke = |share, from, to| {
            Edge::Line(self.on_circle(from, angle(share)), self.on_circle(to, angle(share)))
        };
        let index = f64::from(side.index());
        match side {
            _ if cell.y == 0 => arc(outer, index / 6.0, (index + 1.0) / 6.0),
            Dir::CLOCKWISE => spoke(1.0, outer, inner),
            Dir::ANTICLOCKWISE => spoke(0.0, inner, outer),
            Dir::INWARD => arc(inner, 1.0, 0.0),
            Dir::SECOND_OUTWARD => arc(outer, 0.5, 1.0),
            _ if self.all_sides(cell).has(Dir::SECOND_OUTWARD) => arc(outer, 0.0, 0.5),
            _ => arc(outer, 0.0, 1.0),
        }
    }

    /// The way from a cell's centre to its neighbour's, if that runs round a ring.
    #[cfg(feature = "files")]
    pub fn arc_between(&self, from: Id, to: Id) -> Option<Edge> {
        if self.shape() != Shape::Polar || from == 0 {
            return None;
        }
        let step = match self.touching(from, to)? {
            Dir::CLOCKWISE => 1.0,
            Dir::ANTICLOCKWISE => -1.0,
            _ => return None,
        };
        let Cell { x, y } = self.cell(from);
        let [from, to] =
            [0.5, 0.5 + step].map(|at| (f64::from(x) + at) / f64::from(rings::length(y)));
        Some(Edge::Arc { radius: f64::from(y) + 0.5, from, to })
    }

    /// A side as a polyline, running clockwise round the cell.
    pub fn side_line(&self, id: Id, side: Dir) -> Vec<[f32; 2]> {
        self.polyline(self.edge(id, side))
    }

    pub fn polyline(&self, edge: Edge) -> Vec<[f32; 2]> {
        match edge {
            Edge::Line(from, to) => vec![narrowed(from), narrowed(to)],
            Edge::Arc { radius, from, to } => (0..=PIECES_AN_ARC)
                .map(|piece| from + (to - from) * f64::from(piece) / f64::from(PIECES_AN_ARC))
                .map(|angle| narrowed(self.on_circle(radius, angle)))
                .collect(),
        }
    }

    /// A cell as a polygon, clockwise. The first corner is not repeated.
    pub fn outline(&self, id: Id) -> Vec<[f32; 2]> {
        self.sides_round(id).flat_map(|side| self.side_line(id, side).into_iter().skip(1)).collect()
    }
}

/// The column and row of the nearest centre, which is in one of two rows.
fn hexagon_at(x: f64, y: f64) -> [f64; 2] {
    let upper = ((y / HEX_RADIUS - 1.0) / 1.5).floor();
    let [one, other] = [upper, upper + 1.0].map(|row| {
        let across = x - 0.5 * row.rem_euclid(2.0);
        let distance = (across - across.floor() - 0.5).hypot(y - (1.5 * row + 1.0) * HEX_RADIUS);
        (distance, [across.floor(), row])
    });
    if one.0 <= other.0 { one.1 } else { other.1 }
}

/// A vertical strip, half a base wide, holds halves of two triangles, split by a slanted line.
fn triangle_at(x: f64, y: f64) -> [f64; 2] {
    let (x, y) = (x / HALF_BASE, y / TRIANGLE_HEIGHT);
    let (strip, row) = (x.floor(), y.floor());
    let cut = if (strip + row).rem_euclid(2.0) == 0.0 { 1.0 - (y - row) } else { y - row };
    [if x - strip >= cut { strip } else { strip - 1.0 }, row]
}
