//! The portals of a maze on the stage.

use crate::game::board::centre_of;
use crate::game::prelude::*;
use crate::game::view::stage::{Layer, StageSprite};
use crate::game::widgets::Art;

/// The ends of a pair share a colour and a number of marks.
const PORTAL_COLOURS: [u32; 4] = [0xc07bff, 0x3fe0c5, 0xff9a52, 0xff77b0];

pub(crate) fn spawn_portals(commands: &mut Commands, maze: &Maze) {
    for (pair, ends) in maze.portal_ids().iter().enumerate() {
        let tint = hex(PORTAL_COLOURS[pair % PORTAL_COLOURS.len()]);
        for place in ends.map(|end| centre_of(maze.grid(), end) + Vec2::Y * 0.03) {
            commands.spawn(StageSprite::new(Art::PORTAL, Layer::Floor, place, 0.74).tinted(tint));
            let marks = (pair % 6 + 1) as f32;
            for mark in 0..marks as u32 {
                let way = Vec2::from_angle(std::f32::consts::TAU * (mark as f32 / marks - 0.25));
                commands.spawn(StageSprite::new(
                    Art::SPARKLE,
                    Layer::OnFloor,
                    place + way * 0.24,
                    0.22,
                ));
            }
        }
    }
}
