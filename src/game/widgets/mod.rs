//! What the panel and the screens' sections are built from.

mod art;
mod basic;
mod controls;
mod fonts;
mod lists;
mod right_to_left;
mod sections;
mod shapes;
mod text_fields;
mod theme;
mod workarounds;

pub(crate) use art::*;
pub(crate) use basic::*;
pub(crate) use controls::*;
pub(crate) use fonts::*;
pub(crate) use lists::*;
pub(crate) use right_to_left::*;
pub(crate) use sections::*;
pub(crate) use shapes::*;
pub(crate) use text_fields::*;
pub(crate) use theme::*;
pub(crate) use workarounds::*;

use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sections>().init_resource::<DraftPreferences>();
}
