//! The words and numbers that lie on the garden: what a hedge would add, mud, bones and names.

use super::dogs::Runner;
use super::garden::{Bone, REFUSED};
use super::planting::{Planting, Refusal};
use super::previews::Previews;
use super::sides::middle_of;
use super::words::signed;
use crate::game::board::centre_of;
use crate::game::prelude::*;
use crate::game::screens::adventure::hud::{FAINT_INK, Hud, INK, pill, words};
use crate::game::screens::adventure::name_tags::name_tags;
use crate::game::view::stage::StageSprite;
use crate::game::widgets::{AddSection, Slot, bold};

pub(super) fn plugin(app: &mut App) {
    app.add_section(Screen::Hedges, Slot::Centre, show);
}

const GAIN: Color32 = hex(0x8ef0a0);

fn show(
    InMut(ui): InMut<Ui>,
    hud: Hud,
    board: Single<(&Planting, &Previews)>,
    dogs: Query<(&Runner, &StageSprite)>,
    bones: Query<(&Bone, &StageSprite)>,
) {
    let (planting, previews) = *board;
    let (maze, grid) = (&planting.puzzle.maze, planting.puzzle.maze.grid());
    let small = bold((hud.cell_size() * 0.19).clamp(7.0, 20.0).round());
    let write = |place, text: u8, ink| {
        ui.painter().text(hud.point_at(place), Align2::CENTER_CENTER, text, small.clone(), ink);
    };
    for cell in grid.ids().filter(|&cell| maze.entry_cost(cell) > 1) {
        write(centre_of(grid, cell) + Vec2::new(0.22, -0.2), maze.entry_cost(cell), Color32::WHITE);
    }
    for (&Bone(index), sprite) in bones.iter().filter(|(_, sprite)| sprite.size != Vec2::ZERO) {
        write(sprite.place, planting.puzzle.bones[index].0, Color32::BLACK);
    }
    name_tags(ui, &hud, dogs.iter().map(|(dog, sprite)| (dog.breed, sprite.place, String::new())));

    let font = bold((hud.cell_size() * 0.2).clamp(12.0, 18.0).round());
    let mut tags: Vec<_> =
        previews.0.iter().map(|it| (it.hedge, it.adds, it.arrow.is_none())).collect();
    // A finger points at nothing once it has lifted.
    if let ([], Some(Refusal::Seals(hedge, _))) = (&tags[..], &planting.refusal) {
        tags.push((*hedge, None, false));
    }
    for (hedge, adds, is_under_pointer) in tags {
        let (text, ink) = match adds {
            Some(adds @ 1..) => (signed(adds), GAIN),
            Some(0) => (signed(0), FAINT_INK),
            Some(adds) => (signed(adds), INK),
            None => ("×".into(), REFUSED.lerp_to_gamma(Color32::WHITE, 0.5)),
        };
        let lift = vec2(0.0, if is_under_pointer { -font.size - 10.0 } else { 0.0 });
        let at = hud.point_at(middle_of(grid, hedge)) + lift;
        let text = words(ui, &[(&text, font.clone(), ink)]);
        pill(ui, at, Align2::CENTER_CENTER, text, font.size * vec2(0.5, 0.15));
    }
}
