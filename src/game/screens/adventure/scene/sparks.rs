//! Sparks that fly apart and fade.

use std::f32::consts::TAU;

use super::timing::frame_seconds;
use crate::game::prelude::*;
use crate::game::view::stage::{Layer, StageSprite};
use crate::game::widgets::Art;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fly.in_set(Phase::Move)).add_observer(burst);
}

/// `reach` is in cells.
#[derive(Event)]
pub(crate) struct Burst {
    pub art: Art,
    pub tint: Color32,
    pub at: Vec2,
    pub count: u32,
    pub reach: f32,
}

#[derive(Component)]
struct Spark {
    from: Vec2,
    to: Vec2,
    /// From 0 to 1.
    age: f32,
    seconds: f32,
}

fn burst(burst: On<Burst>, chosen: Res<Preferences>, mut commands: Commands) {
    let Burst { art, tint, at, count, reach } = *burst;
    if chosen.reduced_motion {
        return;
    }
    for index in 0..count {
        let way = Vec2::from_angle(TAU * index as f32 / count as f32 + 0.4);
        let to = at + way * reach * if index % 2 == 0 { 1.0 } else { 0.65 };
        let spark = Spark { from: at, to, age: 0.0, seconds: 0.3 + 0.3 * reach };
        commands.spawn((spark, StageSprite::new(art, Layer::Air, at, 0.0).tinted(tint)));
    }
}

fn fly(
    sparks: Query<(Entity, &mut Spark, &mut StageSprite)>,
    time: Res<Time<Real>>,
    chosen: Res<Preferences>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, mut spark, mut sprite) in sparks {
        awake.keep();
        spark.age += frame_seconds(&time, &chosen) / spark.seconds;
        let left = (1.0 - spark.age).max(0.0);
        sprite.place = spark.to.lerp(spark.from, left * left);
        sprite.size = Vec2::splat(0.42 * left.sqrt());
        if left == 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
