//! What a user has painted on a picture, to mend how it is read.

use serde::{Deserialize, Serialize};

use super::warp::Point;

/// One drag of the brush, in the picture's pixels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BrushStroke {
    /// Otherwise it is floor.
    pub is_wall: bool,
    pub radius: f32,
    pub points: Vec<Point>,
}

/// Points along a line through `corners`, no more than `step` apart.
pub(super) fn along(corners: &[Point], step: f32) -> impl Iterator<Item = Point> {
    let between = corners.windows(2).flat_map(move |pair| {
        let [dx, dy] = [0, 1].map(|axis| pair[1][axis] - pair[0][axis]);
        let (count, [x, y]) = ((dx.hypot(dy) / step).ceil(), pair[0]);
        (0..count as usize).map(move |it| [x + dx * it as f32 / count, y + dy * it as f32 / count])
    });
    between.chain(corners.last().copied())
}
