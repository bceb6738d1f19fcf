//! The colour of each breed's plan.

use crate::adventure::Breed;
use crate::game::prelude::*;
use crate::game::view::stage::Theme;

pub(crate) fn plan_colour(breed: Breed, theme: Theme) -> Color32 {
    let colour = hex(match breed {
        Breed::Greedy => 0xe5483c,
        Breed::WallFollower => 0x2f62d6,
        Breed::Bfs => 0xb44fd0,
        Breed::Astar => 0xe06a10,
        Breed::Dfs => 0x0b7f8c,
    });
    // The castle's floor is dark.
    colour.lerp_to_gamma(Color32::WHITE, if theme == Theme::Castle { 0.45 } else { 0.0 })
}
