//! The panel's choice of a mask: an outline, a picture, or a text.

use bevy_egui::egui::Key;

use crate::game::prelude::*;
use crate::game::storage::{Open, Purpose};
use crate::game::widgets::{Choice, Controls, choose, draft, note, row, text_field};
use crate::generate::{MOST_CHARACTERS, MaskError};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    None,
    Outline(usize),
    Picture,
    Text,
}

pub(super) fn mask_settings(ui: &mut Ui, controls: &mut Controls, recipe: &mut Recipe) {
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
    text(ui, &mut controls.preferences.mask_text, recipe);
}

/// The maze follows the text as it is typed, and takes the size that it needs.
fn text(ui: &mut Ui, stored: &mut String, recipe: &mut Recipe) {
    let id = ui.id().with("mask text");
    *stored = draft(ui, id).unwrap_or(std::mem::take(stored));
    let field = row(ui, t!("mask-text"), |ui| {
        let field = text_field(ui, id, stored, |it| {
            it.char_limit(MOST_CHARACTERS).hint_text(t!("mask-text-hint"))
        });
        field.response.response
    });
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let problem = id.with("problem");
    if field.changed() || is_entered {
        ui.data_mut(|data| data.remove::<String>(problem));
        match Mask::from_text(stored) {
            Ok(mask) => {
                (recipe.width, recipe.height) = mask.roomy_size(recipe.shape);
                recipe.mask = Some(mask);
            }
            Err(MaskError::BlankText) => _ = recipe.mask.take_if(|mask| mask.text().is_some()),
            Err(error) => _ = ui.data_mut(|data| data.insert_temp(problem, in_words(error))),
        }
    }
    if !stored.is_empty()
        && let Some(problem) = ui.data(|data| data.get_temp(problem))
    {
        note(ui, problem);
    }
}
