//! Distances across each shape of grid, with no walls in the way.

use super::Heuristic;
use super::cost::{Cost, STRAIGHT};
use crate::maze::{Cell, Grid, Id, MAX_SIDE, Shape, rings};

/// A cell in the coordinates that a metric measures in.
pub(super) type Point = [u32; 3];

/// The least and the greatest of each coordinate.
pub(super) type Bounds = [Point; 2];

/// Centres are rounded to this fraction of a move.
const PARTS_OF_A_MOVE: u32 = 16;

/// A full turn, in the cells of the longest ring that there can be.
const TURN: u32 = rings::length(MAX_SIDE / 2);

#[derive(Clone, Copy)]
pub(super) enum Metric {
    /// Columns and rows of squares.
    Squares(Heuristic),
    /// Three axes. A move goes one along two of them, so the fewest moves is the longest gap.
    Hexagons,
    /// Three sets of lanes. A move changes lane in one set, so the fewest moves is the sum.
    Triangles,
    /// An angle and a ring.
    Rings,
    /// Across and down between centres, where the grid's longest step counts 1.
    Centres(Heuristic),
}

impl Metric {
    pub fn new(shape: Shape, measure: Heuristic) -> Self {
        match (shape, measure) {
            (Shape::Square, _) => Self::Squares(measure),
            (Shape::Hex, Heuristic::Auto) => Self::Hexagons,
            (Shape::Triangle, Heuristic::Auto) => Self::Triangles,
            (Shape::Polar, Heuristic::Auto) => Self::Rings,
            _ => Self::Centres(measure),
        }
    }

    #[inline(always)]
    pub fn point(self, grid: &Grid, id: Id) -> Point {
        let Cell { x, y } = grid.cell(id);
        // Adding `MAX_SIDE` only keeps a coordinate above zero.
        match self {
            Self::Squares(_) => [x, y, 0],
            Self::Hexagons => [MAX_SIDE + x - y / 2, y, x + y.div_ceil(2)],
            Self::Triangles => [(MAX_SIDE + x - y).div_ceil(2), y, (x + y) / 2],
            Self::Rings => [x * (TURN / rings::length(y)), y, 0],
            Self::Centres(_) => {
                let parts = f64::from(PARTS_OF_A_MOVE) / grid.longest_step();
                let [across, down] = grid.exact_centre(id).map(|length| (length * parts) as u32);
                [across, down, 0]
            }
        }
    }

    /// The distance to the nearest place within `bounds`.
    #[inline(always)]
    pub fn between(self, point: Point, bounds @ [low, high]: &Bounds) -> Cost {
        let along = |axis: usize| gap(point[axis], low[axis], high[axis]);
        let moves = match self {
            Self::Squares(measure) => return measure.across(along(0), along(1)),
            Self::Hexagons => along(0).max(along(1)).max(along(2)),
            Self::Triangles => along(0) + along(1) + along(2),
            Self::Rings => moves_round_rings(point, bounds),
            Self::Centres(measure) => {
                // Rounding may have added 1 to each distance, so take it off again.
                let [across, down] = [0, 1].map(|axis| along(axis).saturating_sub(1));
                return measure.across(across, down) / Cost::from(PARTS_OF_A_MOVE);
            }
        };
        Cost::from(moves) * STRAIGHT
    }
}

#[inline(always)]
fn gap(at: u32, low: u32, high: u32) -> u32 {
    low.saturating_sub(at) + at.saturating_sub(high)
}

/// The shortest way goes in to some ring, round it, and out. Of rings that are equally long, only
/// the outermost is worth trying.
fn moves_round_rings([angle, ring, _]: Point, [low, high]: &Bounds) -> u32 {
    let by_way_of = |turning: u32| {
        let length = rings::length(turning);
        let [at, first, last] = [angle, low[0], high[0]].map(|angle| angle * length / TURN);
        let past_the_top = (first + length - at).min(at + length - last);
        (ring - turning) + gap(at, first, last).min(past_the_top) + low[1].saturating_sub(turning)
    };
    let shorter = |&turning: &u32| rings::first_alike(turning).checked_sub(1);
    std::iter::successors(Some(ring.min(high[1])), shorter).map(by_way_of).min().unwrap_or(0)
}
