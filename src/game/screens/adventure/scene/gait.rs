//! How an animal is seen to go from cell to cell. The rules have already decided where it goes.

use crate::game::board::centre_of;
use crate::game::prelude::*;
use crate::game::view::stage::{Layer, Scenery};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, walk.in_set(Phase::Move));
}

const CELLS_A_SECOND: f32 = 6.5;
/// In cells.
const HOP: f32 = 0.07;

/// The time that animations may spend in a frame. The frame that ends a sleep holds all of it.
pub(crate) fn frame_seconds(time: &Time<Real>, chosen: &Preferences) -> f32 {
    if chosen.reduced_motion { 1000.0 } else { time.delta_secs().min(0.15) }
}

#[derive(Component)]
pub(crate) struct Gait {
    /// The cell that it is leaving, or stands in.
    pub cell: Id,
    pub ahead: VecDeque<Id>,
    /// The share of the way to the next cell.
    pub progress: f32,
    /// Seconds until it sets off.
    pub delay: f32,
    /// The way that it last went.
    pub facing: Vec2,
    pub steps: u32,
}

/// An animal has come to the next cell.
#[derive(EntityEvent)]
pub(crate) struct Arrived {
    pub entity: Entity,
    pub from: Id,
    pub to: Id,
}

impl Gait {
    pub fn at(cell: Id) -> Self {
        Self { cell, ahead: default(), progress: 0.0, delay: 0.0, facing: Vec2::Y, steps: 0 }
    }

    pub fn is_at_rest(&self) -> bool {
        self.ahead.is_empty()
    }

    pub fn is_under_way(&self) -> bool {
        !self.is_at_rest() && self.delay <= 0.0
    }

    /// Where it is drawn, and the share of its size that it has, which dips in a portal.
    pub fn pose(&self, maze: &Maze) -> (Vec2, f32) {
        let (from, progress) = (centre_of(maze.grid(), self.cell), self.progress);
        let Some(&next) = self.ahead.front() else { return (from, 1.0) };
        let to = centre_of(maze.grid(), next);
        if maze.is_leap(self.cell, next) {
            return (if progress < 0.5 { from } else { to }, (1.0 - 2.0 * progress).abs());
        }
        (from.lerp(to, progress) - Vec2::Y * HOP * 4.0 * progress * (1.0 - progress), 1.0)
    }

    pub fn layer(&self, maze: &Maze) -> Layer {
        let bridge = self.ahead.front().and_then(|&next| maze.bridge_between(self.cell, next));
        if bridge.is_some() && self.is_under_way() { Layer::UnderBridges } else { Layer::Animals }
    }
}

fn walk(
    animals: Query<(Entity, &mut Gait)>,
    scenery: Single<&Scenery>,
    time: Res<Time<Real>>,
    chosen: Res<Preferences>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (maze, grid) = (&scenery.maze, scenery.maze.grid());
    for (entity, mut gait) in animals.into_iter().filter(|(_, gait)| !gait.is_at_rest()) {
        awake.keep();
        let mut seconds = frame_seconds(&time, &chosen) - gait.delay;
        gait.delay = (-seconds).max(0.0);
        while let Some(&to) = gait.ahead.front().filter(|_| seconds > 0.0) {
            let (from, link) = (gait.cell, maze.link_between(gait.cell, to));
            // The further behind the game, the faster, so that it never trails for long.
            let hurry = 1.0 + 0.5 * (gait.ahead.len() - 1) as f32;
            let drag = if link.is_some() || maze.entry_cost(to) > 1 { 2.2 } else { 1.0 };
            let speed = CELLS_A_SECOND * hurry / drag;
            if link != Some(Link::Portal) {
                gait.facing = (centre_of(grid, to) - centre_of(grid, from)).normalize();
            }
            gait.progress += seconds * speed;
            seconds = (gait.progress - 1.0) / speed;
            if gait.progress >= 1.0 {
                gait.ahead.pop_front();
                (gait.cell, gait.progress, gait.steps) = (to, 0.0, gait.steps + 1);
                commands.trigger(Arrived { entity, from, to });
            }
        }
    }
}
