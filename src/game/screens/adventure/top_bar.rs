//! The bar over a level or a board of Hedges: the way out, the title, what is held, and the count.

use bevy_egui::egui::{Galley, Rect};

use super::commands::AdventureAction;
use super::hud::{
    FAINT_INK, Hud, HudButton, INK, SPACE, blank_pill, high, inside, pill, tall_pill, words,
};
use super::level_id::LevelId;
use crate::game::prelude::*;
use crate::game::widgets::{Art, bold, describe_heading, plain};

const ICON: f32 = 30.0;

/// The buttons in the two corners, which are there before the level is.
pub(super) struct TopBar {
    id: LevelId,
    back: Rect,
    pause: Rect,
}

impl TopBar {
    pub fn begin(ui: &Ui, hud: &mut Hud, id: LevelId) -> Self {
        let leave = if id.is_own() { t!("screen-edit") } else { t!("to-map") };
        let back = [HudButton::icon(Art::BACK, leave, "", AdventureAction::Leave)];
        let back = hud.row(ui, inside(ui).left_top(), Align2::LEFT_TOP, &back);
        let pause =
            [HudButton::icon(Art::PAUSE, t!("pause"), &t!("key-escape"), AdventureAction::Escape)];
        Self { id, back, pause: hud.row(ui, inside(ui).right_top(), Align2::RIGHT_TOP, &pause) }
    }

    /// Each of the `things` is lit if it is held. Gives the height where the bar ends.
    pub fn fill(self, ui: &Ui, count: Arc<Galley>, things: Vec<(Art, bool)>) -> f32 {
        let (Self { id, back, pause }, inside) = (self, inside(ui));
        let count = tall_pill(ui, pause.left_top() - vec2(SPACE, 0.0), Align2::RIGHT_TOP, count);
        let held = held(ui, things, back.right() + SPACE, count.left() - SPACE);

        let (lead, name) =
            id.name().map_or((String::new(), id.number()), |name| (id.number(), name));
        let title = |size| words(ui, &[(&lead, plain(size), FAINT_INK), (&name, bold(size), INK)]);
        let bottom = if back.right() + title(17.0).size().x + 56.0 < held.left() {
            tall_pill(ui, back.right_top() + vec2(SPACE, 0.0), Align2::LEFT_TOP, title(17.0))
                .bottom()
        } else {
            let below = pos2(inside.center().x, back.bottom() + 6.0);
            pill(ui, below, Align2::CENTER_TOP, title(14.0), vec2(14.0, 4.0)).bottom()
        };
        describe_heading(ui, inside.with_max_y(bottom), &id.title());
        bottom
    }
}

/// It is as near the middle as there is room for.
fn held(ui: &Ui, all: Vec<(Art, bool)>, left: f32, right: f32) -> Rect {
    let width = (all.len() as f32 * (ICON + 3.0) + 24.0).min(right - left).max(24.0);
    let middle =
        inside(ui).center_top() - vec2((inside(ui).center().x + width / 2.0 - right).max(0.0), 0.0);
    let rect = Align2::CENTER_TOP.anchor_size(middle, vec2(width, high(ui)));
    let step = (width - 24.0) / all.len() as f32;
    for (index, (art, is_held)) in all.into_iter().enumerate() {
        if index == 0 {
            blank_pill(ui, rect);
        }
        let at = rect.left_center() + vec2(12.0 + step * (index as f32 + 0.5), 0.0);
        art.paint(
            ui.painter(),
            at,
            step.min(ICON),
            if is_held { Color32::WHITE } else { Color32::from_gray(88) },
        );
    }
    rect
}
