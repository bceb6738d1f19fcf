//! The panel's choice of a mask: an outline, a picture, or a text.

use bevy_egui::egui::Key;

use crate::export::Room;
use crate::game::core::TEXT_CORRIDORS;
use crate::game::prelude::*;
use crate::game::storage::{Open, Purpose};
use crate::game::widgets::{
    Choice, Controls, Describe, choose, draft, note, row, slider_row, text_field,
};
use crate::generate::{MOST_TYPED_CHARACTERS, MaskError};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    None,
    Outline(usize),
    Picture,
    Text,
}

/// `before` is the recipe before this frame's changes.
pub(super) fn mask_settings(
    ui: &mut Ui,
    controls: &mut Controls,
    recipe: &mut Recipe,
    before: &Recipe,
) {
    let mut kind = match &recipe.mask {
        None => Kind::None,
        Some(mask) if let Some(index) = Mask::outlines().position(|it| it == *mask) => {
            Kind::Outline(index)
        }
        Some(mask) if mask.text().is_some() => Kind::Text,
        Some(_) => Kind::Picture,
    };
    let outlines = Mask::outlines().enumerate().filter_map(|(index, outline)| {
        Some(Choice::new(Kind::Outline(index), t!(format!("mask-{}", outline.name()?))))
    });
    let others = [
        Choice::new(Kind::None, t!("mask-none")),
        Choice::new(Kind::Picture, t!("mask-picture")),
        Choice::new(Kind::Text, t!("mask-text")).unlisted(),
    ];
    if choose(ui, t!("mask"), &mut kind, others.into_iter().chain(outlines)).inner {
        controls.preferences.mask_text.clear();
        match kind {
            Kind::Outline(index) => recipe.mask = Mask::outlines().nth(index),
            Kind::Picture => controls.queue.send(Open::ChooseFile(Purpose::Mask)),
            Kind::None | Kind::Text => recipe.mask = None,
        }
    }
    if let Some(mask) =
        recipe.mask.as_mut().filter(|it| kind == Kind::Picture && it.name().is_none())
    {
        let mut is_kept = mask.keeps_proportions();
        ui.checkbox(&mut is_kept, t!("keep-proportions"));
        *mask = mask.clone().with_proportions(is_kept);
    }
    text(ui, &mut controls.preferences, recipe, before);
}

/// The maze follows the text as it is typed, and takes the size that suits a page.
fn text(ui: &mut Ui, preferences: &mut Preferences, recipe: &mut Recipe, before: &Recipe) {
    let Preferences { mask_text: stored, mask_corridor: width, .. } = preferences;
    let id = ui.id().with("mask text");
    *stored = draft(ui, id).unwrap_or(std::mem::take(stored));
    let field = row(ui, t!("mask-text"), |ui| {
        let field = text_field(ui, id, stored, |it| {
            it.char_limit(MOST_TYPED_CHARACTERS).hint_text(t!("mask-text-hint"))
        });
        field.response.response
    });
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let (spelled, width_before) = (recipe.mask.as_ref().and_then(Mask::text), *width);
    if spelled.is_some() {
        slider_row(ui, "corridor", width, TEXT_CORRIDORS, " mm")
            .explained(t!("mask-corridor-about"));
    }
    // Block letters suit only the shape of cell that they were drawn for.
    let is_reshaped = recipe.shape != before.shape && recipe.block_letters().is_some();
    let is_outdated = *width != width_before || is_reshaped;
    let wanted = match field.changed() || is_entered {
        true => Some(stored.clone()),
        false => spelled.filter(|_| is_outdated).map(String::from),
    };
    let remark = id.with("remark");
    if let Some(text) = wanted {
        let said = match Room::on_any_page(*width, Language::current()).spell(&text, recipe) {
            Ok(fitted) => {
                *recipe = fitted.recipe;
                sentences(fitted.shortfall.as_slice())
            }
            Err(MaskError::BlankText) => {
                recipe.mask.take_if(|mask| mask.text().is_some());
                String::new()
            }
            Err(error) => in_words(error),
        };
        ui.data_mut(|data| data.insert_temp(remark, said));
    }
    let said = ui.data(|data| data.get_temp::<String>(remark)).unwrap_or_default();
    if !stored.is_empty() && !said.is_empty() {
        note(ui, said);
    }
}
