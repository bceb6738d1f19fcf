//! How much the paper's tone varies by chance, from a camera's grain or from compression.

use super::filters::Histogram;
use crate::import::plane::{Pixel, Plane};

/// About so many pixels are sampled.
const SAMPLES: usize = 60_000;
/// Corners and the ends of lines give large differences too, so only a share of them is trusted.
/// This is that share, and where it ends in standard deviations if the noise is normal.
pub(super) type Quantile = (f64, f32);
pub(super) const GRAIN: Quantile = (0.75, 1.2);
/// White paper cuts off half of the ripples that compression leaves, so few pixels show them.
pub(super) const RIPPLE: Quantile = (0.95, 1.6);
/// In pixels: a picture is smoothed by one more for each so many along its longer side.
const SIDE_A_SMOOTHING_PIXEL: usize = 1400;

/// The standard deviation of the `wanted` pixels, judged from pixels that are `step` apart.
pub(super) fn deviation(
    tones: &Plane<u8>,
    step: usize,
    (share, deviations): Quantile,
    wanted: impl Fn(Pixel) -> bool,
) -> f32 {
    let spacing = (tones.values.len() / SAMPLES).isqrt() | 1;
    let inner = |side: usize| (step..side.saturating_sub(step)).step_by(spacing);
    let pixels = inner(tones.height).flat_map(|y| inner(tones.width).map(move |x| [x, y]));
    let differences = pixels.filter(|&it| wanted(it)).map(|[x, y]| {
        let tone = |pixel| i32::from(tones[pixel]);
        let (left, right, up, down) = (x - step, x + step, y - step, y + step);
        let sides = [
            [[left, y], [right, y]],
            [[x, up], [x, down]],
            [[left, up], [right, down]],
            [[left, down], [right, up]],
        ];
        // Along a line or an edge the tone is even, so the least of the four is noise.
        let bends = sides.map(|[one, other]| (tone(one) + tone(other) - 2 * tone([x, y])).abs());
        bends.into_iter().fold(255, i32::min) as u8
    });
    f32::from(Histogram::of(differences).quantile(share)) / deviations
}

/// The radius of a blur that lessens the grain, and spares lines that a person would see.
pub(super) fn smoothing_radius(tones: &Plane<u8>) -> usize {
    1 + tones.area().longest() / SIDE_A_SMOOTHING_PIXEL
}
