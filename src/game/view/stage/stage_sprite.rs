//! A picture that stands on the stage.

use crate::game::prelude::*;
use crate::game::widgets::Art;

/// It lasts until the stage is cleared.
#[derive(Component, Default)]
pub(crate) struct OnStage;

#[derive(Event)]
pub(crate) struct ClearStage;

pub(super) fn clear(_: On<ClearStage>, all: Query<Entity, With<OnStage>>, mut commands: Commands) {
    all.iter().for_each(|entity| commands.entity(entity).try_despawn());
}

/// From the back to the front. Within one, whatever is lower on the screen is in front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layer {
    Surroundings,
    Scenery,
    UnderBridges,
    Bridges,
    Floor,
    OnFloor,
    Things,
    Locks,
    Dusk,
    Darkness,
    Shining,
    Animals,
    Air,
}

/// Measured in cells.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(OnStage)]
pub(crate) struct StageSprite {
    pub art: Art,
    pub layer: Layer,
    pub place: Vec2,
    /// A negative width mirrors it.
    pub size: Vec2,
    /// Clockwise, in radians.
    pub angle: f32,
    pub tint: Color32,
}

impl StageSprite {
    pub fn new(art: Art, layer: Layer, place: Vec2, size: f32) -> Self {
        Self { art, layer, place, size: Vec2::splat(size), angle: 0.0, tint: Color32::WHITE }
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }
}

/// Where the view leaves it out, it is drawn small at the view's edge.
#[derive(Component, Default)]
pub(crate) struct KeptInView;
