//! The shapes that stand for a goal and a portal, the same on screen and in print.
//!
//! Each is a list of corners round its own centre, with y running down and a radius of 1.

use std::f32::consts::PI;

pub(crate) const PORTAL: [[f32; 2]; 4] = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];

/// In cells: from the middle of a bridge on screen to either of its rails.
#[cfg(feature = "game")]
pub(crate) const HALF_A_BRIDGE: f32 = 0.29;

pub(crate) fn star() -> [[f32; 2]; 10] {
    std::array::from_fn(|corner| {
        let reach = if corner % 2 == 0 { 1.0 } else { 0.44 };
        let (sin, cos) = (corner as f32 * PI / 5.0).sin_cos();
        [reach * sin, -reach * cos]
    })
}

/// A, B, … Z, AA, AB and so on.
pub(crate) fn portal_letters(pair: usize) -> String {
    let before = (pair / 26).checked_sub(1).map(portal_letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (pair % 26) as u8))
}

/// The font size at which `letters` fit into a [`PORTAL`].
pub(crate) fn portal_font_size(letters: &str) -> f32 {
    1.15 / (letters.len() as f32).powf(0.7)
}
