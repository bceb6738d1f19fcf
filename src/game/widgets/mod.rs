//! What the panel and the screens' sections are built from.

mod art;
mod basic;
mod cards;
mod controls;
mod describing;
mod dialogs;
mod focus;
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
    paragraph, progress_bar, rail, round_button, row, share_of_row, slider_row, steady_row,
    text_width, unless, within,
};
pub(crate) use cards::{add_card, with_cards};
pub(crate) use controls::Controls;
pub(crate) use describing::{
    Describe, describe_heading, describe_part, describe_table, describe_text, is_described,
};
pub(crate) use dialogs::{AddDialog, DialogParts, Dialogs};
pub(crate) use focus::{
    control_has_arrows, is_backing, look_after_focus, maze_stop, reveal_focus, scroll_by_keys,
    take_arrows,
};
#[cfg(test)]
pub(crate) use fonts::ScriptFont;
pub(crate) use fonts::{bold, missing_characters, plain};
pub(crate) use language::keys_and_text;
pub(crate) use lists::{Choice, choose, drop_down, menu};
#[cfg(test)]
pub(crate) use right_to_left::lines_as_seen;
pub(crate) use right_to_left::{is_set_from_the_right, line_as_seen, own_paragraph};
pub(crate) use sections::{AddSection, Sections, Slot, run_section, show_section};
pub(crate) use shapes::{fish, polygon, star, three_stars, yarn};
pub(crate) use text_fields::{
    code_area, draft, mistake, seed_field, select_all_on_focus, text_area, text_field,
};
pub(crate) use theme::{CARD_RADIUS, GAP, PADDING, apply_theme, finger_size, is_low};
pub(crate) use workarounds::{InputCorrections, workarounds_plugin};

#[cfg(target_arch = "wasm32")]
pub(crate) use fonts::INTERFACE_FONT;

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use fonts::SCRIPT_FONTS;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sections>().init_resource::<Dialogs>();
}
