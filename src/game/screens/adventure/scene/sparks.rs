//! Sparks that fly apart and fade.

use std::f32::consts::TAU;

use super::gait::frame_seconds;
use crate::game::prelude::*;
use crate::game::stage::{Cutout, Layer};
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
    for index in (0..count).filter(|_| !chosen.reduced_motion) {
        let way = Vec2::from_angle(TAU * index as f32 / count as f32 + 0.4);
        let to = at + way * reach * if index % 2 == 0 { 1.0 } else { 0.65 };
        let spark = Spark { from: at, to, age: 0.0, seconds: 0.3 + 0.3 * reach };
        commands.spawn((spark, Cutout::new(art, Layer::Air, at, 0.0).tinted(tint)));
    }
}

fn fly(
    sparks: Query<(Entity, &mut Spark, &mut Cutout)>,
    (time, chosen, mut awake): (Res<Time<Real>>, Res<Preferences>, ResMut<Awake>),
    mut commands: Commands,
) {
    for (entity, mut spark, mut cutout) in sparks {
        awake.keep();
        spark.age += frame_seconds(&time, &chosen) / spark.seconds;
        let left = (1.0 - spark.age).max(0.0);
        cutout.place = spark.to.lerp(spark.from, left * left);
        cutout.size = Vec2::splat(0.42 * left.sqrt());
        if left == 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
