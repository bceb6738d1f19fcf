//! The sections of the screen that is up.

use crate::game::prelude::*;
use crate::game::widgets::{Sections, Slot, run_section};

pub(super) fn show_slot(ui: &mut Ui, world: &mut World, slot: Slot) {
    for section in world.resource::<Sections>().in_slot(**world.resource::<State<Screen>>(), slot) {
        run_section(ui, world, section);
    }
}
