//! The sections of the screen that is up.

use crate::game::prelude::*;
use crate::game::widgets::{Section, Sections, Slot, run_section};

pub(super) fn sections_in(world: &World, slot: Slot) -> Vec<Section> {
    world.resource::<Sections>().in_slot(**world.resource::<State<Screen>>(), slot)
}

pub(super) fn show_slot(ui: &mut Ui, world: &mut World, slot: Slot) {
    for section in sections_in(world, slot) {
        run_section(ui, world, section);
    }
}
