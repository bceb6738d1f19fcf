//! The tags over the dogs' heads.

use bevy_egui::egui::Rect;

use super::hud::{Hud, INK, pill, words};
use crate::adventure::Breed;
use crate::game::prelude::*;
use crate::game::widgets::{bold, plain};

/// Each dog comes with its place on the stage and a remark, which may be empty.
pub(super) fn name_tags(ui: &Ui, hud: &Hud, dogs: impl Iterator<Item = (Breed, Vec2, String)>) {
    let (room, mut taken) = (hud.layout.to_points(hud.camera.room), Vec::<Rect>::new());
    let size = (hud.cell_size() * 0.16).clamp(9.0, 12.0).round();
    for (breed, place, remark) in dogs {
        let name = solver_name(breed.solver());
        let text = words(ui, &[(&name, bold(size), INK), (&remark, plain(size), hex(0xffd75e))]);
        let (padding, mut at) = (vec2(0.6, 0.15) * size, hud.point_at(place - Vec2::Y * 0.42));
        let tag = |at| Align2::CENTER_BOTTOM.anchor_size(at, text.size() + 2.0 * padding);
        while let Some(other) = taken.iter().find(|other| other.intersects(tag(at))) {
            at.y = other.top() - 1.0;
        }
        if room.contains(hud.point_at(place)) {
            at.x += (ui.max_rect().left() - tag(at).left()).max(0.0)
                - (tag(at).right() - ui.max_rect().right()).max(0.0);
            taken.push(pill(ui, at, Align2::CENTER_BOTTOM, text, padding));
        }
    }
}
