//! What the panel and the screens' sections are built from.

mod art;
mod basic;
mod cards;
mod controls;
mod dialogs;
mod fonts;
mod language;
mod lists;
mod right_to_left;
mod sections;
mod shapes;
mod text_fields;
mod theme;
mod workarounds;

pub(crate) use art::{Art, CatPose, CatView, DogPose, SHEETS};
pub(crate) use basic::{
    ICON_BUTTON, button, chip, floating, fold, heading, icon_button, ink_on, note, number_field,
    paragraph, progress_bar, rail, reveal_focus, row, share_of_row, slider_row, text_width, unless,
    within,
};
pub(crate) use cards::{add_card, with_cards};
pub(crate) use controls::Controls;
pub(crate) use dialogs::{AddDialog, DialogParts, Dialogs};
#[cfg(test)]
pub(crate) use fonts::ScriptFont;
pub(crate) use fonts::{bold, missing_characters, plain};
pub(crate) use language::language_and_text_size;
pub(crate) use lists::{Choice, choose};
#[cfg(test)]
pub(crate) use right_to_left::lines_as_seen;
pub(crate) use right_to_left::{is_set_from_the_right, line_as_seen, own_paragraph};
pub(crate) use sections::{AddSection, Sections, Slot, run_section, show_section};
pub(crate) use shapes::{fish, polygon, star, three_stars, yarn};
pub(crate) use text_fields::{
    TextFields, code_area, draft, seed_field, select_all_on_focus, text_area, text_field,
};
pub(crate) use theme::{CARD_RADIUS, GAP, PADDING, apply_theme, finger_size};
pub(crate) use workarounds::workarounds_plugin;

#[cfg(target_arch = "wasm32")]
pub(crate) use fonts::INTERFACE_FONT;
#[cfg(target_arch = "wasm32")]
pub(crate) use workarounds::InputCorrections;

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use fonts::SCRIPT_FONTS;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sections>().init_resource::<Dialogs>();
}
