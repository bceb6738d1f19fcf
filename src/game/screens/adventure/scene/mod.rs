//! What the map, the levels and Hedges have in common: scenery, a cat that walks, and sparks.

mod cat;
mod cursor_ring;
mod medals;
mod plan_colours;
mod portals;
mod sparks;
mod timing;

pub(crate) use cat::{Cat, Mood};
pub(crate) use medals::{medal_art, medal_name};
pub(crate) use plan_colours::plan_colour;
pub(crate) use portals::spawn_portals;
pub(crate) use sparks::Burst;
pub(crate) use timing::{ANIMAL_GAIT, frame_seconds};

use crate::game::board::{SceneMaze, extent};
use crate::game::prelude::*;
use crate::game::view::stage::{ClearStage, Layer, Scenery, StageSprite};
use crate::generate::Dice;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cat::plugin, cursor_ring::plugin, sparks::plugin, timing::plugin));
}

/// In cells: how far round the maze ornaments are scattered.
const SURROUNDINGS: f32 = 5.0;
const ORNAMENTS: usize = 260;

/// Empties the stage, and puts this scenery on it.
pub(super) fn set_scene(commands: &mut Commands, scenery: Scenery) {
    commands.trigger(ClearStage);
    let (mut dice, size) = (Dice::new(0, 0), extent(scenery.maze.grid()) + 2.0 * SURROUNDINGS);
    let mut share = || dice.below(1000) as f32 / 1000.0;
    for &art in scenery.theme.ornaments().iter().cycle().take(ORNAMENTS) {
        let place = Vec2::new(share(), share()) * size - SURROUNDINGS;
        let ornament = StageSprite::new(art, Layer::Surroundings, place, 0.15 + 0.17 * share());
        commands.spawn(ornament.tinted(Color32::from_white_alpha(7)));
    }
    commands.spawn((SceneMaze(scenery.maze.clone()), scenery));
}
