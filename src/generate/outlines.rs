//! The masks that are built in.

use std::sync::LazyLock;

use super::sketch::Sketch;
use super::sketches::{
    APPLE, BOAT, BUTTERFLY, CAR, CAT, DUCK, FISH, FLOWER, HOUSE, MOON, ROCKET, TREE,
};
use crate::maze::heading;

pub(super) enum Outline {
    /// Takes the proportions of the grid.
    Stretched {
        /// The figure, which fills the box from -1 to 1 both ways, with y running down.
        covers: fn(f64, f64) -> bool,
        /// The radius of a circle round the middle that holds it all.
        reach: f64,
    },
    /// Keeps its own proportions.
    Fitted(&'static Sketch),
}

pub(super) static OUTLINES: [(&str, Outline); 15] = [
    ("heart", Outline::Stretched { covers: heart, reach: 1.2 }),
    ("ring", Outline::Stretched { covers: ring, reach: 1.0 }),
    ("star", Outline::Stretched { covers: star, reach: 1.18 }),
    ("cat", Outline::Fitted(&CAT)),
    ("fish", Outline::Fitted(&FISH)),
    ("house", Outline::Fitted(&HOUSE)),
    ("tree", Outline::Fitted(&TREE)),
    ("rocket", Outline::Fitted(&ROCKET)),
    ("butterfly", Outline::Fitted(&BUTTERFLY)),
    ("car", Outline::Fitted(&CAR)),
    ("boat", Outline::Fitted(&BOAT)),
    ("moon", Outline::Fitted(&MOON)),
    ("flower", Outline::Fitted(&FLOWER)),
    ("apple", Outline::Fitted(&APPLE)),
    ("duck", Outline::Fitted(&DUCK)),
];

/// Two discs, and the wedge between their tangents from the tip.
fn heart(x: f64, y: f64) -> bool {
    let (across, down) = (x.abs() - 0.48, y + 0.48);
    let in_lobe = across * across + down * down <= 0.52 * 0.52;
    let is_low_enough = y >= if across < 0.0 { -0.48 } else { -0.163 };
    in_lobe || is_low_enough && x.abs() <= 0.767 * (1.0 - y)
}

fn ring(x: f64, y: f64) -> bool {
    (0.42 * 0.42..=1.0).contains(&(x * x + y * y))
}

/// A star with five points, each wide enough to hold passages.
fn star(x: f64, y: f64) -> bool {
    const NOTCH: f64 = 0.5;
    let (x, y) = (0.951 * x, 0.9045 * y - 0.0955);
    static TENTHS: LazyLock<[[f64; 2]; 10]> =
        LazyLock::new(|| std::array::from_fn(|tenths| heading(tenths as f64 / 10.0)));
    let [notch_aside, notch_down] = TENTHS[1].map(|part| NOTCH * part);
    // Each point has four corners: the middle, two notches, and a tip at distance 1.
    TENTHS.iter().step_by(2).any(|[right, down]| {
        let (along, aside) = (x * right + y * down, (x * down - y * right).abs());
        aside <= notch_aside * (along / -notch_down).min((1.0 - along) / (1.0 + notch_down))
    })
}
