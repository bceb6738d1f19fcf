//! How the medals of Hedges look, and what they are called.

use crate::adventure::hedges::Medal;
use crate::game::prelude::*;
use crate::game::widgets::Art;

/// With its tint.
pub(crate) fn medal_art(medal: Medal) -> (Art, Color32) {
    match medal {
        Medal::Bronze => (Art::MEDAL, hex(0xe08c4c)),
        Medal::Silver => (Art::MEDAL, hex(0xe4ecf5)),
        Medal::Gold => (Art::MEDAL, hex(0xffd23c)),
        Medal::Crown => (Art::CROWN, Color32::WHITE),
    }
}

pub(crate) fn medal_name(medal: Medal) -> String {
    t!(format!("medal-{medal}"))
}
